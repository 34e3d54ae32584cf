"""Forced wins as a puzzle needs them: which moves win, how fast, and the line of best play."""

from flipside.ai.viceversi.proof import Prover
from flipside.games.viceversi.board import Bitboard
from flipside.games.viceversi.notation import Move
from flipside.games.viceversi.rules import MOVE_LIMIT
from flipside.games.viceversi.state import ViceVersiState


def winning_first_moves(prover: Prover, state: ViceVersiState, plies: int) -> list[Move]:
    own, plies = state.discs(state.made % 2), min(plies, MOVE_LIMIT - state.made)
    return [move for move in state.legal_moves() if prover.wins_with(own, move, plies)]


def winning_line(prover: Prover, state: ViceVersiState, plies: int) -> list[Move]:
    """The longest defence and the quickest win, for a side to move that loses within `plies`."""
    line: list[Move] = []
    defender = state.mover
    while (seat := state.mover) is not None:
        find = _longest_defence if seat == defender else _quickest_win
        line.append(find(prover, state.discs(seat), state.legal_moves(), plies - len(line)))
        state = state.after(line[-1])
    return line


def refutation(prover: Prover, state: ViceVersiState, plies: int) -> Move:
    """A move by which the side to move outlasts `plies`: a quick win, if it has one."""
    own = state.discs(state.made % 2)
    for attack in (1, 3):
        if wins := winning_first_moves(prover, state, attack):
            return wins[0]
    # Looking a little further finds a defence that does not merely put off the loss.
    moves = state.legal_moves()
    return next(
        move
        for depth in (max(plies, 4), plies, 0)
        for move in moves
        if not depth or not prover.loses_with(own, move, depth)
    )


def _quickest_win(prover: Prover, own: Bitboard, moves: list[Move], plies: int) -> Move:
    depths = range(1, plies + 1)
    return next(move for depth in depths for move in moves if prover.wins_with(own, move, depth))


def _longest_defence(prover: Prover, own: Bitboard, moves: list[Move], plies: int) -> Move:
    depths = range(plies - 1, 0, -1)
    holding = (move for n in depths for move in moves if not prover.loses_with(own, move, n))
    return next(holding, moves[0])
