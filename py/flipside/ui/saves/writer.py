"""Stores a game without losing a move, whatever the store or another tab does."""

from functools import partial
from typing import Literal

from flipside.ui.saves.fields import Damaged, NewerFormat
from flipside.ui.saves.game import SavedGame, fresh_id
from flipside.ui.saves.save import Save
from flipside.ui.saves.shelf import Shelf
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import StorageFailed

Saving = Literal["saved", "unsaved", "followed", "forked"]
"""What came of a save. The last two mean that another tab had changed the game: this one had no
move of its own and now shows that version, or it had and goes on as a copy with a new id."""


class Writer:
    def __init__(self, shelf: Shelf, storage: Storage) -> None:
        self._shelf, self._storage = shelf, storage
        self.held: dict[str, SavedGame] = {}
        """By id: the games whose latest version is only in this tab."""

    def restore(self, id: str, text: str) -> SavedGame:
        """Raises `NewerFormat`, or `Damaged`."""
        game = SavedGame.restore(self._shelf.read(id, text))
        game.base_text = text
        return game

    def store(self, game: SavedGame) -> Saving:
        """Never raises. A game that cannot be stored is held, and tried again."""
        id = game.id
        saving: Saving = "saved"
        try:
            text = self._shelf.store.get(self._shelf.key(id))
            if text is not None and text != game.base_text:
                saving = self._reconcile(game, text)
            if saving != "followed":
                save = game.snapshot()
                game.base_text, game.base = self._shelf.write(save), save
                self._shelf.note(save)
        except StorageFailed:
            self.held[game.id] = game
            self._storage.hold(self._shelf.key(game.id), partial(self.store, game))
            if saving != "forked":
                return "unsaved"
        self.release(id)
        return saving

    def _reconcile(self, game: SavedGame, text: str) -> Saving:
        """Make `game` fit to store, when its key holds something that this tab has not seen."""
        try:
            theirs = self.restore(game.id, text)
        except NewerFormat:
            return _fork(game)
        except Damaged:
            self._shelf.set_aside(game.id, text)
            return "saved"
        ours, stored = game.snapshot(), theirs.snapshot()
        if stored.contains(ours) or _took_back(stored, ours, game.base):
            unshared_marks = game.marks - theirs.marks
            game.become(theirs)
            if unshared_marks and not game.match.is_over:
                game.mark(*unshared_marks)
                self.store(game)
            return "followed"
        if not ours.contains(stored):
            return _fork(game)
        game.marks |= theirs.marks
        game.base = stored
        return "saved"

    def release(self, id: str) -> None:
        self.held.pop(id, None)
        self._storage.release(self._shelf.key(id))


def _took_back(stored: Save, ours: Save, base: Save | None) -> bool:
    """Whether the other tab chose to undo our moves, and we have made none since."""
    return base is not None and stored.undos > base.undos and base.contains(ours)


def _fork(game: SavedGame) -> Saving:
    game.id, game.base, game.base_text = fresh_id(), None, None
    return "forked"
