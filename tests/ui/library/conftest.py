import itertools

import pytest

from flipside.ui.library.games import GameLibrary
from tools.memory_store import MemoryStore


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def clock():
    return itertools.count(1_800_000_000.0).__next__


@pytest.fixture
def library(store, clock):
    return GameLibrary(store, clock)


@pytest.fixture
def other_tab(store, clock):
    return GameLibrary(store, clock)


@pytest.fixture
def other_device(clock):
    return GameLibrary(MemoryStore(), clock)
