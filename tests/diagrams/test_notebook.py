"""A view, a match and a study as a notebook shows them, and a match's link."""

import re
from base64 import b64decode
from random import Random

import pytest

from flipside import Match, Study, diagram
from flipside.manifests import MANIFESTS
from tests.ui.fake_page import FakePage
from tools.bench.browser.workloads import random_match

SITE = "https://example.org/flipside/"


def picture_in(shown):
    [data] = re.findall(r'src="data:image/svg\+xml;base64,([^"]*)"', shown._repr_html_())
    return b64decode(data).decode()


def after_a_face_down_card():
    """Seth is to move, and Horus has a hand and a card on the table to hide."""
    match = Match("sunrise", seed=7)
    while not match.state.table.plays:
        moves = match.state.moves()
        hiding = (m for m in moves if "?" in match.state.step_seen_by(m, 1) and "play" in m)
        match.play(next(hiding, moves[0]))
    assert (match.state.mover, match.state.table.plays[0].card) == (1, None)
    return match


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_view_shows_as_its_diagram_and_a_match_as_its_movers(game):
    match, rng = Match(game, seed=1), Random(1)
    for _ in range(6):
        match.play(rng.choice(match.state.moves()))
        views = [match.state.view(seat) for seat in (0, 1)]
        assert [picture_in(view) for view in views] == [diagram(view) for view in views]
        assert match._repr_html_() == views[match.state.mover]._repr_html_()


def test_a_match_tells_who_resigned_and_names_stay_text():
    match = Match("verso", names=['<b>"Ann', "Ben"])
    match.resign(0)
    html = match._repr_html_()
    assert html.endswith("<p>&lt;b&gt;&quot;Ann resigned.</p><p>Won by Ben.</p>")
    assert "<b>" not in html


def test_a_study_shows_its_first_note_or_else_its_start():
    study = Study(random_match("viceversi", 2, seed=1), "A <title>")
    assert picture_in(study) == diagram(study.start.state.view(0), title=study.title)
    third = study.find(3, ())
    study.annotate(third, comment="Look <here>.", rings=["d4"])
    view = third.state.view(third.state.mover)
    assert picture_in(study) == diagram(view, rings=["d4"], title=study.title)
    assert study._repr_html_().endswith("<p>A &lt;title&gt;</p><p>Look &lt;here&gt;.</p>")


def test_a_puzzle_shows_its_question_and_neither_its_answer_nor_the_other_seats_cards():
    study = Study(after_a_face_down_card())
    posed = study.end
    answer = posed.state.moves()[0]
    study.annotate(study.play(posed, answer), comment="Well done.")
    study.annotate(posed, answers=[answer], question="Where?", comment="Lane 1.", rings=["lane1"])
    assert picture_in(study) == diagram(posed.state.view(1))
    assert study._repr_html_().endswith('"><p>Where?</p>')


def test_a_study_keeps_to_the_solvers_seat_before_its_puzzle_too():
    study = Study(after_a_face_down_card())
    study.annotate(study.end, answers=study.end.state.moves()[:1])
    study.annotate(study.end.previous, comment="Horus is to move.")
    assert picture_in(study) == diagram(study.end.previous.state.view(1))


def test_a_main_line_does_not_give_away_a_puzzle_in_a_variation():
    study = Study(after_a_face_down_card())
    study.annotate(study.end, comment="Seth's hand is on show here.")
    swap = study.play(study.start, study.start.state.moves()[-1])
    posed = study.play(swap, "keep")
    study.annotate(posed, answers=posed.state.moves()[:1])
    assert picture_in(study) == diagram(study.start.state.view(0))


@pytest.mark.parametrize("is_over", [False, True])
def test_a_matchs_link_opens_it_on_the_page(is_over):
    match = random_match("sunrise", 2, seed=1) if is_over else after_a_face_down_card()
    site, _, fragment = match.link(SITE).partition("#")
    stage = FakePage(f"#{fragment}").stage
    assert (site, stage.sight.match.steps) == (SITE, match.steps)
    assert stage.sight.allowed_seats == ([0, 1] if is_over else [1])


@pytest.mark.parametrize("site", [SITE[:-1], f"{SITE}index.html", f" {SITE}?from=a#library\n"])
def test_a_sites_address_may_be_as_it_was_copied(site):
    match = Match("verso", seed=1)
    assert match.link(site) == match.link(SITE)


def test_a_link_needs_a_whole_address():
    with pytest.raises(ValueError, match="whole address"):
        Match("verso").link("example.org")
