"""Calling a player to a game that has begun while they were elsewhere."""

from functools import partial

from flipside.core.language import _
from flipside.markup import h
from flipside.ui.kit.sounds import Cue
from flipside.ui.kit.widgets import button
from flipside.ui.online.followed import FollowedGame
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Sheet


def tell_of_arrival(app: App, followed: FollowedGame) -> None:
    name = followed.saved.names[followed.status.seat == 0]
    go = button(_("Go to the game"), partial(app.go, {"save": followed.id}), kind="primary")
    words = h("p", _("Your game of {game} has begun, and it has a clock.", game=followed.title))
    app.open_dialog(Sheet(_("{name} has come to play", name=name), lambda: (words, go)))
    app.sound(Cue.SCORE)
