"""The levels below expert. Each plays the best of the moves or lines that it happens to notice."""

from random import Random

from flipside.ai.budget import Budget
from flipside.ai.viceversi.evaluation import PROVED, glance
from flipside.ai.viceversi.network import trained_network
from flipside.ai.viceversi.thinking import choose_move
from flipside.games.viceversi.board import ALL, between, connected, groups
from flipside.games.viceversi.notation import Move
from flipside.games.viceversi.state import ViceVersiState

BEGINNER_ATTENTION = 0.22
CASUAL_ATTENTION = 0.45
FEWEST_NOTICED = 3
NOVICE_NOTICES = 2
NOVICE_SPOTS_A_WIN = 0.5
STRONG_SHARE, STRONG_VISITS = 0.08, 16


def choose(state: ViceVersiState, level: str, budget: Budget, rng: Random) -> Move:
    if level == "strong":
        return choose_move(state, budget, rng, STRONG_SHARE, STRONG_VISITS)
    glances = {"novice": novice_move, "beginner": beginner_move, "casual": casual_move}
    return glances[level](state, rng)


def novice_move(state: ViceVersiState, rng: Random) -> Move:
    """Thinks as a beginner does, but about two moves only, and may overlook its own win."""
    own, moves = state.discs(state.made % 2), state.legal_moves()
    wins = [move for move in moves if connected(own ^ move)]
    if wins and rng.random() < NOVICE_SPOTS_A_WIN:
        return wins[0]
    playable = [move for move in moves if not connected(ALL ^ own ^ move)] or moves
    noticed = _noticed(playable, 0, rng)[:NOVICE_NOTICES]
    return min(noticed, key=lambda move: len(groups(own ^ move)))


def beginner_move(state: ViceVersiState, rng: Random) -> Move:
    """Joins up its own groups, and overlooks what the enemy is about to do."""
    own, moves = state.discs(state.made % 2), state.legal_moves()
    wins = [move for move in moves if connected(own ^ move)]
    playable = wins or [move for move in moves if not connected(ALL ^ own ^ move)] or moves
    noticed = _noticed(playable, BEGINNER_ATTENTION, rng)
    return min(noticed, key=lambda move: len(groups(own ^ move)))


def casual_move(state: ViceVersiState, rng: Random) -> Move:
    """Judges both sides' shape and sees a win in one for either, but looks no further."""
    own, moves = state.discs(state.made % 2), state.legal_moves()
    values = dict(zip(moves, glance(trained_network(), own, state.made, moves), strict=True))
    wins = [move for move in moves if values[move] > PROVED]
    playable = wins or [move for move in moves if values[move] > -PROVED] or moves
    return max(_noticed(playable, CASUAL_ATTENTION, rng), key=values.__getitem__)


def _noticed(moves: list[Move], attention: float, rng: Random) -> list[Move]:
    """The share of the moves that catch the eye. Gifts and long sandwiches do so less often."""

    def time_to_spot(move: Move) -> float:
        return rng.expovariate(1) * (1 if between(move).bit_count() == 1 else 2)

    return sorted(moves, key=time_to_spot)[: max(FEWEST_NOTICED, round(attention * len(moves)))]
