"""A program written against a release keeps working. Never take a name out of these fixtures."""

import json
from importlib import import_module
from pathlib import Path

import flipside

FIXTURES = Path(__file__).parent / "fixtures"


def missing(owner, names):
    return [name for name in names if not hasattr(owner, name)]


def test_every_released_module_and_name_still_imports():
    for module, *names in map(str.split, (FIXTURES / "names-1.txt").read_text().splitlines()):
        assert not missing(import_module(module), names), module


def test_released_objects_keep_their_attributes():
    match = flipside.Match("verso")
    objects = {
        "match": match,
        "game": match.game,
        "played": match.history[0],
        "opponent": flipside.opponent("verso"),
        "puzzle": flipside.puzzles("verso")[0],
    }
    for game in ("verso", "viceversi", "sunrise"):
        state = flipside.Match(game).state
        objects |= {f"{game} state": state, f"{game} view": state.view(0)}
    for kind, names in json.loads((FIXTURES / "attributes-1.json").read_text()).items():
        assert not missing(objects[kind], names), kind
