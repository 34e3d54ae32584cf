from random import Random

import pytest

import flipside
from flipside.core.words import Names
from flipside.games.sunrise import aids, events, hidden
from flipside.games.sunrise.cards import CARDS
from flipside.markup import h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.sunrise.gists import gist, power_in_words
from flipside.ui.tables.sunrise.lesson import LESSON
from flipside.ui.tables.sunrise.rules import rules
from flipside.ui.tables.sunrise.sprite import symbols
from flipside.ui.tables.sunrise.table import SunriseTable
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk

NAMES = Names(("You", "Ada"), reader=0)
DEAL = (
    *(f"draw 0 {card}" for card in ("heka", "isis", "ra", "anubis", "apophis")),
    *(f"draw 1 {card}" for card in ("book", "bastet", "eclipse", "maat", "osiris")),
)
KEPT = (*DEAL, "keep", "keep")
# Horus is hidden in lane 2, facing two hidden cards, and Apophis stands in lane 3.
MIDDLE = (*KEPT, "play horus 2", "play book 2", "play apophis 3", "play bastet 2")
# The first round, with one card left to play: Seth's Tefnut.
LAST_CARD = (
    *(f"draw 0 {card}" for card in ("heka", "maat", "anubis", "apophis", "bastet")),
    *(f"draw 1 {card}" for card in ("ra", "apis", "plague", "eclipse", "tefnut")),
    *("keep", "keep", "play heka 1"),
    *("play ra 2", "play maat 2", "play apis 2", "play anubis 3 0:3a", "play plague 1"),
    *("play apophis 1", "play eclipse 1", "play bastet 2", "play seth 3", "play horus 3"),
)


def after(steps):
    state = flipside.start("sunrise")
    for step in steps:
        state = state.play(step)
    return state


class Player:
    """Sits at a table, and records what it asks of the page."""

    def __init__(self, state, seat=0, **changes):
        self.moves, self.refusals, self.spoken, self.sheets = [], [], [], {}
        self.commit, self.refuse = self.moves.append, self.refusals.append
        self.say = self.spoken.append
        self.table = SunriseTable(self)
        scene = Scene(state.view(seat), NAMES, state.mover == seat, None, (), True, None)
        self.scene = scene._replace(**changes)

    def inform(self, title, *content):
        parts = [part(self.scene) if callable(part) else part for part in content]
        self.sheets[title] = h("div", parts).text()

    def draw(self):
        return self.table.draw(self.scene)

    def having(self, attribute):
        return [node for node in walk(self.draw()) if attribute in node.attributes]

    def buttons(self):
        return {label(node): node for node in walk(self.draw()) if node.tag == "button"}

    def button(self, start):
        buttons = self.buttons()
        return buttons.get(start) or next(
            buttons[name] for name in buttons if name.startswith(start)
        )

    def tap(self, *starts):
        for start in starts:
            self.button(start).handlers["click"]()
        return self

    def press(self, *keys):
        for key in keys:
            (focused,) = self.having("data-focus")
            if key == "Enter":
                focused.handlers["click"]()
            else:
                assert focused.handlers["key"](key) or self.draw().handlers["key"](key)
        return self

    @property
    def tablet(self):
        return next(n for n in walk(self.draw()) if n.attributes.get("class") == "ss-tablet").text()

    @property
    def prompt(self):
        return self.table.prompt(self.scene)


def label(node):
    return node.attributes.get("aria-label") or node.text()


def first_round(seed):
    """Each position of a random round in which a seat is to move."""
    match, rng = flipside.Match("sunrise", seed=seed), Random(seed)
    while match.state.table.round == 1:
        yield match.state
        match.play(rng.choice(match.state.moves()))


# Making moves


