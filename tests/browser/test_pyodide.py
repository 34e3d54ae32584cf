"""The engine in someone else's page: stock Pyodide, and a wheel from the site."""

import pytest

from flipside.site.server import Server
from tests.browser.hooks import GAMES
from tools.stock_site import engine_wheel, open_with_wheel, run_python, stock_site

REPLAY = """
import flipside
from random import Random

def replay(game, players, seed):
    match, rng, seen = flipside.Match(game, players, seed=seed), Random(seed), []
    while match.state.mover is not None:
        match.play(rng.choice(match.state.moves()))
        seen.append([list(match.state.moves()), list(match.state.scores)])
    return [match.dumps(), seen, list(match.state.winners)]

def opening(game, level):
    view = flipside.Match(game, seed=1).state.view(flipside.Match(game, seed=1).state.mover)
    return flipside.opponent(game, level, seed=1, effort=100).choose(view) in view.moves()
"""


@pytest.fixture(scope="module")
def stock_url():
    with Server(stock_site()) as server:
        yield server.url


@pytest.fixture
def their_page(page, faults, stock_url):
    faults.allow_origin(stock_url)
    return page


def test_another_page_installs_the_engine_and_gets_the_same_games_as_cpython(
    their_page, stock_url, site_url, site_files
):
    open_with_wheel(their_page, stock_url, site_url + engine_wheel(site_files))
    here = {}
    exec(REPLAY, here)
    tables = [("verso", 1), ("verso", 6), *((game, 2) for game in GAMES)]
    for setup in [(*table, seed) for table in tables for seed in (1, 2**40)]:
        assert run_python(their_page, REPLAY, f"replay{setup}") == here["replay"](*setup)
    for game in GAMES:
        assert run_python(their_page, REPLAY, f"opening({game!r}, 'expert')")
        assert run_python(their_page, REPLAY, f"len(flipside.puzzles({game!r}))") > 0
