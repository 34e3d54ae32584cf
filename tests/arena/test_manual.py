import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

from flipside.adapters import pettingzoo
from flipside.adapters.encodings import ENCODINGS
from flipside.cli import main

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.mark.skipif(not find_spec("pyspiel"), reason="OpenSpiel has no wheel for this platform")
def test_every_example_runs_and_no_example_bot_forfeits(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for language, code in re.findall(r"```(python|sh)\n(.*?)```", MANUAL, re.DOTALL):
        if file := re.match(r"# (\w+\.py)\n", code):
            Path(file[1]).write_text(code)
        elif language == "python":
            exec(code, {})
        elif code.startswith("flipside "):
            main([*shlex.split(code)[1:], "--jobs", "1"])
    printed = capsys.readouterr()
    assert printed.err == ""
    [shown] = re.findall(r"```text\n(Entrant.*?)```", MANUAL, re.DOTALL)
    for line in shown.splitlines():
        assert re.sub(r"[\d.]+ s$", "", line) in printed.out


@pytest.mark.parametrize("game", ENCODINGS)
def test_the_sizes_of_actions_and_observations_are_as_stated(game):
    space = pettingzoo.env(game).observation_space("player_0")
    sizes = space["action_mask"].shape[0], space["observation"].shape[0]
    assert f"| `{game}` | {sizes[0]} | {sizes[1]} |" in MANUAL
