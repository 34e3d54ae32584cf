"""Keeps a study as it changes: in the library once it has words, and else in the address.

The address also stands in for a library that cannot be written to.
"""

from flipside.core.errors import Refusal
from flipside.studies.study import Study
from flipside.studies.writing import StudyText
from flipside.ui.kit.reuse import Reused
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link
from flipside.ui.storage.fields import fresh_id
from flipside.ui.storage.studies import StoredStudy
from flipside.ui.studio.board import StudyBoard

ADDRESS_SECONDS = 0.4
"""Safari refuses to change the address more than a hundred times in thirty seconds."""


class StudySaver:
    def __init__(self, app: App, board: StudyBoard, stored: StoredStudy | None = None) -> None:
        self._app, self._board = app, board
        self._stored = stored
        self._code = (-1, "")
        self._text: Reused[int, StudyText] = Reused(lambda _shape: StudyText(board.study))
        self._is_resting = self._is_stale = False

    @property
    def is_in_library(self) -> bool:
        return self._stored is not None

    def link(self) -> Link:
        """The whole study, for anyone. Raises `Refusal` if it is too long for a link."""
        board = self._board
        if self._code[0] != board.revision:
            self._code = board.revision, board.study.code()
        return {"study": self._code[1]}

    def moves_changed(self) -> None:
        self._board.revision += 1
        self.keep_moves()

    def keep_moves(self) -> None:
        if self._stored:
            self.save()
        else:
            self._write_address()

    def save(self, *, is_typing: bool = False) -> None:
        app, board, study, known = self._app, self._board, self._board.study, self._stored
        board.revision += 1
        board.keystrokes += is_typing
        text = self._text(board.shape)
        text.rewrite(board.stop)
        here = known and app.storage.studies.find(known.id)
        # If another tab wrote to it unnoticed, both versions stay.
        id = known.id if known and (not here or here.text == known.text) else fresh_id()
        now = int(app.host.now())
        self._stored = StoredStudy(id, study.game.id, study.title, str(text), study.end.number, now)
        app.storage.studies.store(self._stored)
        app.keep_storage()
        if not known or known.id != id:
            self._write_address()
        elif app.storage.problem or "notes" not in app.link:
            self.moved()

    def follow_other_tab(self) -> None:
        here = self._stored and self._app.storage.studies.find(self._stored.id)
        if here and self._stored and here.text != self._stored.text:
            study = Study.loads(here.text)
            self._stored = here
            self._board.replace(study)

    def moved(self) -> None:
        """The reader has come to another stop."""
        self._is_stale = self._is_resting
        if not self._is_resting:
            self._is_resting = True
            self._write_address()
            self._app.later(ADDRESS_SECONDS, self._rested)

    def _rested(self) -> None:
        self._is_resting = False
        if self._is_stale:
            self.moved()

    def _write_address(self) -> None:
        if self._app.embed is not None or self._app.link.get("view") == "puzzle":
            return
        stored = self._stored
        if stored and not self._app.storage.problem:
            what: Link = {"notes": stored.id}
        else:
            try:
                what = self.link()
            except Refusal:
                if not stored:
                    self.save()  # What is too long for the address must not be lost.
                return
        self._app.rename({**what, **self._board.place()})
