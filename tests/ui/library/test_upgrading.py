"""A store that an earlier release wrote, and may still be writing from another tab."""

import json
from copy import deepcopy
from datetime import date, datetime
from pathlib import Path
from statistics import median

import pytest

from flipside.ui.library.backup import export_all
from flipside.ui.library.importing import import_text
from flipside.ui.players.marks import Mark
from flipside.ui.storage.backend import CAPACITY
from flipside.ui.storage.usual import usual_setup
from tests.matches import essence, played
from tests.ui.fake_page import FakePage
from tools.keen_player import as_stored, lifetime_backup, released_save
from tools.memory_store import MemoryStore

FIXTURES = Path(__file__).parents[2] / "fixtures"
DAY, TABLE = "2027-01-02", "0f26be46e5f1"


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def store_of(values):
    store = MemoryStore()
    store.values = dict(values)
    return store


def page_on(store, fragment="", day=DAY):
    return FakePage(fragment, store, day)


def opened(name):
    if name.startswith("storage"):
        return page_on(store_of(json.loads(fixture(name))))
    page = page_on(MemoryStore())
    assert import_text(page.app.library, fixture(name)).is_whole
    return page.reloaded()


@pytest.mark.parametrize(
    "name", ["storage-2.json", "backup-2-whole.json", "storage-3.json", "backup-3.json"]
)
def test_all_that_a_release_kept_opens_whole(name):
    app = opened(name).app
    library, storage = app.library, app.storage
    saves = {save.summary.id: save.deleted for save in library.saves()}
    kept = ("won", "lost", "helped", "undone", f"daily-{DAY}")
    assert saves == dict.fromkeys(kept, False) | {"binned": True}
    undone = library.open("undone")
    assert essence(undone.match) == essence(played("sunrise", moves=5, names=["Zoë", ""]))
    assert undone.marks == {Mark("takeback", 0)}
    # The loss with a hint was not rated then, and the erased win was.
    assert (library.rating("viceversi").rating, library.rating("viceversi").games) == (1347, 4)
    assert (storage.days.streak(DAY), storage.days.expert_score(DAY)) == (3, 44)
    assert storage.days.tasks(DAY)["verso"][2:] == (10, True)
    assert storage.days.tasks("2026-12-29")["viceversi"].is_late
    assert (storage.solved_puzzles("verso"), storage.has_learnt("sunrise")) == ({2, 1003}, True)
    assert storage.was_seen("sunrise", -5)
    storage.practice.add(played("viceversi", moves=3), "mended", "before")
    assert [each.played for each in storage.practice.waiting()] == [
        played("viceversi", moves=2).state.moves()[0]
    ]
    assert usual_setup(storage, "sunrise") == (("strong", "human"), (), ("", "Zoë"))
    studies = {study.id: (study.text, study.deleted) for study in storage.studies.all()}
    text = fixture("study-1-verso.txt")
    assert studies == {"notes": (text, False), "old": (text, True)}
    assert (app.settings.name, app.settings.sound) == ("Zoë", False)
    online = json.loads(fixture("online-1.json"))["stored"]
    (record,) = storage.online.records(TABLE)
    assert (record.key, record.invitation) == (online["secret"], online["invitation"])
    assert sorted(json.loads(e)["id"] for e in record.events) == sorted(
        event["id"] for event in online["events"]
    )
    assert [each.text for each in storage.set_aside()] == ['{"format":2,"id":"hurt","ga']


@pytest.mark.parametrize("name", ["storage-2.json", "storage-3.json"])
def test_so_does_all_that_was_the_devices_own(name):
    page = opened(name)
    storage = page.app.storage
    assert (storage.note("unsent"), len(storage.note("installation"))) == (TABLE, 12)
    assert len(storage.reviews.all()) == 1
    embed = page_on(page.store, "#game=viceversi&seats=human,human&embed=1&speed=instant")
    assert embed.stage.match.steps == ("d4",)


def test_a_full_store_is_upgraded_and_has_room_afterwards():
    backup = lifetime_backup(168, date.fromisoformat(DAY))
    store = store_of(as_stored(backup))
    store.capacity = store.size()
    page = page_on(store)
    assert (page.alert, page.app.storage.problem) == ("", None)
    assert "A streak of 40 days" in page.text()
    assert store.size() < store.capacity / 2
    elsewhere = page_on(MemoryStore())
    import_text(elsewhere.app.library, backup)
    assert page.app.library.saves() == elsewhere.app.library.saves()
    assert page.app.library.rating("verso") == elsewhere.app.library.rating("verso")
    steps = {game["id"]: game["steps"].splitlines() for game in json.loads(backup)["games"]}
    assert {save.summary.id: save.steps for save in page.app.library.saves()} == steps


