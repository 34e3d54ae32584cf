"""Screens say little, and what they say is whole and true."""

import re

import pytest

import flipside
from flipside.coach.review import Review, Verdict
from flipside.games.sunrise.events import signed
from flipside.games.verso.cards import DECK
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.markup import h
from flipside.ui.play.stage import GAMES_TO_LEARN_THE_SIGNS
from flipside.ui.players.people import names_of
from flipside.ui.screens.review import findings
from flipside.ui.storage.days import TaskResult
from flipside.ui.tables.verso.rules import rules
from tests.matches import played
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk
from tests.ui.screens.test_progress import resign


def texts(root):
    return [child for node in walk(root) for child in node.children if isinstance(child, str)]


def story(page):
    return page.having("class", "status-last")[0].text()


def test_home_has_few_controls_and_few_words():
    page = FakePage()
    assert sum(node.tag in ("a", "button") for node in walk(page.root)) <= 21
    assert len(" ".join(texts(page.root)).split()) <= 135
    for ways in page.having("class", "box-ways"):
        assert [way.text().split()[0] for way in ways.children] == ["Play", "Friend", "Learn"]


def test_home_leads_with_the_daily_and_its_progress():
    page = FakePage(date="2030-01-31")
    page.app.storage.days.record("2030-01-31", "sunrise", TaskResult(score=1))
    text = page.reloaded().text()
    assert text.index("1 of 3 done · A streak of 1 day") < text.index("Verso")


def test_a_deal_that_midnight_interrupted_is_not_a_missed_day():
    page = FakePage("#daily&speed=instant", date="2030-01-30")
    page.tap("Play Verso")
    page.type_move("keep")
    morning = FakePage("#daily=2030-01-30", page.store, date="2030-01-31")
    assert "A missed day does not count" not in morning.text()
    assert morning.find(": begun")
    morning.visit("#daily&speed=instant")
    morning.tap("Finish yesterday’s deal")
    while morning.table["data-mover"]:
        morning.type_move(morning.legal_moves()[0])
        morning.wait(9)
    assert morning.app.storage.days.streak("2030-01-31") == 1


def test_the_same_deal_is_missed_a_day_later():
    page = FakePage("#daily", date="2030-01-29")
    page.tap("Play Verso")
    assert "A missed day" in FakePage("#daily=2030-01-29", page.store, date="2030-01-31").text()


@pytest.mark.parametrize(
    ("game", "rivals"), [("verso", 0), ("verso", 5), ("viceversi", 1), ("sunrise", 1)]
)
def test_the_status_line_tells_one_whole_sentence_of_the_log(game, rivals):
    page = FakePage(f"#game={game}&seats=human{',beginner' * rivals}&seed=3&speed=instant")
    page.settle()
    while page.table["data-mover"]:
        page.type_move(page.legal_moves()[0])
        page.settle()
        assert re.fullmatch(r"[A-Z][^.=]+\.", story(page))
        assert story(page) in page.having("role", "log")[0].text()
    assert re.search("won|win|finished|drawn", story(page))


def test_at_a_crowded_table_it_tells_what_was_done_to_the_reader():
    page = FakePage(f"#game=verso&seats=human{',casual' * 3}&seed=3&speed=instant")
    page.screen.saved.opponent_seed, log, hits = 1, "", 0
    while page.stage.match.state.table.pile > 4:
        page.type_move("keep")
        page.settle()
        before, log = log, page.having("role", "log")[0].text()
        is_hit = "made you flip" in log.removeprefix(before)
        assert ("made you flip" in story(page)) == is_hit
        hits += is_hit
    assert hits


@pytest.mark.parametrize(
    ("game", "legend"),
    [("viceversi", "goal: 1"), ("sunrise", "damage dealt"), ("verso", "more for the square")],
)
def test_legends_step_back_once_learned_but_not_for_a_guest_or_a_tutorial(game, legend):
    page, link = FakePage(), f"#game={game}&seats=human,casual&speed=instant"
    for _ in range(GAMES_TO_LEARN_THE_SIGNS):
        page.visit(link)
        assert legend in page.text()
        resign(page, link)
    page.visit(link)
    assert legend not in page.text()
    page.visit(f"#learn={game}")
    assert legend in page.text()
    page.visit(f"#game={game}&seats=human,human")
    for handover in page.having("data-handover"):
        page.tap(handover)
    assert legend in page.text()


