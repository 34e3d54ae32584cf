"""A deal and puzzles for each date: the same for everyone, worked out from the date alone."""

from collections.abc import Collection
from datetime import date, timedelta
from hashlib import sha256

from flipside.ai.opponent import opponent
from flipside.coach.hint import COACH_SEED
from flipside.coach.puzzle import Puzzle, puzzles, stored_lines
from flipside.core.match import Match
from flipside.core.words import quoted

DEAL_GAME = "verso"
AIMS = {"viceversi": "connect", "sunrise": "round"}
PUZZLE_GAMES = tuple(AIMS)
SCHEDULE_STARTS = date(2026, 12, 28)
"""A Monday. Earlier dates take their puzzles from the games' lists."""
LISTED_BEFORE_SCHEDULE = {"viceversi": 90, "sunrise": 77}
"""How long those lists were, so that adding to one changes no date."""
FIRST_NUMBER = 1001
"""The number of the schedule's first puzzle, well clear of the lists'."""
# Counted work, not time, so that the expert's score is the same on every device.
EXPERT_EFFORT = 1000
SHOWN_EXPERT_SCORES = {"2026-12-24": 46, "2026-12-25": 51, "2026-12-26": 46, "2026-12-27": 43}
"""What the first release's expert made of its days. That release showed these, and stored none."""
FIRST_MONTH = date(2026, 12, 1)
"""The calendar goes back no further."""


def daily_deal(day: str) -> Match:
    return Match(DEAL_GAME, 1, seed=_number(f"deal:{day}"))


def daily_puzzle(game: str, day: str) -> Puzzle:
    days_in = (date.fromisoformat(day) - SCHEDULE_STARTS).days
    return _scheduled(game, days_in) if days_in >= 0 else _from_the_lists(game, day)


def puzzle_numbered(game: str, number: int) -> Puzzle | None:
    """A puzzle of the game's list, or of its daily schedule."""
    if game in AIMS and day_of(number):
        return _scheduled(game, number - FIRST_NUMBER)
    return puzzles(game)[number - 1] if 1 <= number <= len(puzzles(game)) else None


def day_of(number: int) -> str | None:
    """The date of a scheduled puzzle, from its number. A puzzle of the lists has none."""
    days_in = number - FIRST_NUMBER
    is_dated = 0 <= days_in <= (date.max - SCHEDULE_STARTS).days
    return (SCHEDULE_STARTS + timedelta(days=days_in)).isoformat() if is_dated else None


def schedule(game: str) -> list[str]:
    """A line a day, in whole weeks: the plies, the position's link code, and the solutions."""
    return stored_lines(f"daily-{game}.tsv")


def _scheduled(game: str, days_in: int) -> Puzzle:
    """Past its last week, a schedule begins again."""
    lines = schedule(game)
    if not lines:
        raise ValueError(f"There is no daily puzzle of {quoted(game)}.")
    plies, code, *solutions = lines[days_in % len(lines)].split("\t")
    return Puzzle(game, FIRST_NUMBER + days_in, code, tuple(solutions), AIMS[game], int(plies))


def _from_the_lists(game: str, day: str) -> Puzzle:
    """Each pass through the list is shuffled anew, and repeats none."""
    known = puzzles(game)[: LISTED_BEFORE_SCHEDULE.get(game)]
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
