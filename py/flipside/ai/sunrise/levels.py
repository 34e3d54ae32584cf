"""The levels below expert. None looks ahead, and each overlooks more than the one above."""

from math import tanh
from random import Random

from flipside.ai.sunrise.compact import LANE_BITS, NOWHERE, SIDE, SIDE_BITS, Option
from flipside.ai.sunrise.lanes import SIDES, Standing, weigh
from flipside.games.sunrise.table import LANE_VALUES

CARDS_NOTICED = {"beginner": 2, "casual": 2, "strong": 4}
"""How many of the cards in its hand a level thinks about on each turn."""


def noticed(options: list[Option], level: str, rng: Random) -> list[Option]:
    cards = sorted({move[0] for move, _, _ in options})
    cards = rng.sample(cards, min(len(cards), CARDS_NOTICED[level]))
    return [option for card in cards for option in options if option[0][0] == card]


def as_things_stand(option: Option, seat: int, standing: Standing) -> float:
    """A beginner's opinion: it likes to be ahead now, and forgets what it cannot see."""
    (card, slot, _, _), board, _ = option
    if slot == NOWHERE:
        return float(not card)
    opinion = 0.0
    for lane, value in enumerate(LANE_VALUES[standing.leader]):
        sides = [SIDES[board >> lane * LANE_BITS + each * SIDE_BITS & SIDE] for each in (0, 1)]
        _, lead, won = weigh(sides[seat], sides[1 - seat], value)
        opinion += won * tanh(abs(lead) / 6)
    return opinion
