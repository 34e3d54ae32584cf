from itertools import count

import pytest

from flipside.manifests import MANIFESTS
from tests.toy.manifest import MANIFEST


@pytest.fixture
def toy_game(monkeypatch):
    """Adds a fourth game, with the one line that a real one would need."""
    monkeypatch.setitem(MANIFESTS, "race", MANIFEST)
    return "race"


@pytest.fixture
def slow_worker(monkeypatch):
    """It has time for one decision of a review in each job."""
    monkeypatch.setattr("flipside.ui.thinking.jobs.perf_counter", count().__next__)
