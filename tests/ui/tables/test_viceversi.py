"""ViceVersi's table, tapped without a browser."""

from random import Random

import pytest

from flipside.art import discs as shapes
from flipside.games.viceversi.aids import step_for
from flipside.games.viceversi.rules import Fault
from flipside.games.viceversi.state import ViceVersiState
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.viceversi.box import BOX
from flipside.ui.tables.viceversi.editable_board import EditableBoard
from flipside.ui.tables.viceversi.lesson import LESSON
from flipside.ui.tables.viceversi.table import ViceVersiTable
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk

# 8  w b w b b b w b
# 7  b w b w b w w w
# 6  w b w b b b w b
# 5  b w b w b w w w
# 4  w w w w w w w b
# 3  b w b w b w b w
# 2  b b b b b b b b
# 1  b w b w b w b w
MIDDLE = "d4 a2-c2 g5-g7 e6-e8 b4-f4 e2-g2"
ONE_FROM_WINNING = f"{MIDDLE} b6-b8 f1-h1 h3 b1-d1"
E7_LOSES = "a1 g6-g8 e3-e5 c4-c6 c1-c3 b2 d8-f8 a3 a5-a7 a8-c8 h4-h6 b3-b5 f2-h2"
NO_MOVE = (
    "f2 g2-g4 h2-h4 f1-h1 a1-a3 b5-b7 h1-h6 g7 d2-d4 b2 e5-e7 f4 f8-h8 e2-e4 d6-d8 f6 c5-g5 c1 "
    "c3-c7 a5 b4-e4 b6"
)


def after(steps):
    state = ViceVersiState()
    for step in steps.split():
        state = state.play(step)
    return state


def seeded_positions(seed):
    rng, state = Random(seed), ViceVersiState()
    while state.mover is not None:
        yield state
        state = state.play(rng.choice(state.moves()))