@pytest.mark.parametrize("seed", range(3))
def test_every_legal_move_is_made_by_following_its_suggestion(seed):
    for state in first_round(seed):
        for move in state.moves():
            player = Player(state, state.mover, suggestion=move)
            for _ in range(5):
                if not player.moves:
                    assert len(player.prompt) <= 40
                    (spot,) = player.having("data-suggested")
                    spot.handlers["click"]()
            assert (player.moves, player.refusals) == ([move], [])


def test_a_suggestion_leads_back_from_any_other_half_made_move():
    state, rng = after(MIDDLE), Random(1)
    for move in state.moves():
        player = Player(state, suggestion=move)
        player.tap(rng.choice(["Heka", "Anubis", "Isis", "Ra"]), "Lane 2")
        for _ in range(3):
            buttons = player.buttons()
            buttons.pop("Play", None)
            rng.choice(list(buttons.values())).handlers["click"]()
        for _ in range(7):
            if not player.moves:
                player.having("data-suggested")[0].handlers["click"]()
        assert player.moves == [move]


def test_a_suggestion_shows_every_part_of_its_move_when_the_seat_cannot_move():
    player = Player(after(MIDDLE), can_move=False, suggestion="play heka 2 1:2a>1")
    marked = [n for n in player.having("class") if "ss-on-the-way" in n.attributes["class"]]
    assert len(marked) == 4
    assert "Sends their face-down card to lane 1." in player.tablet


def test_only_the_play_button_makes_a_play_however_often_the_rest_is_tapped():
    player, rng = Player(after(MIDDLE)), Random(0)
    for _ in range(300):
        buttons = player.buttons()
        buttons.pop("Play", None)
        rng.choice(list(buttons.values())).handlers["click"]()
    assert player.moves == []


@pytest.mark.parametrize("depth", range(1, 5))
def test_a_preview_can_be_cancelled_at_every_stage(depth):
    player = Player(after(MIDDLE))
    before = player.draw().html()
    taps = ["Heka", "Play to lane 2", "Move: A face-down card", "Send it to lane 3"][:depth]
    assert player.tap(*taps).draw().html() != before
    player.tap("Cancel")
    assert "Play" not in player.buttons()
    assert player.prompt == "Pick a card to play"
    player.tap(*taps).table.cancel()
    assert player.draw().html() == before


def test_the_exchange_keeps_the_hand_or_swaps_the_picked_card():
    assert Player(after(DEAL)).tap("Keep my hand").moves == ["keep"]
    assert Player(after(DEAL)).tap("Ra", "Swap this card").moves == ["swap ra"]


def test_the_exchange_says_why_a_god_cannot_be_swapped():
    player = Player(after(DEAL)).tap("Horus", "Swap a card")
    assert (player.moves, player.refusals) == ([], ["Your god cannot be swapped."])


def test_the_exchange_says_whether_the_discard_is_secret():
    assert "stays secret" in Player(after(DEAL)).tablet
    assert "shown to the enemy" in Player(after((*DEAL, "keep")), seat=1).tablet


def test_a_lone_target_is_picked_for_the_player_and_spelled_out():
    player = Player(after(KEPT)).tap("Isis", "Lane 1")
    assert "Throws herself out" in player.tablet
    assert player.tap("Play").moves == ["play isis 1 0:1a"]


def test_anubis_is_offered_as_his_own_target():
    player = Player(after(MIDDLE)).tap("Anubis", "Lane 2")
    assert "Play" not in player.buttons()
    assert "Anubis can be the target" in player.tablet
    assert player.tap("Silence: Anubis", "Play").moves == ["play anubis 2 0:2b"]


def test_heka_says_when_the_picked_card_has_nowhere_to_go():
    full = ("play apophis 1", "play maat 1", "play horus 1", "play osiris 1")
    fuller = ("play anubis 3 0:3a", "play book 3", "play ra 3 1:3a", "play seth 3")
    state = after((*KEPT, *full, *fuller, "play isis 2 0:2a", "draw 0 tefnut", "play tefnut 2"))
    player = Player(state.play("play bastet 2")).tap("Heka")
    assert "has nowhere to go. Nothing moves." in player.tablet
    assert player.tap("Play").moves == ["play heka 2"]


