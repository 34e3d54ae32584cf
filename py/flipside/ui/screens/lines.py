"""A line of play, as a match that a table can show."""

from collections.abc import Iterable

from flipside.core.contract import CHANCE
from flipside.core.match import Match


def with_line(before: Match, line: Iterable[str]) -> Match:
    match = before.until(len(before.history))
    for step in line:
        match.play(step)
    return before_next_round(match)


def before_next_round(match: Match) -> Match:
    """Cuts off a new deal, and the beat that clears the table. It cannot then be played on."""
    moves = [step for step, played in enumerate(match.history) if played.mover != CHANCE]
    # One card drawn belongs to the move; more are a new deal.
    if match.game.has_secret_hands and moves and len(match.history) - moves[-1] > 2:
        last = match.history[moves[-1]]
        match.history[moves[-1] :] = [last._replace(beats=last.beats[:-1])]
        match.state = last.beats[-2].state
    return match