def test_the_menu_has_one_entry_for_the_settings():
    page = FakePage("#game=verso")
    page.tap("Menu")
    assert "Theme" not in page.text()
    page.tap("Settings")
    assert "Theme" in page.text()


@pytest.mark.parametrize(
    ("seats", "given", "called"),
    [
        (("human", "strong"), ("bruno ", ""), ("bruno ", "Bruno (computer)")),
        (("human", "human"), ("Player 2", ""), ("Player 2", "Player 2 2")),
        (("friend", "friend"), ("Sam", "Sam"), ("Sam 1", "Sam 2")),
    ],
)
def test_no_two_seats_go_by_one_name(seats, given, called):
    assert names_of("verso", seats, given) == called


def test_resigning_at_a_shared_table_says_whose_seat_and_the_mat_who_has_it_now():
    page = FakePage("#game=verso&seats=human,human,human&speed=instant")
    page.tap("Menu")
    page.tap("Resign")
    assert page.app.dialog.title == "Does Player 1 resign?"
    page.tap("Resign")
    page.settle()
    assert "Computer (Player 1)" in page.having("class", "felt")[0].text()
    assert "Computer" not in page.having("role", "log")[0].text().replace("computer", "")


def test_analysing_a_replay_keeps_the_rivals_names():
    page = FakePage()
    saved = page.app.library.create(played("viceversi"), ("human", "casual"))
    page.visit(f"#review={saved.id}")
    page.tap("Menu")
    page.tap("Analyse")
    assert page.stage.names() == (COLOUR_NAMES[0], "Bao")


def test_a_solo_diagram_says_which_card_is_the_rivals():
    assert "Rival’s card" in flipside.diagram(played("verso", 1, moves=3).state.view(0))
    assert "Rival’s card" not in flipside.diagram(played("verso", 2, moves=20).state.view(0))


def test_versos_rules_list_every_card():
    (deck,) = (node for node in walk(h("div", rules())) if node.tag == "tbody")
    rows = [[cell.text() for cell in row.children] for row in deck.children]
    listed = sorted((one, three) for one, threes in rows for three in threes.split(", "))
    by_points = (sorted(card, key=lambda face: face.points) for card in DECK)
    assert listed == sorted((one.name, three.name) for one, three in by_points)
    assert len(listed) == 90


def reviewed(match, slip):
    review = Review(match, 0)
    review.verdicts = {d.step: Verdict("", 0.5 - slip, "", 0.5, 0, "") for d in review.decisions}
    return review


def test_small_slips_that_add_up_are_named_and_lead_to_practice():
    review = reviewed(played("viceversi", moves=12), slip=0.035)
    assert not review.turning_points()
    assert "small slips added up.Practise" in h("p", findings._draw_no_mistake(review, ())).text()
    assert findings._split_words(review) == "The player’s own choices cost the most."


def test_chances_that_were_resigned_are_not_blamed_on_moves():
    match = played("viceversi", moves=4)
    match.resign(0)
    review = reviewed(match, slip=0)
    assert "No one move was clearly worse" in findings._draw_no_mistake(review, ()).text()
    assert findings._split_words(review).startswith("Resigning cost the most")


def test_each_lane_shows_its_sums_after_a_combat_and_at_the_end():
    page = FakePage("#game=sunrise&seats=human,beginner&seed=3&speed=instant")
    page.settle()
    combats = 0
    while page.table["data-mover"]:
        page.type_move(page.legal_moves()[0])
        page.settle()
        table = page.stage.match.state.table
        if sums := page.having("class", "ss-sums"):
            fights = table.fights if page.stage.match.is_over else table.last_round.fights
            totals = [[line.text().split("=")[1] for line in lane.children] for lane in sums]
            assert totals == [[signed(total) for total in f.totals[::-1]] for f in fights]
            combats += 1
    assert combats == table.round
