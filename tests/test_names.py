import re
from collections import defaultdict
from pathlib import Path

import flipside
from flipside.manifests import MANIFESTS


def test_no_two_classes_share_a_name_unless_each_is_a_different_games_own():
    package, places = Path(flipside.__file__).parent, defaultdict(list)
    for path in package.rglob("*.py"):
        module = path.relative_to(package).with_suffix("")
        for name in re.findall(r"^class ([A-Z]\w*)", path.read_text("utf-8"), re.MULTILINE):
            places[name].append(module)

    def is_clear(modules):
        games = {game for module in modules for game in MANIFESTS if game in module.parts}
        return len(modules) in (1, len(games))

    assert {name: modules for name, modules in places.items() if not is_clear(modules)} == {}