def test_heka_cannot_send_a_card_to_a_full_lane_and_the_table_says_why():
    full = ("play apophis 1", "play maat 1", "play horus 1", "play osiris 1")
    player = Player(after((*KEPT, *full, "play ra 3 0:1b", "play book 2")))
    player.tap("Heka", "Lane 2", "Lane 1")
    assert player.refusals == ["Lane 1 has no room on that card's side."]
    assert player.tap("Play").moves == ["play heka 2 1:2a>3"]


def test_the_card_drawn_for_isis_waits_in_its_lane_and_the_hand_can_only_be_read():
    player = Player(after((*MIDDLE, "play isis 3 0:3a", "draw 0 tefnut")))
    assert player.prompt == "After Isis, you must play this card"
    assert "Tefnut to lane 3" in player.tablet
    assert "Cancel" not in player.buttons()
    assert CARDS["ra"].text in player.tap("Ra").tablet
    assert player.tap("Close", "Play").moves == ["play tefnut 3"]


def test_arrows_digits_and_enter_make_a_move_with_a_target():
    player = Player(after(MIDDLE))
    player.press("ArrowRight", "Enter", "2", "ArrowLeft", "Enter", "ArrowRight", "Enter", "Enter")
    assert player.moves == ["play heka 2 1:2b>3"]


def test_a_preview_is_spoken_with_its_effect_and_its_forecast():
    player = Player(after(MIDDLE)).tap("Isis", "Lane 3", "Throw out: Apophis")
    assert player.spoken[-1] == (
        "Isis to lane 3. Throws out your card (Apophis). One from the deck takes its place. "
        "Lane 3: You lead, 7 to 0."
    )


@pytest.mark.parametrize(
    ("step", "turns"),
    [("play ra 1 1:2a", True), ("play anubis 2 1:2a", True), ("play anubis 3 0:3a", False)],
)
def test_a_card_turns_over_just_when_it_comes_face_up(step, turns):
    event, state = after(MIDDLE).unfold(step)[-1]
    cards = Player(state, event=event.seen_by(0)).having("data-piece")
    turning = [card for card in cards if "ss-turning" in card.attributes["class"]]
    assert len(turning) == turns
    assert all("ss-front" in card.html() and "ss-back" in card.html() for card in turning)


# Secrets


def test_cards_that_a_seat_cannot_see_never_change_the_markup():
    def shown(hand, hidden):
        deal = (*DEAL[:5], *(f"draw 1 {card}" for card in hand), "keep", "keep", "play horus 2")
        before = after(deal)
        (beat,) = before.unfold(f"play {hidden} 2")
        event = beat.event.seen_by(0)
        player = Player(beat.state, event=event, recent=(event,))
        drawings = [player.draw().html(), player.table.picture(event).html()]
        for taps in (["A face-down card"], ["Ra", "Lane 1", "Expose: A face-down card"]):
            drawings.append(player.tap(*taps).draw().html())
        return drawings, player.spoken, player.table.describe(player.scene)

    assert shown(["book", "bastet", "eclipse", "maat", "osiris"], "book") == shown(
        ["apis", "plague", "tefnut", "maat", "bastet"], "seth"
    )


def test_the_secret_discard_shows_only_to_its_owner():
    state = after((*DEAL, "swap ra", "draw 0 apis"))
    assert "Ra (yours, swapped in secret)" in Player(state).tap("Deck").sheets["Discards"]
    enemy = Player(state, seat=1).tap("Deck")
    assert "A card (theirs, swapped in secret)" in enemy.sheets["Discards"]
    other = Player(after((*DEAL, "swap isis", "draw 0 tefnut")), seat=1).tap("Deck")
    assert (enemy.draw().html(), enemy.sheets) == (other.draw().html(), other.sheets)


