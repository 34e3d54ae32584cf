"""A link that carries a whole game: to step through, to play on from, or sent by a friend."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flipside.core.link import decode
from flipside.core.words import counted, quoted
from flipside.ui.play.seats import DEFAULT_LEVEL
from flipside.ui.saves.save import HUMAN

if TYPE_CHECKING:
    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link
    from flipside.ui.shell.screen import Screen


def open_record(app: App, link: Link) -> Screen:
    view = link.get("view", "").lower()
    if not view and app.embed is None:
        from flipside.ui.screens.incoming import open_incoming

        return open_incoming(app, link)
    match = decode(link["record"]).match
    mover = match.state.mover
    if view == "replay" or (not view and mover is None):
        from flipside.ui.screens.review import ReviewScreen

        return ReviewScreen(app, match, None)
    if view not in ("", "play"):
        raise ValueError(f"A link cannot have view={quoted(view)}. Choose play or replay.")
    from flipside.ui.screens.play import begin, seats_in

    alone = tuple(HUMAN if seat == (mover or 0) else DEFAULT_LEVEL for seat in range(match.players))
    seats = seats_in(link, alone)
    if len(seats) != match.players:
        raise ValueError(f"This game has {counted(match.players, 'seat')}, not {len(seats)}.")
    return begin(app, match, seats, ["branch"] if match.move_count else [])
