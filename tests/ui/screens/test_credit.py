"""No way round the page voids a loss, or shows a rated game's cards for free."""

import pytest

from flipside import Match
from flipside.core.link import decode, encode
from flipside.ui.library.backup import export_all
from flipside.ui.library.game import GameDetails
from flipside.ui.library.importing import import_text
from flipside.ui.players.marks import Mark
from tests.matches import played
from tests.ui.fake_page import FakePage
from tests.ui.test_owners import opened, taps

RIVAL = ("human", "casual")
LOOKED = {Mark("hint", 0)}


def rated_games(page, game="viceversi"):
    return page.app.library.rating(game).games


def test_a_newcomers_resignations_never_raise_their_rating():
    page, ratings = FakePage(), []
    for _game in range(6):
        page.wait(60)
        page.visit("#game=verso&seats=human,strong&speed=instant")
        taps(page, "Menu", "Resign", "Resign")
        ratings.append(page.app.library.rating("verso").rating)
    assert (ratings, rated_games(page, "verso")) == (sorted(ratings, reverse=True), 6)


@pytest.mark.parametrize("help", ["Hint", "Undo"])
def test_help_does_not_void_a_loss(help):
    page = taps(opened(played("viceversi", moves=4), RIVAL), help, "Menu", "Resign", "Resign")
    assert rated_games(page) == 1
    assert "not rated" not in page.text()
    assert "sets no record" not in page.text()


def test_nor_does_importing_a_record_of_its_end():
    page = opened(match := played("viceversi", moves=4), RIVAL)
    ended = match.until(4)
    ended.resign(0)
    import_text(page.app.library, ended.dumps())
    assert rated_games(page) == 1


def test_a_loss_from_a_given_position_is_not_rated():
    page = opened(played("viceversi", moves=8), RIVAL, marks=[Mark("branch")])
    assert rated_games(taps(page, "Menu", "Resign", "Resign")) == 0


@pytest.mark.parametrize("marks", [[], [Mark("hint", 0)]])
def test_deleting_a_rated_game_that_is_well_under_way_asks_and_resigns_it(marks):
    page = FakePage()
    game = page.app.library.create(played("viceversi", moves=8), RIVAL, GameDetails(marks))
    page.visit("#library")
    page.tap("More for")
    assert "counts as a loss" in taps(page, "Delete").text()
    assert not taps(page, "Cancel").app.library.find(game.id).deleted
    page.tap("More for")
    taps(page, "Delete", "Resign and delete")
    assert (page.app.library.find(game.id).deleted, rated_games(page)) == (True, 1)
    page.tap("Undo")
    assert "Lost" in page.text()


def test_undoing_it_all_first_is_no_way_round():
    page = opened(played("viceversi", moves=8), RIVAL)
    page.app.library.delete(taps(page, *["Undo"] * 4).screen.saved.id)
    assert rated_games(page) == 1


@pytest.mark.parametrize(("moves", "seats"), [(2, RIVAL), (8, ("human", "friend"))])
def test_any_other_game_is_deleted_at_once(moves, seats):
    page = opened(played("viceversi", moves=moves), seats)
    page.visit("#library")
    page.tap("More for")
    (save,) = taps(page, "Delete").app.library.saves()
    assert (save.deleted, save.summary.resigned) == (True, ())


class TestCopies:
    @pytest.mark.parametrize("game", ["verso", "sunrise"])
    @pytest.mark.parametrize("way", ["Copy link", "QR code", "Copy the record", "Download"])
    def test_a_copy_of_a_card_game_in_play_marks_it_when_it_is_made(self, game, way):
        page = taps(opened(played(game, moves=0), RIVAL), "Menu", "Share")
        if way in ("Copy the record", "Download"):
            page.tap(page.having("name", "Share as")[-1])
        assert "you set no record" in page.text()
        assert "record=" not in page.root.html()
        assert not page.reloaded().screen.saved.marks
        assert taps(page, way).reloaded().screen.saved.marks == LOOKED
        assert way != "Copy link" or decode(page.copied[0]).marks == ("hint@0",)

    def test_so_does_its_export(self):
        page = opened(played(moves=2), RIVAL)
        page.visit("#library")
        page.tap("More for")
        elsewhere = FakePage()
        import_text(elsewhere.app.library, *taps(page, "Export").downloads.values())
        assert [each.app.library.saves()[0].summary.marks for each in (page, elsewhere)] == [
            LOOKED
        ] * 2

    @pytest.mark.parametrize(
        ("game", "moves", "seats"),
        [("viceversi", 2, RIVAL), ("verso", None, RIVAL), ("verso", 2, ("human", "friend"))],
    )
    def test_a_copy_with_nothing_to_give_away_or_for_a_friend_does_not(self, game, moves, seats):
        page = taps(opened(played(game, moves=moves), seats), "Menu", "Share", "Copy link")
        assert not page.reloaded().screen.saved.marks

    def test_the_record_that_a_crash_offers_does(self, monkeypatch):
        page = opened(played(moves=2), RIVAL)
        page.expects_crash = True
        monkeypatch.setattr(page.stage.table, "draw", lambda scene: 1 / 0)
        assert taps(page, "Moves so far", "Copy the record").reloaded().screen.saved.marks == LOOKED

    def test_so_does_a_second_game_with_its_seed(self):
        page = FakePage("#game=sunrise&seats=human,casual&seed=7")
        first = page.screen.saved.id
        page.visit("#game=sunrise&seats=casual,human&seed=7")
        assert page.app.library.find(first).summary.marks == LOOKED

    def test_a_whole_backup_does_not(self):
        page = opened(played(moves=2), RIVAL)
        page.app.export_all()
        assert not page.reloaded().screen.saved.marks

    @pytest.mark.parametrize("is_deleted", [False, True])
    def test_a_look_marks_a_game_that_has_no_move_yet_or_is_deleted(self, is_deleted):
        page = FakePage("#game=verso&seats=human,casual&seed=7&speed=instant")
        library, id = page.app.library, page.screen.saved.id
        if is_deleted:
            page.type_move("keep")
            library.delete(id)
        page.visit(f"#analyse=verso&record={encode(Match('verso', seed=7))}")
        assert (library.find(id).summary.marks, library.find(id).deleted) == (LOOKED, is_deleted)

    @pytest.mark.parametrize(
        "look", ["analyse=verso&seed=7", f"record={encode(played(seed=7))}&view=replay"]
    )
    def test_a_deal_that_was_looked_at_first_is_known(self, look):
        page = FakePage("#game=verso&seats=human,casual&seed=7", FakePage(f"#{look}").store)
        assert page.screen.saved.marks == {Mark("branch")}

    def test_a_deal_stays_known_once_its_game_is_erased_here_and_wherever_a_backup_goes(self):
        page, elsewhere = opened(played(moves=2, seed=7), RIVAL), FakePage()
        page.app.library.delete(page.screen.saved.id)
        page.app.library.empty_bin()
        import_text(elsewhere.app.library, export_all(page.app.library))
        for each in (page, elsewhere):
            each.visit("#game=verso&seats=human,casual&seed=7")
            assert each.screen.saved.marks == {Mark("branch")}


def test_statistics_give_the_ratings_that_were_played(monkeypatch):
    monkeypatch.setattr("flipside.ai.matching.SETTLED", 10_000)
    page = FakePage()
    for rating, listed in ((1645, "1645"), (1610, "1610–\u20601645")):
        page.visit(f"#game=viceversi&seats=human,{rating}&speed=instant")
        taps(page, "Menu", "Resign", "Resign").visit("#library=statistics")
        assert f" {listed}00" in page.text()
