"""Damage, imports and a store that fills, as a player meets them."""

import json
from datetime import date

import pytest

from flipside import Study
from flipside.core.bits import BitWriter
from flipside.core.envelope import seal
from flipside.ui.library.arrival import code_for
from flipside.ui.library.backup import export_all
from flipside.ui.library.importing import import_text
from flipside.ui.storage.online import OnlineRecord
from tests.matches import played
from tests.ui.fake_page import FakePage
from tests.ui.screens.test_library import paste, rows
from tests.ui.test_owners import opened, taps
from tools.keen_player import as_stored, lifetime_backup
from tools.memory_store import MemoryStore

DAY = "2030-01-31"
BACKUP = lifetime_backup(168, date.fromisoformat(DAY))


@pytest.fixture(scope="module")
def stored():
    page = FakePage()
    import_text(page.app.library, BACKUP)
    page.app.storage.online.add("table", OnlineRecord("invitation", "secret", frozenset(["{}"])))
    page.app.storage.set_note("notices", "told")
    return page.reloaded().store.values


def page_with(values, fragment="#library"):
    store = MemoryStore()
    store.values = dict(values)
    return FakePage(fragment, store, DAY)


def imported(text, page=None):
    page = page or FakePage()
    page.visit("#library=backup")
    paste(page, text)
    page.wait(0)
    return page


def contents(page):
    return json.loads(export_all(page.app.library))["values"]


def statistics_of(page):
    page.visit("#library=statistics")
    return [node.text() for node in page.having("class", "box stack results")]


class TestDamage:
    @pytest.mark.parametrize(
        "kind", ["game", "study", "online", "days", "results", "tutorials", "settings"]
    )
    def test_a_value_that_lost_its_last_character_is_reported_and_costs_nothing(self, stored, kind):
        key = next(key for key in stored if key.split(":")[1] == kind)
        page = page_with(stored | {key: stored[key][:-1]})
        assert "was damaged" in page.alert
        page = page.reloaded()
        assert "1 damaged item set aside" in page.text()
        assert page.having("value", stored[key][:-1][:2000])
        assert contents(page) == contents(page_with(stored))
        page.tap("Export")
        assert json.dumps(stored[key][:-1]) in next(iter(page.downloads.values()))
        assert "damaged" not in taps(page, "Erase", "Erase for good").reloaded().text()

    @pytest.mark.parametrize("key", ["progress", "ledger:results-verso", "study:000000000000"])
    def test_so_is_one_of_an_earlier_release(self, key):
        values = as_stored(BACKUP)
        page = page_with(values | {f"flipside:{key}": values[f"flipside:{key}"][:-1]})
        assert "1 damaged item set aside" in page.text()
        assert contents(page) == contents(page_with(values))

    def test_a_streak_and_results_that_are_beyond_reading_are_rebuilt_from_the_saves(self, stored):
        wrecked = {key: "?" for key in stored if key.split(":")[1] in ("days", "results")}
        page = page_with(stored | wrecked)
        assert statistics_of(page) == statistics_of(page_with(stored))
        page.visit("#")
        assert "A streak of 40 days" in page.text()

    def test_a_damaged_value_with_no_room_to_be_set_aside_is_never_overwritten(self):
        page = page_with({"flipside:solved:verso": "?"}, "#")
        page.store.capacity = page.store.size()
        page.app.storage.note_solved("verso", 1)
        assert (page.store.get("flipside:solved:verso"), page.app.storage.problem) == ("?", "full")

    def test_looking_at_every_list_writes_nothing(self, stored):
        page = page_with(stored, "#")
        for fragment in ("#library", "#library=statistics", "#library=backup", "#puzzles=verso"):
            page.visit(fragment)
        assert page.store.values == stored