def test_ones_own_face_down_card_is_shown_as_hidden_from_the_enemy():
    player = Player(after(MIDDLE)).tap("Horus (power 1, hidden from the enemy)")
    assert "Hidden from the enemy" in player.tablet


# Aids


def test_any_face_up_card_can_be_read_on_either_side_and_on_either_turn():
    state = after(LAST_CARD)
    for seat in (0, 1):
        for card in ("maat", "apis"):
            assert CARDS[card].text in Player(state, seat).tap(CARDS[card].name).tablet


def test_a_card_that_leaves_while_it_is_read_is_read_no_more():
    state = after(MIDDLE)
    player = Player(state, can_move=False).tap("Apophis")
    player.scene = player.scene._replace(view=state.play("play isis 3 0:3a").view(0))
    assert player.tablet == "After Isis The next card from the deck must be played in lane 3."


def test_a_face_down_card_is_given_odds_by_the_count():
    state = after((*KEPT, "play horus 2", "play book 2"))
    odds = aids.face_down_odds(state.view(0))
    (chances,) = odds.values()
    tablet = Player(state).tap("A face-down card").tablet
    assert {*chances} == {"bastet", "book", "eclipse", "seth"}
    assert all(f"{CARDS[card].name} {chances[card]:.0%}" in tablet for card in chances)


def test_a_picked_card_shows_its_power_in_each_lane():
    buttons = Player(after(KEPT)).tap("Apophis").buttons()
    assert {f"Play to lane {n}, with power {p}" for n, p in ((1, 6), (2, 9), (3, 18))} <= {*buttons}
    assert "3 × lane’s value · 6 / 9 / 18" in Player(after(DEAL)).tap("Apophis").tablet


def test_a_lane_is_forecast_from_the_cards_that_can_be_seen():
    assert label(Player(after(LAST_CARD), seat=1).button("Lane 2")) == (
        "Lane 2, worth 3, now 4. Nobody controls it. "
        "You lead, 11 to 8. 1 hidden card is not counted."
    )


def test_the_unseen_cards_are_listed_with_their_texts():
    state = after(MIDDLE)
    sheet = Player(state).tap("Still unseen").sheets["Cards and signs"].split("Your hand")[0]
    assert {card for card in CARDS if CARDS[card].text in sheet} == {*hidden.unseen(state.view(0))}


def test_without_aids_there_are_no_sums_odds_or_unseen_cards_and_moves_still_work():
    player = Player(after(MIDDLE), aids=False)
    assert "%" not in player.tap("A face-down card").tablet
    markup = player.tap("Close").draw().html() + player.tap("Isis").draw().html()
    assert not any(aid in markup for aid in ("ss-total", "Still unseen", "with power", "You lead"))
    assert player.tap("Lane 1", "Play").moves == ["play isis 1 0:1a"]


@pytest.mark.parametrize("has_aids", [True, False])
def test_combat_is_walked_through_with_the_sums(has_aids):
    tablets = {
        type(event): Player(state, event=event, aids=has_aids).tablet
        for event, state in after(LAST_CARD).unfold("play tefnut 3")
        if isinstance(event, events.LaneEvent) and event.fight.lane == 1
    }
    assert "Maat made it 4" in tablets[events.LaneValued]
    for stage in (events.LaneTotalled, events.LaneDecided):
        assert "Maat 8 + Bastet 2 = 10" in tablets[stage]
        assert "Ra 7 + Apis 4 = 11" in tablets[stage]


def test_the_last_combat_can_be_seen_again_in_the_next_round():
    assert not any(name.startswith("Combat") for name in Player(after(LAST_CARD)).buttons())
    sheet = Player(after((*LAST_CARD, "play tefnut 3"))).tap("Combat").sheets["Combat of round 1"]
    assert "Ra 7 + Apis 4 = 11" in sheet
    assert "Ada won lane 3, 11 to 9." in sheet


