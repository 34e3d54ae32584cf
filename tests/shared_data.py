"""Reference data, made by engines that were written apart from ours.

Ten games of each are in `tests/recorded`. The rest is read too, where it lies beside a checkout.
"""

import json
from pathlib import Path

import pytest

import flipside

SHARED = Path(__file__).resolve().parents[2] / "shared"
RECORDED = Path(__file__).parent / "recorded"


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is not beside this checkout")
    return path


def shared_rows(name):
    paths = [*filter(Path.exists, [RECORDED / name, SHARED / name])] or [shared_file(name)]
    lines = dict.fromkeys(line for path in paths for line in path.read_text().splitlines())
    return [json.loads(line) for line in lines]


def replay_recorded(game):
    """Check a recorded game step by step, and return the state after each step."""
    state = flipside.start(game["game"], game["players"], game["options"])
    states = []
    columns = zip(game["steps"], game["movers"], game["legal"], game["scores"], strict=True)
    for number, (step, mover, legal, scores) in enumerate(columns):
        where = f"{game['id']}, step {number}: {step}"
        assert state.mover == (flipside.CHANCE if mover == "c" else int(mover)), where
        assert step in state.moves(), where
        if legal is not None:
            assert list(state.moves()) == legal, where
        state = state.play(step)
        assert list(state.scores) == scores, where
        states.append(state)
    assert state.mover is None, game["id"]
    assert list(state.winners) == game["winners"], game["id"]
    return states
