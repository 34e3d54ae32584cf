"""A link that carries a whole game: to step through, to play on from, or sent by a friend."""

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.link import decode
from flipside.core.words import quoted
from flipside.ui.play.spoilers import check_copy
from flipside.ui.players.people import against_computers
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen


def open_record(app: App, link: Link) -> Screen:
    view, sent = link.get("view", "").lower(), decode(link["record"])
    if not view and app.embed is None:
        from flipside.ui.screens.incoming import open_incoming

        return open_incoming(app, sent)
    if view not in ("", "play", "replay"):
        raise Refusal(_("A link cannot have {given}.", given=f"view={quoted(view)}"))
    match = sent.match
    is_known = app.library.has_seen(match)
    # A deal that is only handed over to be played has not been seen yet.
    check_copy(app.library, match, stays_known=view == "replay" or match.move_count > 0)
    if view == "replay" or (not view and match.is_over):
        if match.is_over and app.embed is None:
            # The worker can fetch and import its part while the page imports its own.
            app.thinker.ask(match.game.id, "prepare", lambda _none: None, view=match.state.view(0))
        from flipside.ui.screens.review.screen import ReviewScreen

        return ReviewScreen(app, match, None)
    from flipside.ui.screens.game.opening import begin, seats_in

    alone = against_computers(match.state.mover or 0, match.players)
    return begin(app, match, seats_in(link, alone), is_known=is_known)
