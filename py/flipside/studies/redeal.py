"""What if another card had come? The cards behind a position, and what each might have been."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from flipside.core.contract import CHANCE
from flipside.core.match import Played
from flipside.core.studio_parts import REDEALERS
from flipside.studies.node import Node
from flipside.studies.tree import Tree


class OtherCard(NamedTuple):
    name: str
    changes: Mapping[int, str]
    """Chance's steps that would differ, by their place in the history."""
    kind: str = ""
    """What cards are listed together, such as those of one colour."""


class Draw(NamedTuple):
    title: str
    """What came, in words."""
    others: Sequence[OtherCard]


Redealer = Callable[[Sequence[Played], Sequence[str]], list[Draw]]
"""Given a history and the seats' names, the cards that have just come to light."""


def draws(study: Tree, stop: Node, names: Sequence[str]) -> list[Draw]:
    if not study.game.has_chance:
        return []
    redealer: Redealer = REDEALERS.get(study.game.id, _any_step)
    return [draw for draw in redealer(study.match_at(stop).history, names) if draw.others]


def redeal(study: Tree, stop: Node, card: OtherCard) -> Node:
    """The stop after the same moves with that card, in a variation of its own."""
    steps = [card.changes.get(at, node.step) for at, node in enumerate(stop.path())]
    return study.extend(study.root, steps)


def latest_deal(history: Sequence[Played]) -> range:
    """The places of chance's steps since a seat last moved."""
    start = len(history)
    while start and history[start - 1].mover == CHANCE:
        start -= 1
    return range(start, len(history))


def _any_step(history: Sequence[Played], names: Sequence[str]) -> list[Draw]:
    """For a game with no words of its own: the last step dealt, in its notation."""
    return [
        Draw(
            history[at].step,
            [
                OtherCard(step, {at: step})
                for step in history[at].before.moves()
                if step != history[at].step
            ],
        )
        for at in latest_deal(history)[-1:]
    ]
