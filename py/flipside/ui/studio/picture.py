"""The diagram of a study's position, with its arrows."""

from collections.abc import Callable

from flipside.core.language import _
from flipside.diagrams.diagram import Diagram, diagram
from flipside.studies.node import StudyNode
from flipside.ui.dialogs.embedding.picture import draw_picture, file_name, saving_buttons
from flipside.ui.kit.markup import Child
from flipside.ui.kit.widgets import button, choice
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog
from flipside.ui.studio.board import StudyBoard


def diagram_of(board: StudyBoard, stop: StudyNode, seat: int | None = None) -> Diagram:
    """From that seat, or else the one that a reader would first see it from."""
    seats = (seat, board.seat, stop.state.mover, board.viewer)
    view = stop.state.view(next(each for each in seats if each is not None))
    notes, title = stop.notes, board.study.title
    return diagram(view, arrows=notes.arrows, rings=notes.rings, names=board.names(), title=title)


class DiagramDialog(Dialog):
    def __init__(self, board: StudyBoard, embed: Callable[[], None]) -> None:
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
        has_views = study.game.has_secret_hands
        return (
            choice(_("Seen by"), seats, self._seat, self._choose) if has_views else None,
            draw_picture(self._picture),
            saving_buttons(board.app, self._clipboard, self._picture, name),
            button(_("Picture and link"), self._publish, kind="quiet", glyph="embed"),
        )

    def _publish(self) -> None:
        if int(self._seat) != self._board.viewer:
            self._board.pin(int(self._seat))
        self._embed()

    def _choose(self, seat: str) -> None:
        self._seat = seat
        self._picture = diagram_of(self._board, self._board.stop, int(seat))
