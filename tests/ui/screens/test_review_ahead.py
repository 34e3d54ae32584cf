import json
from random import Random, SystemRandom

import pytest

from flipside.coach.review import Review
from flipside.ui.screens.review import analysis
from flipside.ui.screens.review.habit import note_review_read
from tests.ui.fake_page import FakePage


@pytest.fixture(autouse=True)
def same_rival(monkeypatch):
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _self, _bits: 12345)


def sit_down(game="viceversi", reads_reviews=True):
    page = FakePage("#")
    if reads_reviews:
        note_review_read(page.app.storage)
    page.visit(f"#game={game}&seats=human,beginner&seed=1&speed=instant")
    return page


def play(page, moves, pace=3.0):
    """Returns the jobs that the worker was given."""
    rng, jobs = Random(1), []

    def let_it_work():
        page.wait(0)
        while page.requests:
            jobs.append(json.loads(page.requests[0][0])["job"])
            page.answer()
            page.wait(0)

    for _ in range(moves):
        let_it_work()
        if page.table["data-mover"]:
            page.wait(pace)
            page.type_move(rng.choice(page.legal_moves()))
    let_it_work()
    return jobs


def resign(page):
    for label in ("Menu", "Resign", "Resign"):
        page.tap(page.find(label) if label == "Menu" else last_button(page, label))


def last_button(page, label):
    return [node for node in page.having("type", "button") if node.text() == label][-1]


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_a_review_is_ready_at_the_end_and_is_the_one_that_would_have_been_made_then(game):
    findings = []
    for reads_reviews in (True, False):
        page = sit_down(game, reads_reviews)
        assert ("weigh" in play(page, 4)) == reads_reviews
        assert not page.app.storage.reviews.ids()
        page.tap("Undo")
        play(page, 2)
        resign(page)
        play(page, 0)
        page.tap("Review")
        assert bool(page.having("data-review")) == reads_reviews
        page.settle()
        findings.append(page.having("data-review")[0].html())
    assert findings[0] == findings[1]


@pytest.mark.usefixtures("slow_worker")
def test_the_game_is_gone_through_once_for_each_change_however_many_jobs_follow(monkeypatch):
    page, made = sit_down("verso"), []
    play(page, 5, pace=0.3)
    monkeypatch.setattr(analysis, "Review", lambda *given: made.append(given) or Review(*given))
    assert play(page, 4).count("weigh") > 6
    assert len(made) <= 2


def test_nothing_of_it_shows_while_the_game_goes_on():
    pages = sit_down(), sit_down(reads_reviews=False)
    for page in pages:
        play(page, 4)
    assert pages[0].root.html() == pages[1].root.html()


def test_a_quick_player_never_has_the_rival_wait_for_it():
    assert set(play(sit_down(), 5, pace=0.3)) == {"move"}


def test_a_hidden_page_does_none_of_it():
    page = sit_down()
    page.is_visible = False
    assert set(play(page, 4)) == {"move"}


def test_nor_does_a_page_that_has_to_think_for_itself():
    page = sit_down()
    page.worker_works = False
    assert set(play(page, 4)) == {"move"}


def test_it_begins_with_a_review_that_is_opened_and_stops_after_five_that_are_not():
    page, reviewed = sit_down(reads_reviews=False), []
    for game in range(7):
        reviewed.append("weigh" in play(page, 2))
        resign(page)
        play(page, 0)
        if not game:
            page.tap("Review")
            page.settle()
        page.visit(f"#game=viceversi&seats=human,beginner&seed={game + 2}&speed=instant")
    assert reviewed == [False, True, True, True, True, True, False]
