"""What happens in a game of Verso. Everything here is seen by every seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from flipside.core.contract import Event
from flipside.core.words import counted, listed, whom, whose
from flipside.games.verso.cards import COLOUR_NAMES, Card
from flipside.games.verso.sequences import Run
from flipside.games.verso.table import SQUARE_POINTS


@dataclass(frozen=True)
class Shown(Event):
    """The pile shows a new face: a card was dealt or, if its back is known, flipped in place."""

    card: Card

    def words(self, names: Sequence[str]) -> str:
        return ""


@dataclass(frozen=True)
class Took(Event):
    """The top card went to a row, or to the discards. If its back is known, it was flipped."""

    seat: int
    card: Card
    duplicate: bool

    def words(self, names: Sequence[str]) -> str:
        if self.card.back:
            return f"{names[self.seat]} flipped {_turning(self.card, self.duplicate)}."
        if self.duplicate:
            return f"{names[self.seat]} discarded the {self.card.face.name}, a duplicate."
        return f"{names[self.seat]} kept the {self.card.face.name}."


@dataclass(frozen=True)
class Banked(Event):
    """A sequence was scored, and its two highest cards were discarded."""

    seat: int
    run: Run

    def words(self, names: Sequence[str]) -> str:
        lost = " and ".join(card.face.name.split()[1] for card in self.run.discarded)
        return (
            f"{names[self.seat]} banked {self.run.name} for {self.run.points} points, "
            f"and discarded {'both' if len(self.run.cards) == 2 else f'the {lost}'}."
        )


@dataclass(frozen=True)
class Forced(Event):
    """A card in a row was flipped, and went to its new row or to the discards."""

    seat: int
    card: Card
    """As it lies now: its back is the face that it showed before."""
    duplicate: bool
    banker: int | None
    """Whose bank caused it, or `None` for the solo rival's card."""

    def words(self, names: Sequence[str]) -> str:
        assert self.card.back
        colour = COLOUR_NAMES[self.card.back.colour]
        cause = (
            f"the rival's {colour} card"
            if self.banker is None
            else f"{whose(names[self.banker])} {colour} bank"
        )
        turning = _turning(self.card, self.duplicate)
        return f"{cause[0].upper()}{cause[1:]} made {whom(names[self.seat])} flip {turning}."


@dataclass(frozen=True)
class Squared(Event):
    seat: int
    points: int = SQUARE_POINTS

    def words(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} scored {self.points} for a square: three cards in each colour."


@dataclass(frozen=True)
class RivalDiscarded(Event):
    card: Card

    def words(self, names: Sequence[str]) -> str:
        face = self.card.face
        return f"The rival discarded the {face.name}, worth {counted(face.points, 'point')}."


@dataclass(frozen=True)
class PileEmptied(Event):
    def words(self, names: Sequence[str]) -> str:
        return f"The pile ran out, leaving one last turn{' each' if len(names) > 1 else ''}."


@dataclass(frozen=True)
class Passed(Event):
    seat: int

    def words(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} had nothing to bank, and passed."


@dataclass(frozen=True)
class Ended(Event):
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    def words(self, names: Sequence[str]) -> str:
        first, *sharers = (names[seat] for seat in self.winners)
        best, *others = sorted(self.scores, reverse=True)
        points = counted(best, "point")
        if not others:
            return f"{first} finished with {points}."
        if sharers:
            return f"{listed([first, *map(whom, sharers)])} shared the win with {points} each."
        return f"{first} won with {points}, ahead by {best - others[0]}."


def _turning(card: Card, duplicate: bool) -> str:
    assert card.back
    article = "an" if card.face.name.startswith("o") else "a"
    fate = ", discarded as a duplicate" if duplicate else ""
    return f"the {card.back.name} into {article} {card.face.name}{fate}"
