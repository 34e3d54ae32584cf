"""ViceVersi's rules of thumb. Each marks the discs that a move leaves its side."""

from collections.abc import Callable
from functools import partial

from flipside.coach.idea import Idea, Marks
from flipside.core.language import N_
from flipside.games.viceversi.board import ALL, Bitboard, connected, groups, largest
from flipside.games.viceversi.moves import links, sandwiches, winning_moves
from flipside.games.viceversi.notation import move_name
from flipside.games.viceversi.state import ViceVersiView

CENTRE = 0x0000_3C3C_3C3C_0000
"""From c3 to f6."""


def _is_safe(own: Bitboard) -> bool:
    enemy = ALL ^ own
    return connected(own) or not (connected(enemy) or winning_moves(enemy, own))


def _threat(own: Bitboard) -> int:
    return 2 if connected(own) else _is_safe(own) and bool(winning_moves(own, ALL ^ own))


def _lead_in_groups(own: Bitboard) -> int:
    return len(groups(ALL ^ own)) - len(groups(own))


def _marks(mark: Callable[[Bitboard], int], view: ViceVersiView) -> Marks:
    own = view.position.discs(view.seat)
    return {move_name(move): mark(own ^ move) for move in view.position.legal_moves()}


def _idea(id: str, name: str, mark: Callable[[Bitboard], int]) -> Idea:
    return Idea(id, name, partial(_marks, mark))


# Translators: these name the ideas that the course teaches.
IDEAS = (
    _idea("block", N_("Stop the threat"), _is_safe),
    _idea("threat", N_("Threaten to connect"), _threat),
    _idea("race", N_("Count both sides"), _lead_in_groups),
    _idea("cramp", N_("Spoil their sandwiches"), lambda own: -len(sandwiches(ALL ^ own, own))),
    _idea("links", N_("Make safe links"), lambda own: links(own).bit_count()),
    _idea("centre", N_("Take the centre"), lambda own: (own & CENTRE).bit_count()),
    _idea("main-group", N_("Grow one big group"), lambda own: largest(own)[0]),
)
