"""Two studies that differ only in cards that the solver may not see must look the same to them."""

import re
from functools import partial
from random import Random, SystemRandom

import pytest

from flipside import Match, Study, diagram, puzzles
from flipside.core.link import encode
from flipside.games.sunrise.state import SunriseState
from flipside.ui.play.sight import Sight
from flipside.ui.screens.puzzle import PuzzleScreen
from flipside.ui.shell.links import parse
from flipside.ui.studio.board import StudyBoard
from tests.games.twins import twins
from tests.matches import played
from tests.ui.dialogs.test_embed import poster_in
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk
from tests.ui.wandering import label, off_the_table

TAPS = 40
# A study's link and text hold every card. Ids are drawn at random.
NOT_FOR_READING = re.compile(r"(study|record|id)=(&quot;)?\w+")
GIVING_UP = ("Show the answer", "New board", "Home")


def just_after_a_face_down_card():
    """Twin games in which seat 1 has to answer different face-down cards."""
    for seed in range(50):
        for one, other in twins("sunrise", 1, seed):
            for at, (ours, theirs) in enumerate(zip(one.steps, other.steps, strict=True), 1):
                if ours != theirs and ours.startswith("play") and one.history[at - 1].mover == 0:
                    return [Match("sunrise", seed=1, steps=m.steps[:at]) for m in (one, other)]
    raise AssertionError("no such twins")


def puzzle(match):
    study = Study(match)
    posed, (answer, *_wrong) = study.end, match.state.moves()
    study.play(posed, answer)
    study.annotate(posed, answers=[answer])
    return study


def seen(page):
    pictures = [text for name, text in page.downloads.items() if not name.endswith(".txt")]
    return NOT_FOR_READING.sub("", page.root.html()), pictures


def wander(matches, rest_of_link, seed):
    pages = open_studies(matches, rest_of_link)
    page, rng, visited = pages[0], Random(seed), set()
    for _ in range(TAPS):
        assert seen(page) == seen(pages[1])
        targets = off_the_table(page)
        index = rng.randrange(len(targets))
        name, is_asking = label(targets[index]), page.screen.board.stop.notes.answers
        if is_asking and not page.app.dialog and rng.random() < 0.3:
            name = "a wrong answer"
            wrong = [move for move in page.legal_moves()[1:] if move.count(" ") == 2]
            for each in pages:
                each.type_move(wrong[seed % len(wrong)])
        elif name not in GIVING_UP:
            for each in pages:
                each.tap(off_the_table(each)[index])
                if each.requests:
                    each.answer()
        visited.add(name)
    return visited


def try_the_menu(open_twins, giving_up=GIVING_UP):
    """Each item, and then each thing in whatever that opens. Returns the names of them all."""
    visited, ways = set(), [()]
    for way in ways:
        pages = open_twins()
        for each in pages:
            each.tap("Menu")
            for index in way:
                each.tap(off_the_table(each)[index])
        assert seen(pages[0]) == seen(pages[1])
        dialog = pages[0].app.dialog
        if not way or (len(way) == 1 and dialog and dialog.title != "Menu"):
            names = dict(enumerate(map(label, off_the_table(pages[0]))))
            ways += [(*way, index) for index, name in names.items() if name not in giving_up]
            visited |= set(names.values())
    return visited


def open_studies(matches, rest_of_link):
    return [FakePage(f"#study={puzzle(m).code()}&{rest_of_link}&speed=instant") for m in matches]


def walks():
    matches = just_after_a_face_down_card()
    move = f"move={matches[0].move_count}"
    links = (f"{move}&view=puzzle", move, f"{move}&seat=0", "move=0")
    return set().union(
        *(wander(matches, link, seed) for seed, link in enumerate(links)),
        *(try_the_menu(partial(open_studies, matches, link)) for link in links[2:]),
    )


def test_nothing_shows_a_hidden_card_until_the_puzzle_is_solved():
    assert {"a wrong answer", "Try again", "Previous move", "Moves", "Save SVG", "Share"} <= walks()


@pytest.mark.parametrize(
    ("owner", "rule", "broken"),
    [
        (Sight, "keeps_to_solver", False),
        (StudyBoard, "keeps_secrets", False),
        (SunriseState, "step_seen_by", lambda _state, step, _seat: step),
    ],
)
def test_the_walk_finds_a_rule_that_is_broken_on_purpose(monkeypatch, owner, rule, broken):
    monkeypatch.setattr(owner, rule, broken)
    with pytest.raises(AssertionError, match="<div"):
        walks()


def test_solving_it_opens_the_other_hand():
    match = just_after_a_face_down_card()[0]
    page = FakePage(f"#study={puzzle(match).code()}&move={match.move_count}&speed=instant")
    assert re.search(r"play \? \d", page.text())
    page.tap("Show the answer")
    assert match.steps[-1] in page.text()
    assert page.stage.scene().view.seat == 0


def poster(page):
    (frame,) = page.having("class", "embed-preview")
    return poster_in(parse(frame.attributes["src"].partition("#")[2]))


def test_a_puzzles_posters_are_the_solvers_whichever_view_its_author_chose():
    match = just_after_a_face_down_card()[0]
    page = FakePage(f"#analyse=sunrise&record={encode(match)}&speed=instant")
    for name in ("Menu", "Make a puzzle"):
        page.tap(name)
    page.settle()
    page.fill(selects(page)[0], match.state.moves()[0])
    for name in ("Make the puzzle", "Menu", "Diagram"):
        page.tap(name)
    page.tap(page.having("type", "radio")[0])
    page.tap("Picture and link")
    assert page.screen.board.seat is None
    page.fill(selects(page)[0], "html")
    for offer, shown in enumerate([match, match, match.until(0)]):
        page.tap(page.having("type", "radio")[offer])
        assert poster(page) == diagram(shown.state.view(1))


def selects(page):
    return [node for node in walk(page.root) if node.tag == "select"]


@pytest.mark.parametrize("offer", [0, 1], ids=["This position", "Whole game"])
def test_a_picture_from_a_replay_is_of_the_seat_being_watched(offer):
    match = played("sunrise")
    page = FakePage(f"#record={encode(match)}&view=replay&speed=instant")
    page.tap("Next move")
    view = page.stage.scene().view
    assert view.seat != view.mover
    for name in ("Menu", "Embed"):
        page.tap(name)
    page.tap(page.having("type", "radio")[offer])
    assert poster(page) == diagram(view)


def test_nor_does_one_of_the_sites_own_puzzles_show_a_hidden_card(monkeypatch):
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _self, _bits: 12345)
    matches, model = just_after_a_face_down_card(), puzzles("sunrise")[0]

    def open_twins():
        pages = [FakePage("#puzzle=sunrise-1&speed=instant") for _match in matches]
        for page, match in zip(pages, matches, strict=True):
            twin = model._replace(code=encode(match), solutions=match.state.moves()[:1])
            page.app.handler(page.app.show)(PuzzleScreen(page.app, twin, None))
        return pages

    assert "Embed" in try_the_menu(open_twins, giving_up=("Analyse", "Play it out"))
