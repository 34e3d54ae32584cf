"""The levels below expert. Each overlooks more than the one above."""

from math import tanh
from random import Random
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.sunrise import translate
from flipside.ai.sunrise.compact import LANE_BITS, NOWHERE, SIDE, SIDE_BITS, Option
from flipside.ai.sunrise.expert import Thought
from flipside.ai.sunrise.lanes import SIDES, RoundStart, weigh
from flipside.ai.sunrise.network import Judge, shipped_knowledge
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import LANE_VALUES


class Style(NamedTuple):
    cards: int
    """How many of the cards in its hand it thinks about on each turn."""
    greed: float
    """How far it goes by who is ahead now, and not by the network's chances."""
    foresight: int = 0
    """With fewer cards in hand than this, it looks ahead as the expert does."""
    plays: int | None = None
    """How many of the ways to play those cards it notices, if not all."""


STYLES = {
    "novice": Style(1, 1.0, plays=2),
    "beginner": Style(2, 1.0),
    "casual": Style(2, 0.08),
    "strong": Style(5, 0.0, 3),
}


def choose(
    view: SunriseView, options: list[Option], level: str, budget: Budget, rng: Random
) -> Option:
    if len(view.hand) < STYLES[level].foresight:
        return options[Thought(shipped_knowledge(), view, options, budget, rng).choose()]
    return glance(STYLES[level], options, view.seat, translate.standing_of(view.table), rng)


def glance(
    style: Style, options: list[Option], seat: int, standing: RoundStart, rng: Random
) -> Option:
    cards = sorted({move[0] for move, _, _ in options})
    cards = rng.sample(cards, min(len(cards), style.cards))
    noticed = [option for card in cards for option in options if option[0][0] == card]
    if style.plays and len(noticed) > style.plays:
        noticed = rng.sample(noticed, style.plays)
    chances = Judge(shipped_knowledge(), standing, seat).chances(noticed)
    opinions = [
        style.greed * as_things_stand(option, seat, standing) + (1 - style.greed) * chance
        for option, chance in zip(noticed, chances, strict=True)
    ]
    return noticed[opinions.index(max(opinions))]


def as_things_stand(option: Option, seat: int, standing: RoundStart) -> float:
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
