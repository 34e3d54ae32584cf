import pytest

import flipside
from flipside import CHANCE, IllegalMove
from flipside.games.sunrise import GAME
from flipside.games.sunrise.cards import CARDS
from tests.games.sunrise.setups import PLAIN, after, card_at, dealt, last_turn, play

# Seth's side of lanes 2 and 3 is full, and each seat has a face-down card in lane 1.
SETH_IS_STUCK = (
    "play book 1, play seth 1, play horus 2, play maat 2, play ra 2 0:2a, play osiris 2, "
    "play anubis 3 0:3a, play apophis 3, play isis 3 0:3b, draw 0 apis, play apis 3, play bastet 3"
)
SETH_HID_ONE = "play horus 1, play bastet 2"


def plays(state, prefix):
    return [step.removeprefix(prefix).strip() for step in state.moves() if step.startswith(prefix)]


def test_horus_draws_five_cards_then_seth_and_each_has_their_god():
    state = flipside.start("sunrise")
    for number in range(10):
        assert state.mover == CHANCE
        assert len(plays(state, f"draw {number // 5}")) == len(state.moves()) == 13 - number
        state = state.play(state.moves()[0])
    assert [len(state.view(seat).hand) for seat in (0, 1)] == [6, 6]
    assert "horus" in state.view(0).hand
    assert "seth" in state.view(1).hand


def test_the_leader_exchanges_first_and_then_plays_first():
    state = dealt()
    assert (state.mover, state.table.values) == (0, (2, 3, 6))
    assert plays(state, "swap") == ["anubis", "book", "heka", "isis", "ra"]
    assert play(state, "keep").mover == 1
    assert play(state, "keep, keep").mover == 0


def test_seth_leads_the_even_rounds_though_horus_is_still_dealt_first():
    night = dealt(state=last_turn(*PLAIN).play("play seth 3"))
    assert [play(night, steps).mover for steps in ("", "keep", "keep, keep")] == [1, 0, 1]


def test_a_swapped_card_does_not_return_to_the_deck():
    state = play(dealt(), "swap ra")
    assert state.moves() == ("draw 0 apis", "draw 0 plague", "draw 0 tefnut")
    assert plays(play(state, "draw 0 apis, swap maat"), "draw 1") == ["plague", "tefnut"]


def test_a_card_takes_the_first_free_slot_and_a_side_holds_two():
    state = after("play book 1, play maat 2, play horus 1, play osiris 2")
    assert [card_at(state, slot).card for slot in ("0:1a", "0:1b")] == ["book", "horus"]
    assert {step.split()[2] for step in state.moves()} == {"2", "3"}


def test_the_stealth_cards_are_book_eclipse_bastet_and_the_gods():
    stealthy = {card.id for card in CARDS.values() if card.stealth}
    assert stealthy == {"book", "eclipse", "bastet", "horus", "seth"}


def test_anubis_must_silence_a_card_in_his_lane_on_either_side_or_himself():
    assert plays(after(SETH_HID_ONE), "play anubis") == [
        *("1 0:1a", "1 0:1b", "2 0:2a", "2 1:2a", "3 0:3a")
    ]


def test_anubis_turns_his_target_face_up():
    placed = card_at(after(f"{SETH_HID_ONE}, play anubis 2 1:2a").view(0), "1:2a")
    assert (placed.card, placed.face_down, placed.silenced) == ("bastet", False, True)


def test_ra_must_expose_a_face_down_card_in_any_lane_without_silencing_it():
    assert plays(after(SETH_HID_ONE), "play ra 3") == ["0:1a", "1:2a"]
    placed = card_at(after(f"{SETH_HID_ONE}, play ra 3 1:2a").view(0), "1:2a")
    assert (placed.card, placed.face_down, placed.silenced) == ("bastet", False, False)


def test_ra_and_heka_need_no_target_when_there_is_none():
    assert plays(after(), "play ra") == plays(after(), "play heka") == ["1", "2", "3"]


def test_heka_moves_a_card_on_its_owners_side_and_it_stays_hidden():
    state = after(f"{SETH_HID_ONE}, play heka 2 1:2a>1")
    assert card_at(state, "1:2a") is None
    assert (card_at(state, "1:1a").card, card_at(state.view(0), "1:1a").card) == ("bastet", None)


def test_heka_takes_a_slot_first_and_cards_never_slide():
    state = after(f"{SETH_HID_ONE}, play heka 1 0:1a>3, play maat 1")
    assert (card_at(state, "0:1a"), card_at(state, "0:1b").card) == (None, "heka")
    assert card_at(state.play("play book 1"), "0:1a").card == "book"


def test_heka_may_pick_a_card_with_nowhere_to_go_even_when_another_could_move():
    steps = (
        "play book 1, play seth 1, play horus 2, play maat 2, play ra 2 0:2a, play osiris 2, "
        "play isis 3 0:3a, draw 0 apis, play apis 3, play apophis 3, play anubis 3 0:3b"
    )
    assert plays(after(f"{steps}, play bastet 1"), "play heka") == ["1", "1 1:1a>3", "1 1:1b>3"]


def test_heka_moves_nothing_when_no_card_can_move():
    state = after(SETH_IS_STUCK)
    assert state.moves() == ("play heka 1",)
    assert card_at(state.play("play heka 1"), "1:1a").card == "seth"


def test_isis_must_discard_a_face_up_card_in_her_lane_or_herself():
    assert plays(after("play horus 1, play maat 1"), "play isis 1") == ["0:1b", "1:1a"]


