"""The ways out of an online game, before it begins and after."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.markup import Child, h
from flipside.online.status import GamePhase, GameStatus, Role
from flipside.ui.kit.widgets import Action, button
from flipside.ui.online.followed import FollowedGame
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Sheet


def way_out(followed: FollowedGame) -> Action | None:
    """Cancelling, leaving or resigning, whichever tells the others that this player has gone."""
    status, game = followed.status, followed.game
    if not followed.has_key or followed.has_ended:
        return None
    if status.phase is GamePhase.LOBBY:
        if status.hands_out_seats:
            return Action("close", _("Cancel the invitation"), partial(followed.act, game.cancel))
        return Action("close", _("Leave the table"), partial(followed.act, game.leave))
    if status.seat is None or status.seats[status.seat].is_taken_over:
        return None
    return Action("flag", _("Resign"), partial(followed.act, game.resign))


def offer_to_leave(app: App, followed: FollowedGame, delete: Callable[[], None]) -> None:
    """A deleted game would leave the others waiting for ever."""
    leave = way_out(followed)
    if leave is None:
        delete()
        return
    is_in_lobby = followed.status.phase is GamePhase.LOBBY

    def leave_and_delete() -> None:
        leave.run()
        delete()

    def draw() -> Child:
        label = leave.label if is_in_lobby else _("Resign and delete")
        return [
            h("p", _("If you only delete it, the others are not told, and go on waiting for you.")),
            h(
                "div.stack",
                button(label, leave_and_delete, kind="primary", glyph=leave.glyph),
                button(_("Only delete it"), delete, glyph="delete"),
            ),
        ]

    app.open_dialog(Sheet(_("This game is not over"), draw))


def why_no_game(status: GameStatus) -> str:
    if status.phase is GamePhase.CANCELLED:
        return _("This game was called off.")
    if status.role is Role.REMOVED:
        return _("The host has removed you from this table.")
    if status.role is Role.LEFT:
        return _("You have left this table.")
    return _("Someone else took the last seat just before you.")
