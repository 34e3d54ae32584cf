"""The player's games: starting, opening, saving, listing and deleting them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Literal

from flipside.ai.matching import Estimate, matched_rating
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.core.starting import find_game
from flipside.ui.library.crediting import credit
from flipside.ui.library.game import PLAIN, GameDetails, SavedGame
from flipside.ui.players.marks import BRANCH, HINT, Mark
from flipside.ui.players.people import HUMAN, is_computer, lone_seat, seats_here
from flipside.ui.players.rivals import MATCHED, is_matched, matched_at
from flipside.ui.players.summary import Summary
from flipside.ui.storage.backend import KeyValueStore, StorageFailed
from flipside.ui.storage.fields import Damaged, NewerFormat, fresh_id
from flipside.ui.storage.games import ShownGame, index_after, shown_among, shown_under
from flipside.ui.storage.online import ENDED
from flipside.ui.storage.player_data import PlayerData
from flipside.ui.storage.save import Save
from flipside.ui.storage.versions import Versions, key_of, set_deleted

MOST_UNTOUCHED = 3
"""Other tabs may have the latest few on show."""

Saving = Literal["saved", "unsaved", "followed", "forked"]
"""What came of a save. The last two mean that another tab had changed the game: this one had no
move of its own and now shows that version, or it had and both versions are kept."""


class CannotOpen(Refusal):
    """A save that does not open. The message is for the player."""


class NewerSave(CannotOpen):
    def __init__(self) -> None:
        super().__init__(
            _(
                "That game was saved by a newer version of Flipside, and was left untouched. "
                "Reload the page to update."
            )
        )


class DamagedSave(CannotOpen):
    def __init__(self) -> None:
        super().__init__(
            _(
                "That save is damaged, so it was set aside. You can export it from the "
                "library. Your other games are safe."
            )
        )


class GameLibrary:
    def __init__(
        self,
        store: KeyValueStore,
        now: Callable[[], float],
        embed: str | None = None,
        today: Callable[[], str] = str,
    ) -> None:
        self.storage = PlayerData(store, embed)
        self.now, self._today = now, today
        self._games = self.storage.games
        self._last_written: Save | None = None

    # Starting

    def start(self, match: Match, seats: Sequence[str], details: GameDetails = PLAIN) -> SavedGame:
        """A game that the player has just asked for.

        Its matched rivals are matched now. Against computers alone, it stays once a move is made.
        """
        is_fresh = not match.move_count
        seats = self.seated(match.game.id, seats, afresh=is_fresh)
        is_alone = lone_seat(seats) is not None and sum(map(is_computer, seats)) == len(seats) - 1
        is_untouched = is_fresh and is_alone and len(seats) > 1
        if match.position is not None:
            details = details._replace(marks={*details.marks, Mark(BRANCH)})
        return self.create(match, seats, details._replace(is_untouched=is_untouched))

    def try_out(self, match: Match, seats: Sequence[str]) -> SavedGame:
        """A position to play on from. It sets no record, and stays once a move is made."""
        return self.create(match, seats, GameDetails([Mark(BRANCH)], is_untouched=True))

    def create(self, match: Match, seats: Iterable[str], details: GameDetails = PLAIN) -> SavedGame:
        """A new game, saved."""
        unique = fresh_id()
        id = details.id if details.id and not self.has(details.id) else unique
        is_untouched = details.is_untouched and not self.storage.is_embed
        details = details._replace(identity=details.identity or unique, is_untouched=is_untouched)
        game = SavedGame(id, match, seats, self.now(), details)
        self.save(game)
        for old in self._games.index()["untouched"][MOST_UNTOUCHED:] if is_untouched else ():
            if (save := self.find(old)) and save.untouched:
                self.remove(old)
        return game

    def seated(self, game: str, seats: Sequence[str], *, afresh: bool = True) -> tuple[str, ...]:
        """The seats, with each matched rival at the rating that suits the player now."""
        if not any(map(is_matched, seats)):
            return tuple(seats)
        rival = matched_at(matched_rating(game, self.rating(game)))
        return tuple(
            rival if who == MATCHED or (afresh and is_matched(who)) else who for who in seats
        )

    # Reading

    def find(self, id: str) -> Save | None:
        return next((each.save for each in self._under(id) if each.save.summary.id == id), None)

    def has(self, id: str) -> bool:
        """Whether the id is taken, if only by a save that cannot be read."""
        return bool(self.find(id) or self._games.stored(id).fault)

    def open(self, id: str) -> SavedGame:
        """Raises `CannotOpen`. A deleted game opens too, and is back once it is saved."""
        if shown := self._under(id):
            # Two versions may have become one since that id was given out.
            return self._restore(next((s for s in shown if s.save.summary.id == id), shown[0]))
        if fault := self._games.stored(key_of(id)).fault:
            raise NewerSave if fault == "newer" else DamagedSave
        origin = self._games.kind.prefix + key_of(id)
        if any(each.origin == origin for each in self.storage.set_aside()):
            raise DamagedSave
        if self.storage.would_fail():
            raise CannotOpen(
                _("That game was not saved, because this browser’s storage is full or blocked.")
            )
        raise CannotOpen(
            _(
                "That game is not in this browser’s library. It was erased, had no move, or was "
                "played on another device: use Share there to send it."
            )
        )

    def saves(self) -> list[Save]:
        """Latest first, deleted ones included. Reads every save, and replays none."""
        return [each.save for each in self._shown() if not each.save.untouched]

    def versions(self, identity: str) -> list[Save]:
        """Every save of one game: there are several if it ever went two ways."""
        return [each.save for each in self._shown() if each.save.identity == identity]

    def dealt_like(self, match: Match) -> list[Save]:
        """Every save, deleted or not, whose cards come in the same order as this match's."""
        saves = (each.save for each in self._shown()) if match.game.has_chance else ()
        return [s for s in saves if (s.summary.game, s.seed) == (match.game.id, match.seed)]

    def has_seen(self, match: Match) -> bool:
        """Whether some of this match's cards have already been played or shown here."""
        was_shown = self.storage.was_seen(match.game.id, match.seed)
        return was_shown or any(save.summary.move_count for save in self.dealt_like(match))

    def in_progress(self, limit: int) -> list[Summary]:
        """Latest first. Reads no more saves than that."""
        return list(islice(self._in_play(self._games.index()["playing"]), limit))

    def rating(self, game: str) -> Estimate:
        return self.storage.results.tally(game).now

    def best_solo(self, game: str) -> int | None:
        return None if self.storage.is_embed else self.storage.results.tally(game).best_solo

    def _in_play(self, ids: Iterable[str]) -> Iterable[Summary]:
        saves = filter(None, map(self.find, ids))
        return (save.summary for save in saves if save.summary.mover is not None)

    def _under(self, id: str) -> list[ShownGame]:
        return shown_under(self._games.get(key_of(id)))

    def _shown(self) -> list[ShownGame]:
        return shown_among(self._games.all().values())

    def _restore(self, shown: ShownGame) -> SavedGame:
        try:
            return SavedGame.restore(shown.save)
        except NewerFormat:
            raise NewerSave from None
        except Damaged as damage:
            key = key_of(shown.save.summary.id)
            stored = self._games.get(key) or Versions()
            rest = stored._replace(kept=tuple(s for s in stored.kept if s != shown.members[0]))
            self._games.note_damage(key, rest if any(rest) else None)
            raise DamagedSave from damage

    # Saving

    def save(self, game: SavedGame) -> Saving:
        """Never raises. A game that cannot be stored stays in memory, and is tried again."""
        key, base = key_of(game.id), game.base
        here = self._games.get(key) or Versions()
        game.notice_changes()
        ours = game.snapshot()
        if ours != base or ours.deleted or not here.kept:
            ours = self._successor(game, ours, here)
            self._put(key, here, here.adding(ours))
            game.base = self._last_written = ours
        saving = self._follow(game, had_one=len(shown_under(here)) < 2)
        if game.base and not self.storage.is_embed:
            credit(self.storage, game.base, self._today())
        if key in self._games.held:
            return "unsaved"
        self.storage.retry()
        return saving

    def overwrite(self, game: SavedGame) -> None:
        """Save a game whose truth lies elsewhere, as an online one's does, over any version."""
        key, game.base = key_of(game.id), None
        here, ours = self._games.get(key) or Versions(), game.snapshot()
        if others := [save for save in here.kept if not ours.includes(save)]:
            erased = here.without(others)
            self._put(key, here, erased.adding(self._successor(game, ours, here)))
        game.base = next(iter((self._games.get(key) or Versions()).kept), None)
        self.save(game)

    def refresh(self, game: SavedGame) -> Saving:
        """Follow what another tab saved, in place."""
        key, base, last = key_of(game.id), game.base, self._last_written
        here = self._games.get(key) or Versions()
        # Tabs hear of each other's writes a moment late, so one may have overwritten ours.
        if base and last and base.under(key) == last and here.kept:
            self._games.put(key, Versions((last,)))
        return self._follow(game, had_one=len(shown_under(here)) < 2)

    def mark_look_ahead(self, game: SavedGame) -> None:
        """The people here have had a chance to see what is to come in that game."""
        self.refresh(game)
        if not game.match.is_over:
            was_deleted = game.base is not None and game.base.deleted
            game.mark(*look_ahead_marks(game))
            self.save(game)
            if was_deleted:
                self._set_deleted(self._named([game.id]), True)

    def _successor(self, game: SavedGame, ours: Save, here: Versions[Save]) -> Save:
        """`ours`, made to supersede every stored version that it came from."""
        earlier = [save for save in here.kept if ours.continues(save)]
        game.mark(*(mark for save in earlier for mark in save.summary.marks))
        earlier += [game.base] if game.base else []
        alike = [save for save in earlier if save.log == ours.log]
        # A finished game keeps its date.
        now = 0 if alike and game.mover is None else int(self.now())
        game.updated = max([now, *(save.summary.updated for save in earlier)])
        life = max([save.life for save in earlier] + [save.life + 1 for save in alike], default=0)
        summary = game.summary()._replace(id=key_of(game.id))
        return set_deleted(ours._replace(summary=summary, life=life), False)

    def _put(self, key: str, here: Versions[Save], change: Versions[Save]) -> None:
        kept = here.merged(change).kept
        is_plain = len(kept) == 1 and len(here.kept) <= 1
        reindex = partial(index_after, key, kept[0]) if is_plain else None
        self._games.put(key, change, reindex=reindex)

    def _follow(self, game: SavedGame, *, had_one: bool) -> Saving:
        """Make `game` the shown version that came from its own, or else the one with its id."""
        shown, base = self._under(game.id), game.base
        if not shown or base is None:
            return "saved"
        heirs = [each for each in shown if any(save.continues(base) for save in each.members)]
        heir = min(heirs or shown, key=lambda each: each.save.log != base.log)
        save, id = heir.save, game.id
        has_forked = len(shown) > 1 and (had_one or save.summary.id != id)
        if _table_of(save) == _table_of(base):
            game.id, game.base, game.updated = save.summary.id, save, save.summary.updated
            game.marks |= save.summary.marks
            return "forked" if has_forked else "saved"
        with suppress(CannotOpen):
            game.become(self._restore(heir))
        return "followed"

    # Deleting

    def delete(self, *ids: str) -> None:
        """Move games to the bin until `empty_bin`. A rated one under way is resigned."""
        for id in ids:
            if (save := self.find(id)) and save.is_resigned_by_deleting:
                with suppress(CannotOpen):
                    game = self.open(id)
                    game.match.resign(game.seats.index(HUMAN))
                    self.save(game)
        self._set_deleted(self._named(ids), True)

    def undelete(self, *ids: str) -> None:
        self._set_deleted(self._named(ids), False)

    def empty_bin(self) -> None:
        """Only a trace of each game stays, so that an older backup does not bring it back."""
        gone = [save for each in self._shown() if each.save.deleted for save in each.members]
        self._note_seen(gone)
        for key, saves in _by_key(gone).items():
            self._games.put(key, (self._games.get(key) or Versions()).without(saves))
            # A resignation may have yet to be sent. `forget_old_keys` closes those.
            if not any(ENDED in record.counters for record in self.storage.online.records(key)):
                self.storage.online.close(key)
        self.storage.retry()

    def remove(self, *ids: str) -> None:
        """Take every version of those games off this device. It is no deletion: see `delete`."""
        gone = {key: (self._games.get(key) or Versions()).kept for key in map(key_of, ids)}
        self._note_seen(save for kept in gone.values() for save in kept if not save.untouched)
        for key, kept in gone.items():
            with suppress(StorageFailed):
                self._games.remove(key, partial(index_after, key, None) if len(kept) < 2 else None)
        self.storage.retry()

    def _named(self, ids: Iterable[str]) -> list[Save]:
        wanted = set(ids)
        return [s for each in self._shown() if each.save.summary.id in wanted for s in each.members]

    def _set_deleted(self, saves: list[Save], deleted: bool) -> None:
        for key, versions in _by_key(saves).items():
            self._games.put(key, Versions(tuple(set_deleted(save, deleted) for save in versions)))

    def _note_seen(self, saves: Iterable[Save]) -> None:
        """A deal stays known once its save has gone."""
        played = (save for save in saves if save.summary.move_count and not self.storage.is_embed)
        deals = [(save.summary.game, save.seed) for save in played]
        self.storage.note_all_seen(deal for deal in deals if find_game(deal[0]).has_chance)


def look_ahead_marks(game: SavedGame) -> list[Mark]:
    return [Mark(HINT, seat) for seat in seats_here(game.seats)]


def _table_of(save: Save) -> tuple[object, ...]:
    return save.deal, save.log, save.summary.names, save.summary.seats


def _by_key(saves: Iterable[Save]) -> dict[str, list[Save]]:
    grouped: dict[str, list[Save]] = {}
    for save in saves:
        grouped.setdefault(save.summary.id, []).append(save)
    return grouped
