"""What every collection does, and what is particular to the small ones."""

import json
from pathlib import Path

import pytest

from flipside import Refusal
from flipside.ui.storage.online import OnlineRecord
from flipside.ui.storage.player_data import PlayerData
from flipside.ui.storage.settings import Settings, choose_setting, load_settings
from flipside.ui.storage.studies import StoredStudy
from tools.memory_store import MemoryStore

STORED = json.loads((Path(__file__).parents[2] / "fixtures/storage-3.json").read_text())
PREFIXES = [
    each.kind.prefix
    for each in PlayerData(MemoryStore()).collections
    if each.kind.owner != "cache" and any(key.startswith(each.prefix) for key in STORED)
]


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture(params=PREFIXES)
def sample(request, store):
    """An empty collection, and an id and a value for it."""
    (collection,) = (c for c in PlayerData(store).collections if c.kind.prefix == request.param)
    key = next(key for key in STORED if key.startswith(collection.prefix))
    id = key.removeprefix(collection.prefix)
    return collection, id, collection.parse(id, STORED[key]).value


def test_a_newer_value_is_never_overwritten(sample, store):
    collection, id, value = sample
    store.values = {collection.prefix + id: '{"format":99}'}
    assert not collection.put(id, value)
    assert list(store.values.values()) == ['{"format":99}']
    assert collection.held[id] == (value, "newer")


@pytest.mark.parametrize("text", ["", "[]", "{", '{"format":"1"}', "[" * 100_000], ids=len)
def test_a_damaged_value_reads_as_none_and_is_set_aside_before_a_write(sample, store, text):
    collection, id, value = sample
    store.values = {collection.prefix + id: text}
    assert (collection.get(id), list(store.values.values())) == (None, [text])
    assert collection.put(id, value)
    assert PlayerData(store).set_aside() == [(collection.kind.prefix + id, text)]


@pytest.mark.parametrize("obstacle", ["full", "blocked"])
def test_a_write_that_fails_is_held_until_it_can_be_made(sample, store, obstacle):
    collection, id, value = sample
    store.capacity, store.blocked = 0, obstacle == "blocked"
    assert not collection.put(id, value)
    assert (collection.all(), collection.is_stored(id)) == ({id: value}, False)
    assert collection.held[id][1] == obstacle
    store.capacity, store.blocked = None, False
    collection._database.retry()
    assert collection.is_stored(id)


def test_settings_can_be_read_before_python_starts(store):
    choose_setting(PlayerData(store).settings, "theme", "dark", 5)
    assert json.loads(store.values["flipside:settings"])["theme"] == "dark"


def test_the_latest_choice_stands_even_if_the_clock_was_put_back(store):
    settings = PlayerData(store).settings
    for now, theme in ((500, "light"), (5, "dark")):
        choose_setting(settings, "theme", theme, now)
    assert load_settings(settings).theme == "dark"


def test_a_damaged_setting_or_entry_costs_only_itself(store):
    store.values = {
        "flipside:settings": '{"theme":"pink","sound":0,"aids":false,"name":[]}',
        "flipside:solved:verso": '{"format":1,"entries":{"1":[],"2":7}}',
    }
    data = PlayerData(store)
    assert (load_settings(data.settings), data.solved_puzzles("verso")) == (
        Settings(aids=False),
        {1},
    )
    assert len(data.set_aside()) == 2


def test_editing_one_version_of_a_study_leaves_the_other(store):
    def write(data, id, text):
        data.studies.store(StoredStudy(id, "verso", "", text, 0, 0))

    here, there = PlayerData(store), PlayerData(MemoryStore())
    write(here, "s", "start")
    there.store.values = dict(store.values)
    write(here, "s", "here")
    write(there, "s", "there")
    here.studies.collection.put("s", there.studies.collection.get("s"))
    for study in here.studies.all():
        (now,) = (each for each in here.studies.all() if each.text == study.text)
        write(here, now.id, f"{study.text} again")
    assert sorted(study.text for study in here.studies.all()) == ["here again", "there again"]


class TestOnlineGames:
    def test_nothing_is_begun_or_held_unless_its_key_is_stored(self):
        data = PlayerData(MemoryStore(capacity=0))
        with pytest.raises(Refusal, match="could not keep your seat"):
            data.online.begin("table", "invitation", "key")
        assert (data.online.ids(), data.problem) == ([], None)

    @pytest.mark.parametrize("damage", [{"events": 7}, {"counters": {"a": -1}}, {"dropped": None}])
    def test_damage_to_the_rest_does_not_cost_the_key(self, store, damage):
        record = {"key": "key", "invitation": "", "events": [], "dropped": ""} | damage
        store.values["flipside:online:t"] = json.dumps({"format": 2, "records": [record]})
        data = PlayerData(store)
        assert [each.key for each in data.online.records("t")] == ["key"]
        assert len(data.set_aside()) == 1

    def test_a_closed_key_stays_closed_and_leaves_another_browsers_open(self, store):
        online = PlayerData(store).online
        online.begin("table", "invitation", "turned away")
        online.close("table")
        for key in ("turned away", "seated"):
            online.add("table", OnlineRecord("invitation", key))
        assert [each.key for each in online.records("table")] == ["seated"]
        assert "turned away" not in store.values["flipside:online:table"]
