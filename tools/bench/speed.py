"""What a program waits for: each call beside the last release's, and PettingZoo beside its own."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from random import Random, randrange
from time import process_time
from typing import Any

from flipside.manifests import MANIFESTS
from tools.bench.released import LAST_RELEASE, ROOT, checkout
from tools.bench.row import Figure, Row, Run, Skipped

STEPS = 2_000


def calls(run: Run) -> Iterator[Figure]:
    """On other games at each run, so that nothing can be tuned to them."""
    seed = randrange(10**6)
    ours, released = (_timed(tree, seed) for tree in (ROOT, checkout(LAST_RELEASE)))
    for name, seconds in ours.items():
        ratio = seconds / released[name]
        yield Figure(name, f"{seconds * 1000:,.2f} ms, {ratio:.2f} of {LAST_RELEASE}'s")


def _timed(tree: Path, seed: int) -> dict[str, float]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("calls.py")), str(seed)]
    settings = os.environ | {"PYTHONPATH": str(tree / "py")}
    times: dict[str, float] = json.loads(subprocess.check_output(command, env=settings))
    return times


def pettingzoo(run: Run) -> Iterator[Figure]:
    """The best of several turns each, taken in rotation, by processor time."""
    if not find_spec("pygame"):
        raise Skipped("PettingZoo's Connect Four needs the bench extra")
    from pettingzoo.classic import connect_four_v3

    from flipside.adapters.pettingzoo import env

    envs = {"": connect_four_v3.env()} | {game: env(game) for game in MANIFESTS}
    best = dict.fromkeys(envs, 0.0)
    for turn in range(run.size(9, 3)):
        for name, each in envs.items():
            best[name] = max(best[name], _steps_a_second(each, Random(turn)))
    for game in MANIFESTS:
        ratio = best[game] / best[""]
        measured = f"{ratio:.2f} ({best[game]:,.0f} a second)"
        yield Figure(f"PettingZoo steps, to Connect Four's: {game}", measured, "1.0", ratio >= 1)


def _steps_a_second(env: Any, rng: Random) -> float:
    steps, started = 0, process_time()
    while steps < STEPS:
        env.reset(seed=rng.getrandbits(32))
        for _agent in env.agent_iter():
            observation, _reward, is_over, is_cut_short, _info = env.last()
            legal = observation["action_mask"].nonzero()[0].tolist()
            env.step(None if is_over or is_cut_short else rng.choice(legal))
            steps += 1
    return steps / (process_time() - started)


ROWS: dict[str, Row] = {"calls": calls, "pettingzoo": pettingzoo}