def test_with_no_room_at_all_what_is_old_stays_and_is_shown():
    values = {"flipside:progress": fixture("progress-1.json")}
    store = store_of(values)
    store.capacity = 0
    assert "A streak of 1 day" in page_on(store).text()
    assert store.values == values


def test_a_keen_players_third_year_takes_under_two_fifths_of_the_room():
    page = page_on(MemoryStore(CAPACITY))
    words = import_text(page.app.library, lifetime_backup(4200, date.fromisoformat(DAY))).words()
    assert words.startswith("4200 games added. 50 studies added.")
    page = page.reloaded()
    assert page.store.size() < 0.4 * CAPACITY
    assert "A streak of 1000 days" in page.text()
    assert len(page.app.storage.studies.all()) == 50
    assert sum(page.app.library.rating(g).games for g in ("verso", "viceversi", "sunrise")) > 2900


class CountingStore(MemoryStore):
    read = 0

    def get(self, key):
        self.read += len(self.values.get(key, ""))
        return super().get(key)

    def keys(self):
        self.read += len("".join(self.values))
        return super().keys()


def test_start_up_home_and_the_end_of_a_game_read_hardly_more_of_a_larger_library():
    def reading(games):
        page = page_on(CountingStore())
        import_text(page.app.library, lifetime_backup(games, date(2026, 12, 1)))
        page.reloaded()
        # A game's random name picks its group of results, and those differ in size.
        return median(one_game(deepcopy(page.store)) for _ in range(15))

    def one_game(store):
        store.read = 0
        page = page_on(store, "#game=viceversi&seats=usual&speed=instant")
        page.time = datetime(2027, 1, 2).timestamp()
        for label in ("Menu", "Resign", "Resign"):
            page.tap(label)
        assert page.screen.saved.identity == page.app.storage.results.tally("viceversi").latest
        page.visit("#")
        return store.read

    assert reading(840) < 1.2 * reading(84)


class TestAnOlderReleaseInAnotherTab:
    """It overwrites whatever is not JSON with a higher format, and writes its own keys again."""

    @pytest.fixture
    def page(self):
        return opened("storage-2.json")

    def write(self, page, key, fields):
        page.store.values[f"flipside:{key}"] = json.dumps(fields)
        page.app.background(page.app.storage_changed)()

    def test_every_value_of_ours_under_its_keys_has_a_higher_format(self, page):
        import_text(page.app.library, fixture("backup-1.json"))
        before = json.loads(fixture("storage-2.json"))
        formats = {"game": 2, "study": 1, "online": 1, "settings": 1}
        for key, text in page.store.values.items():
            kind = key.split(":")[1]
            assert kind not in ("index", "progress", "ledger")
            if kind in formats and text != before.get(key):
                assert json.loads(text)["format"] > formats[kind]

    def test_what_it_writes_is_taken_in_and_left_for_it_until_the_next_start(self, page):
        game = page_on(MemoryStore()).app.library.create(played(moves=3), ["human", "friend"])
        self.write(page, f"game:{game.id}", released_save(game.base))
        self.write(page, "index", {"format": 2, "playing": [game.id], "best": {}, "untouched": []})
        self.write(page, "progress", {"format": 1, "solved": {"verso": [9]}})
        assert page.having("href", f"#save={game.id}")
        assert page.app.storage.solved_puzzles("verso") == {2, 9, 1003}
        assert {"flipside:index", "flipside:progress"} <= page.store.values.keys()
        before = dict(page.store.values)
        page.app.background(page.app.storage_changed)()
        assert page.store.values == before
        assert not {"flipside:index", "flipside:progress"} & page.reloaded().store.values.keys()

    def test_the_copy_that_it_makes_of_an_upgraded_game_is_no_second_game(self, page):
        library = page.app.library
        game = library.open("undone")
        game.match.play(game.match.state.moves()[0])
        game.updated += 60
        self.write(page, "game:copy", released_save(game.snapshot()))
        assert [s.summary.id for s in library.saves() if s.summary.game == "sunrise"] == ["copy"]

    def test_the_game_on_its_table_is_left_to_it(self):
        page = page_on(MemoryStore())
        game = page.app.library.create(played(moves=3), ["human", "friend"])
        values = {f"flipside:game:{game.id}": json.dumps(released_save(game.base))}
        assert page_on(store_of(values)).store.values.items() >= values.items()


def test_the_latest_formats_are_still_what_this_release_writes():
    """If not, it needs a new version, and a new fixture beside these."""
    assert export_all(opened("storage-3.json").app.library) == fixture("backup-3.json")
