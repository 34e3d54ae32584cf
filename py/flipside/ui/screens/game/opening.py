"""The links that lead to a game: a new one, or a saved one."""

import re

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.limits import MAX_SEED_DIGITS
from flipside.core.match import Match
from flipside.core.words import quoted
from flipside.ui.library.game import GameDetails
from flipside.ui.play.spoilers import check_saved, mark_twins
from flipside.ui.players.marks import BRANCH, Mark
from flipside.ui.players.people import DEFAULT_SEATS, checked_seats, lone_seat, renamed
from flipside.ui.screens.game.screen import GameScreen
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.storage.usual import USUAL, usual_setup


def start(app: App, link: Link) -> GameScreen:
    names: tuple[str, ...] = ()
    if link.get("seats", "").lower() == USUAL:
        seats, options, names = usual_setup(app.storage, link["game"].lower())
        if names and (own := lone_seat(seats)) is not None:
            names = renamed(names, len(seats), own, app.settings.name)
        link = {"options": ",".join(options), **link, "seats": ",".join(seats)}
    seats = seats_in(link)
    match = match_in(link, len(seats))
    match.names = names
    if "seed" in link:
        mark_twins(app.library, match)
    return begin(app, match, seats, is_known="seed" in link and app.library.has_seen(match))


def match_in(link: Link, players: int) -> Match:
    options, position = _items(link.get("options", "")), link.get("position") or None
    return Match(link["game"].lower(), players, options, _seed_in(link), position=position)


def resume(app: App, id: str) -> GameScreen:
    saved = app.library.open(id)
    check_saved(app.library, saved)
    return GameScreen(app, saved)


def begin(app: App, match: Match, seats: tuple[str, ...], *, is_known: bool) -> GameScreen:
    """Start the game that a link describes, in such a way that a reload does not start it again."""
    is_given = is_known or match.move_count > 0
    saved = app.library.start(match, seats, GameDetails([Mark(BRANCH)] * is_given))
    app.rename({"save": saved.id})
    return GameScreen(app, saved)


def seats_in(link: Link, default: tuple[str, ...] = DEFAULT_SEATS) -> tuple[str, ...]:
    seats = _items(link.get("seats", "")) or default
    return checked_seats(seats, len(seats))


def _items(text: str) -> tuple[str, ...]:
    return tuple(text.lower().replace(",", " ").split())


def _seed_in(link: Link) -> int | None:
    if not (seed := link.get("seed")):
        return None
    if not re.fullmatch(rf"[-+]?\d(_?\d){{0,{MAX_SEED_DIGITS}}}", seed):
        raise Refusal(_("A seed is a whole number, not {given}.", given=quoted(seed)))
    return int(seed)