class TestTheTruthOfAnImport:
    def test_with_little_room_what_cannot_be_made_again_comes_first(self, stored):
        page = FakePage("", MemoryStore(capacity=50_000))
        report = imported(export_all(page_with(stored).app.library), page).text()
        again = page.reloaded().app
        count = len(again.library.saves())
        assert 0 < count < 168
        assert f"{count} games added. {168 - count} games were not stored." in report
        assert "2 studies added. 1 online seat restored. Progress and results restored." in report
        assert (len(again.storage.studies.all()), again.storage.days.streak(DAY)) == (2, 40)
        # A short game may still fit after a longer one did not.
        latest = page_with(stored).app.library.saves()[: count - 2]
        assert again.library.saves()[: count - 2] == latest
        assert page.app.storage.problem is None

    def test_with_none_each_kind_is_said_to_be_left(self, stored):
        page = imported(export_all(page_with(stored).app.library), FakePage("", MemoryStore(0)))
        for words in ("168 games were", "2 studies were", "1 online seat was", "progress was"):
            assert f"{words} not stored" in page.text()
        assert "added" not in page.text()

    def test_a_backup_of_progress_alone_says_what_it_restored(self):
        there = FakePage()
        there.app.storage.note_solved("verso", 3)
        page = imported(export_all(there.app.library))
        assert "Progress and results restored." in page.text()
        assert (
            "Its progress was already here." in imported(export_all(there.app.library), page).text()
        )

    def test_a_ledger_of_a_later_format_is_refused(self):
        backup = json.loads(BACKUP) | {"games": []}
        backup["documents"]["flipside:ledger:results-verso"]["format"] = 2
        page = imported(json.dumps(backup))
        assert "1 item needs a newer Flipside" in page.text()
        assert (
            page.app.library.rating("verso").games == 0 < page.app.library.rating("sunrise").games
        )

    def test_an_older_backup_brings_back_no_undone_move(self):
        page = opened(played("viceversi", moves=4), ["human", "human"])
        older = export_all(page.app.library)
        imported(older, taps(page, "Undo"))
        assert [save.summary.move_count for save in page.app.library.saves()] == [3]

    @pytest.mark.parametrize("erases", [False, True])
    def test_nor_anything_deleted_unless_asked(self, erases):
        page = imported(Study(played(moves=2), "Notes").dumps() + played(moves=4).dumps())
        older, library = export_all(page.app.library), page.app.library
        page.visit("#library")
        for label in (
            "Delete: Notes",
            "More for",
            "Delete",
            *["Erase all", "Erase for good"] * erases,
        ):
            page.tap(label if label != "Delete" else page.having("class", "menu")[0].children[-1])
        imported(older, page)
        assert "1 game that you deleted stays deleted. 1 study that you" in page.text()
        assert all(each.deleted for each in (*library.saves(), *library.storage.studies.all()))
        page.tap("Bring back")
        assert [each.deleted for each in (*library.saves(), *library.storage.studies.all())] == [
            False
        ] * 2

    def test_a_deletion_reaches_another_device_but_costs_no_move_made_there_since(self):
        here, there = FakePage(), FakePage()
        idle, played_on = (here.app.library.create(played(moves=1), ["human"] * 2) for _ in "ab")
        imported(export_all(here.app.library), there)
        there.visit(f"#save={played_on.id}&speed=instant")
        there.type_move("keep")
        here.app.library.delete(idle.id, played_on.id)
        here.app.library.empty_bin()
        assert "1 game is now deleted" in imported(export_all(here.app.library), there).text()
        assert [save.summary.id for save in there.app.library.saves()] == [played_on.id]

    def test_a_friends_copy_does_not_change_the_readers_seat(self):
        ours = opened(played("viceversi", moves=1), ["human", "friend"])
        theirs = FakePage(f"#record={code_for(ours.screen.saved)}&speed=instant")
        theirs.tap(theirs.having("data-handover")[0])
        theirs.type_move(theirs.legal_moves()[0])
        (save,) = imported(export_all(theirs.app.library), ours).app.library.saves()
        assert (save.summary.move_count, save.summary.seats) == (2, ("human", "friend"))

    def test_the_backup_is_said_to_hold_signing_keys(self):
        assert "holds the keys to your online seats" in FakePage("#library=backup").text()


class TestOnePaste:
    RECORD, OTHER = played(moves=2).dumps(), played("sunrise", moves=3).dumps()
    LINK = (
        f"https://a.example/#record={code_for(opened(played(moves=5), ['human'] * 2).screen.saved)}"
    )

    def study(self):
        study = Study(played("viceversi", moves=2), "Notes")
        study.annotate(study.end, comment=f"As in Flipside record 1, and {self.LINK}")
        return study

    @pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0), (1, 3, 0, 2)])
    def test_every_thing_in_it_is_taken_in(self, order):
        things = self.RECORD, self.study().dumps(), self.OTHER, lifetime_backup(3, date(2030, 1, 1))
        page = imported("Hi!\n" + "\nand this:\n".join(things[at] for at in order) + "\nBye")
        assert "5 games added. 1 study added. Progress" in page.text()
        assert page.having("class", "notice good")

    def test_what_is_left_is_said_with_its_line_and_stays_in_the_box(self):
        text = self.RECORD + self.OTHER.replace("steps:", "steps:\nfly") + self.study().dumps()
        page = imported(text)
        line = text.split("\n").index("fly") + 1
        assert "1 game added. 1 study added. One part was left out." in page.text()
        assert f"wrong at line {line}." in page.text()
        assert page.having("value", text)

    def test_links_among_other_things_are_offered(self):
        page = imported(
            f"{self.LINK}\n{self.RECORD}\nhttps://a.example/#study={self.study().code()}"
        )
        assert (
            "1 game added. 1 study added. 1 link is not imported until you open it." in page.text()
        )
        assert self.LINK.endswith(page.find("Open link 1").attributes["href"])

    def test_so_are_two_codes_alone(self):
        code = self.LINK.partition("=")[2]
        page = imported(f"{code}\n{self.study().code()}")
        assert "1 study added. 1 link" in page.text()

    def test_a_backup_that_holds_a_study_is_a_backup_under_a_line_of_chat(self):
        page = imported(self.study().dumps() + self.RECORD)
        assert (
            "1 game added. 1 study added."
            in imported(f"Mine:\n{export_all(page.app.library)}").text()
        )

    @pytest.mark.parametrize("form", ["Join me: https://a.example/verso/#join={}.", "{}"])
    def test_an_invitation_leads_to_its_table(self, form):
        out = BitWriter()
        out.text("join")
        out.text("the rest is for online play to read")
        assert imported(form.format(code := seal(out.bits()))).history[-1] == f"#join={code}"


