"""The ladder of rivals, their last words, and the head start."""

import pytest

import flipside
from flipside.games.viceversi import GAME
from flipside.manifests import MANIFESTS
from flipside.ui.players.rivals import ladder, next_rival
from flipside.ui.tables.parts import rivals_of
from tests.ui.fake_page import FakePage
from tests.ui.screens.test_progress import finish, move, rating, resign

RUNGS = list(ladder("viceversi"))


def against(who):
    return f"#game=viceversi&seats=human,{who}&speed=instant"


def ladder_on(page):
    page.visit("#rivals=viceversi")
    (rungs,) = page.having("class", "ladder")
    return [rung.text() for rung in rungs.children]


def choose(page, field, index):
    page.tap(page.having("name", field)[index])


def test_the_ladder_shows_who_has_been_beaten_and_who_is_next():
    page = FakePage()
    assert ladder_on(page)[:2] == ["Lulu  Next up", "Daisy Beginner"]
    page.tap("Play against Lulu")
    assert "Rivals beaten: 1 of 8" in finish(page).text()
    page.tap("Next: Daisy")
    assert page.screen.saved.seats == ("human", "beginner")
    assert ladder_on(page.reloaded())[:3] == ["Lulu  Beaten", "Daisy Beginner Next up", "Pino "]


def test_the_next_rival_is_above_the_best_beaten_and_then_any_that_was_passed_over():
    beaten = [(), (2,), (0, 7), range(8)]
    assert [next_rival("viceversi", each) for each in beaten] == [*RUNGS[:4:3], RUNGS[1], None]


def test_a_win_with_a_hint_beats_nobody():
    page = FakePage(against(RUNGS[0]))
    move(page)
    page.tap("Hint")
    assert finish(page).stage.match.winners == (0,)
    assert "Beaten" not in "".join(ladder_on(page))


def test_every_rival_has_lines_of_its_own_and_says_the_one_that_fits():
    cast = [rival for game in MANIFESTS for rival in rivals_of(game)]
    assert len({line for rival in cast for line in (rival.on_winning, rival.on_losing)}) == 48
    lulu = rivals_of("viceversi")[0]
    assert lulu.on_winning in resign(FakePage()).text()
    assert lulu.on_losing in finish(FakePage(against(RUNGS[0]))).text()


def test_three_losses_to_the_gentlest_bring_a_head_start_that_grows_and_the_first_chapter():
    page = resign(resign(resign(FakePage(), against("expert"))))
    assert "Head start" not in page.text()
    assert "First chapter" in resign(page).text()
    for label, start in zip(
        ("Head start", *["More head start"] * 2), GAME.head_starts, strict=True
    ):
        page.tap(label)
        assert page.stage.match.position == start.positions[0]
        resign(page, page.history[-1])
    assert "More head start" not in page.text()
    assert rating(page).games == 4


def test_a_card_game_offers_the_first_chapter_alone():
    page = FakePage()
    for _ in range(3):
        resign(page, "#game=verso&seats=usual")
    assert "Head start" not in page.text()
    page.tap("First chapter")
    assert page.history[-1].startswith("#course=verso")


def test_a_head_start_is_unrated_and_stays_with_its_player_in_a_rematch():
    page = FakePage("#rivals=viceversi&speed=instant")
    page.tap("Set up")
    choose(page, "Head start", 2)
    page.tap("Start")
    medium = GAME.head_starts[1]
    assert page.stage.match.position == medium.positions[0]
    assert "head start is not rated" in finish(page).text()
    assert (rating(page).games, page.app.storage.results.tally("viceversi").beaten) == (0, ())
    page.tap("Rematch")
    assert (page.screen.saved.seats[1], page.stage.match.position) == ("human", medium.positions[1])
    assert rating(finish(page)).games == 0


@pytest.mark.parametrize("start", GAME.head_starts)
def test_a_head_start_is_the_same_for_either_side(start):
    white, black = (flipside.Match("viceversi", position=each).state for each in start.positions)
    assert (white.mover, black.mover) == (0, 1)
    assert white.scores == black.scores[::-1]
    assert white.scores[0] > white.scores[1]
    assert len(white.moves()) == len(black.moves())
