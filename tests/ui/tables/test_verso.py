from random import Random

import pytest

import flipside
from flipside.core.contract import CHANCE
from flipside.core.match import Match
from flipside.core.words import Names
from flipside.games.verso import aids
from flipside.games.verso.cards import COLOUR_LETTERS, JOKER, Card, Face
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import empty_table
from flipside.markup import h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.lesson import LESSON
from flipside.ui.tables.verso.table import VersoTable
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk

NAMES = Names(("You", "Ada", "Bo", "Cy", "Di", "Ed"), reader=0)
ALL_OPTIONS = ("must-flip", "lone-joker", "reform-square")


class Harness:
    """One view at the table, and all that the table asks of the page."""

    def __init__(self, view, **scene):
        names = NAMES[: view.table.players]
        self.scene = Scene(view, names, view.mover == view.seat, None, (), True, None)
        self.scene = self.scene._replace(**scene)
        self.table = VersoTable(self)
        self.made, self.refused, self.said, self.shown = [], [], [], []
        self.commit, self.refuse, self.say = self.made.append, self.refused.append, self.said.append

    def inform(self, title, *content):
        self.shown.append(h("div", title, [live(self.scene) for live in content]))

    def draw(self):
        return self.table.draw(self.scene)

    def having(self, attribute):
        return [node for node in walk(self.draw()) if attribute in node.attributes]

    def marked(self, name):
        return [node for node in self.having("class") if name in node.attributes["class"].split()]

    def pieces(self, name):
        return {node.attributes["data-piece"] for node in self.marked(name)}

    def button(self, label):
        for node in walk(self.draw()):
            if node.tag == "button" and node.attributes.get("aria-label", node.text()).startswith(
                label
            ):
                return node
        raise AssertionError(f"no button starts with {label!r}")

    def tap(self, *labels):
        for label in labels:
            self.button(label).handlers["click"]()

    def follow_suggestion(self):
        for _ in range(10):
            (node,) = self.having("data-suggested")
            node.handlers["click"]()
            if self.made:
                return


def face(text):
    value = JOKER if text[1] == "J" else int(text[1])
    return Face(COLOUR_LETTERS.index(text[0]), value, int(text[3]))


def view_of(*hands, top="O1.1", options=()):
    """Seat 0 is to move. Cards take their ids in the order given."""
    table, count = empty_table(len(hands), options), 0
    for seat, hand in enumerate(hands):
        for text in hand.split():
            table, count = table.given(seat, Card(count, face(text))), count + 1
    return VersoView(0, table._replace(top=Card(count, face(top))))


def random_game(players, options=()):
    """Each step's beats, in a game whose players seldom bank, so that rows grow long."""
    state, rng = flipside.start("verso", players=players, options=options), Random(players)
    while state.mover is not None:
        moves = state.moves()
        beats = state.unfold(
            moves[-1] if state.mover >= 0 and rng.random() < 0.6 else rng.choice(moves)
        )
        state = beats[-1].state
        yield beats


def lesson_beat(kind, seat):
    steps = [*LESSON.opening]
    for page in LESSON.pages:
        steps += [*filter(None, [page.move]), *page.then]
    history = Match("verso", 2, seed=0, steps=tuple(steps)).history
    event, state = next(
        beat
        for played in history
        for beat in played.beats
        if type(beat.event).__name__ == kind and beat.event.seat == seat
    )
    return event, state.view(0)


@pytest.mark.parametrize(("players", "options"), [(1, ()), (2, ALL_OPTIONS), (4, ())])
def test_every_legal_move_of_a_game_can_be_made_by_following_the_suggestion(players, options):
    for beats in random_game(players, options):
        state = beats[-1].state
        if state.mover not in (None, CHANCE):
            for move in state.moves():
                harness = Harness(state.view(state.mover), suggestion=move)
                harness.follow_suggestion()
                assert harness.made == [move]


