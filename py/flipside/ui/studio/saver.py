"""Keeps a study as it changes: in the library once it has words, and else in the address.

The address also stands in for a library that cannot be written to.
"""

from flipside.core.errors import Refusal
from flipside.studies.node import StudyNode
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
MOST_STEPS_IN_ADDRESS = 2000
"""Spelling out a link lists the legal moves at every step, which is too slow for each change."""
PAUSE_SECONDS, LONGEST_WAIT_SECONDS = 0.5, 5
MOST_UNSAVED = 200
"""However they are escaped, so many characters fit in the room that `would_fail` looks for."""


class StudySaver:
    def __init__(self, app: App, board: StudyBoard, stored: StoredStudy | None = None) -> None:
        self._app, self._board = app, board
        self._stored, self._stored_size = stored, board.study.notes_size
        self._typed_at: StudyNode | None = None
        """The stop on show, while something that was typed there is not yet stored."""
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
        is_large = self._board.study.step_count > MOST_STEPS_IN_ADDRESS
        if self._stored or (is_large and self._app.embed is None):
            self.save()
        else:
            self._write_address()

    def save(self) -> None:
        self._board.revision += 1
        self._save_now()

    def typed(self) -> None:
        """The title or this stop's comment has changed. Saving takes too long for every key."""
        app, board, is_waiting = self._app, self._board, self._typed_at is not None
        board.revision += 1
        board.keystrokes += 1
        self._typed_at = board.stop
        is_little = board.study.notes_size - self._stored_size <= MOST_UNSAVED
        # A page that is being left is too late to tell of a failure, so there must be room.
        has_room = is_waiting or not (app.storage.problem or app.storage.would_fail())
        if not (self._stored and is_little and has_room):
            self._save_now()
        elif not is_waiting:
            self._await_pause(app.host.now() + LONGEST_WAIT_SECONDS)

    def _await_pause(self, deadline: float) -> None:
        def look() -> None:
            if keystrokes == self._board.keystrokes or self._app.host.now() >= deadline:
                self.moved()
            else:
                self._await_pause(deadline)

        keystrokes = self._board.keystrokes
        self._app.later(PAUSE_SECONDS, look)

    def store_typing(self) -> None:
        """It leaves the address alone, which may be the next screen's by now."""
        if self._typed_at:
            self._store()

    def _save_now(self) -> None:
        app, known = self._app, self._stored
        if self._store().id != (known and known.id):
            self._write_address()
        elif app.storage.problem or "notes" not in app.link:
            self.moved()

    def _store(self) -> StoredStudy:
        app, study, known = self._app, self._board.study, self._stored
        typed_at, self._typed_at = self._typed_at, None
        text = self._text(self._board.shape)
        if typed_at:
            text.rewrite(typed_at)
        here = known and app.storage.studies.find(known.id)
        # If another tab wrote to it unnoticed, both versions stay.
        id = known.id if known and (not here or here.text == known.text) else fresh_id()
        now = int(app.host.now())
        self._stored = StoredStudy(id, study.game.id, study.title, str(text), study.end.number, now)
        self._stored_size = study.notes_size
        app.storage.studies.store(self._stored)
        app.keep_storage()
        return self._stored

    def follow_other_tab(self) -> None:
        if self._typed_at:
            self._save_now()
        here = self._stored and self._app.storage.studies.find(self._stored.id)
        if here and self._stored and here.text != self._stored.text:
            study = Study.loads(here.text)
            self._stored, self._stored_size = here, study.notes_size
            self._board.replace(study)

    def moved(self) -> None:
        """The reader has come to another stop, or to a pause in typing."""
        self.store_typing()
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
