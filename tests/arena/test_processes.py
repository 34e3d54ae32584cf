"""Bots that start processes or draw random numbers, in an arena that may be interrupted."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest

from flipside.arena.entrants import bot, ours
from flipside.arena.standings import Standings
from flipside.arena.tournament import Tournament

PATIENCE = 60
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It forks, and sends signals")

POOLED = """
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

def worth(move):
    return len(move)

POOL = ProcessPoolExecutor(1, get_context("{method}"))

def choose(view):
    return max(zip(POOL.map(worth, view.moves()), view.moves()))[1]
"""
# The child holds a connection to the test, which closes when the child ends.
PARENT = """
import os, socket, time

def choose(view):
    if {when}:
        with socket.create_connection(("127.0.0.1", {port})):
            if not os.fork():
                time.sleep(600)
        {then}
    return view.moves()[0]
"""


def games_of(file, games=1, jobs=1, seed=0):
    return list(Tournament("verso", [bot(file, limit=20)], 1, seed=seed).play(games, jobs))


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE)
        yield listener


@pytest.fixture
def parent_bot(tmp_path, listener):
    def write(then, when="True"):
        file = tmp_path / "bot.py"
        file.write_text(PARENT.format(port=listener.getsockname()[1], when=when, then=then))
        return file

    return write


def has_ended(child):
    with closing(child):
        child.settimeout(PATIENCE)
        return child.recv(1) == b""


@pytest.mark.parametrize(
    ("method", "name"),
    [("spawn", "bot v1.2.py"), pytest.param("forkserver", "json.txt", marks=posix_only)],
)
def test_a_bot_of_any_name_can_give_its_own_function_to_a_pool(tmp_path, method, name):
    (tmp_path / name).write_text(POOLED.format(method=method))
    assert [game.forfeit for game in games_of(tmp_path / name, 2)] == [None, None]


@posix_only
def test_a_bot_can_use_a_pool_while_it_loads_and_leaves_none_for_the_next_game(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import multiprocessing\n"
        "assert not multiprocessing.active_children()\n"
        "def same(x): return x\n"
        "POOL = multiprocessing.get_context('fork').Pool(1)\n"
        "[FIRST] = POOL.map(same, [0])\n"
        "def choose(view): return view.moves()[FIRST]\n"
    )
    assert [game.forfeit for game in games_of(tmp_path / "bot.py", 2)] == [None, None]


@posix_only
@pytest.mark.parametrize("then", ["choose.done = True", "1 / 0", "os._exit(0)"])
def test_a_bots_children_end_with_it(parent_bot, listener, then):
    [game] = games_of(parent_bot(then, when="not vars(choose)"))
    assert (game.forfeit is None) == ("done" in then)
    assert has_ended(listener.accept()[0])


@posix_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_stopped_arena_leaves_no_process_and_ctrl_c_gives_the_standings_so_far(
    parent_bot, listener, tmp_path, how
):
    file = parent_bot("time.sleep(600)", when="view.seat")  # It hangs in the second game.
    line = f"arena verso {file.name} beginner casual --jobs 1 --limit 500 --json --save g"
    command = [sys.executable, "-m", "flipside", *line.split()]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        child = listener.accept()[0]
        while not any((tmp_path / "g").iterdir()):  # The first is saved once it is counted.
            time.sleep(0.01)
        os.kill(arena.pid, getattr(signal, how))
        printed = arena.communicate(timeout=PATIENCE)[0]
    assert has_ended(child)
    if how == "SIGINT":
        games = [(each["name"], each["games"]) for each in json.loads(printed)["entrants"]]
        assert (arena.returncode, games) == (130, [("bot.py", 1), ("beginner", 1)])


def test_standings_leave_out_whoever_has_no_score_yet():
    solo = Tournament("verso", [ours("verso", "beginner"), ours("verso", 900)], 1)
    assert Standings(solo).rows() == []
    assert [row.name for row in Standings(solo, solo.play(3)).rows()] == ["beginner"]


def test_a_seed_repeats_sets_and_every_generator_of_random_and_numpy(tmp_path):
    (tmp_path / "beside.py").write_text("import random\nrandom.random()\n")
    (tmp_path / "bot.py").write_text(
        "import random, beside\n"
        "OWN = random.Random()\n"
        "def choose(view):\n"
        "    import numpy as np\n"
        "    drawn = [np.random.random(), np.random.default_rng().random(), random.random(),\n"
        "             random.Random().random(), OWN.random(), list(set('abcdefghijkl'))]\n"
        "    raise ValueError(drawn)\n"
    )

    def drawn(seed):
        [game] = games_of(tmp_path / "bot.py", seed=seed)
        return game.forfeit.reason.partition("ValueError: ")[2].split(", ")

    first, again, other = drawn(1), drawn(1), drawn(2)
    assert first == again
    assert all(a != b for a, b in zip(first[:5], other[:5], strict=True))


def test_a_numpy_bot_gets_the_same_games_in_a_fresh_process_as_in_a_used_one(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import numpy as np\n"
        "def choose(view):\n"
        "    moves = list(set(view.moves()))\n"
        "    return moves[np.random.randint(len(moves))]\n"
    )
    one, two = ([g.match.steps for g in games_of(tmp_path / "bot.py", 2, jobs)] for jobs in (1, 2))
    assert one == two
    assert min(map(len, one)) > 10
