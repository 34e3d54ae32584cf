"""What a step did: a move, and then perhaps the end of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from flipside.core.contract import Event
from flipside.core.words import listed, whom, whose
from flipside.games.viceversi.board import ALL, Bitboard, between, groups
from flipside.games.viceversi.notation import Move, square_names
from flipside.games.viceversi.rules import MOVE_LIMIT, Ending

Kind = Literal["opening", "sandwich", "gift", "pass"]


def kind_of(move: Move, made: int) -> Kind:
    if not made:
        return "opening"
    return "pass" if not move else "gift" if move.bit_count() == 1 else "sandwich"


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """Its details are worked out when asked for, so that loading a long game stays quick."""

    seat: int
    kind: Kind
    move: Move
    white: Bitboard
    """White's discs after the move."""

    @property
    def flipped(self) -> tuple[str, ...]:
        return square_names(self.move)

    @property
    def line(self) -> tuple[str, ...]:
        """The mover's discs between a sandwich's ends."""
        return square_names(between(self.move)) if self.kind == "sandwich" else ()

    @property
    def group_counts(self) -> tuple[int, int]:
        """How many groups each seat has after the move."""
        return len(groups(self.white)), len(groups(ALL ^ self.white))

    def words(self, names: Sequence[str]) -> str:
        name, flipped = names[self.seat], listed(self.flipped)
        if self.kind == "pass":
            return f"{name} had no move, and passed."
        if self.kind == "opening":
            return f"{name} opened by flipping {flipped}."
        did = f"gave {flipped} away" if self.kind == "gift" else f"flipped {flipped}"
        left = self.group_counts[self.seat]
        return f"{name} {did}, leaving {left} groups to join." if left > 1 else f"{name} {did}."


@dataclass(frozen=True, slots=True)
class Ended(Event):
    ending: Ending
    winner: int | None

    def words(self, names: Sequence[str]) -> str:
        if self.winner is None:
            if self.ending is Ending.TWO_PASSES:
                return "Neither side could move, so the game was drawn."
            return f"Nobody connected in {MOVE_LIMIT} moves, so the game was drawn."
        winner, loser = names[self.winner], names[1 - self.winner]
        if self.ending is Ending.BOTH_CONNECTED:
            return f"Both sides were connected at once, so {whom(winner)} won as the mover."
        if self.ending is Ending.CONNECTED_THE_ENEMY:
            return f"{winner} won: {whose(loser)} move left {whose(winner)} discs in one group."
        return f"{winner} joined every disc into one group, and won."
