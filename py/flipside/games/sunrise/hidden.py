"""Where the cards that a seat cannot see may be."""

from collections.abc import Iterator
from itertools import combinations, permutations
from math import comb
from random import Random
from typing import Protocol

from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import CARDS, DECK, GODS
from flipside.games.sunrise.rules import Layout
from flipside.games.sunrise.table import SunriseTableau

FaceDown = dict[Slot, str]
"""A card for each of the enemy's face-down slots."""


class Clues(Protocol):
    """The parts of a `SunriseView` that bear on the hidden cards."""

    @property
    def seat(self) -> int: ...

    @property
    def table(self) -> SunriseTableau: ...

    @property
    def hand(self) -> tuple[str, ...]: ...

    @property
    def drawn(self) -> str | None: ...

    @property
    def enemy_hand_size(self) -> int: ...


def unseen(view: Clues) -> tuple[str, ...]:
    """The cards that this seat has not seen this round. The enemy's god, if among them, is last."""
    seen = {*view.hand, view.drawn}
    seen.update(placed.card for _, placed in view.table.board.cards())
    seen.update(discard.card for discard in view.table.discards)
    return tuple(card for card in (*DECK, GODS[1 - view.seat]) if card not in seen)


def face_down_guesses(view: Clues) -> list[tuple[FaceDown, int]]:
    """Each way to fill the enemy's face-down slots, with the number of hands that go with it."""
    cards = unseen(view)
    slots = {slot: placed for slot, placed in view.table.board.cards() if placed.card is None}
    guesses = []
    for guess in permutations([card for card in cards if CARDS[card].stealth], len(slots)):
        face_down = dict(zip(slots, guess, strict=True))
        if any(slots[slot].drawn and card in GODS for slot, card in face_down.items()):
            continue
        god, others = _split(cards, face_down)
        if len(god) <= view.enemy_hand_size:
            guesses.append((face_down, comb(len(others), view.enemy_hand_size - len(god))))
    return guesses


def sample(view: Clues, rng: Random) -> Layout:
    """One of the layouts that fit the view, each as likely as any other."""
    guesses, hands = zip(*face_down_guesses(view), strict=True)
    (face_down,) = rng.choices(guesses, hands)
    god, others = _split(unseen(view), face_down)
    rng.shuffle(others)
    held = view.enemy_hand_size - len(god)
    return _lay_out(view, face_down, god + others[:held], others[held:])


def face_down_and_hands(
    view: Clues,
) -> Iterator[tuple[FaceDown, list[tuple[list[str], list[str]]]]]:
    """Each guess, with every hand that goes with it and the cards which that hand leaves spare."""
    cards = unseen(view)
    for face_down, _ in face_down_guesses(view):
        god, others = _split(cards, face_down)
        hands = combinations(others, view.enemy_hand_size - len(god))
        yield face_down, [([*god, *h], [card for card in others if card not in h]) for h in hands]


def every_layout(view: Clues) -> Iterator[Layout]:
    """All the layouts that fit the view, once each."""
    singles = _has_secret_discard(view) + _enemy_holds_drawn(view)
    for face_down, hands in face_down_and_hands(view):
        for hand, spare in hands:
            for apart in permutations(spare, singles):
                deck = [card for card in spare if card not in apart]
                yield _lay_out(view, face_down, hand, [*deck, *apart])


def _split(cards: tuple[str, ...], face_down: FaceDown) -> tuple[list[str], list[str]]:
    """Of the unseen cards that are not on the board: the god, who must be in hand, and the rest."""
    left = [card for card in cards if card not in face_down.values()]
    return [card for card in left if card in GODS], [card for card in left if card not in GODS]


def _has_secret_discard(view: Clues) -> bool:
    return any(discard.card is None for discard in view.table.discards)


def _enemy_holds_drawn(view: Clues) -> bool:
    owed = view.table.owed
    return owed is not None and owed.seat != view.seat and view.table.drawing is None


def _lay_out(view: Clues, face_down: FaceDown, hand: list[str], spare: list[str]) -> Layout:
    """The last spare cards become any secret discard, and any card that the enemy drew."""
    board = view.table.board
    for slot, placed in view.table.board.cards():
        if slot in face_down:
            board = board.put(slot, placed._replace(card=face_down[slot]))
    discards = tuple(
        discard if discard.card else discard._replace(card=spare.pop())
        for discard in view.table.discards
    )
    drawn = spare.pop() if _enemy_holds_drawn(view) else view.drawn
    theirs = tuple(sorted(hand))
    return Layout(
        view.table._replace(board=board, discards=discards),
        (theirs, view.hand) if view.seat else (view.hand, theirs),
        tuple(sorted(spare)),
        drawn,
    )
