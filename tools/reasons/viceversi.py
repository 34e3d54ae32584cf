"""What each ViceVersi sentence must mean."""

from dataclasses import replace
from typing import Any

from flipside.ai.viceversi.proof import Prover
from flipside.games.viceversi import aids
from tools.reasons.claims import Case, Claims

CLAIMS = Claims()
says = CLAIMS.says
MOVE = r"([a-h1-8-]+|pass)"


def turn_of(state: Any, seat: int) -> Any:
    """The same discs, with that seat to move."""
    return replace(state, made=2 + seat, passes=0)


def count(state: Any, seat: int) -> int:
    return aids.group_counts(state.view(0))[seat]


def gain(state: Any, seat: int, move: str) -> int:
    return count(state, seat) - count(turn_of(state, seat).play(move), seat)


def best_gain(state: Any, seat: int) -> int:
    return max(gain(state, seat, move) for move in turn_of(state, seat).moves())


def wins(state: Any, seat: int) -> list[str]:
    state = turn_of(state, seat)
    return [move for move in state.moves() if state.play(move).winners == (seat,)]


def strays(state: Any, seat: int) -> int:
    return sum(len(group.squares) for group in aids.groups(state.view(0), seat)[1:])


def is_lost(state: Any, moves: int) -> bool:
    """Whether the mover loses within that many moves each. Two are left to the tested prover."""
    if moves > 1:
        return Prover().loses(state.discs(state.mover), 2 * moves)
    enemy, replies = 1 - state.mover, map(state.play, state.moves())
    return all(s.winners == (enemy,) or (s.mover == enemy and wins(s, enemy)) for s in replies)


def after(case: Case) -> Any:
    return case.state.play(case.move)


def instead(case: Case) -> Any:
    return case.state.play(case.better)


@says("It joins all your (rival's )?discs into one group, and (wins|loses)")
def ends(case: Case, rival: str | None, result: str) -> bool:
    winner = case.seat ^ (result == "loses")
    return after(case).winners == (winner,) and bool(rival) == (winner != case.seat)


@says("You have no sandwich and no gift")
def passes(case: Case) -> bool:
    return bool(case.state.moves() == ("pass",))


@says("It is the last move allowed, and draws the game")
def draws(case: Case) -> bool:
    return aids.moves_left(case.view) == 1 and not after(case).winners


@says("No move can stop your rival from connecting")
def hopeless(case: Case) -> bool:
    return is_lost(case.state, 1) and case.end_of_line().winners == (1 - case.seat,)


@says("It forces the win: whatever your rival does, you connect within # more moves?")
def forces(case: Case, moves: int) -> bool:
    return is_lost(after(case), moves) and case.end_of_line().winners == (case.seat,)


@says(f"It blocks a threat: your rival was about to connect with {MOVE}")
def blocks(case: Case, move: str) -> bool:
    return move in wins(case.state, 1 - case.seat) and not wins(after(case), 1 - case.seat)


@says(f"It makes a threat: unless your rival stops it, you connect with {MOVE}")
def threatens(case: Case, move: str) -> bool:
    is_shown = case.line[-1] == move and case.end_of_line().winners == (case.seat,)
    is_safe = not wins(after(case), 1 - case.seat)
    return is_shown and is_safe and move in wins(after(case), case.seat)


@says("It joins up your discs, from # groups to #")
def joins(case: Case, many: int, few: int) -> bool:
    return count(case.state, case.seat) == many > few == count(after(case), case.seat)


@says(f"It is a cut: your rival's best join was {MOVE}, and now none gains as much")
def cuts(case: Case, move: str) -> bool:
    enemy = 1 - case.seat
    gained = gain(case.state, enemy, move)
    return gained == best_gain(case.state, enemy) > best_gain(after(case), enemy)


@says("It cramps your rival, whose choice of moves falls from # to #")
def cramps(case: Case, many: int, few: int) -> bool:
    choices = (turn_of(case.state, 1 - case.seat).moves(), after(case).moves())
    return many > few and [len(set(moves) - {"pass"}) for moves in choices] == [many, few]


@says("It gathers strays: the discs outside your largest group fall from # to #")
def gathers(case: Case, many: int, few: int) -> bool:
    return strays(case.state, case.seat) == many > few == strays(after(case), case.seat)


@says(f"It prepares {MOVE}, a bigger join than any that you have now")
def prepares(case: Case, move: str) -> bool:
    return gain(after(case), case.seat, move) > best_gain(case.state, case.seat)


@says("It misses a move that connects at once")
def misses(case: Case) -> bool:
    return bool(instead(case).winners == (case.seat,) != after(case).winners)


@says(f"It overlooks a threat: your rival connects with {MOVE}")
def overlooks(case: Case, move: str) -> bool:
    return bool(after(case).play(move).winners == (1 - case.seat,))


@says(f"It walks into a forced loss, which begins with {MOVE}")
def loses(case: Case, move: str) -> bool:
    return is_lost(after(case).play(move), 2) and case.end_of_line().winners == (1 - case.seat,)


@says("It misses a quick forced win")
def lets_go(case: Case) -> bool:
    return is_lost(instead(case), 2) and not is_lost(after(case), 1)


@says(f"It lets your rival make a threat with {MOVE}")
def allows_threat(case: Case, move: str) -> bool:
    return bool(wins(after(case).play(move), 1 - case.seat))


@says("It is slow: it leaves you # groups, where the better move leaves #")
def is_slow(case: Case, many: int, few: int) -> bool:
    return count(after(case), case.seat) == many > few == count(instead(case), case.seat)


@says(f"It lets your rival join up with {MOVE}, from # groups to #")
def allows_join(case: Case, move: str, many: int, few: int) -> bool:
    enemy = 1 - case.seat
    return count(after(case), enemy) == many > few == count(after(case).play(move), enemy)


@says(f"It allows a cut: after {MOVE}, you have no join as good as {MOVE}")
def allows_cut(case: Case, move: str, lost: str) -> bool:
    return gain(after(case), case.seat, lost) > best_gain(after(case).play(move), case.seat)


@says("It leaves # discs? outside your largest group, where the better move leaves #")
def strands(case: Case, many: int, few: int) -> bool:
    return strays(after(case), case.seat) == many > few == strays(instead(case), case.seat)