@pytest.mark.parametrize("start", ["Bank", "green 1"])
def test_every_bank_of_a_full_row_can_be_reached_from_any_other_choice(start):
    view = view_of("B1.1 B2.1 B3.3 B4.1 B5.3 B6.1 BJ.1 G1.1 G2.1", "")
    for move in view.moves():
        harness = Harness(view)
        harness.tap(start)
        harness.scene = harness.scene._replace(suggestion=move)
        harness.follow_suggestion()
        assert harness.made == [move]


@pytest.mark.parametrize("players", [1, 3, 6])
def test_every_event_is_drawn_with_each_card_in_one_place(players):
    for beats in random_game(players):
        for index, (event, state) in enumerate(beats):
            recent = tuple(beat.event for beat in beats[: index + 1])
            harness = Harness(state.view(0), can_move=False, event=event, recent=recent)
            pieces = [node.attributes["data-piece"] for node in harness.having("data-piece")]
            held = {f"card{card.id}" for rows in state.table.rows for row in rows for card in row}
            assert len(pieces) == len(set(pieces))
            assert held <= set(pieces)
            assert harness.table.pace(event) > 0


def test_hidden_backs_never_change_what_is_drawn_or_said():
    def everything(*tops):
        steps = (tops[0], "keep", tops[1], "keep", tops[2])
        harness = Harness(Match("verso", 2, seed=0, steps=steps).state.view(0))
        harness.tap("Ada", "The back is")
        return h("div", harness.draw(), harness.shown).html(), harness.table.describe(harness.scene)

    assert everything("top B3.1/G2.3", "top G3.1/B2.3", "top O4.1/B3.3") == everything(
        "top B3.1/O4.3", "top G3.1/O4.3", "top O4.1/G5.3"
    )


def test_a_bank_is_made_only_once_it_is_confirmed():
    harness = Harness(view_of("B2.3 B3.1 B4.3", ""))
    harness.tap("Bank")
    assert harness.made == []
    harness.tap("Confirm")
    assert harness.made == ["bank B234"]


def test_cancel_and_escape_put_the_table_back_as_it_was():
    harness = Harness(view_of("B2.3 B3.1 BJ.3", "B6.1"))
    before = harness.draw().html()
    harness.tap("Bank")
    assert harness.draw().html() != before
    harness.tap("Cancel")
    assert harness.draw().html() == before
    harness.tap("blue 2")
    harness.table.cancel()
    assert (harness.draw().html(), harness.made) == (before, [])


def test_a_second_tap_on_bank_lands_on_cancel():
    harness = Harness(view_of("B2.3 B3.1", ""))
    assert harness.having("data-action")[-1].attributes["data-action"] == "bank"
    harness.tap("Bank")
    assert harness.having("data-action")[-1].attributes["data-action"] == "cancel"


def test_a_preview_marks_and_speaks_what_is_scored_discarded_and_flipped():
    harness = Harness(view_of("B2.3 B3.1 B4.3", "B1.1 B6.1 BJ.1", "B5.1", "B2.1"))
    harness.tap("Bank")
    assert harness.pieces("vs-chosen") == {"card0", "card1", "card2"}
    assert harness.pieces("vs-lost") == {"card1", "card2"}
    assert harness.pieces("vs-struck") == {"card4", "card7"}
    assert harness.said == [
        "Banking blue 2-3-4 scores 7. Discards: blue 3 and blue 4. "
        "Ada flips the blue 6. Cy flips the blue 2."
    ]


def test_a_joker_moves_to_the_place_that_it_fills():
    harness = Harness(view_of("B3.1 B4.3 BJ.1", ""))
    harness.tap("Bank")
    assert harness.button("blue joker").attributes["data-style"] == "grid-area:3/5"
    harness.tap("Joker")
    assert harness.button("blue joker").attributes["data-style"] == "grid-area:3/2"
    harness.tap("Confirm")
    assert harness.made == ["bank BJ34"]


def test_cards_with_a_gap_cannot_be_confirmed():
    harness = Harness(view_of("B2.3 B3.1 B4.3", ""))
    harness.tap("Bank", "blue 3", "Confirm")
    assert harness.made == []
    assert "two or more numbers in a row" in harness.refused[0]