class Harness:
    """A table in front of the seat to move, and the controls that it reports to."""

    def __init__(self, state, **changes):
        self.made, self.refused, self.said = [], [], []
        self.commit, self.refuse, self.say = self.made.append, self.refused.append, self.said.append
        self.table = ViceVersiTable(self)
        view = state.view(state.mover or 0)
        scene = Scene(view, ("Ada", "Bo"), state.mover is not None, None, (), True, None)
        self.show(scene._replace(**changes))

    def show(self, scene):
        self.scene, self.root = scene, self.table.draw(scene)

    def having(self, attribute):
        return [node for node in walk(self.root) if attribute in node.attributes]

    def drawn(self, name):
        return [n for n in self.having("class") if name in n.attributes["class"].split()]

    def stamped(self, symbol):
        (board,) = self.drawn("vv-board")
        uses = [n.attributes for n in walk(board) if n.attributes.get("href") == f"#vv-{symbol}"]
        return {"abcdefgh"[int(use["x"]) // 100] + str(8 - int(use["y"]) // 100) for use in uses}

    def cell(self, square):
        return next(n for n in self.having("data-square") if n.attributes["data-square"] == square)

    def label(self, square):
        return self.cell(square).attributes["aria-label"]

    def click(self, node):
        node.handlers["click"]()
        self.show(self.scene)

    def tap(self, *squares):
        for square in squares:
            self.click(self.cell(square))
        return self

    def confirm(self):
        (button,) = self.having("data-confirm")
        self.click(button)

    def press(self, *keys):
        for key in keys:
            assert self.root.handlers["key"](key)
        self.show(self.scene)

    def outline(self):
        return self.drawn("vv-fault")[0].children[0].attributes["d"]


@pytest.mark.parametrize(("seed", "aids"), [(1, True), (2, False)])
def test_every_legal_move_can_be_made_by_taps(seed, aids):
    for state in list(seeded_positions(seed))[::5]:
        harness = Harness(state, aids=aids)
        for index, move in enumerate(state.moves()):
            harness.tap(*sorted(move.split("-"), reverse=index % 2)).confirm()
        assert tuple(harness.made) == state.moves()
        assert not harness.refused


def test_no_tap_on_the_board_makes_a_move():
    harness, rng = Harness(after(MIDDLE)), Random(0)
    for _ in range(100):
        square = rng.choice("abcdefgh") + rng.choice("12345678")
        harness.tap(square, square)
    assert not harness.made


def test_a_sandwich_can_be_chosen_by_one_end_and_its_line():
    harness = Harness(after(MIDDLE)).tap("b6", "b7")
    harness.confirm()
    assert harness.made == ["b6-b8"]


@pytest.mark.parametrize("taps", [("b6",), ("b6", "b8"), ("h3",), ("e7",), ("d4",)])
def test_cancelling_leaves_the_table_as_it_was(taps):
    harness = Harness(after(MIDDLE)).tap(*taps)
    cancel = next(n for n in harness.having("aria-label") if n.attributes["aria-label"] == "Cancel")
    untouched = Harness(after(MIDDLE)).tap("a1", "a1")
    assert harness.drawn("vv-dock")[0].html() != untouched.drawn("vv-dock")[0].html()
    harness.click(cancel)
    assert harness.tap("a1", "a1").root.html() == untouched.root.html()
    assert not harness.made


def test_a_preview_does_not_outlast_its_position():
    harness = Harness(after(MIDDLE)).tap("b6", "b8")
    harness.show(harness.scene._replace(view=after("d4 a2-c2").view(0)))
    assert not harness.having("data-confirm")


def test_taps_choose_nothing_out_of_turn():
    harness = Harness(after(MIDDLE), can_move=False).tap("b6", "b8", "d4")
    assert not (harness.having("data-confirm") or harness.refused or harness.said)


def test_plates_count_each_sides_groups_towards_the_goal():
    white, black = Harness(after(MIDDLE)).drawn("vv-tallies")
    assert white.text().split() == ["12", "groups", "goal:", "1"]
    assert black.text().split() == ["11", "groups", "goal:", "1"]


def test_a_preview_shows_and_speaks_what_would_change():
    harness = Harness(after(MIDDLE)).tap("b6", "b8")
    assert len(harness.drawn("vv-coin")) == 2
    was, then, _noun = harness.drawn("vv-tally")[0].children
    assert (was.text(), then.text()) == ("12", "7")
    assert harness.said[-1] == "Flip b6 and b8. You would have 7 groups, and they 9."


def test_dots_and_parcels_mark_exactly_the_legal_moves_and_only_on_request():
    state = after(MIDDLE)
    harness = Harness(state)
    ends = {end for move in state.moves() if "-" in move for end in move.split("-")}
    assert not harness.drawn("vv-offers")
    harness.click(harness.having("data-shows")[0])
    assert harness.drawn("vv-dots")[0].attributes["d"] == shapes.circles(ends, 13)
    harness.click(harness.having("data-shows")[1])
    assert harness.stamped("gift") == {move for move in state.moves() if "-" not in move}
    harness.click(harness.having("data-shows")[1])
    assert not harness.drawn("vv-offers")


def test_any_two_taps_that_make_no_move_get_the_reason_that_typing_them_would():
    state, faults = after("d4 a2-c2"), set()
    for first in ("a1", "e5"):
        for second in {file + rank for file in "aceh" for rank in "1345"} - {first}:
            harness = Harness(state).tap(first)
            if harness.said and not harness.tap(second).having("data-confirm"):
                assert harness.refused and harness.drawn("vv-warning")
                objection = state.refusal(step_for(first, second))
                if harness.refused == [objection.words]:
                    faults.add(objection.fault)
    assert faults >= {Fault.NOT_IN_LINE, Fault.LINE_BROKEN, Fault.END_IS_OWN}


def test_the_result_ranks_by_groups_left_and_not_by_the_largest():
    view = after(f"{E7_LOSES} e7").view(0)
    (winner,) = view.winners
    assert BOX.tally_name == "Groups left"
    assert BOX.tally(view)[winner] == 1 < BOX.tally(view)[1 - winner]
    middle = after(MIDDLE).view(0)
    assert (middle.scores, BOX.tally(middle), BOX.ranking(middle)) == ((20, 16), (12, 11), [1, 0])


def test_the_editable_reports_each_tapped_square():
    flipped = []
    cells = walk(EditableBoard(flipped.append).draw(after(MIDDLE).view(0)))
    next(n for n in cells if n.attributes.get("data-spot") == "c6").handlers["click"]()
    assert flipped == ["c6"]


def test_a_split_is_drawn_as_the_pieces_it_would_leave():
    harness = Harness(after(MIDDLE)).tap("e7")
    assert "would split Black's group at e7" in harness.refused[0]
    assert harness.stamped("fault") == {"e7"}
    assert harness.drawn("vv-numbers")[0].text() == "12"
    for piece in ("d8 e8 f8", "d6 e6 f6 e5"):
        assert shapes.contour(frozenset(piece.split())) in harness.outline()


@pytest.mark.parametrize(
    ("square", "shown", "why"), [("d4", "d4", "in White's largest"), ("a8", "a2", "not beside")]
)
def test_a_refused_gift_outlines_the_largest_group_that_rules_it_out(square, shown, why):
    harness = Harness(after(MIDDLE)).tap(square)
    cells = [node.attributes for node in harness.having("data-square")]
    company = harness.label(shown).split(", ")[1:3]
    group = {c["data-square"] for c in cells if c["aria-label"].split(", ")[1:3] == company}
    assert why in harness.refused[0]
    assert harness.outline() == shapes.contour(frozenset(group))


@pytest.mark.parametrize("aids", [True, False])
def test_a_move_that_connects_the_enemy_comes_with_a_warning(aids):
    harness = Harness(after(E7_LOSES), aids=aids).tap("e7")
    assert "This loses" in harness.root.text()
    assert "you lose" in harness.said[-1]
    harness.confirm()
    assert harness.made == ["e7"]


def test_without_aids_the_bookkeeping_goes():
    harness = Harness(after(MIDDLE), aids=False)
    assert not (harness.having("data-shows") or harness.drawn("vv-inlay"))
    assert "groups" not in harness.root.text()
    assert harness.label("b6") == "b6, black"


def test_a_seat_with_no_move_is_offered_a_pass():
    assert not Harness(after(MIDDLE)).having("data-confirm")
    harness = Harness(after(NO_MOVE))
    harness.confirm()
    assert harness.made == ["pass"]


def test_the_move_limit_is_counted_down_once_it_is_near():
    white = after(MIDDLE).white
    assert not Harness(ViceVersiState(white, made=100)).drawn("vv-countdown")
    (countdown,) = Harness(ViceVersiState(white, made=188)).drawn("vv-countdown")
    assert countdown.text() == "Draw in 12 moves"


def test_the_last_move_stays_marked():
    (beat,) = after(MIDDLE).unfold("b6-b8")
    harness = Harness(beat.state, recent=(beat.event,))
    assert harness.stamped("turned") == {"b6", "b8"}
    assert "just flipped" in harness.label("b8")


def test_gold_reaches_every_disc_of_the_winning_group():
    end = after(f"{ONE_FROM_WINNING} c5-c7")
    (veins,) = Harness(end).drawn("vv-veins")
    assert sum(node.tag == "circle" for node in walk(veins)) == end.white.bit_count()


@pytest.mark.parametrize("stray_taps", [(), ("b8",), ("d6",), ("h3",), ("e7",)])
@pytest.mark.parametrize("move", ["b6-b8", "h3"])
def test_following_a_suggestion_makes_that_move(move, stray_taps):
    harness = Harness(after(MIDDLE), suggestion=move).tap(*stray_taps)
    for _ in range(4):
        if not harness.made:
            (target,) = harness.having("data-suggested")
            harness.click(target)
    assert harness.made == [move]


def test_a_suggestion_shows_when_the_seat_cannot_move():
    assert Harness(after(MIDDLE), suggestion="b6-b8", can_move=False).drawn("vv-advised")


def test_the_board_has_one_tab_stop_which_arrow_keys_move_up_to_the_edge():
    harness = Harness(after(MIDDLE))
    harness.press("Home", "ArrowLeft", "ArrowRight", "PageUp", "ArrowUp", "ArrowDown")
    stops = [n for n in harness.having("tabindex") if n.attributes["tabindex"] == "0"]
    assert stops == harness.having("data-focus") == [harness.cell("b7")]


def test_the_position_is_described_rank_by_rank():
    harness = Harness(after(MIDDLE))
    sentences = harness.table.describe(harness.scene)
    assert sentences[0].startswith("White: Ada. 12 groups. Joined: b3, d3, f3, a4")
    assert "Rank 4, a to h: white, white, white, white, white, white, white, black." in sentences


def test_joints_are_drawn_between_side_neighbours_only():
    def kinds(*rows):
        return sorted(kind for kind, _ in shapes.joints(shapes.pictured(rows, "w")))

    assert kinds("w.", ".w") == []
    assert kinds(".......w", "w.......") == []
    assert kinds("ww", "w.") == ["across", "down"]
    assert kinds("ww", "ww") == ["across", "across", "down", "down", "middle"]


def test_the_lesson_shows_the_split_that_it_promises_and_ends_in_a_win():
    page = FakePage("#learn=viceversi&speed=instant")
    for lesson_page in LESSON.pages[:-1]:
        if "Tap e7" in lesson_page.text:
            page.tap("e7, ")
            assert "would split" in page.alert
        if lesson_page.move is None:
            page.tap("Next")
        else:
            for _ in range(lesson_page.move.count("-") + 2):
                page.tap(page.having("data-suggested")[0])
        page.settle()
    assert page.stage.match.state.winners == (LESSON.seat,)