def test_the_owner_of_isiss_target_draws_and_must_play_that_card_there():
    state = after("play horus 1, play maat 2, play isis 2 1:2a")
    assert state.moves() == ("draw 1 apis", "draw 1 plague", "draw 1 tefnut")
    assert state.play("draw 1 apis").moves() == ("play apis 2",)
    assert state.view(0).table.discards[0].card == "maat"


@pytest.mark.parametrize("seat", [0, 1])
def test_isiss_card_costs_no_turn(seat):
    steps = f"play horus 1, play maat 2, play isis 2 {seat}:2a, draw {seat} apis, play apis 2"
    assert after(steps).mover == 1


def test_isiss_card_uses_its_own_ability_or_stealth():
    steps, horus = "play horus 1, play maat 2, play isis 2 1:2a", "apis plague heka isis tefnut"
    assert after(f"{steps}, draw 1 ra", horus=horus).moves() == ("play ra 2 0:1a",)
    assert card_at(after(f"{steps}, draw 1 book, play book 2", horus=horus), "1:2a").face_down


def test_combat_waits_for_the_card_owed_to_a_last_isis():
    state = after(
        "play horus 1, play seth 1, play book 1, play maat 1, play apis 2, play osiris 2, "
        "play plague 2, play apophis 2, play tefnut 3, play bastet 3, play eclipse 3, "
        "play isis 3 0:3a, draw 0 heka",
        horus="book apis plague tefnut eclipse",
        seth="maat osiris apophis bastet isis",
    )
    assert (state.table.round, state.moves()) == (1, ("play heka 3",))
    assert state.play("play heka 3").table.round == 2


def test_a_swap_does_not_shift_the_deal_of_later_rounds():
    hands = []
    for exchange in (0, -1):
        match = flipside.Match("sunrise", seed=5)
        match.play(match.state.moves()[exchange])
        while match.state.table.round == 1:
            match.play(match.state.moves()[0])
        hands.append(match.state.layout.hands)
    assert hands[0] == hands[1]


def test_the_deal_key_never_changes():
    assert flipside.start("sunrise").deal_key("draw 0 ra") == "1 ra"


@pytest.mark.parametrize(
    ("steps", "step", "why"),
    [
        ("", "swap horus", "god cannot be swapped"),
        ("", "swap maat", "Maat is not in your hand"),
        ("", "play book 1", "First swap a card"),
        ("", "draw 0 apis", "Nobody draws"),
        ("swap ra", "keep", "must be drawn first"),
        ("swap ra", "draw 1 apis", "is for Horus"),
        ("swap ra", "draw 0 ra", "Ra is not in the deck"),
        ("swap ra", "draw 0 horus", "Horus is not in the deck"),
        ("keep, keep", "keep", "exchange is over"),
    ],
)
def test_a_refused_exchange_or_draw_says_why(steps, step, why):
    with pytest.raises(IllegalMove, match=why):
        play(dealt(), steps).play(step)


@pytest.mark.parametrize(
    ("steps", "step", "why"),
    [
        ("", "play maat 1", "Maat is not in your hand"),
        ("", "play zeus 1", "no card called 'zeus'"),
        ("", "play ra", "which lane"),
        ("", "play ra 4", "no lane '4'"),
        ("", "play ra 1 2:1a", "no slot '2:1a'"),
        ("", "pass", "not a move"),
        ("", None, "not a move"),
        ("", "play book 1 0:1a", "Book takes no target"),
        ("", "play anubis 1", "Anubis must pick"),
        ("", "play anubis 1 1:1a", "slot is empty"),
        ("", "play ra 1 0:1a", "face up"),
        (SETH_HID_ONE, "play ra 1", "Ra must pick"),
        (SETH_HID_ONE, "play heka 2", "Heka must pick"),
        (SETH_HID_ONE, "play anubis 1 1:2a", "only reach cards in lane 1"),
        (SETH_HID_ONE, "play isis 2 1:2a", "face down"),
        (SETH_HID_ONE, "play ra 1 1:2a>3", "Only Heka"),
        (SETH_HID_ONE, "play heka 2 1:2a", "lane 1 or 3"),
        (SETH_HID_ONE, "play heka 2 1:2a>2", "already in lane 2"),
        (f"{SETH_HID_ONE}, play book 1, play maat 1", "play ra 1 1:2a", "lane 1 is full"),
        (
            "play horus 2, play maat 1, play book 3, play osiris 1, play ra 1 0:2a, play seth 3",
            "play heka 3 1:3a>1",
            "Lane 1 has no room",
        ),
        (SETH_IS_STUCK, "play heka 1 1:1a>2", "nowhere to go"),
        ("play isis 1 0:1a, draw 0 apis", "play book 1", "card you drew"),
        ("play isis 1 0:1a, draw 0 apis", "play apis 2", "to lane 1"),
    ],
)
def test_a_refused_play_says_why(steps, step, why):
    with pytest.raises(IllegalMove, match=why):
        after(steps).play(step)


@pytest.mark.parametrize(
    "typed",
    [
        "PLAY  Heka 2 1:2A>3 ",
        "play heka2 1 : 2 a > 3",
        "play heka 2 1:2a -> 3",
        "play heka 2 1:2a–3",
    ],
)
def test_typing_forgives_case_spaces_and_dashes(typed):
    assert GAME.spell(typed) == "play heka 2 1:2a>3"
