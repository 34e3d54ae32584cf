"""Positions drawn as text, and positions from random games."""

from random import Random

from hypothesis import strategies as st

from flipside.games.viceversi.board import ALL, connected
from flipside.games.viceversi.state import ViceVersiState


def position(diagram, made=10):
    """Rank 8 comes first, with `W` for white and `.` for black. White moves if `made` is even."""
    squares = "".join(reversed(diagram.split()))
    assert len(squares) == 64
    return ViceVersiState(
        sum(1 << index for index, disc in enumerate(squares) if disc == "W"), made
    )


def played(steps):
    state = ViceVersiState()
    for step in steps.split():
        state = state.play(step)
    return state


def random_game(seed):
    """The steps of a random game, and the state before each and after the last."""
    rng, steps, states = Random(seed), [], [ViceVersiState()]
    while states[-1].mover is not None:
        steps.append(rng.choice(states[-1].moves()))
        states.append(states[-1].play(steps[-1]))
    return steps, states


def random_board(seed):
    """Any colouring, often lopsided: it holds rings that real games seldom make."""
    rng = Random(seed)
    white = rng.getrandbits(64)
    for _ in range(rng.randrange(3)):
        white &= rng.getrandbits(64) | rng.getrandbits(64)
    return ViceVersiState(white, rng.choice((10, 11)))


seeds = st.integers(0, 2**32)
late_positions = st.builds(lambda seed, back: random_game(seed)[1][-back], seeds, st.integers(2, 9))
any_positions = late_positions | seeds.map(random_board).filter(
    lambda state: not connected(state.white) and not connected(ALL ^ state.white)
)

BLACK_MUST_PASS = (
    "c5 d5-d7 a1-c1 e4-e6 c6 e2-e8 b2-b4 f3-h3 f6-h6 a8-c8 g5-g7 d1-f1 a5-a7 a3 f6 c1-h1 c3-e3 "
    "b7-f7 g2 c4-g4 g6 c5-f5 h6 b5-g5 h5"
)
NOBODY_CAN_MOVE = "WWWW.... " * 4 + "....WWWW " * 4
# Black has a ring round d4.
RING = "W.WWWWW. WWWWWWWW WWWWWWWW WW...WWW WW.W.W.W WW...WWW WWWWWWW. WWWWWW.W"
# Black's main group hangs together at e3, and White has a stray in the corner at h8.
BOTTLENECK = """
    ......WW
    ........
    ........
    ........
    WWWW.WWW
    WW.W.WWW
    WWWW.WWW
    WWWW...W
"""


def forces_win(state, seat, plies):
    """The plain definition, from the public interface alone."""
    if state.mover is None or not plies:
        return state.winners == (seat,)
    outcomes = (forces_win(state.play(step), seat, plies - 1) for step in state.moves())
    return any(outcomes) if state.mover == seat else all(outcomes)
