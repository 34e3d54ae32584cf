import pytest

from flipside.core.registry import GAMES, register
from flipside.ui.tables import FOLDERS


@pytest.fixture
def toy_game(monkeypatch):
    """Adds a fourth game, with the two registry lines that a real one would need."""
    register("race", "tests.toy.rules:GAME")
    monkeypatch.setitem(FOLDERS, "race", "tests.toy")
    yield "race"
    GAMES.remove("race")
