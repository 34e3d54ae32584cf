import pytest

from flipside import CHANCE, IllegalMove
from flipside.core.words import Names
from flipside.games.sunrise import events
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.combat import Outcome, fight
from tests.games.sunrise.setups import PLAIN, board_of, card_at, last_turn, log

END = "play seth 3"
STRIKING = ("bastet tefnut / apophis horus", "ra anubis / heka isis", "maat plague / book")


def lane(cards, value):
    return fight(board_of(cards), 0, value)


@pytest.mark.parametrize(
    ("card", "formula", "at_three"),
    [
        ("anubis", "V+2", 5),
        ("isis", "V+1", 4),
        ("ra", "V+3", 6),
        ("heka", "4", 4),
        ("maat", "2V", 6),
        ("plague", "3", 3),
        ("book", "5", 5),
        ("apophis", "3V", 9),
        ("apis", "V", 3),
        ("osiris", "7", 7),
        ("eclipse", "V", 3),
        ("bastet", "2", 2),
        ("tefnut", "V+4", 7),
        ("horus", "1", 1),
        ("seth", "1", 1),
    ],
)
def test_a_silenced_card_keeps_its_printed_power_and_changes_nothing(card, formula, at_three):
    assert CARDS[card].formula == formula
    result = lane(f"{card}* /", 3)
    assert (result.value, result.totals, result.winner, result.strikes) == (3, (at_three, 0), 0, ())


def test_the_higher_total_wins():
    result = lane("ra heka / tefnut anubis", 2)
    assert (result.totals, result.verdict, result.winner) == ((9, 10), Outcome.HIGHER, 1)


def test_equal_totals_are_a_draw_even_with_osiris():
    assert lane("ra anubis / tefnut isis", 2).verdict is Outcome.TIED
    assert lane("osiris horus / ra isis", 2).winner is None


def test_maat_raises_the_value_for_both_sides():
    result = lane("maat / ra", 2)
    assert (result.value, result.totals) == (3, (6, 6))


def test_plague_zeroes_the_value_before_other_changes():
    result = lane("maat book / tefnut plague", 6)
    assert result.changes == (("plague", 0), ("maat", 1), ("book", -1))


def test_book_can_make_the_value_and_powers_negative():
    result = lane("book / apophis", 1)
    assert (result.value, result.totals) == (-1, (5, -3))


@pytest.mark.parametrize(
    ("cards", "value", "power"),
    [
        ("apis /", 1, 1),
        ("apis /", 5, 5),
        ("apis /", 6, 15),
        ("apis / maat", 5, 15),
        ("apis / plague", 3, 15),
        ("apis / book", 1, 15),
        ("apis / book", 6, 4),
        ("apis* /", 6, 6),
    ],
)
def test_apis_has_power_15_at_a_final_value_below_1_or_above_5(cards, value, power):
    assert lane(cards, value).totals[0] == power


def test_osiris_gives_the_lane_to_the_lower_total_on_either_side():
    assert lane("osiris / heka", 2).winner == 1
    assert lane("osiris / tefnut", 6).winner == 0


def test_eclipse_draws_a_gap_of_four_but_not_of_three():
    assert lane("eclipse / tefnut", 2).verdict is Outcome.ECLIPSED
    assert lane("eclipse / ra", 2).winner == 1


def test_eclipse_comes_before_osiris():
    assert lane("eclipse / osiris", 2).winner is None


def test_apophis_strikes_only_when_its_owner_loses():
    assert lane("apophis / tefnut", 1).strikes == ("apophis",)
    assert lane("apophis / tefnut", 2).strikes == ()
    assert lane("apophis / tefnut", 3).strikes == ()
    assert lane("apophis* / tefnut", 1).strikes == ()


def test_bastet_strikes_only_when_its_owner_wins():
    assert lane("bastet / seth", 1).strikes == ("bastet",)
    assert lane("bastet / heka", 1).strikes == ()


