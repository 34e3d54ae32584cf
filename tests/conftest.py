import pytest

from flipside import manifests
from flipside.core.registry import GAMES
from tests.toy.manifest import HareAndTortoise


@pytest.fixture
def toy_game():
    """Adds a fourth game, with the one line that a real one would need."""
    manifests.add(HareAndTortoise())
    yield "race"
    GAMES.remove("race")
    del manifests.MANIFESTS["race"]
