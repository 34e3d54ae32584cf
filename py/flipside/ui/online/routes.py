"""The links that lead to online play."""

from flipside.core.clock import read_clock
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.online.invitation import (
    OPEN,
    Invitation,
    OldInvitation,
    read_invitation,
    read_seat_code,
)
from flipside.online.status import Role
from flipside.ui.library.online import forget_old_keys
from flipside.ui.online.by_link import ByLinkScreen, from_first_format, go_on_by_link
from flipside.ui.online.joining import JoinScreen
from flipside.ui.online.play import OnlinePlay
from flipside.ui.online.table import OnlineScreen
from flipside.ui.players.people import FRIEND, HUMAN, ONLINE, check_online_seats
from flipside.ui.screens.game.opening import match_in, seats_in
from flipside.ui.screens.game.screen import GameScreen
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen


def open_link(app: App, link: Link) -> Screen:
    if "save" in link:
        return _resume(app, link["save"])
    if "seat" in link:
        return _take_seat(app, link["seat"])
    return _visit(app, link["join"], link.get("at", "")) if "join" in link else _host(app, link)


def online_play(app: App) -> OnlinePlay:
    """From its first use, it follows every game in progress, whatever is on show."""
    if not isinstance(app.background_task, OnlinePlay):
        app.background_task = OnlinePlay(app, app.host.open_device())
        app.host.later(0, app.background(app.background_task.storage_changed))
    return app.background_task


def _host(app: App, link: Link) -> Screen:
    check_is_offered(app)
    seats = seats_in(link)
    check_online_seats(seats)
    match, play = match_in(link, len(seats)), online_play(app)
    crypto, name = play.device.crypto, app.settings.name.strip()
    secret = crypto.new_secret()
    host = crypto.public_key(secret)
    sitters = [{HUMAN: host, ONLINE: OPEN}.get(who, who) for who in seats]
    match.names = tuple(name if who == HUMAN else "" for who in seats)
    clock = read_clock(link.get("clock", ""))
    followed = play.visit(Invitation.to(match, sitters, host, crypto.new_secret(), clock))
    play.join(followed, secret)
    return OnlineScreen(app, play, followed)


def _visit(app: App, code: str, place: str) -> Screen:
    try:
        invitation = read_invitation(code)
    except OldInvitation as old:
        if app.embed is None and _is_stored(app, old.identity):
            return _resume(app, old.identity)
        raise
    if app.embed is None and _is_stored(app, id := invitation.identity):
        followed = online_play(app).open(id)
        save = app.library.find(id)
        is_whole = save is not None and (save.summary.mover is None or FRIEND in save.summary.seats)
        if (followed and not followed.never_began) or is_whole:
            return _resume(app, id)
    check_is_offered(app)
    play = online_play(app)
    followed = play.visit(invitation)
    if place == "watch":
        return OnlineScreen(app, play, followed)
    return JoinScreen(app, play, followed, place)


def _is_stored(app: App, id: str) -> bool:
    return app.library.has(id) or bool(app.storage.online.records(id))


def _take_seat(app: App, code: str) -> Screen:
    invitation, secret = read_seat_code(code)
    check_is_offered(app)
    id, play, records = invitation.identity, online_play(app), app.storage.online
    here = play.open(id)
    if here and here.game.secret != secret and here.status.role is Role.SEATED:
        raise Refusal(_("This browser already has another seat at that table."))
    records.begin(id, invitation.code(), secret)
    if here and here.game.secret != secret:
        here.act(here.game.leave)
        records.close(id, here.game.secret)
    app.keep_storage()
    return _resume(app, id)


def _resume(app: App, id: str) -> Screen:
    library, play = app.library, online_play(app)
    forget_old_keys(library)
    app.rename({"save": id})
    save = library.find(id)
    if save and FRIEND in save.summary.seats:
        library.storage.online.close(id)
    try:
        if followed := play.open(id):
            return OnlineScreen(app, play, followed)
    except OldInvitation:
        saved = from_first_format(library, id, play.device.crypto)
        go_on_by_link(library, saved)
        return (
            ByLinkScreen(app, saved, _began_earlier)
            if FRIEND in saved.seats
            else GameScreen(app, saved)
        )
    return _without_key(app, id)


def _without_key(app: App, id: str) -> Screen:
    saved = app.library.open(id)
    if saved.has_stand_ins:
        from flipside.ui.screens.review.screen import open_saved

        if saved.mover is not None:
            words = _("This browser no longer has your seat. This is the game as you last saw it.")
            app.host.later(0, app.background(lambda: app.alert(words)))
        return open_saved(app, id)
    if saved.mover is None or ONLINE not in saved.seats:
        return GameScreen(app, saved)
    go_on_by_link(app.library, saved)
    return ByLinkScreen(app, saved, _lost_key)


def _began_earlier() -> str:
    return _(
        "This game began in an older Flipside, so it goes on by link. Send one after each move."
    )


def _lost_key() -> str:
    return _("This game’s online part is damaged, so it goes on by link.")


def check_is_offered(app: App) -> None:
    if app.embed is not None or not app.host.relays:
        raise Refusal(_("This page has no online play. You can still play a friend by link."))
