"""The player's games. No call here loses a move, whatever the store or another tab does."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal

from flipside.core.match import Match
from flipside.ui.saves.fields import NewerFormat
from flipside.ui.saves.game import SavedGame, fresh_id
from flipside.ui.saves.save import Challenge, Save, Summary
from flipside.ui.saves.shelf import Listing, Shelf
from flipside.ui.saves.store import KeyValueStore, StorageFailed, peek

FULL = "This browser's storage is full, so your moves are not being saved."
BLOCKED = "This browser does not let the page store anything, so your moves are not being saved."

Saving = Literal["saved", "unsaved", "followed", "forked"]
"""What came of a save. The last two mean that another tab had changed the game: this one had no
move of its own and now shows that version, or it had and goes on as a copy with a new id."""


class CannotOpen(ValueError):
    """A save that does not open. The message is for the player."""


class MissingSave(CannotOpen):
    pass


class DamagedSave(CannotOpen):
    pass


class NewerSave(CannotOpen):
    pass


class Library:
    def __init__(
        self, store: KeyValueStore, now: Callable[[], float], embed: str | None = None
    ) -> None:
        self.shelf = Shelf(store, embed)
        self.now = now
        self.problem: str | None = None
        """Why some game is only in this tab's memory, for as long as one is."""
        self._unsaved: dict[str, SavedGame] = {}

    def create(
        self,
        match: Match,
        seats: Iterable[str],
        *,
        marks: Iterable[str] = (),
        daily: str | None = None,
        challenge: Challenge | None = None,
        id: str | None = None,
        identity: str | None = None,
    ) -> SavedGame:
        """A new game, saved. If `id` is taken, that game stays and this one gets another id."""
        unique = fresh_id()
        game = SavedGame(
            id if id is not None and not self.has(id) else unique,
            match,
            seats,
            self.now(),
            identity=identity or unique,
            marks=marks,
            daily=daily,
            challenge=challenge,
        )
        self.save(game)
        return game

    def has(self, id: str) -> bool:
        return id in self._unsaved or peek(self.shelf.store, self.shelf.key(id)) is not None

    def open(self, id: str) -> SavedGame:
        """Raises `CannotOpen`. A deleted game opens too, and is back once it is saved."""
        if id in self._unsaved:
            return self._unsaved[id]
        text = peek(self.shelf.store, self.shelf.key(id))
        if text is None:
            raise MissingSave(
                "That game is not in this browser's library. A game stays on the device where it "
                "was played: use Share to send it to another."
            )
        try:
            return self._restore(id, text)
        except NewerFormat:
            raise NewerSave(
                "That game was saved by a newer version of Flipside, and was left untouched. "
                "Reload the page to update."
            ) from None
        except ValueError as error:
            with suppress(StorageFailed):
                self.shelf.set_aside(id, text)
            raise DamagedSave(
                "That save is damaged, so it was set aside. You can export it from the library. "
                "Your other games are safe."
            ) from error

    def save(self, game: SavedGame) -> Saving:
        """Never raises. A game that cannot be stored stays in memory, and is tried again."""
        game.updated = self.now()
        saving = self._try_to_store(game)
        if saving != "unsaved":
            self.retry()
        return saving

    def retry(self) -> None:
        """Try again to store the games that are only in memory."""
        for game in list(self._unsaved.values()):
            self._try_to_store(game)

    def refresh(self, game: SavedGame) -> bool:
        """Follow what another tab saved, in place. Returns whether the game or its id changed."""
        text = peek(self.shelf.store, self.shelf.key(game.id))
        if text is None or text == game.base_text:
            return False
        return self._try_to_store(game) in ("followed", "forked")

    def in_progress(self, limit: int) -> list[Summary]:
        """Unfinished games, latest first. Reads no more saves than it needs."""
        found = [game.summary() for game in reversed(self._unsaved.values())]
        found = [summary for summary in found if summary.mover is not None]
        for id in self.shelf.index().playing:
            if len(found) >= limit:
                break
            save = None if id in self._unsaved else self.shelf.find(id)
            if save and not save.deleted and save.summary.mover is not None:
                found.append(save.summary)
        return found[:limit]

    def best_solo(self, game_id: str) -> int | None:
        held = [game.summary() for game in self._unsaved.values()]
        scores = [summary.solo_record for summary in held if summary.game == game_id]
        scores.append(self.shelf.index().best.get(game_id))
        return max((score for score in scores if score is not None), default=None)

    def listing(self) -> Listing:
        """Everything, whether stored or only in memory. Reads every save, and replays none."""
        self.retry()
        listing = self.shelf.listing()
        saves = {save.summary.id: save for save in listing.saves}
        saves |= {id: game.snapshot() for id, game in self._unsaved.items()}
        latest_first = sorted(saves.values(), key=lambda save: -save.summary.updated)
        return listing._replace(saves=latest_first)

    def versions(self, identity: str) -> list[Save]:
        """Every save of one game: there are several if it ever went two ways."""
        return [save for save in self.listing().saves if save.identity == identity]

    def delete(self, id: str) -> None:
        """Move a game to the bin, where it stays until `empty_bin`. Raises `StorageFailed`."""
        self._set_deleted(id, True)

    def undelete(self, id: str) -> None:
        self._set_deleted(id, False)

    def empty_bin(self) -> None:
        for save in self.shelf.listing().saves:
            if save.deleted:
                self.shelf.store.remove(self.shelf.key(save.summary.id))
        self.retry()

    def _set_deleted(self, id: str, deleted: bool) -> None:
        held = self._unsaved.get(id)
        save = held.snapshot() if held else self.shelf.find(id)
        if save:
            self.shelf.write(save._replace(deleted=deleted))
            self._release(id)
            self.shelf.listing()

    def _restore(self, id: str, text: str) -> SavedGame:
        game = SavedGame.restore(self.shelf.read(id, text))
        game.base_text = text
        return game

    def _try_to_store(self, game: SavedGame) -> Saving:
        id, problem = game.id, BLOCKED
        saving: Saving = "saved"
        try:
            text = self.shelf.store.get(self.shelf.key(id))
            problem = FULL
            if text is not None and text != game.base_text:
                saving = self._reconcile(game, text)
            if saving != "followed":
                save = game.snapshot()
                game.base_text, game.base = self.shelf.write(save), save
                self.shelf.note(save)
        except StorageFailed:
            self._release(id)
            self._unsaved[game.id], self.problem = game, problem
            return "forked" if saving == "forked" else "unsaved"
        self._release(id)
        return saving

    def _reconcile(self, game: SavedGame, text: str) -> Saving:
        """Make `game` fit to store, when its key holds something that this tab has not seen."""
        try:
            theirs = self._restore(game.id, text)
        except NewerFormat:
            return _fork(game)
        except ValueError:
            self.shelf.set_aside(game.id, text)
            return "saved"
        ours, stored = game.snapshot(), theirs.snapshot()
        if stored.contains(ours) or _took_back(stored, ours, game.base):
            unshared_marks = game.marks - theirs.marks
            game.become(theirs)
            if unshared_marks:
                game.marks |= unshared_marks
                self._try_to_store(game)
            return "followed"
        if not ours.contains(stored):
            return _fork(game)
        game.marks |= theirs.marks
        game.base = stored
        return "saved"

    def _release(self, id: str) -> None:
        self._unsaved.pop(id, None)
        if not self._unsaved:
            self.problem = None


def _took_back(stored: Save, ours: Save, base: Save | None) -> bool:
    """Whether the other tab chose to undo our moves, and we have made none since."""
    return base is not None and stored.undos > base.undos and base.contains(ours)


def _fork(game: SavedGame) -> Saving:
    game.id, game.base, game.base_text = fresh_id(), None, None
    return "forked"
