import pytest

import flipside
from flipside.coach.daily import daily_deal, daily_puzzle, expert_score
from flipside.core.link import encode
from flipside.manifests import MANIFESTS
from flipside.ui.players.marks import Mark
from flipside.ui.screens.review import analysis
from flipside.ui.tables.parts import lesson_of
from tests.matches import played
from tests.ui.fake_page import FakePage


@pytest.fixture(autouse=True)
def quick_reviews(monkeypatch):
    monkeypatch.setattr(analysis, "EFFORT", 200)


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_lesson_is_played_through_by_following_its_marks(game):
    page = FakePage(f"#learn={game}")
    for lesson_page in lesson_of(game).pages[:-1]:
        assert lesson_page.text in page.text()
        if lesson_page.move is None:
            page.tap(next(n for n in page.having("class", "button primary") if n.text() == "Next"))
        for _ in range(6):
            if page.stage.can_move and page.screen.page is lesson_page:
                page.tap(page.having("data-suggested")[0])
        page.settle()
    assert list(page.app.storage.tutorials.get()) == [game]
    assert page.app.library.in_progress(1) == []


def test_a_lesson_holds_the_learner_to_its_move():
    page = FakePage("#learn=viceversi&speed=instant")
    while not page.stage.can_move:
        page.tap("Next")
    moves = page.table["data-moves"]
    page.type_move(next(move for move in page.legal_moves() if move != page.screen.page.move))
    assert "marked move" in page.alert
    assert page.table["data-moves"] == moves


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_wrong_answer_is_refuted_and_any_right_one_is_saved(game):
    puzzle = max(flipside.puzzles(game)[:30], key=lambda puzzle: len(puzzle.solutions))
    page = FakePage(f"#puzzle={game}-{puzzle.number}")
    wrong = next(move for move in page.legal_moves() if move not in puzzle.solutions)
    page.type_move(wrong)
    page.settle()
    assert page.stage.match.steps[len(puzzle.steps)] == wrong
    assert len(page.having("class", "wrong")[0].text()) > 20
    assert not page.app.storage.solved.all()

    page.tap("Try again")
    page.type_move(puzzle.solutions[-1])
    page.settle()
    page.visit(f"#puzzles={game}&theme=ending")
    assert page.find(f"Puzzle {puzzle.number}, solved")


def test_the_daily_three_keep_a_streak_and_share_no_spoiler():
    page = FakePage("#daily&speed=instant")
    page.tap("Play Verso")
    assert page.stage.match.steps == daily_deal(page.date).steps
    while page.table["data-mover"]:
        page.type_move(page.legal_moves()[0])
    score = page.stage.match.state.scores[0]
    page.tap("Today’s three")
    page.settle()
    assert f"{score} points. Expert scored {expert_score(page.date)}" in page.text()

    tomorrow = FakePage("#daily&speed=instant", page.store, date="2030-02-01")
    tomorrow.tap("Play ViceVersi")
    solution = daily_puzzle("viceversi", tomorrow.date).solutions[0]
    tomorrow.type_move(solution)
    tomorrow.visit("#daily")
    tomorrow.tap("Share my day")
    (shared,) = tomorrow.copied
    assert "⬜ Verso\n✅ ViceVersi\n⬜ Sunrise Sunset" in shared
    assert "Streak: 2 days" in shared
    assert solution not in shared


def reviewing(match):
    return FakePage(f"#record={encode(match)}&view=replay&speed=instant")


@pytest.mark.usefixtures("slow_worker")
def test_a_review_fills_in_and_can_be_stopped_and_resumed():
    page = reviewing(played("verso", 1))
    review = page.screen._analysis.review
    while not review.verdicts:
        page.answer()
    page.tap("Stop")
    page.settle()
    assert len(review.verdicts) == 2
    page.tap("Review")
    page.settle()
    assert review.progress == 1
    assert "The cards" in page.text()


def test_a_mistake_shows_the_better_move_and_can_be_tried_again():
    match = played("verso", 1)
    page = reviewing(match)
    page.settle()
    review = page.screen._analysis.review
    step = review.turning_points()[0]
    page.tap(page.having("class", "moment")[0])
    page.settle()
    assert page.stage.scene().suggestion == review.verdicts[step].best != match.steps[step]
    page.tap("Try again")
    assert page.stage.match.steps == match.steps[:step]
    assert page.screen.saved.marks == {Mark("branch")}


def test_a_replay_steps_both_ways():
    match = played("viceversi", moves=6)
    page = reviewing(match)
    for label in ("Next move", "Next move", "Next move", "Previous move"):
        page.tap(label)
    assert page.stage.scene().view == match.history[2].before.view(0)


def test_a_game_still_in_play_is_not_reviewed_and_shows_no_hand_until_asked():
    page = reviewing(played("sunrise", moves=4))
    assert page.stage.scene() is None
    page.tap(page.having("data-handover")[0])
    assert page.stage.scene().view.seat == page.stage.match.state.mover
    assert not page.requests


def test_a_shown_answer_counts_as_a_miss_even_after_reopening():
    page = FakePage("#daily&speed=instant")
    page.tap("Play ViceVersi")
    page.tap("Show the answer")
    page.tap(page.having("class", "actions")[-1].children[-1])
    page.type_move(page.stage.suggestion)
    assert not page.app.storage.solved.all()
    page = page.reloaded()
    page.type_move(daily_puzzle("viceversi", page.date).solutions[0])
    page.visit("#daily")
    assert "Missed at the first try" in page.text()


def test_a_double_tap_turns_one_page_of_a_lesson_and_pages_turn_back():
    page, pages = FakePage("#learn=verso"), lesson_of("verso").pages
    start = page.stage.match.steps
    turn = page.find("Next")
    page.tap(turn)
    page.tap(turn)
    page.settle()
    assert page.screen.page is pages[1]
    page.type_move(pages[1].move)
    page.settle()
    page.tap("Previous page")
    assert (page.screen.page, page.stage.match.steps) == (pages[1], start)
