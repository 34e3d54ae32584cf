"""What reasons are made of: joins, stray discs, and wins that are forced."""

from contextlib import suppress
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.viceversi.proof import OutOfBudget, Prover
from flipside.coach.viceversi.lines import winning_line
from flipside.games.viceversi.board import ALL, Bitboard, groups, largest
from flipside.games.viceversi.moves import legal_moves, winning_moves
from flipside.games.viceversi.notation import PASS, Move, move_name
from flipside.games.viceversi.rules import MOVE_LIMIT
from flipside.games.viceversi.state import ViceVersiState

PROOF_EFFORT = 600
PLIES_TRIED = (2, 4)


class Join(NamedTuple):
    """A move, and how many groups its side has before and after it."""

    move: Move
    before: int
    after: int

    @property
    def gain(self) -> int:
        return self.before - self.after


def join(own: Bitboard, move: Move) -> Join:
    return Join(move, len(groups(own)), len(groups(own ^ move)))


def best_join(own: Bitboard) -> Join:
    """The move that would leave these discs in the fewest groups, if it were their turn."""
    return join(own, min(legal_moves(own, ALL ^ own), key=lambda move: len(groups(own ^ move))))


def strays(own: Bitboard) -> int:
    return own.bit_count() - largest(own)[0]


def choice(own: Bitboard) -> int:
    return sum(move != PASS for move in legal_moves(own, ALL ^ own))


def wins_at_once(own: Bitboard) -> list[Move]:
    return sorted(winning_moves(own, ALL ^ own))


def forced_loss(state: ViceVersiState) -> tuple[str, ...]:
    """How the side to move loses within two moves of its own, if a short search proves it."""
    prover = Prover(Budget(effort=PROOF_EFFORT))
    with suppress(OutOfBudget):
        for plies in PLIES_TRIED:
            is_in_time = state.mover is not None and state.made + plies <= MOVE_LIMIT
            if is_in_time and prover.loses(state.discs(state.mover or 0), plies):
                return tuple(map(move_name, winning_line(Prover(), state, plies)))
    return ()


def is_hopeless(state: ViceVersiState) -> bool:
    """Whether every move of the side to move lets the other connect at once."""
    return Prover().loses(state.discs(state.mover or 0), 2)
