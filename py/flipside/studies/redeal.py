"""What if another card had come? The cards behind a position, and what each might have been."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from flipside.core.contract import CHANCE
from flipside.core.match import Played
from flipside.manifests import MANIFESTS, load
from flipside.studies.node import StudyNode
from flipside.studies.tree import Tree


class OtherCard(NamedTuple):
    name: str
    changes: Mapping[int, str]
    """Chance's steps that would differ, by their place in the history."""
    sign: str = ""
    """Shorter than its name, for a card that is shown in a `colour`."""
    colour: str = ""
    column: int = 0
    """From 1, where many cards are laid out in rows."""


class DealtCard(NamedTuple):
    title: str
    """What came, in words."""
    others: Sequence[OtherCard]


class Redealer:
    """A game may put its cards into words. This one knows only the notation."""

    def draws(self, history: Sequence[Played], names: Sequence[str]) -> list[DealtCard]:
        """The cards that have just come to light."""
        found = []
        for at in latest_deal(history)[-1:]:
            others = sorted(set(history[at].before.moves()) - {history[at].step})
            found.append(
                DealtCard(history[at].step, [OtherCard(step, {at: step}) for step in others])
            )
        return found

    def name(self, step: str, others: Sequence[str]) -> str:
        """What tells one of chance's steps from the others that a study has in its place."""
        return step


def draws(study: Tree, stop: StudyNode, names: Sequence[str]) -> list[DealtCard]:
    if not study.game.has_chance:
        return []
    found = _redealer(study).draws(study.match_at(stop).history, names)
    return [draw for draw in found if draw.others]


def cards_taken(study: Tree, stop: StudyNode, seat: int | None = None) -> list[str]:
    """Where the cards after a stop's move fork: those that lead to this stop, in words.

    With a seat, any that looks to it like another of the fork is "?".
    """
    found = []
    for node in takewhile(lambda node: not node.is_move, stop.ancestry()):
        if node.parent and len(node.parent.children) > 1:
            others = [other for other in node.parent.children if other is not node]
            views = () if seat is None else (other.state.view(seat) for other in others)
            is_hidden = node.state.view(seat or 0) in views
            name = _redealer(study).name(node.step, [other.step for other in others])
            found.append("?" if is_hidden else name)
    return found[::-1]


def redeal(study: Tree, stop: StudyNode, card: OtherCard) -> StudyNode:
    """The stop after the same moves with that card, in a variation of its own."""
    steps = [card.changes.get(at, node.step) for at, node in enumerate(stop.path())]
    return study.extend(study.root, steps)


def latest_deal(history: Sequence[Played]) -> range:
    """The places of chance's steps since a seat last moved."""
    start = len(history)
    while start and history[start - 1].mover == CHANCE:
        start -= 1
    return range(start, len(history))


def _redealer(study: Tree) -> Redealer:
    return load(MANIFESTS[study.game.id].redealer) or Redealer()
