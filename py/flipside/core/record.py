"""`Match.dumps` and `Match.loads` as functions. The format itself is in `transcript.py`."""

from flipside.core.match import Match
from flipside.core.repair import Line
from flipside.core.transcript import END, STEPS, TITLE, VERSION

__all__ = ["END", "STEPS", "TITLE", "VERSION", "Line", "read_record", "write_record"]


def write_record(match: Match) -> str:
    return match.dumps()


def read_record(text: str | bytes) -> Match:
    return Match.loads(text)
