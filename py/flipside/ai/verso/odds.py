"""The odds of the next card and of each back, from all the cards seen.

Counting the deals that fit is too slow late in a large game, so belief propagation estimates
how likely each half-seen card is to be each card of the deck.
"""

from functools import cache
from typing import NamedTuple

from flipside.ai.verso.rows import FACES, face_code
from flipside.games.verso.backs import candidates
from flipside.games.verso.cards import CARDS_WITH, DECK, other_side, sides
from flipside.games.verso.table import VersoTableau

SWEEPS = 4
NEGLIGIBLE = 0.004
_TINY = 1e-6

Backs = tuple[tuple[int, float], ...]
"""Faces, each with its chance."""


class PossibleFace(NamedTuple):
    """A face that the pile may show."""

    face: int
    chance: float
    backs: Backs


class Odds(NamedTuple):
    draws: tuple[PossibleFace, ...]
    backs: dict[int, Backs]
    """By the id of each card dealt."""


def odds_at(table: VersoTableau) -> Odds:
    options = candidates(table)
    # How hard each half-seen card pulls on each of its candidates, and the sum on each candidate.
    pulls = {card_id: [0.0] * len(each) for card_id, each in options.items()}
    pulled = dict.fromkeys(DECK, 0.0)
    room: dict[int, list[float]] = {}
    for _ in range(SWEEPS):
        for card_id, own in options.items():
            old = pulls[card_id]
            free = [1 / (1 + pulled[each] - pull) for each, pull in zip(own, old, strict=True)]
            total = sum(free) + _TINY
            room[card_id], pulls[card_id] = free, [1 / (total - share) for share in free]
            for each, before, after in zip(own, old, pulls[card_id], strict=True):
                pulled[each] += after - before

    backs: dict[int, Backs] = {}
    for card in table.cards():
        if card.back:
            backs[card.id] = ((face_code(card.back), 1.0),)
            del pulled[sides(card.face, card.back)]
        else:
            faces = (face_code(other_side(each, card.face)) for each in options[card.id])
            backs[card.id] = _as_chances(list(zip(faces, room[card.id], strict=True)))

    undealt: list[list[tuple[int, float]]] = [[] for _ in range(FACES)]
    for (one, other), pull in pulled.items():
        undealt[face_code(one)].append((face_code(other), 1 / (1 + pull)))
        undealt[face_code(other)].append((face_code(one), 1 / (1 + pull)))
    weights = [(face, sum(weight for _, weight in each)) for face, each in enumerate(undealt)]
    draws = (
        PossibleFace(face, chance, _as_chances(undealt[face]))
        for face, chance in _as_chances(weights)
    )
    return Odds(tuple(draws), backs)


@cache
def printed_backs(code: int) -> Backs:
    face = next(face for face in CARDS_WITH if face_code(face) == code)
    return tuple(
        (face_code(other_side(c, face)), 1 / len(CARDS_WITH[face])) for c in CARDS_WITH[face]
    )


def printed_odds(table: VersoTableau) -> Odds:
    """For a glance at one turn, far sooner: no card is counted, and none is drawn."""
    backs = {
        card.id: ((face_code(card.back), 1.0),)
        if card.back
        else printed_backs(face_code(card.face))
        for card in table.cards()
    }
    return Odds((), backs)


def _as_chances(weights: list[tuple[int, float]]) -> Backs:
    least = NEGLIGIBLE * max((weight for _, weight in weights), default=0)
    likely = [(face, weight) for face, weight in weights if weight > least]
    total = sum(weight for _, weight in likely)
    return tuple((face, weight / total) for face, weight in likely)
