"""All that lies face up. Every seat knows exactly this much."""

from operator import attrgetter
from typing import NamedTuple, Self, TypeVar

from flipside.core.contract import CHANCE
from flipside.games.verso.cards import JOKER, Card, Face, Row
from flipside.games.verso.sequences import Run, runs_in

MUST_FLIP = "must-flip"
LONE_JOKER = "lone-joker"
REFORM_SQUARE = "reform-square"

CARDS_PER_PLAYER = 15
SOLO_CARDS = 30
SQUARE_SIDE = 3
SQUARE_POINTS = 7
RIVAL_STRIKES_ON = 3
"""The points on a card with which the solo rival forces a flip."""

Item = TypeVar("Item")


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


class VersoTableau(NamedTuple):
    options: tuple[str, ...]
    rows: tuple[tuple[Row, ...], ...]
    """By seat, then by colour."""
    scores: tuple[int, ...]
    square_spent: tuple[bool, ...]
    """By seat: has it scored a square, and not yet earned the right to another?"""
    pile: int
    """How many cards are left, the top one included."""
    last_turns: int
    """How many last turns are still to be taken."""
    top: Card | None = None
    discards: tuple[Card, ...] = ()
    """Oldest first."""
    turn: int = 0
    """The seat whose turn it is, or will be once a card is dealt."""
    rival_waits: bool = False
    """In solo: the next card dealt is the rival's."""

    @property
    def players(self) -> int:
        return len(self.rows)

    @property
    def solo(self) -> bool:
        return len(self.rows) == 1

    @property
    def mover(self) -> int | None:
        if self.pile:
            return self.turn if self.top else CHANCE
        return self.turn if self.last_turns else None

    @property
    def winners(self) -> tuple[int, ...]:
        if self.mover is not None:
            return ()
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def cards(self) -> list[Card]:
        """Every card dealt so far, in that order."""
        held = [card for rows in self.rows for row in rows for card in row]
        return sorted([*held, *self.discards, *([self.top] if self.top else [])])

    def runs(self, seat: int) -> list[Run]:
        return [run for row in self.rows[seat] for run in runs_in(row)]

    def is_duplicate(self, seat: int, face: Face) -> bool:
        return face.value in [card.face.value for card in self.rows[seat][face.colour]]

    def may_keep(self, seat: int, face: Face) -> bool:
        return not (MUST_FLIP in self.options and self.is_duplicate(seat, face))

    def has_square(self, seat: int) -> bool:
        return min(map(len, self.rows[seat])) >= SQUARE_SIDE

    def neighbours(self, seat: int) -> tuple[int, ...]:
        """The seats that a bank makes flip, in order: the next, then the previous."""
        after, before = (seat + 1) % self.players, (seat - 1) % self.players
        return (after, before)[: self.players - 1]

    def exposed(self, seat: int, colour: int) -> Card | None:
        """The card that a forced flip in this colour would turn over."""
        row = self.rows[seat][colour]
        if len(row) == 1 and LONE_JOKER in self.options:
            return row[0]
        return next((card for card in reversed(row) if card.face.value != JOKER), None)

    def given(self, seat: int, card: Card) -> Self:
        """With the card in its row, or among the discards if it is a duplicate."""
        if self.is_duplicate(seat, card.face):
            return self.discarding(card)
        row = sorted((*self.rows[seat][card.face.colour], card), key=attrgetter("face"))
        return self._with_row(seat, card.face.colour, tuple(row))

    def without(self, seat: int, *cards: Card) -> Self:
        """With these cards, all of one colour, lifted from their row."""
        colour = cards[0].face.colour
        row = tuple(card for card in self.rows[seat][colour] if card not in cards)
        return self._with_row(seat, colour, row)

    def discarding(self, *cards: Card) -> Self:
        return self._replace(discards=self.discards + cards)

    def without_top(self) -> Self:
        return self._replace(top=None, pile=self.pile - 1)

    def scoring(self, seat: int, points: int) -> Self:
        return self._replace(scores=with_item(self.scores, seat, self.scores[seat] + points))

    def with_square_spent(self, seat: int, spent: bool) -> Self:
        return self._replace(square_spent=with_item(self.square_spent, seat, spent))

    def _with_row(self, seat: int, colour: int, row: Row) -> Self:
        rows = with_item(self.rows[seat], colour, row)
        return self._replace(rows=with_item(self.rows, seat, rows))


def empty_table(players: int, options: tuple[str, ...]) -> VersoTableau:
    return VersoTableau(
        options,
        rows=(((), (), ()),) * players,
        scores=(0,) * players,
        square_spent=(False,) * players,
        pile=SOLO_CARDS if players == 1 else CARDS_PER_PLAYER * players,
        last_turns=players,
    )
