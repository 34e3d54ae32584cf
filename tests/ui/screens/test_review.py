import json

import pytest

import flipside
from flipside.core.link import encode
from flipside.games.viceversi.aids import winning_steps
from flipside.ui.library.backup import export_all
from flipside.ui.library.importing import import_text
from flipside.ui.screens import practice
from flipside.ui.screens.review import analysis
from flipside.ui.storage import reviews
from tests.matches import play_on, played
from tests.ui.fake_page import FakePage


@pytest.fixture(autouse=True)
def quick_reviews(monkeypatch):
    monkeypatch.setattr(analysis, "EFFORT", 100)
    monkeypatch.setattr(practice, "EFFORT", 100)


def reviewing(match, seats=("human",)):
    page = FakePage("#speed=instant")
    page.visit(f"#review={page.app.library.create(match, seats).id}&speed=instant")
    return page


def blundered():
    """A short ViceVersi game, in which a won position is thrown away."""
    for puzzle in flipside.puzzles("viceversi")[15:50]:
        match = flipside.Match("viceversi", position=puzzle.state().position_text())
        seat = match.state.mover
        for move in match.state.moves():
            after = match.state.play(move)
            if wins := winning_steps(after.view(seat), 1 - seat):
                match.play(move)
                match.play(wins[0])
                return match, ["human" if each == seat else "expert" for each in (0, 1)]
    raise AssertionError("no move loses at once")


@pytest.fixture
def page():
    page = reviewing(*blundered())
    page.settle()
    return page


def waiting(page):
    return page.app.storage.practice.waiting()


@pytest.mark.usefixtures("slow_worker")
def test_progress_is_a_count_and_never_a_percentage():
    page = reviewing(played("verso", 1))
    page.answer()
    assert "Reviewed 1 of" in page.text()
    assert "%" not in page.having("class", "review")[0].text()


@pytest.mark.usefixtures("slow_worker")
def test_a_review_is_kept_and_an_unfinished_one_goes_on_where_it_stopped(page):
    again = page.reloaded()
    assert again.having("data-findings") and not again.requests
    assert "It overlooks a threat" in again.text()

    half = reviewing(played("verso", 1))
    half.answer()
    half.answer()
    assert "Reviewed 2 of" in half.reloaded().text()


@pytest.mark.parametrize("damage", [{"verdicts": [["a9", 1, 0, 0]]}, {"words": {"0 en": [1]}}])
def test_a_damaged_review_is_worked_out_again(page, damage):
    ((id, kept),) = page.app.storage.reviews.all().items()
    reviews.keep_review(page.app.storage.reviews, id, kept | damage, 0)
    again = page.reloaded()
    again.settle()
    assert "It overlooks a threat" in again.text()


def test_only_the_latest_reviews_are_kept():
    storage = FakePage().app.storage
    for number in range(reviews.MOST_KEPT + 2):
        reviews.keep_review(storage.reviews, f"{number:02}", {}, number)
    assert storage.reviews.ids()[0] == "02"


def test_each_reason_plays_its_line_on_the_table(page):
    seat, posed = page.stage.sight.seat, page.stage.scene().view
    page.tap("Played:")
    assert page.stage.scene().view.winners == (1 - seat,)
    page.tap("Better:")
    assert page.stage.scene().view.winners == (seat,)
    page.tap("Next move")
    page.tap("Previous move")
    assert page.stage.scene().view == posed


def test_a_mistake_comes_back_until_the_first_try_is_right(page):
    (mistake,) = waiting(page)
    page.tap("1 mistake to practise")
    page.type_move(mistake.played)
    page.settle()
    assert "It overlooks a threat" in page.text()
    page.tap("Try again")
    page.type_move(mistake.better)
    page.settle()
    assert "This one will come back." in page.text()
    page.tap("Done")
    page.tap("1 mistake to practise")
    page.type_move(mistake.better)
    page.settle()
    assert waiting(page) == []


def test_a_shown_answer_does_not_mend_a_mistake(page):
    page.tap("1 mistake to practise")
    page.tap("Show the answer")
    page.type_move(page.stage.suggestion)
    page.settle()
    assert len(waiting(page)) == 1


def test_practice_is_in_backups_and_what_was_mended_stays_mended(page):
    review, backup, other = page.history[-1], export_all(page.app.library), FakePage()
    import_text(other.app.library, backup)
    assert waiting(other) == waiting(page) != []
    page.tap("1 mistake to practise")
    page.type_move(waiting(page)[0].better)
    page.settle()
    import_text(page.app.library, backup)
    page.visit(review)
    assert waiting(page) == []
    page.visit("#puzzle=viceversi-practice")
    assert "nothing to practise" in page.text()


def test_other_peoples_mistakes_are_not_kept_to_practise():
    page = reviewing(blundered()[0], ["human", "human"])
    for seat in (0, 1):
        page.screen._watch_as(seat)
        page.settle()
    assert waiting(page) == []


def test_a_refuted_sunrise_puzzle_ends_on_its_combat():
    ended_rounds = 0
    for puzzle in flipside.puzzles("sunrise")[:4]:
        page = FakePage(f"#puzzle=sunrise-{puzzle.number}&speed=instant")
        page.type_move(next(move for move in page.legal_moves() if move not in puzzle.solutions))
        page.settle()
        view = page.stage.scene().view
        assert len(list(view.table.board.cards())) == 12
        ended_rounds += not view.winners
    assert ended_rounds


def test_playing_on_after_a_resignation_gives_the_seat_back():
    match = played("verso", 3, moves=3)
    match.resign(0)
    page = reviewing(play_on(match), ["human", "beginner", "beginner"])
    page.fill("Move", "6")
    page.tap("Play on")
    assert page.stage.can_move and not page.stage.match.resigned


@pytest.mark.parametrize(
    ("moves", "extra", "jobs"),
    [(None, "", ["prepare", "weigh"]), (None, "&embed=1", []), (4, "", [])],
)
def test_the_worker_gets_ready_only_for_a_replay_that_will_be_reviewed(moves, extra, jobs):
    match = played("verso").until(moves) if moves else played("verso")
    page = FakePage(f"#record={encode(match)}&view=replay{extra}")
    assert [json.loads(request)["job"] for request, _done in page.requests] == jobs
