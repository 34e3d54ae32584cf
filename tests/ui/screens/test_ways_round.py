"""A player's less usual ways through the page: other devices, a full store, old saves."""

import json
from datetime import datetime

import pytest

from flipside import Match
from flipside.coach.daily import daily_deal
from flipside.core.link import encode
from flipside.ui.library.arrival import code_for
from flipside.ui.library.backup import export_all, export_game
from flipside.ui.library.game import GameDetails
from flipside.ui.library.importing import import_text
from flipside.ui.players.marks import Mark
from flipside.ui.storage.days import TaskResult
from tests.matches import play_on, played
from tests.ui.fake_page import FakePage
from tests.ui.progress import daily_scores
from tests.ui.test_owners import opened, receive, taps
from tools.keen_player import released_save

DAY = "2030-01-31"


def on(day, store=None):
    page = FakePage("#speed=instant", store, day)
    page.time = datetime.fromisoformat(f"{day} 12:00").timestamp()
    return page


def finish_daily(page, chooser=0, marks=()):
    deal = play_on(daily_deal(DAY), chooser=chooser)
    return page.app.library.create(
        deal, ["human"], GameDetails(daily=DAY, id=f"daily-{DAY}", marks=marks)
    )


def progress(page):
    return page.app.storage.days.tasks(DAY)


def as_the_first_release_wrote(page, game):
    old = released_save(page.app.library.find(game.id), version=1)
    page.store.values[f"flipside:game:{game.id}"] = json.dumps(old, separators=(",", ":"))


class TestTheDaily:
    @pytest.mark.parametrize("is_whole", [True, False])
    @pytest.mark.parametrize(("finished", "counts"), [("2030-02-01", True), ("2030-02-05", False)])
    def test_an_imported_deal_is_as_late_as_it_was(self, is_whole, finished, counts):
        there, here = on(finished), on("2030-02-09")
        game = finish_daily(there)
        backup = export_all(there.app.library) if is_whole else export_game(game)
        import_text(here.app.library, backup)
        assert progress(here) == progress(there)
        assert (DAY in daily_scores(here)) == counts

    def test_a_backup_brings_the_first_try_and_not_a_replay(self):
        there, here = on(DAY), on(DAY)
        first = finish_daily(there).match.state.scores[0]
        there.wait(60)
        assert finish_daily(there, 1, [Mark("branch")]).match.state.scores[0] != first
        import_text(here.app.library, export_all(there.app.library))
        assert progress(here)["verso"][2:] == (first, False)

    def test_two_devices_agree_on_the_try_that_ended_first(self):
        there, here = on(DAY), on(DAY)
        first = finish_daily(here).match.state.scores[0]
        there.wait(60)
        second = finish_daily(there, 1, [Mark("hint", 0)]).match.state.scores[0]
        backups = [export_all(page.app.library) for page in (there, here)]
        for page, backup in zip((here, there), backups, strict=True):
            import_text(page.app.library, backup)
            assert progress(page)["verso"][2:] == (first, False)
            assert page.app.library.open(f"daily-{DAY}").match.state.scores == (first,)
            page.visit("#library")
            rows = [node.text() for node in page.having("class", "saved-game")]
            assert [f"Solo{second} p" in rows[0], f"Daily deal{first} p" in rows[1]] == [True] * 2
            page.visit("#library=statistics")
            assert "Verso1 game finished" in page.text()

    def test_help_in_the_first_release_is_still_told(self):
        page = on(DAY)
        page.app.storage.days.record(DAY, "verso", TaskResult(score=30))
        as_the_first_release_wrote(page, finish_daily(page, marks=[Mark("hint")]))
        page.visit("#daily")
        assert "30 points, with help." in page.text()

    @pytest.mark.parametrize(("today", "counts"), [(DAY, True), ("2030-02-01", False)])
    def test_a_challenge_with_yesterdays_deal_mends_no_streak(self, today, counts):
        page = receive(on(today), code_for(finish_daily(on(DAY)), challenge=True))
        saved = taps(page, "Play the same deal").screen.saved
        results = {DAY: {"verso": play_on(saved.match).state.scores[0]}}
        page.app.library.save(saved)
        assert daily_scores(page, late=not counts) == results

    def test_erasing_a_missed_days_deal_does_not_make_its_cards_new(self):
        page = FakePage(f"#daily={DAY}&speed=instant", date="2030-02-09")
        taps(page, "Play Verso").type_move("keep")
        page.app.library.delete(page.screen.saved.id)
        page.app.library.empty_bin()
        page.visit(f"#daily={DAY}")
        assert taps(page, "Play Verso").screen.saved.marks == {Mark("branch")}


