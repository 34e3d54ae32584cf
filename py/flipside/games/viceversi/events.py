"""What a step did: a move, and then perhaps the end of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from flipside.core.contract import Event
from flipside.core.language import N_, _, ngettext
from flipside.core.words import is_reader, listed, sentences
from flipside.games.telling import about
from flipside.games.viceversi.board import ALL, Bitboard, between, groups
from flipside.games.viceversi.notation import Move, square_names
from flipside.games.viceversi.rules import MOVE_LIMIT, Ending

Kind = Literal["opening", "sandwich", "gift", "pass"]

_MOVE_WORDS = {
    "opening": (
        N_("You opened by flipping {squares}."),
        N_("{name} opened by flipping {squares}."),
    ),
    "sandwich": (N_("You flipped {squares}."), N_("{name} flipped {squares}.")),
    "gift": (N_("You gave {squares} away."), N_("{name} gave {squares} away.")),
    "pass": (N_("You had no move, and passed."), N_("{name} had no move, and passed.")),
}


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

    def headline(self, names: Sequence[str]) -> str:
        as_you, by_name = _MOVE_WORDS[self.kind]
        return about(names, self.seat, as_you, by_name, squares=listed(self.flipped))

    def words(self, names: Sequence[str]) -> str:
        did, left = self.headline(names), self.group_counts[self.seat]
        if self.kind in ("opening", "pass") or left < 2:
            return did
        rest = ngettext("That left {n} group to join.", "That left {n} groups to join.", left)
        return sentences([did, rest])


@dataclass(frozen=True, slots=True)
class Ended(Event):
    ending: Ending
    winner: int | None

    def words(self, names: Sequence[str]) -> str:
        if self.winner is None:
            if self.ending is Ending.TWO_PASSES:
                return _("Neither side could move, so the game was drawn.")
            return _("Nobody connected in {limit} moves, so the game was drawn.", limit=MOVE_LIMIT)
        loser = 1 - self.winner
        if self.ending is Ending.BOTH_CONNECTED:
            as_you = N_("Both sides were connected at once, so you won as the mover.")
            by_name = N_("Both sides were connected at once, so {name} won as the mover.")
        elif self.ending is Ending.CONNECTED_THE_ENEMY:
            as_you = N_("You won: {loser}'s move left your discs in one group.")
            by_name = (
                N_("{name} won: your move left {name}'s discs in one group.")
                if is_reader(names, loser)
                else N_("{name} won: {loser}'s move left {name}'s discs in one group.")
            )
        else:
            as_you = N_("You joined every disc into one group, and won.")
            by_name = N_("{name} joined every disc into one group, and won.")
        return about(names, self.winner, as_you, by_name, loser=names[loser])
