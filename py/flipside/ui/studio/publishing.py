"""The ways that a study leaves the page: a link, a file, or an embed."""

from functools import partial

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.diagrams.diagram import Diagram
from flipside.markup import Child, h
from flipside.studies.node import StudyNode
from flipside.ui.dialogs.embed import position_offer
from flipside.ui.dialogs.embedding.offers import EmbedOffer, OffersDialog
from flipside.ui.dialogs.embedding.picture import file_name
from flipside.ui.kit.widgets import button, switch
from flipside.ui.shell.clipboard import Clipboard
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.links import Link
from flipside.ui.studio.author_tools import AuthorTools
from flipside.ui.studio.board import StudyBoard
from flipside.ui.studio.picture import diagram_of
from flipside.ui.studio.saver import StudySaver


def puzzle_link(board: StudyBoard) -> Link:
    """The puzzle on show, without the rest of its study."""
    code = board.study.excerpt(board.stop).code()
    return {"study": code, "view": "puzzle", "move": str(board.stop.number)}


def embed_study(
    board: StudyBoard, saver: StudySaver, way: str = "live", seat: int | None = None
) -> None:
    """`seat` is one whose view was picked for this embed alone."""
    study, stop = board.study, board.stop
    seat = board.seat if seat in (None, board.viewer) else seat
    stepping = _("Readers step through the moves and notes, and can try their own.")
    offers = []
    if stop.notes.answers:
        caption, effect = stop.notes.question or study.title, _("Readers solve the puzzle.")
        poster = _as_first_seen(board, stop, seat)
        offers.append(EmbedOffer(_("This puzzle"), effect, puzzle_link(board), poster, caption))
    firsts = {stop: _("This move"), study.start: _("Whole study")}
    for first, name in firsts.items():
        link = {**saver.link(), **board.place(first)}
        link |= {} if seat is None else {"seat": str(seat)}
        poster = _as_first_seen(board, first, seat)
        offers.append(EmbedOffer(name, stepping, link, poster, study.title))
    if stop.state.mover is not None:
        offer = position_offer(study.match_at(stop), board.viewer if seat is None else seat)
        offers.append(offer._replace(name=_("Play on"), caption=study.title))
    board.app.open_dialog(OffersDialog(board.app, study.game.id, offers, way=way))


def _as_first_seen(board: StudyBoard, first: StudyNode, seat: int | None) -> Diagram:
    """A poster is the table as a reader who opens the link will find it, and no more."""
    link_opened = StudyBoard(board.app, board.study, first, seat, is_own=False)
    return diagram_of(board, first, link_opened.viewer)


class ShareStudy(Dialog):
    def __init__(self, board: StudyBoard, saver: StudySaver, author_tools: AuthorTools) -> None:
        self._board, self._saver, self._author_tools = board, saver, author_tools
        self._clipboard = Clipboard(board.app)
        self._is_at_move = True

    @property
    def title(self) -> str:
        return _("Share")

    def draw(self) -> Child:
        board, study = self._board, self._board.study
        name = f"{file_name(study.title, study.game.id)}.txt"
        text = study.dumps()
        label = _("Only this puzzle") if board.stop.notes.answers else _("Open at this move")
        has_choice = board.stop is not study.start or board.stop.notes.answers
        return (
            # A title would make it the reader's own study, whose puzzles are not asked.
            None
            if board.keeps_secrets
            else h("label.field", _("Title"), self._author_tools.title_input()),
            switch(label, self._is_at_move, self._toggle) if has_choice else None,
            self._draw_link(),
            h("p.small", _("A study holds every card, hidden ones included."))
            if study.game.has_chance
            else None,
            h(
                "div.actions",
                self._clipboard.button(_("Copy as text"), text),
                button(
                    _("Download"), partial(board.app.host.download, name, text), glyph="download"
                ),
            ),
        )

    def _draw_link(self) -> Child:
        board = self._board
        try:
            if self._is_at_move and board.stop.notes.answers:
                link = puzzle_link(board)
            else:
                link = {
                    **self._saver.link(),
                    **board.place(None if self._is_at_move else board.study.start),
                }
        except Refusal as refusal:
            return h("p", str(refusal))
        address = board.app.address_of(link, board.study.game.id)
        return h(
            "div.embed-snippet",
            h("input", type="text", value=address, readonly=True, aria_label=_("Link")),
            self._clipboard.button(_("Copy link"), address, kind="primary"),
        )

    def _toggle(self) -> None:
        self._is_at_move = not self._is_at_move
