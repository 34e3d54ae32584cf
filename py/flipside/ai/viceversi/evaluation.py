"""What each move is worth at a glance: exactly where the game is about to end, else as learned.

A value is the log-odds of a win. A proved win is worth `WIN` less the number of moves that the
game then lasts, so that quick wins and slow losses are preferred.
"""

from collections.abc import Sequence
from math import tanh

from flipside.ai.viceversi.features import (
    ENEMY_BRIDGES,
    ENEMY_STRAY_GROUPS,
    OWN_STRAY_GROUPS,
    describe,
)
from flipside.ai.viceversi.network import Network
from flipside.games.viceversi.board import ALL, Bitboard
from flipside.games.viceversi.moves import MOST_GROUPS_JOINED, winning_moves
from flipside.games.viceversi.notation import Move
from flipside.games.viceversi.rules import MOVE_LIMIT

WIN = 1000
PROVED = WIN - MOVE_LIMIT - 1
"""Values beyond this, either way, are certain."""
DRAW = 0.0


def chances(value: float) -> float:
    return (1 + tanh(value / 2)) / 2


def glance(network: Network, own: Bitboard, made: int, moves: Sequence[Move]) -> list[float]:
    """Each move's value to the owner of `own`, who is to move after `made` moves."""
    win = WIN - made - 1
    values: list[float] = []
    for move, counts in zip(moves, describe(own, moves), strict=True):
        if not counts[OWN_STRAY_GROUPS]:
            values.append(win)
        elif not counts[ENEMY_STRAY_GROUPS]:
            values.append(-win)
        elif made + 1 == MOVE_LIMIT:
            values.append(DRAW)
        elif _loses_at_once(own ^ move, counts):
            values.append(1 - win)
        else:
            values.append(network.judge(counts))
    return values


def _loses_at_once(own: Bitboard, counts: bytes) -> bool:
    """Every sandwich that wins has a bridge at one end, and a gift mends only one stray."""
    strays = counts[ENEMY_STRAY_GROUPS]
    if not counts[ENEMY_BRIDGES]:
        return strays == 1 and bool(winning_moves(ALL ^ own, own))
    return strays == 1 or (strays < MOST_GROUPS_JOINED and bool(winning_moves(ALL ^ own, own)))
