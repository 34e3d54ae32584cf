import json
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from flipside.online.deal.group import ORDER, DealFault
from flipside.site.esbuild import bundled_scripts
from tools.online.groups import SodiumGroup

SCRIPT = Path(__file__).parents[2] / "web" / "group.js"
CALLER = """
import * as group from "./group.mjs";
const calls = JSON.parse(process.argv[2]);
console.log(JSON.stringify(calls.map(([name, ...given]) => group[name](...given))));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_pages_library_and_libsodium_agree_on_every_answer_and_refusal(tmp_path):
    rng, group = Random(1), SodiumGroup()
    hashes = [rng.randbytes(64) for _ in range(20)]
    elements = list(map(group.from_hash, hashes))
    calls = [["fromHash", each.hex()] for each in hashes]
    expected = [each.hex() for each in elements]
    top_bit = elements[0][:31] + bytes([elements[0][31] | 128])
    odd = [bytes(32), b"\xff" * 32, top_bit, *(rng.randbytes(32) for _ in range(40))]
    for element in (*elements, *odd):
        base, one, other = (rng.choice((0, 1, ORDER - 1, rng.randrange(ORDER))) for _ in range(3))
        calls.append(["combine", f"{base:x}", f"{one:x}", element.hex(), f"{other:x}", expected[1]])
        try:
            expected.append(group.combine(base, (one, element), (other, elements[1])).hex())
        except DealFault:
            expected.append("")
    bundle = bundled_scripts({"group.js": SCRIPT.read_bytes()}, ["group.js"])["group.js"]
    (tmp_path / "group.mjs").write_bytes(bundle)
    (tmp_path / "caller.mjs").write_text(CALLER)
    answers = subprocess.check_output(["node", tmp_path / "caller.mjs", json.dumps(calls)])
    assert json.loads(answers) == expected and "" in expected
