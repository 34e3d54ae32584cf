"""The links that lead to online play."""

from functools import partial

from flipside.ai.scale import LEVELS
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.online.invitation import OPEN, Invitation, read_invitation
from flipside.online.room import DamagedGame
from flipside.ui.online.joining import JoinScreen
from flipside.ui.online.lounge import Lounge
from flipside.ui.online.mirror import go_on_by_link
from flipside.ui.online.stored import StoredDrawer, forget_old_games
from flipside.ui.online.table import OnlineScreen
from flipside.ui.players.people import FRIEND, HUMAN, ONLINE
from flipside.ui.screens.game.opening import match_in, seats_in
from flipside.ui.screens.game.screen import GameScreen
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen


def open_link(app: App, link: Link) -> Screen:
    if "save" in link:
        return _resume(app, link["save"])
    return _join(app, link["join"]) if "join" in link else _host(app, link)


def _host(app: App, link: Link) -> Screen:
    _check_is_offered(app)
    seats = seats_in(link)
    match = match_in(link, len(seats))
    if seats.count(HUMAN) != 1 or not all(who in (HUMAN, ONLINE, *LEVELS) for who in seats):
        raise Refusal(_("An online table has one person here, friends online and computers."))
    return _open_table(app, match, seats, _lounge(app))


def _open_table(app: App, match: Match, seats: tuple[str, ...], lounge: Lounge) -> Screen:
    notary, name = lounge.carrier.notary, app.settings.name.strip()
    secret = notary.new_secret()
    sitters = [{HUMAN: notary.public_key(secret), ONLINE: OPEN}.get(who, who) for who in seats]
    match.names = tuple(name if who == HUMAN else "" for who in seats)
    game = lounge.enter(Invitation.to(match, sitters, notary.new_secret()))
    lounge.join(game, secret)
    app.rename({"save": game.id})
    return OnlineScreen(app, lounge, game)


def _join(app: App, code: str) -> Screen:
    invitation = read_invitation(code)
    _check_is_offered(app)
    id = invitation.identity
    if app.library.has(id) or StoredDrawer(app.storage, id).read():
        app.rename({"save": id})
        return _resume(app, id)
    return _open_invitation(app, invitation, _lounge(app))


def _open_invitation(app: App, invitation: Invitation, lounge: Lounge) -> Screen:
    game = lounge.enter(invitation)
    if OPEN not in invitation.seats and lounge.find_key(game):
        lounge.join(game)
        app.rename({"save": game.id})
        return OnlineScreen(app, lounge, game)
    return JoinScreen(app, lounge, game)


def _resume(app: App, id: str) -> Screen:
    save, drawer = app.library.find(id), StoredDrawer(app.storage, id)
    if save and save.deleted:
        app.library.undelete(id)
    forget_old_games(app.library)
    if not drawer.read() or not app.host.relays:
        return _as_ordinary_game(app, id)
    return _reopen(app, id, _lounge(app))


def _reopen(app: App, id: str, lounge: Lounge) -> Screen:
    try:
        game = lounge.open(id)
    except DamagedGame as damage:
        app.host.later(0, app.background(partial(app.alert, str(damage))))
        return _as_ordinary_game(app, id)
    if game.mirror.has_gone_by_link:
        lounge.said_something()
        return _as_ordinary_game(app, id)
    return OnlineScreen(app, lounge, game)


def _as_ordinary_game(app: App, id: str) -> Screen:
    """With no key, or no relay on this site, an unfinished game can go on only by link."""
    saved = app.library.open(id)
    if saved.mover is not None and ONLINE in saved.seats:
        go_on_by_link(app.library, saved)
    if FRIEND in saved.seats or saved.mover is None:
        StoredDrawer(app.storage, id).erase()
    return GameScreen(app, saved)


def wake(app: App) -> None:
    """Follow the games in progress, whatever is on show."""
    _lounge(app).follow_stored_games()


def _check_is_offered(app: App) -> None:
    if app.embed is not None or not app.host.relays:
        raise Refusal(_("This page has no online play. You can still play a friend by link."))


def _lounge(app: App) -> Lounge:
    if not isinstance(app.background_task, Lounge):
        app.background_task = Lounge(app, app.host.open_carrier())
    return app.background_task
