"""A deal and puzzles for each date: the same for everyone, worked out from the date alone."""

from collections.abc import Collection
from datetime import date, timedelta
from hashlib import sha256

from flipside.ai.opponent import opponent
from flipside.coach.hint import COACH_SEED
from flipside.coach.puzzle import Puzzle, puzzles
from flipside.core.match import Match

DEAL_GAME = "verso"
PUZZLE_GAMES = ("viceversi", "sunrise")
# Counted work, not time, so that the expert's score is the same on every device.
EXPERT_EFFORT = 1000


def daily_deal(day: str) -> Match:
    return Match(DEAL_GAME, 1, seed=_number(f"deal:{day}"))


def daily_puzzle(game: str, day: str) -> Puzzle:
    """Each pass through a game's puzzles is shuffled anew, and repeats none."""
    known = puzzles(game)
    cycle, place = divmod(date.fromisoformat(day).toordinal(), len(known))
    return sorted(known, key=lambda puzzle: _number(f"{game}:{cycle}:{puzzle.number}"))[place]


def expert_score(day: str) -> int:
    """What `expert` makes of the day's deal, seeing no more than a player does."""
    match = daily_deal(day)
    expert = opponent(DEAL_GAME, "expert", COACH_SEED, effort=EXPERT_EFFORT)
    while match.state.mover is not None:
        match.play(expert.choose(match.state.view(0)))
    return match.state.scores[0]


def streak(days_played: Collection[str], today: str) -> int:
    """Days in a row up to today. A streak stands until a whole day has been missed."""
    day = date.fromisoformat(today)
    if today not in days_played:
        day -= timedelta(days=1)
    length = 0
    while (day - timedelta(days=length)).isoformat() in days_played:
        length += 1
    return length


def _number(text: str) -> int:
    return int.from_bytes(sha256(f"daily:{text}".encode()).digest()[:6], "big")
