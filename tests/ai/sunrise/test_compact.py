"""The search's own form of a round must be the rules' round, move for move."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import flipside
from flipside.ai.contract import final_value
from flipside.ai.sunrise import compact, translate
from flipside.ai.sunrise.compact import NUMBERED
from flipside.ai.sunrise.lanes import Stakes, standings
from tools.sunrise import flat

CHANCES = [(number + 1) / 1000 for number in standings().values()]


def deal_from_the_top(state):
    """A compact position's deck is in the layout's order."""
    while state.mover == flipside.CHANCE:
        state = state.play(f"draw {state.table.drawing} {state.layout.deck[0]}")
    return state


def deal_at_random(state, rng):
    while state.mover == flipside.CHANCE:
        state = state.play(rng.choice(state.moves()))
    return state


def check_move(state, step, index):
    position, view = translate.position_of(state.layout), state.view(state.mover)
    board, seat, mind, _, _ = position
    move = compact.options(compact.seen_by(board, seat), seat, mind)[index][0]
    played, after = compact.play(position, move), state.play(step)
    if after.mover is not None and after.table.round == state.table.round:
        assert not compact.is_over(played)
        assert played == translate.position_of(deal_from_the_top(after).layout), step
        return
    assert compact.is_over(played)
    worth = Stakes(translate.standing_of(view.table), CHANCES).worth(played[0])
    following = standings().get(translate.standing_of(after.table))
    control, scores = after.table.control, after.scores
    lead = 2 * (scores[0] - scores[1]) + control.count(0) - control.count(1)
    won = (0 in after.winners) - (1 in after.winners)
    assert flat.payoff(played[0], translate.standing_of(view.table), 0) == lead + 4 * won
    assert worth == (final_value(after, 0) if after.mover is None else CHANCES[following])


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2**32))
def test_every_move_does_the_same_in_compact_form(seed):
    rng = Random(seed)
    state = flipside.start("sunrise")
    while (state := deal_at_random(state, rng)).mover is not None:
        view = state.view(state.mover)
        seen = translate.board_of(view.table)
        assert seen == compact.seen_by(translate.board_of(state.table), view.seat)
        options = compact.options(seen, view.seat, translate.mind_of(view))
        steps = translate.steps_of(view, options)
        assert set(steps.values()) == set(range(len(options)))
        assert sorted(flat.every_move(translate.position_of(state.layout))) == sorted(
            translate.move_of(seen, view.seat, move) for move in view.choices().values()
        )
        for step in rng.sample(view.moves(), min(len(steps), 3)):
            check_move(state, step, steps[step])
        state = state.play(step)


@pytest.mark.parametrize("seed", range(3))
def test_a_compact_deal_is_the_rules_deal(seed):
    layout = flipside.Match("sunrise", seed=seed).state.layout
    hands = tuple(map(translate.bits_of, layout.hands))
    deck = [number for number, card in NUMBERED.items() if card.id in layout.deck]
    assert compact.deal(0, hands, deck, secret=True) == translate.position_of(layout)
