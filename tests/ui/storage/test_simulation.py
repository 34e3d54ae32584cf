"""Set `FLIPSIDE_SEEDS` for a longer run."""

import os
from itertools import count
from random import Random

import pytest

from flipside.ui.library import game
from flipside.ui.storage import collection, fields, versions
from flipside.ui.storage.player_data import PlayerData
from tests.ui.storage.devices import World
from tools.memory_store import MemoryStore

SEEDS = range(int(os.environ.get("FLIPSIDE_SEEDS", "6")))
STEPS = 300


@pytest.fixture(autouse=True)
def seeded_ids(monkeypatch):
    seeds = count()
    for module in (fields, game):
        monkeypatch.setattr(module, "SystemRandom", lambda: Random(next(seeds)))


def run(seed):
    world = World(seed)
    for _step in range(STEPS):
        world.step().check_promises()
    backups = world.exchange()
    assert backups[1:] == backups[:-1], "The devices disagree."
    for device in world.devices:
        device.check_promises()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_saved_is_lost_unreported_and_devices_agree_after_exchanging_backups(seed):
    run(seed)


@pytest.mark.parametrize(
    ("owner", "name", "broken", "complaint"),
    [
        (collection.Collection, "_merged", lambda _, here, arriving: arriving, "lost|disagree"),
        (collection.Database, "keep_aside", lambda *_: None, "unreported"),
        (versions, "_follows", lambda later, earlier: later.life >= earlier.life, "lost"),
    ],
    ids=["the last write wins", "damage is dropped", "conflicts are kept once"],
)
def test_the_simulation_finds_a_broken_store(monkeypatch, owner, name, broken, complaint):
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(AssertionError, match=complaint):
        run(0)


@pytest.fixture(scope="module")
def samples():
    """By collection and id: each value that any device ever had."""
    found = {}
    for seed in range(2):
        world = World(seed, is_harsh=False)
        for _step in range(STEPS):
            for each in world.step().tabs[0].storage.collections:
                for id, value in each.all().items():
                    values = found.setdefault(each.kind.prefix, {}).setdefault((seed, id), [])
                    values += [value] * (value not in values)
    return found


@pytest.mark.parametrize(
    "each", PlayerData(MemoryStore()).collections, ids=lambda each: each.kind.prefix
)
def test_every_merge_is_the_same_in_any_order_and_however_often(samples, each):
    if each.kind.prefix not in samples:
        pytest.fail("Give `Tab` an action that writes to this collection.")
    rng, merge = Random(0), each.kind.merge
    for (_seed, id), values in samples[each.kind.prefix].items():
        for _trial in range(min(len(values) ** 2, 60)):
            a, b, c = rng.choices(values, k=3)
            assert merge(a, a) == a
            assert merge(a, b) == merge(b, a) == merge(merge(a, b), b)
            assert merge(merge(a, b), c) == merge(a, merge(b, c))
            assert each.text_of(merge(a, b)) == each.text_of(merge(b, a))
            assert each.parse(id, each.text_of(merge(a, b)))[1:] == (merge(a, b), None)
