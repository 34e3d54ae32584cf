"""Starts a real game from a position, against the computer or a friend."""

from flipside.ai.scale import LEVELS
from flipside.core.language import _
from flipside.core.link import encode
from flipside.core.match import Match
from flipside.markup import Child, h
from flipside.ui.dialogs.portraits import rival_choices
from flipside.ui.kit.widgets import button, choice
from flipside.ui.players.people import FRIEND, HUMAN
from flipside.ui.players.rivals import DEFAULT_LEVEL
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog


class PlayOnDialog(Dialog):
    def __init__(self, app: App, match: Match, names: tuple[str, ...]) -> None:
        self._app, self._match, self._names = app, match, names
        self._seat, self._rival = str(match.state.mover), DEFAULT_LEVEL

    @property
    def title(self) -> str:
        return _("Play from here")

    def draw(self) -> Child:
        rivals = rival_choices(self._match.game.id, LEVELS)
        rivals |= {HUMAN: _("A friend here"), FRIEND: _("A friend by link")}
        options = (
            h("option", name, value=who, selected=who == self._rival)
            for who, name in rivals.items()
        )
        against = h("select", options, on_input=lambda who: setattr(self, "_rival", who))
        seats = {str(seat): name for seat, name in enumerate(self._names)}
        return (
            choice(_("Play as"), seats, self._seat, lambda seat: setattr(self, "_seat", seat))
            if len(seats) > 1
            else None,
            h("label.field", _("Against"), against) if len(seats) > 1 else None,
            button(_("Start"), self._start, kind="primary"),
        )

    def _start(self) -> None:
        match = self._match
        seats = (HUMAN if str(seat) == self._seat else self._rival for seat in range(match.players))
        link = {"game": match.game.id, "seats": ",".join(seats)}
        if position := match.state.position_text():
            self._app.go(link | {"position": position})
        else:
            # Even before the first move, the board may have shown any card.
            self._app.library.storage.note_seen(match.game.id, match.seed)
            match.names = ()
            self._app.go(link | {"record": encode(match), "view": "play"})