def test_cards_say_what_they_do_without_a_tap():
    player = Player(after(MIDDLE))
    assert gist("heka") == "Moves a hidden card"
    assert gist("apophis") in player.button("Apophis").text()
    assert all(gist(card) in player.tablet for card in player.scene.view.hand)
    assert max(len(gist(card)) for card in CARDS) < 24


def test_the_tablet_explains_just_the_signs_that_are_on_the_table():
    meanings = ("leading", "threatens damage", "hidden card")

    def explained(steps):
        (key,) = (
            n for n in Player(after(steps)).having("class") if n.attributes["class"] == "ss-key"
        )
        return [meaning for meaning in meanings if meaning in key.text()]

    assert explained(KEPT) == []
    assert explained((*KEPT, "play apophis 3", "play maat 1")) == ["leading"]
    assert explained((*KEPT, "play apophis 1", "play maat 1", "play ra 3", "play book 3")) == [
        "leading",
        "hidden card",
    ]
    assert "threatens damage" in explained(
        (*KEPT, "play apophis 1", "play osiris 1", "play ra 1", "play maat 3")
    )


def test_a_finished_round_stays_on_the_table_until_the_next_is_dealt():
    def cards_in_lanes(state):
        slots = [n for n in Player(state).having("class") if n.attributes["class"] == "ss-slot"]
        return sum(bool(slot.children) for slot in slots)

    ended = after((*LAST_CARD, "play tefnut 3"))
    assert cards_in_lanes(ended) == 12
    assert "Ada won lane 3" in label(Player(ended).button("Lane 3"))
    assert cards_in_lanes(ended.play("draw 0 ra")) == 0


def test_a_refuted_puzzle_ends_with_its_cards_on_the_table():
    for puzzle in flipside.puzzles("sunrise")[:3]:
        page = FakePage(f"#puzzle=sunrise-{puzzle.number}&speed=instant")
        page.type_move(next(move for move in page.legal_moves() if move not in puzzle.solutions))
        page.settle()
        assert sum(bool(slot.children) for slot in page.having("class", "ss-slot")) == 12


def test_the_lesson_has_the_learner_use_every_ability_that_acts_on_play():
    played = {page.move.split()[1] for page in LESSON.pages if page.move and ":" in page.move}
    assert played == {card.id for card in CARDS.values() if card.on_play}


# Drawing


@pytest.mark.parametrize("seed", range(2))
def test_every_moment_draws_for_both_seats_with_distinct_pieces_and_known_artwork(seed):
    artwork = {f"#{symbol.attributes['id']}" for symbol in symbols()}
    match, rng = flipside.Match("sunrise", seed=seed), Random(seed)
    while match.state.mover is not None:
        match.play(rng.choice(match.state.moves()))
    for event, state in (beat for played in match.history for beat in played.beats):
        for seat in (0, 1):
            player = Player(state, seat, event=event.seen_by(seat))
            found = [node.attributes for node in walk(player.draw())]
            pieces = [each["data-piece"] for each in found if "data-piece" in each]
            assert len(pieces) == len(set(pieces))
            assert {each["href"] for each in found if "href" in each} <= artwork
            assert sum("data-focus" in each for each in found) == (state.mover is not None)


def test_the_table_turns_to_night_in_the_second_round():
    assert "ss-night" not in Player(after(LAST_CARD)).draw().attributes["class"]
    night = after((*LAST_CARD, "play tefnut 3", "draw 0 ra"))
    assert "ss-night" in Player(night).draw().attributes["class"]


def test_the_position_is_described_in_full():
    player = Player(after(MIDDLE))
    words = " ".join(player.table.describe(player.scene))
    assert "Damage dealt: you 0, the enemy 0." in words
    assert "On their side: A face-down card and A face-down card." in words
    assert "Your hand: Anubis, Heka, Isis and Ra. The enemy holds 4 cards" in words


def test_the_rules_give_every_card_as_the_engine_has_it():
    page = h("div", rules()).text()
    for card in CARDS.values():
        assert f"{card.name} {power_in_words(card.id)}" in page
        assert card.text in page
