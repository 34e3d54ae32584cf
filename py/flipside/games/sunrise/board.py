"""Three lanes, with two slots on each side. Lanes count from 0 here, and from 1 in words."""

from typing import NamedTuple

SEATS = (0, 1)
LANES = (0, 1, 2)


class Slot(NamedTuple):
    seat: int
    lane: int
    place: int
    """0 for slot a, 1 for slot b."""

    def __str__(self) -> str:
        return f"{self.seat}:{self.lane + 1}{'ab'[self.place]}"


class Placed(NamedTuple):
    """A card on the board."""

    card: str | None
    """None in the view of a seat that cannot see it."""
    token: int
    """Its place in this round's plays: an identity that follows the card and betrays nothing."""
    face_down: bool = False
    silenced: bool = False
    drawn: bool = False
    """Whether Isis brought it from the deck, so that it cannot be a god."""


SLOTS = tuple(Slot(seat, lane, place) for lane in LANES for seat in SEATS for place in (0, 1))
_INDEX = {slot: index for index, slot in enumerate(SLOTS)}


class Board(NamedTuple):
    contents: tuple[Placed | None, ...] = (None,) * len(SLOTS)
    """What lies in each of `SLOTS`."""

    def at(self, slot: Slot) -> Placed | None:
        return self.contents[_INDEX[slot]]

    def put(self, slot: Slot, placed: Placed | None) -> "Board":
        index = _INDEX[slot]
        return Board((*self.contents[:index], placed, *self.contents[index + 1 :]))

    def cards(self, lane: int | None = None) -> list[tuple[Slot, Placed]]:
        """The cards in one lane, or on the whole board."""
        places = range(len(SLOTS)) if lane is None else range(4 * lane, 4 * lane + 4)
        return [(SLOTS[at], placed) for at in places if (placed := self.contents[at])]

    def free_slot(self, seat: int, lane: int) -> Slot | None:
        """Where that seat's next card in the lane would go."""
        first = 4 * lane + 2 * seat
        for index in (first, first + 1):
            if self.contents[index] is None:
                return SLOTS[index]
        return None

    def seen_by(self, seat: int | None) -> "Board":
        contents = list(self.contents)
        for at, placed in enumerate(contents):
            if placed and placed.face_down and SLOTS[at].seat != seat:
                contents[at] = Placed(None, *placed[1:])
        return Board(tuple(contents))