class TestAFullStore:
    CLEARING = "Delete all finished games", "Erase 2 deleted games", "Erase for good"

    @pytest.fixture
    def page(self):
        page = FakePage()
        for _ in range(2):
            page.app.library.create(played("viceversi"), ["human", "friend"])
        return page

    def test_the_first_releases_saves_can_be_cleared(self, page):
        for save in page.app.library.saves():
            as_the_first_release_wrote(page, save.summary)
        page.store.capacity = page.store.size()
        page.visit("#library")
        assert taps(page, *self.CLEARING).app.library.saves() == []

    def test_a_game_that_did_not_fit_is_stored_once_the_clearing_has_made_room(self, page):
        page.store.capacity = page.store.size()
        latest = page.app.library.create(played("viceversi", moves=2), ["human", "friend"])
        page.visit("#library")
        [kept] = taps(page, *self.CLEARING).reloaded().app.library.saves()
        assert kept.summary.id == latest.id


class TestDoubleTaps:
    def double_tap(self, page, first, second):
        page.wait(5)
        page.touch(first)
        page.wait(0.12)
        page.touch(second)

    def test_showing_more_rows_does_not_tap_one(self):
        page = FakePage()
        page.app.library.delete(page.app.library.create(played(moves=1), ["human"] * 2).id)
        page.visit("#library")
        self.double_tap(page, "Show deleted games", "Restore")
        assert page.app.library.in_progress(1) == []

    def test_the_way_to_import_does_not_export(self):
        page = FakePage("#library")
        self.double_tap(page, "Import", "Export everything")
        assert page.downloads == {}

    def test_an_imports_report_stays(self):
        page = FakePage("#library=backup")
        page.fill(page.having("rows")[0], played(moves=1).dumps())
        self.double_tap(page, "Import text", "Import text")
        assert page.having("class", "notice good")[0].text() == "1 game added."


def test_playing_on_from_a_shared_board_with_no_cards_marks_nobody():
    page = opened(played("viceversi", moves=3), ["human", "human"])
    id = page.screen.saved.id
    assert taps(page, "Menu", "Replay", "Play on").screen.saved.id != id
    assert page.app.library.open(id).marks == set()


def test_a_takeback_elsewhere_is_no_licence_to_look_at_the_cards():
    page = opened(played(moves=2), ["human", "casual"], marks=[Mark("takeback", 0)])
    page.visit(f"#record={encode(played())}&view=replay")
    assert "same cards" in page.alert


def test_someone_who_only_watched_is_offered_a_game_of_their_own():
    page = receive(
        FakePage(), code_for(opened(played("sunrise"), ["human", "casual"]).screen.saved)
    )
    assert "Send the result" not in taps(page, "Watch the game", "Back to the game").text()
    assert taps(page, "New game").screen.saved.seats[0] == "human"


@pytest.mark.parametrize("other", ["friend", "online"])
def test_the_move_that_ended_a_friends_game_cannot_be_undone(other):
    match = played("viceversi")
    page = opened(match, ["human" if s == match.history[-1].mover else other for s in (0, 1)])
    assert "click" not in page.having("aria-label", "Undo")[0].handlers


def test_undo_after_the_end_shows_that_this_is_a_copy():
    page = taps(opened(played("verso", 1), ["human"]), "Undo")
    assert "The result stands" in page.having("class", "status-note")[0].text()
    assert page.reloaded().screen.saved.id == page.screen.saved.id


def test_a_game_resigned_before_any_move_has_a_review():
    match = Match("viceversi")
    match.resign(0)
    page = taps(opened(match, ["human", "casual"]), "Review", "Findings")
    assert "No one move was clearly worse" in page.text()


@pytest.mark.parametrize("undoes", [False, True])
def test_a_position_that_is_tried_out_stays_only_once_a_move_is_made(undoes):
    page = taps(FakePage("#puzzle=viceversi-20&speed=instant"), "Menu", "Play it out").reloaded()
    if undoes:
        page.tap("Undo")
    assert page.app.library.saves() == []
    page.type_move(page.legal_moves()[0])
    assert len(page.app.library.saves()) == 1


@pytest.mark.parametrize(
    ("game", "signs"),
    [
        ("viceversi", ["to move", "vv-active", "Tap two"]),
        ("verso", ["vs-acting", ">Keep<"]),
        ("sunrise", ["ss-to-move"]),
    ],
)
def test_a_resigned_table_shows_nobody_to_move(game, signs):
    page = opened(played(game, moves=2), ["human", "friend"])
    assert all(sign in page.root.html() for sign in signs)
    taps(page, "Menu", "Resign", "Resign")
    assert not any(sign in page.root.html() for sign in signs)
