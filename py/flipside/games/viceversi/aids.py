"""The table's bookkeeping: groups, moves, previews and refusals. Squares are names, like "c3"."""

from typing import NamedTuple

from flipside.games.viceversi import board
from flipside.games.viceversi.board import ALL
from flipside.games.viceversi.events import Kind, kind_of
from flipside.games.viceversi.moves import sandwich_shapes, sorted_names, winning_moves
from flipside.games.viceversi.notation import SQUARES, Move, move_name, square_names
from flipside.games.viceversi.refusals import Objection, Squares
from flipside.games.viceversi.rules import MOVE_LIMIT
from flipside.games.viceversi.state import ViceVersiView


class Group(NamedTuple):
    seat: int
    squares: Squares
    largest: bool
    """True for every group that ties for its side's largest."""


class Offer(NamedTuple):
    """A move that a table can offer."""

    step: str
    kind: Kind
    flips: Squares
    line: Squares
    """The mover's discs between a sandwich's ends."""


class Preview(NamedTuple):
    """What a legal move would do."""

    offer: Offer
    after: ViceVersiView
    """Draw it like any view. Its `winners` say whether the move wins, or loses, at once."""
    counts_before: tuple[int, int]
    counts_after: tuple[int, int]
    """Each seat's number of groups."""


def owners(view: ViceVersiView) -> dict[str, int]:
    """The seat whose disc is on each square, from a1, b1... to h8."""
    return {name: 0 if view.white & disc else 1 for name, disc in SQUARES.items()}


def groups(view: ViceVersiView, seat: int) -> tuple[Group, ...]:
    """A seat's groups, largest first."""
    found = sorted(board.groups(view.position.discs(seat)), key=int.bit_count, reverse=True)
    return tuple(
        Group(seat, square_names(group), group.bit_count() == found[0].bit_count())
        for group in found
    )


def group_counts(view: ViceVersiView) -> tuple[int, int]:
    return len(board.groups(view.white)), len(board.groups(ALL ^ view.white))


def moves_left(view: ViceVersiView) -> int:
    """How many more moves, of both seats together, until the game is drawn."""
    return MOVE_LIMIT - view.made


def offers(view: ViceVersiView) -> tuple[Offer, ...]:
    """The seat's legal moves, in the order of `view.moves()`."""
    if view.mover != view.seat:
        return ()
    return tuple(sorted(_offer(view, move) for move in view.position.legal_moves()))


def barred_sandwiches(view: ViceVersiView) -> tuple[Offer, ...]:
    """Sandwiches of the right shape that would split a group. `refusal` shows how."""
    if view.mover != view.seat or not view.made:
        return ()
    shapes = set(sandwich_shapes(view.position.discs(view.seat)))
    return tuple(sorted(_offer(view, ends) for ends in shapes - set(view.position.legal_moves())))


def step_for(*squares: str) -> str:
    """The step that flips one square or two, given in either order."""
    return move_name(sum({SQUARES[square] for square in squares}))


def refusal(view: ViceVersiView, step: str) -> Objection | None:
    """Why the seat to move may not make `step`, or `None` if it may."""
    return view.position.refusal(step)


def preview(view: ViceVersiView, step: str) -> Preview:
    """Raises `IllegalMove` unless the seat to move may make `step`."""
    after = view.position.play(step).view(view.seat)
    offer = _offer(view, view.white ^ after.white)
    return Preview(offer, after, group_counts(view), group_counts(after))


def winning_steps(view: ViceVersiView, seat: int) -> tuple[str, ...]:
    """The moves that would win at once for `seat` if it were to move: its wins, or its threats."""
    if view.mover is None or not view.made:
        return ()
    own = view.position.discs(seat)
    return () if board.connected(own) else sorted_names(winning_moves(own, ALL ^ own))


def _offer(view: ViceVersiView, move: Move) -> Offer:
    kind = kind_of(move, view.made)
    line = board.between(move) if kind == "sandwich" else 0
    return Offer(move_name(move), kind, square_names(move), square_names(line))