class TestMakingRoom:
    def filled(self, stored, share):
        store = MemoryStore()
        store.values = dict(stored)
        store.capacity = int(store.size() / share)
        page = FakePage("#learn=verso", store, DAY)
        page.clears_storage = True
        page.visit("#")
        page.wait(1)
        return page

    def test_the_warning_comes_at_four_fifths(self, stored):
        assert "nearly full" not in self.filled(stored, 0.79).text()
        assert "nearly full" in self.filled(stored, 0.81).text()

    @pytest.mark.parametrize("share", [0.85, 1])
    def test_old_games_move_to_a_file_and_back_and_no_figure_changes(self, stored, share):
        page = self.filled(stored, share)
        before, saves = statistics_of(page), page.app.library.saves()
        page = self.filled(stored, share)
        taps(page, "Make room", "Move old games to a file", "Cancel")
        assert page.app.library.saves() == saves
        taps(page, "Move old games to a file", "I have the file")
        (file,) = page.downloads.values()
        page = page.reloaded()
        assert (page.app.library.saves(), statistics_of(page)) == (saves[:84], before)
        assert page.store.fullness() < share - 0.2
        assert page.app.storage.was_seen("verso", saves[-1].seed)
        other = imported(export_all(page.app.library), page_with(stored))
        assert other.app.library.saves() == saves
        page.store.capacity = None
        assert imported(file, page).app.library.saves() == saves

    def test_statistics_outlive_the_clearing_of_finished_games(self, stored):
        page = page_with(stored)
        before = statistics_of(page)
        page.visit("#library")
        taps(page, "Delete all finished games", "Erase 168 deleted games", "Erase for good")
        assert statistics_of(page.reloaded()) == before


class TestFinding:
    @pytest.mark.parametrize(
        ("choices", "count", "words"),
        [
            ({"Search by name": "GUEST 33"}, 1, "Guest 33"),
            ({"Search by name": "zoe guest"}, 9, "With Bo"),
            ({"Search by name": "notes 1"}, 1, "Notes 1"),
            ({"Game": "viceversi", "Result": "lost", "Month": "2029-12"}, None, "ViceVersi"),
            ({"Result": "won", "Month": "2030-01"}, None, "Won"),
            ({"Kind": "daily", "Month": "2029-12"}, 9, "Daily deal"),
            ({"Kind": "study"}, 2, "Notes"),
        ],
    )
    def test_the_search_and_the_filters_work_together(self, stored, choices, count, words):
        page = page_with(stored)
        for field, value in choices.items():
            page.fill(field, value)
        assert rows(page)
        assert count in (None, len(rows(page)))
        assert all(words in row for row in rows(page))

    def test_a_search_with_no_result_has_a_way_back(self, stored):
        page = page_with(stored)
        page.fill("Search by name", "nobody")
        assert "No games yet" not in page.text()
        assert rows(taps(page, "Show everything"))

    @pytest.mark.parametrize("busiest", [200, 20])
    def test_every_game_shows_once_its_month_or_day_is_chosen(self, stored, monkeypatch, busiest):
        for module in ("search", "game_list"):
            monkeypatch.setattr(f"flipside.ui.screens.my_games.{module}.MOST_IN_A_PERIOD", busiest)
        page, found = page_with(stored), set()
        for option in page.having("aria-label", "Month")[0].children[1:]:
            page.fill("Month", option.attributes["value"])
            found |= {node.attributes["href"] for node in page.having("class", "saved-link")}
        assert len(found) == 168 + 2

    def test_back_finds_the_same_list_and_the_row_that_was_opened(self, stored):
        page = page_with(stored)
        page.fill("Game", "verso")
        for typed in ("z", "zo"):
            page.fill("Search by name", typed)
        page.wait(1)
        page.tap("Show 30 more")
        before, link = rows(page), page.having("class", "saved-link")[35]
        page.tap(link)
        page.visit(page.history[-2])
        assert rows(page) == before
        assert page.having("value", "zo")
        assert page.having("data-in-view")[0].attributes["href"] == link.attributes["href"]


@pytest.mark.parametrize("leaves", [False, True])
def test_a_large_import_shows_its_progress_and_ends_even_if_the_player_leaves(leaves):
    page = FakePage("#library=backup", date=DAY)
    paste(page, BACKUP)
    assert 0 < float(page.having("aria-label", "Importing…")[0].attributes["value"]) < 1
    assert "Import text" not in page.text()
    if leaves:
        page.visit("#")
    page.wait(0)
    assert "168 games added" in page.text()
    assert len(page.reloaded().app.library.saves()) == 168
