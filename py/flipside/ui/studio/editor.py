"""ViceVersi's position editor: turn discs over, or paste a position, and say who moves."""

from contextlib import suppress

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.games.viceversi import GAME
from flipside.games.viceversi.board import ALL, BLACK, LIGHT_SQUARES
from flipside.games.viceversi.notation import SQUARES
from flipside.games.viceversi.positions import read_layout, read_position, write_position
from flipside.games.viceversi.state import ViceVersiState
from flipside.markup import Node, h
from flipside.ui.kit.widgets import Action, button, choice
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.play.sight import Sight
from flipside.ui.play.stage import Stage
from flipside.ui.players.people import HUMAN
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.shell.screen import Screen
from flipside.ui.studio.play_on import PlayOnDialog
from flipside.ui.tables.viceversi.editable_board import EditableBoard


class EditorScreen(Screen):
    game = GAME.id

    def __init__(self, app: App, position: str | None) -> None:
        self._app = app
        self._editable = EditableBoard(lambda square: self._paint(self._white ^ SQUARES[square]))
        self.stage = Stage(
            app, Sight(Match(GAME.id), [HUMAN] * 2, is_open=True), lambda: GAME.seat_titles
        )
        self._white, self._mover = LIGHT_SQUARES, 0
        self._read(position or write_position(self._white, self._made))

    @property
    def title(self) -> str:
        return _("Set up a position")

    def draw(self) -> Node:
        view = ViceVersiState(self._white, self._made).view(self._mover)
        frame = Frame(
            GAME.title,
            self._link,
            self._menu,
            status=self.title,
            note=self._fault,
            panel=self._draw_panel(),
            table=self._editable.draw(view),
            layout="studio editing",
        )
        return draw_frame(self.stage, frame)

    @property
    def _made(self) -> int:
        """The fewest moves that give the turn to the mover, once the opening flip is over."""
        return 1 if self._mover == BLACK else 2

    def _draw_panel(self) -> Node:
        sides = {str(seat): name for seat, name in enumerate(GAME.seat_titles)}
        field = h(
            "input",
            type="text",
            value=self._text,
            aria_label=_("The position as text"),
            autocapitalize="off",
            spellcheck="false",
            on_input=self._typed,
        )
        return h(
            "section.editor",
            choice(_("To move"), sides, str(self._mover), self._choose_mover),
            field,
            h(
                "div.actions",
                button(_("Play from here"), self._play),
                button(_("Analyse"), self._analyse, kind="primary"),
            ),
        )

    def _menu(self) -> list[Action]:
        return [
            Action("first", _("Chequered board"), lambda: self._paint(LIGHT_SQUARES)),
            Action("again", _("Swap the colours"), lambda: self._paint(ALL ^ self._white)),
            Action("delete", _("All black"), lambda: self._paint(0)),
        ]

    def _link(self) -> Link:
        return {"analyse": GAME.id, "view": "edit", "position": self._text}

    def _choose_mover(self, seat: str) -> None:
        self._mover = int(seat)
        self._paint(self._white)

    def _paint(self, white: int) -> None:
        self._white = white
        self._typed(write_position(white, self._made))

    def _typed(self, text: str) -> None:
        self._read(text)
        self._app.rename(self._link())

    def _read(self, text: str) -> None:
        """An impossible position is still shown, so that it can be mended."""
        self._text = text
        with suppress(Refusal):
            self._white, made = read_layout(text)
            self._mover = made % 2

    @property
    def _fault(self) -> str:
        try:
            read_position(self._text)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def _analyse(self) -> None:
        self._app.go({"analyse": GAME.id, "position": self._match().state.position_text() or ""})

    def _play(self) -> None:
        self._app.open_dialog(PlayOnDialog(self._app, self._match(), GAME.seat_titles))

    def _match(self) -> Match:
        return Match(GAME.id, position=self._text)
