"""The links that lead to a game: a new one, or a saved one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from flipside.ai.opponent import LEVELS
from flipside.core.match import Match
from flipside.core.words import listed, quoted
from flipside.ui.play.game_screen import GameScreen
from flipside.ui.play.seats import DEFAULT_SEATS
from flipside.ui.saves.save import FRIEND, HUMAN

if TYPE_CHECKING:
    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link


def start(app: App, link: Link) -> GameScreen:
    seats = seats_in(link)
    match = Match(link["game"].lower(), len(seats), _items(link.get("options", "")), _seed_in(link))
    return begin(app, match, seats)


def resume(app: App, link: Link) -> GameScreen:
    return GameScreen(app, app.library.open(link["save"]))


def begin(app: App, match: Match, seats: tuple[str, ...], marks: Iterable[str] = ()) -> GameScreen:
    """Start the game that a link describes, in such a way that a reload does not start it again."""
    # An embed's address cannot change, so it carries on with whatever was last played in it.
    if app.embed is not None and (earlier := app.library.listing().saves):
        return resume(app, {"save": earlier[0].summary.id})
    saved = app.library.create(match, seats, marks=marks)
    app.rename({"save": saved.id})
    return GameScreen(app, saved)


def seats_in(link: Link, default: tuple[str, ...] = DEFAULT_SEATS) -> tuple[str, ...]:
    seats = _items(link.get("seats", "")) or default
    for seat in seats:
        if seat not in (HUMAN, FRIEND, *LEVELS):
            allowed = listed((HUMAN, *LEVELS), "or")
            raise ValueError(f"A seat cannot be {quoted(seat)}. Choose {allowed}.")
    return seats


def _items(text: str) -> tuple[str, ...]:
    return tuple(text.lower().replace(",", " ").split())


def _seed_in(link: Link) -> int | None:
    if not (seed := link.get("seed")):
        return None
    try:
        return int(seed)
    except ValueError:
        raise ValueError(f"A seed is a whole number, not {quoted(seed)}.") from None
