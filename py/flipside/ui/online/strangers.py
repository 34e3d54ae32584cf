"""What differs at a table with a stranger: its lobby, and hiding them."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.core.words import sentences
from flipside.markup import Node, h
from flipside.online.aliases import alias_of
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.widgets import Action, button
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.leaving import way_out
from flipside.ui.players.people import HUMAN
from flipside.ui.players.rivals import MATCHED
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.storage.entries import Noted


def what_strangers_see() -> str:
    names = _("Here everyone has a made-up name, and can send only set phrases.")
    return sentences([names, _("Anyone can watch these games, and relays see your IP address.")])


def draw_open_table(app: App, followed: FollowedGame) -> Node:
    game, clock = followed.invitation.game, followed.invitation.clock
    if clock and clock.days:
        advice = _("You may close this page. Look in each day, to see if the game has begun.")
    else:
        advice = _("Keep Flipside open. You will be told when the game begins.")

    def leave() -> None:
        followed.act(followed.game.leave)
        app.go({"tables": game}, replace=True)

    is_host, host = followed.status.is_host, alias_of(followed.invitation.host)
    computer = fragment_of({"game": game, "seats": f"{HUMAN},{MATCHED}"})
    words = h(
        "div.stack.lobby-people",
        clock and h("p", clock.words),
        followed.status.is_sent and h("p", advice),
        h("a.button.primary", _("Play the computer meanwhile"), href=computer),
        button(_("Leave the table"), leave, kind="quiet"),
        h("p.small", what_strangers_see()),
    )
    heading = _("Your table is open") if is_host else _("You are at {name}’s table", name=host)
    return h("div.cover.lobby", h("section.box.lobby-card.has-no-link", h("h2", heading), words))


def hide_opponent(app: App, followed: FollowedGame) -> Action | None:
    def leave() -> None:
        if way := way_out(followed):
            way.run()
        followed.act(lambda: None)

    others = set(followed.game.facts.seating.people.values()) - {followed.game.room.key}
    if not followed.invitation.among_strangers or followed.status.seat is None:
        return None
    return next((ask_to_hide(app, key, leave) for key in others - followed.game.hidden), None)


def ask_to_hide(app: App, key: str, then: Callable[[], None]) -> Action:
    def hide() -> None:
        app.storage.hidden.put("", {key: Noted()})
        app.storage_changed()
        then()

    label = _("Hide {name}", name=alias_of(key))
    why = _("You will not meet this player again. If you are playing them here, you resign.")
    return Action("eye", label, partial(confirm, app, label, why, Action("eye", _("Hide"), hide)))
