"""One online game that the page follows: kept in storage, and played for its computers."""

from __future__ import annotations

from collections.abc import Callable

from flipside.online.game import OnlineGame
from flipside.online.invitation import Invitation
from flipside.online.status import COMPUTER_EFFORT, GamePhase, GameStatus, Role
from flipside.relays.pool import RelayPool
from flipside.ui.library.game import SavedGame
from flipside.ui.online.device import OnlineDevice
from flipside.ui.online.projection import project, seats_of
from flipside.ui.shell.app import App
from flipside.ui.shell.thinker import Thinker
from flipside.ui.storage.fields import fresh_id
from flipside.ui.storage.online import ENDED, SETTLED, OnlineRecord

SHUT_OUT = (Role.TURNED_AWAY, Role.REMOVED, Role.LEFT)


class FollowedGame:
    """With no key it only watches, and nothing of it is stored."""

    def __init__(
        self,
        app: App,
        device: OnlineDevice,
        pool: RelayPool,
        invitation: Invitation,
        changed: Callable[[FollowedGame], None],
    ) -> None:
        self.id, self.invitation = invitation.identity, invitation
        self._app, self._pool, self._changed = app, pool, changed
        self._records = app.storage.online
        self.game = game = OnlineGame(
            invitation, device, device.group, _installation(app), is_caught_up=pool.has_caught_up
        )
        self._saved = SavedGame(self.id, game.match, seats_of(game.status), app.host.now())
        self._stored: frozenset[str] = frozenset()
        self._projected: GameStatus | None = None
        self._written: object = None
        self._point = ""
        self._shown: object = None
        self._thinker = Thinker(app.host, app.messages, app.background)
        self._thought_about = ""
        game.subscribe(self._heard)

    @property
    def status(self) -> GameStatus:
        return self.game.status

    @property
    def saved(self) -> SavedGame:
        if self._projected is not self.status or self._saved.match is not self.game.match:
            self._projected = self.status
            project(self.game, self._saved)
        return self._saved

    @property
    def has_key(self) -> bool:
        return bool(self.game.secret)

    @property
    def title(self) -> str:
        return self.saved.match.game.title

    @property
    def has_caught_up(self) -> bool:
        return self._pool.has_caught_up(self.game.room)

    @property
    def has_heard_from_all(self) -> bool:
        return self._pool.has_heard_from_all(self.game.room)

    @property
    def never_began(self) -> bool:
        """Whether it is certain by now that this player has no game here."""
        return self.status.role in SHUT_OUT or self.status.phase is GamePhase.CANCELLED

    @property
    def has_resigned(self) -> bool:
        status = self.status
        return status.seat is not None and status.seats[status.seat].has_resigned

    @property
    def has_ended(self) -> bool:
        """For this player, whose device may still owe the others something."""
        is_over = self.status.phase in (GamePhase.CHECKING, GamePhase.OVER)
        return is_over or self.never_began or self.has_resigned

    @property
    def has_answered_rematch(self) -> bool:
        """Joining it leaves a trace, even if that was only to call it off."""
        rematch = self.status.rematch
        return bool(rematch and self._records.collection.get(rematch.identity))

    @property
    def rematch_askers(self) -> list[int]:
        """Those who wait for this device's answer."""
        askers = self.status.rematch_askers - {self.status.seat}
        return sorted(askers) if askers and not self.has_answered_rematch else []

    # The key

    def join(self, secret: str, otherwise_named: str = "") -> None:
        """Raises `Refusal`, with nothing signed, unless the key could be stored."""
        self._records.begin(self.id, self.invitation.code(), secret)
        self.load()
        self.game.join(secret, self._app.settings.name.strip() or otherwise_named)
        self._app.keep_storage()
        self.keep(is_wanted=True)

    def resume(self, secret: str) -> None:
        self.game.sign_as(secret)
        self.load()

    @property
    def record(self) -> OnlineRecord | None:
        return next((r for r in self._records.records(self.id) if r.key == self.game.secret), None)

    def load(self) -> None:
        """Take in what another tab, or a backup, has stored."""
        if self.invitation.among_strangers:
            self.game.hidden = frozenset(self._app.storage.hidden.get() or ())
        if (record := self.record) and record.events != self._stored:
            self.game.load(record.events - self._stored)
            self._stored = record.events
            # A backup may also have brought another version of the save.
            self._written = self._written and ()

    # Keeping up

    def act(self, action: Callable[..., object], *arguments: object) -> None:
        """What a player does is stored before it is shown."""
        try:
            self.load()
            action(*arguments)
        finally:
            self.keep()
            self._announce()

    def _heard(self) -> None:
        if self._shown == self._news:
            self._store()
        else:
            self._app.background(self.act)(lambda: None)

    @property
    def _news(self) -> object:
        return self.status, self.game.trail

    def _announce(self) -> None:
        self._shown = self._news
        self._think_for_computer()
        self._changed(self)

    def keep(self, *, is_wanted: bool = False) -> None:
        """`is_wanted` brings the save back from the bin."""
        if self._store():
            self._save(is_wanted)

    def _store(self) -> bool:
        """Returns whether this browser has a key for the game."""
        if (record := self.record) is None:
            return False
        lines, counters = self.game.dump(), dict(record.counters)
        for name, is_so in (ENDED, self.has_ended), (SETTLED, self.status.is_settled):
            if is_so:
                counters.setdefault(name, int(self._app.host.now()))
        if lines != self._stored or counters != record.counters:
            change = record.without(self._stored - lines)._replace(events=lines, counters=counters)
            self._records.add(self.id, change)
            self._stored = lines
        return True

    def _save(self, is_wanted: bool) -> None:
        library, saved, status = self._app.library, self.saved, self.status
        table = self.game.trail, saved.match.resigned, saved.match.names, saved.seats, saved.marks
        # A result is final once it is saved, so it waits for the check of the deal.
        is_unchecked = status.phase is GamePhase.CHECKING and not self.has_resigned
        is_in_doubt = is_unchecked or status.dispute is not None
        facts = table, status.point, self.never_began, is_in_doubt
        if facts == self._written and not is_wanted:
            return
        save = library.find(self.id)
        is_deleted = save.deleted if save else self.has_ended
        if self.never_began:
            library.remove(self.id)
        elif (is_deleted and not is_wanted) or (save and is_in_doubt and not is_deleted):
            return
        else:
            if save:
                saved.started, saved.opponent_seed = save.started, save.opponent_seed
                has_moved_on = self._point not in ("", status.point)
                saved.updated = int(library.now()) if has_moved_on else save.summary.updated
            library.overwrite(saved)
        self._written, self._point = facts, status.point

    def _think_for_computer(self) -> None:
        task = self.status.computer_task
        # Until the relays have answered, another device may have thought of it long ago.
        if task is None or task.point == self._thought_about:
            return
        if not (self.has_caught_up or self.has_heard_from_all):
            return
        self._thought_about = task.point

        def sign(move: str) -> None:
            self._thought_about = ""
            if (now := self.status.computer_task) and now.point == task.point:
                self.act(self.game.move_for_computer, move, task.point)

        asking = {"view": task.view, "level": task.level, "seed": task.seed}
        self._thinker.ask(task.view.game, "move", sign, effort=COMPUTER_EFFORT, **asking)

    def relays_changed(self) -> None:
        self.game.refresh()
        self._think_for_computer()


def _installation(app: App) -> str:
    """No backup has it, so that a restored game writes beside this browser's posts."""
    if not (id := app.storage.note("installation")):
        app.storage.set_note("installation", id := fresh_id())
    return id