def test_nothing_is_played_or_chosen_out_of_turn():
    harness = Harness(view_of("B2.3 B3.1", ""), can_move=False)
    harness.tap("Keep", "Flip", "Bank", "blue 2")
    assert (harness.made, harness.said, harness.refused) == ([], [], [])


def test_a_suggested_bank_shows_its_cards_in_a_review():
    harness = Harness(view_of("B2.3 B3.1 B4.3", ""), can_move=False, suggestion="bank B34")
    assert harness.pieces("vs-hinted") == {"card1", "card2"}


def test_the_odds_count_the_backs_that_would_be_duplicates():
    view = view_of("B2.3 G2.3", "", top="O1.1")
    harness = Harness(view)
    assert len(aids.backs_of(view, view.table.top)) == 4
    assert (len(harness.marked("vs-back")), len(harness.marked("vs-dud"))) == (4, 2)
    assert harness.button("Flip").text() == "Flip duplicate risk: 50%"


def test_the_bookkeeping_goes_with_the_aids_and_the_game_still_plays():
    view = view_of("B2.3 B3.1", "B6.1")
    aided, plain = Harness(view), Harness(view, aids=False)
    for name in ("vs-odds", "vs-left", "vs-square", "vs-landing"):
        assert aided.marked(name)
        assert not plain.marked(name)
    plain.tap("Bank")
    assert not plain.marked("vs-struck")
    plain.tap("Confirm")
    assert plain.made == ["bank B23"]


def test_a_flipped_card_turns_in_its_old_row_and_says_why():
    event, view = lesson_beat("Forced", 0)
    harness = Harness(view, can_move=False, event=event, recent=(event,))
    (card,) = harness.marked("vs-turning")
    assert card.attributes["data-style"] == "grid-area:2/6"
    assert harness.marked("vs-callout")[0].text() == "Flipped by Ada"
    (card,) = Harness(view, recent=(event,)).marked("vs-flipped")
    assert card.attributes["data-style"] == "grid-area:1/5"


def test_banked_cards_stay_in_their_row_while_they_are_scored():
    event, view = lesson_beat("Banked", 0)
    assert len(Harness(view, can_move=False, event=event).marked("vs-chosen")) == 4


def test_the_options_in_force_are_named_on_the_table():
    assert not Harness(view_of("", "")).marked("vs-options")
    (line,) = Harness(view_of("", "", options=("must-flip", "reform-square"))).marked("vs-options")
    assert line.text() == "Options: Must flip, Re-form the square"


def test_neighbours_sit_nearest():
    far, near = Harness(view_of(*[""] * 6)).marked("vs-line")
    assert [node.text() for node in walk(far) if node.tag == "bdi"] == ["Bo", "Cy", "Di"]
    assert [node.text() for node in walk(near) if node.tag == "bdi"] == ["Ada", "Ed"]


def test_an_enlarged_mat_follows_the_game():
    def enlarged():
        (mat,) = page.having("class", "vs-enlarged")
        return mat.attributes["aria-label"]

    page = FakePage("#game=verso&seats=human,beginner,beginner&seed=3")
    page.settle()
    page.tap("Keep")
    page.tap(page.having("class", "vs-enlarge")[-1])
    before = enlarged()
    page.settle()
    assert enlarged() != before
    assert page.having("class", "vs-enlarge")[-1].attributes["aria-label"].startswith(enlarged())


def test_solo_shows_the_record_with_its_caveat_and_the_players_best():
    text = Harness(view_of(""), best=41).draw().text()
    assert "0 of 64" in text
    assert "printed rules, which may differ" in text
    assert "Your best: 41" in text


def test_the_description_names_the_top_card_and_every_row():
    harness = Harness(view_of("B2.3 GJ.1", "O6.3"))
    said = " ".join(harness.table.describe(harness.scene))
    assert "The top card is the orange 1, 1 point." in said
    assert "You: 0 points. Orange: none. Green: joker worth 1. Blue: 2 worth 3." in said
    assert "Ada, your neighbour: 0 points. Orange: 6 worth 3." in said
