"""The diagram of a study's position, with its arrows."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _
from flipside.diagrams.diagram import Diagram, diagram
from flipside.markup import Child
from flipside.studies.node import StudyNode
from flipside.ui.dialogs.embedding.picture import draw_picture, file_name, saving_buttons
from flipside.ui.kit.widgets import button, choice
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog
from flipside.ui.studio.board import StudyBoard


def diagram_of(board: StudyBoard, stop: StudyNode, seat: int) -> Diagram:
    view = stop.state.view(seat)
    notes, title = stop.notes, board.study.title
    return diagram(view, arrows=notes.arrows, rings=notes.rings, names=board.names(), title=title)


class DiagramDialog(Dialog):
    def __init__(self, board: StudyBoard, embed: Callable[[int], None] | None = None) -> None:
        self._board, self._embed = board, embed
        self._clipboard = Clipboard(board.app)
        self._choose(str(board.viewer))

    @property
    def title(self) -> str:
        return _("Diagram")

    def draw(self) -> Child:
        board, study = self._board, self._board.study
        seats = {str(seat): name for seat, name in enumerate(board.names())}
        name = f"{file_name(study.title, study.game.id)}-{board.stop.number}"
        has_views = study.game.has_secret_hands and len(board.stage.sight.allowed_seats) > 1
        publish = partial(self._embed, int(self._seat)) if self._embed else None
        return (
            choice(_("Seen by"), seats, self._seat, self._choose) if has_views else None,
            draw_picture(self._picture),
            saving_buttons(board.app, self._clipboard, self._picture, name),
            button(_("Picture and link"), publish, kind="quiet", glyph="embed")
            if publish
            else None,
        )

    def _choose(self, seat: str) -> None:
        self._seat = seat
        self._picture = diagram_of(self._board, self._board.stop, int(seat))
