"""The player's games: starting, opening, listing and deleting them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from flipside.ai.matching import Estimate, matched_rating
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.ui.saves.credit import solo_record
from flipside.ui.saves.dailies import day_dealt, record_deal
from flipside.ui.saves.deals import Deals
from flipside.ui.saves.documents import ONLINE_GAMES
from flipside.ui.saves.fields import Damaged, NewerFormat
from flipside.ui.saves.game import SavedGame, fresh_id
from flipside.ui.saves.marks import BRANCH, HINT, Mark
from flipside.ui.saves.people import is_computer, lone_seat, seats_here
from flipside.ui.saves.rated import rating_history, record_rated
from flipside.ui.saves.rivals import MATCHED, is_matched, matched_at
from flipside.ui.saves.save import Challenge, Save, Summary
from flipside.ui.saves.shelf import Listing, Shelf
from flipside.ui.saves.storage import Storage
from flipside.ui.saves.store import KeyValueStore, StorageFailed, peek
from flipside.ui.saves.writer import Saving, Writer


class CannotOpen(Refusal):
    """A save that does not open. The message is for the player."""


class NewerSave(CannotOpen):
    pass


class Library:
    def __init__(
        self,
        store: KeyValueStore,
        now: Callable[[], float],
        embed: str | None = None,
        today: Callable[[], str] = str,
    ) -> None:
        self._today = today
        self.shelf = Shelf(store, embed, self._record_rated)
        self.now = now
        self.storage = Storage(store)
        self._writer = Writer(self.shelf, self.storage)
        self._is_owners = embed is None
        self.deals = Deals(
            self.storage,
            now,
            every_save=lambda: self._with_untouched().saves,
            saves_in_play=self._in_play,
            is_owners=self._is_owners,
        )

    def start(
        self,
        match: Match,
        seats: Sequence[str],
        *,
        marks: Iterable[Mark] = (),
        numbers: Iterable[int] = (),
    ) -> SavedGame:
        """A game that the player has just asked for.

        Its matched rivals are matched now. Against computers alone, it stays once a move is made.
        """
        is_fresh = not match.move_count
        seats = self.seated(match.game.id, seats, afresh=is_fresh)
        is_alone = lone_seat(seats) is not None and sum(map(is_computer, seats)) == len(seats) - 1
        is_untouched = is_fresh and is_alone and len(seats) > 1
        return self.create(match, seats, marks=marks, numbers=numbers, is_untouched=is_untouched)

    def try_out(self, match: Match, seats: Sequence[str]) -> SavedGame:
        """A position to play on from. It sets no record, and stays once a move is made."""
        return self.create(match, seats, marks=[Mark(BRANCH)], is_untouched=True)

    def seated(self, game: str, seats: Sequence[str], *, afresh: bool = True) -> tuple[str, ...]:
        """The seats, with each matched rival at the rating that suits the player now."""
        if not any(map(is_matched, seats)):
            return tuple(seats)
        rival = matched_at(matched_rating(game, self.rating(game)))
        return tuple(
            rival if who == MATCHED or (afresh and is_matched(who)) else who for who in seats
        )

    def rating(self, game: str) -> Estimate:
        # Games from before there were ratings are noted when the index is made again.
        self.shelf.index()
        return rating_history(self.storage, game)[-1]

    def create(
        self,
        match: Match,
        seats: Iterable[str],
        *,
        marks: Iterable[Mark] = (),
        numbers: Iterable[int] = (),
        daily: str | None = None,
        challenge: Challenge | None = None,
        id: str | None = None,
        identity: str | None = None,
        is_untouched: bool = False,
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
            numbers=numbers,
            daily=daily,
            challenge=challenge,
            is_untouched=is_untouched and self._is_owners,
        )
        self.save(game)
        return game

    def has(self, id: str) -> bool:
        return id in self._writer.held or peek(self.shelf.store, self.shelf.key(id)) is not None

    def open(self, id: str) -> SavedGame:
        """Raises `CannotOpen`. A deleted game opens too, and is back once it is saved."""
        if id in self._writer.held:
            return self._writer.held[id]
        text = peek(self.shelf.store, self.shelf.key(id))
        if text is None:
            raise CannotOpen(self._why_missing())
        try:
            return self._writer.restore(id, text)
        except NewerFormat:
            raise NewerSave(
                _(
                    "That game was saved by a newer version of Flipside, and was left untouched. "
                    "Reload the page to update."
                )
            ) from None
        except Damaged as error:
            with suppress(StorageFailed):
                self.shelf.set_aside(id, text)
            raise CannotOpen(
                _(
                    "That save is damaged, so it was set aside. You can export it from the "
                    "library. Your other games are safe."
                )
            ) from error

    def save(self, game: SavedGame) -> Saving:
        """Never raises. A game that cannot be stored stays in memory, and is tried again."""
        game.updated = self.now()
        game.notice_moves()
        saving = self._writer.store(game)
        if game.match.is_over and self._is_owners:
            record_deal(self.storage, game.summary(), self._today())
            self._record_rated([game.snapshot()])
        if saving != "unsaved":
            self.storage.retry()
        return saving

    def overwrite(self, game: SavedGame) -> None:
        """Save a game whose truth lies elsewhere, as an online one's does, over any version."""
        game.base_text = peek(self.shelf.store, self.shelf.key(game.id))
        self.save(game)

    def refresh(self, game: SavedGame) -> bool:
        """Follow what another tab saved, in place. Returns whether the game or its id changed."""
        text = peek(self.shelf.store, self.shelf.key(game.id))
        if text is None or text == game.base_text:
            return False
        return self._writer.store(game) in ("followed", "forked")

    def in_progress(self, limit: int) -> list[Summary]:
        return [save.summary for save in islice(self._in_play(), limit)]

    def online_in_progress(self) -> list[Summary]:
        playing = self.shelf.index().playing
        ids = (id for id in playing if peek(self.shelf.store, ONLINE_GAMES + id))
        saves = filter(None, map(self.shelf.find, ids))
        return [save.summary for save in saves]

    def best_solo(self, game_id: str) -> int | None:
        held = [game.summary() for game in self._writer.held.values()]
        scores = [solo_record(summary) for summary in held if summary.game == game_id]
        scores.append(self.shelf.index().best.get(game_id))
        return max((score for score in scores if score is not None), default=None)

    def listing(self) -> Listing:
        """Every game, whether stored or only in memory. Reads every save, and replays none."""
        listing = self._with_untouched()
        return listing._replace(saves=[save for save in listing.saves if not save.untouched])

    def _with_untouched(self) -> Listing:
        self.storage.retry()
        listing = self.shelf.listing()
        saves = {save.summary.id: save for save in listing.saves}
        saves |= {id: game.snapshot() for id, game in self._writer.held.items()}
        latest_first = sorted(saves.values(), key=lambda save: -save.summary.updated)
        return listing._replace(saves=latest_first)

    def versions(self, identity: str) -> list[Save]:
        """Every save of one game: there are several if it ever went two ways."""
        return [save for save in self._with_untouched().saves if save.identity == identity]

    def _in_play(self) -> Iterator[Save]:
        """Unfinished games, latest first. Reads no more saves than are taken from it."""
        held = self._writer.held
        stored = (self.shelf.find(id) for id in self.shelf.index().playing if id not in held)
        for save in chain([game.snapshot() for game in reversed(held.values())], stored):
            if save and save.summary.mover is not None and not (save.deleted or save.untouched):
                yield save

    def mark_look_ahead(self, game: SavedGame) -> None:
        """The people here have had a chance to see what is to come in that game."""
        self.refresh(game)
        if not game.match.is_over:
            game.mark(*(Mark(HINT, seat) for seat in seats_here(game.seats)))
            self.save(game)

    def delete(self, *ids: str) -> None:
        """Move games to the bin until `empty_bin`. Raises `StorageFailed` if none could go."""
        self._set_deleted(ids, True)

    def undelete(self, id: str) -> None:
        self._set_deleted([id], False)

    def empty_bin(self) -> None:
        for save in self.shelf.listing().saves:
            if save.deleted:
                self.storage.erase(self.shelf.key(save.summary.id))
                self.storage.erase(ONLINE_GAMES + save.summary.id)
                if save.summary.move_count and (day_dealt(save.summary) or save.challenge):
                    self.deals.note_seen(save.summary.game, save.seed)
        self.storage.retry()

    def _record_rated(self, saves: list[Save]) -> None:
        if self._is_owners:
            record_rated(self.storage, saves)

    def _set_deleted(self, ids: Sequence[str], deleted: bool) -> None:
        """A game that has no room must not keep the others from making some."""
        refused = 0
        for id in ids:
            try:
                if held := self._writer.held.get(id):
                    self.shelf.write(held.snapshot()._replace(deleted=deleted))
                    self._writer.release(id)
                else:
                    self.shelf.set_deleted(id, deleted)
            except StorageFailed:
                refused += 1
        self.shelf.listing()
        if refused and refused == len(ids):
            raise StorageFailed("No game could be changed.")

    def _why_missing(self) -> str:
        if self.storage.would_fail():
            return _("That game was not saved, because this browser’s storage is full or blocked.")
        return _(
            "That game is not in this browser’s library. It was erased, had no move, or was "
            "played on another device: use Share there to send it."
        )
