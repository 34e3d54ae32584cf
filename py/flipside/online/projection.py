"""An online game as an ordinary match, for the table and the library."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from flipside.core.contract import CHANCE
from flipside.core.match import Match
from flipside.core.setup import Setup


def project(
    setup: Setup,
    steps: Sequence[str],
    resigned: Iterable[tuple[int, int]],
    cheats: Iterable[int] = (),
    earlier: Match | None = None,
) -> Match:
    """`resigned` counts moves. What it shares with `earlier` is not played again."""
    match = Match.from_setup(setup)
    pairs = zip(earlier.history if earlier else (), steps, strict=False)
    match.history = [played for played, _step in takewhile(lambda p: p[0].step == p[1], pairs)]
    if match.history:
        match.state = match.history[-1].beats[-1].state
    for step in steps[len(match.history) :]:
        match.append(step)
    starts = [at for at, played in enumerate(match.history) if played.mover != CHANCE]
    places = {seat: [*starts, len(steps)][moves] for seat, moves in resigned}
    if cheaters := sorted(cheats):
        return _with_cheats(match, places, cheaters, starts)
    for seat, place in places.items():
        match.resign(seat, after=place)
    return match


def _with_cheats(
    match: Match, places: dict[int, int], cheats: list[int], starts: list[int]
) -> Match:
    """A record has no word for a cheat, so they have resigned: before the last move at latest."""
    made, most = len(match.history), match.players - 1
    gone = [*cheats, *(seat for seat in places if seat not in cheats)][:most]
    if match.is_over and len(gone) == most:
        if not places and set(cheats).isdisjoint(match.winners):
            return match
        made = starts[-1]
        match = Match.from_setup(match.setup, match.steps[:made])
    latest = starts[-1] if match.is_over else made
    order = sorted((min(places.get(seat, latest), latest), seat) for seat in gone)
    for count, (place, seat) in enumerate(order, 1):
        match.resign(seat, after=made if count == most else place)
    return match


def winners_of(match: Match, cheats: Iterable[int]) -> tuple[int, ...]:
    """If a cheat stopped the game, whoever was ahead."""
    gone = {*cheats, *(each.seat for each in match.resigned)}
    if match.is_over:
        return tuple(seat for seat in match.winners if seat not in gone)
    scores = {seat: score for seat, score in enumerate(match.state.scores) if seat not in gone}
    return tuple(seat for seat in scores if scores[seat] == max(scores.values()))