def test_winning_a_lane_that_you_do_not_control_takes_it_without_damage():
    state = last_turn(*PLAIN, control=(None, 0, 1)).play(END)
    assert (state.table.control, state.scores) == ((0, 1, 0), (0, 0))


def test_winning_a_lane_that_you_control_deals_one_damage():
    state = last_turn(*PLAIN, control=(0, 1, 0)).play(END)
    assert (state.table.control, state.scores) == ((0, 1, 0), (2, 1))


def test_a_drawn_lane_changes_nothing():
    lanes = ("ra anubis / tefnut isis", "bastet maat / eclipse horus", "osiris* heka / book")
    state = last_turn(*lanes, control=(1, 0, None)).play(END)
    assert (state.table.control[:2], state.scores) == ((1, 0), (0, 0))


def test_apophis_and_bastet_strike_whoever_controls_the_lane():
    state = last_turn(*STRIKING, control=(1, None, None)).play(END)
    assert (state.table.control[0], state.scores) == (0, (2, 0))


def test_control_stays_as_it_was_when_a_strike_ends_the_game():
    state = last_turn(*STRIKING, control=(1, None, None), scores=(2, 0)).play(END)
    assert (state.table.control, state.scores, state.winners) == ((1, None, None), (3, 0), (0,))


def test_the_first_to_three_damage_wins_with_lanes_unresolved():
    state = last_turn(*PLAIN, control=(0, 1, 0), scores=(2, 2)).play(END)
    assert (state.mover, state.moves(), state.scores) == (None, (), (3, 2))
    assert [each.lane for each in state.table.fights] == [0]
    with pytest.raises(IllegalMove, match="over"):
        state.play("keep")


def test_a_finished_game_keeps_its_board_and_unresolved_lanes_stay_hidden():
    state = last_turn(*PLAIN, control=(0, 1, 0), scores=(2, 2)).play(END)
    assert len(list(state.table.board.cards())) == 12
    assert card_at(state.view(0), "1:3b").card is None


def test_only_control_damage_and_a_recap_carry_over_to_the_night():
    state = last_turn(*PLAIN).play(END)
    table = state.view(0).table
    assert (state.mover, table.round, table.leader, table.values) == (CHANCE, 2, 1, (1, 4, 5))
    assert (list(table.board.cards()), table.discards, len(state.moves())) == ([], (), 13)
    assert [each.totals for each in table.last_round.fights] == [(11, 7), (7, 15), (8, 7)]
    assert all(placed.card for _, placed in table.last_round.board.cards())


def test_combat_turns_up_one_lane_at_a_time_and_clears_the_board_last():
    beats = last_turn(*STRIKING).unfold(END)
    assert all(len(list(state.table.board.cards())) == 12 for _, state in beats[:-1])
    assert isinstance(beats[-1].event, events.RoundBegan)
    for event, state in beats:
        if isinstance(event, events.LaneEvent):
            assert card_at(state.view(1), "0:1a").card == "bastet"
            assert (card_at(state.view(0), "1:3a").card == "book") == (event.fight.lane == 2)


def test_combat_is_told_with_its_sums_and_reasons():
    lanes = ("bastet maat / apophis osiris", "ra anubis / heka isis", "horus plague / book")
    assert log(last_turn(*lanes, control=(0, None, None)), END, 1, Names(("Ada", "You"), 1))[
        1:
    ] == [
        "In lane 1, Bastet was turned face up.",
        "Lane 1 was worth 2. Maat made it 3.",
        "Ada had Bastet 2 + Maat 6 = 8. You had Apophis 9 + Osiris 7 = 16.",
        "Ada won lane 1, 8 to 16: Osiris gave it to the weaker side.",
        "Ada dealt 1 damage by beating Apophis, making 1 of 3.",
        "Ada dealt 1 damage with Bastet, making 2 of 3.",
        "Ada dealt 1 damage by holding lane 1, making 3 of 3.",
        "Ada won the game, as the first to deal 3 damage.",
    ]
