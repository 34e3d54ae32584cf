"""Keeps a player at one table or another until a game begins. It outlives screens.

It looks at how things stand at a steady pace, so nothing that arrives can make it do more.
"""

from collections import Counter
from functools import cache, partial

from flipside.core.clock import DAY, Clock
from flipside.core.errors import BadRecord, Refusal
from flipside.online.open_tables import (
    LIVE_RENEWAL_SECONDS,
    NO_TABLE,
    OpenTable,
    TableQueue,
    notice_of,
    table_for,
)
from flipside.online.status import GamePhase, Role
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.routes import online_play
from flipside.ui.online.summons import tell_of_arrival
from flipside.ui.shell.app import App
from flipside.ui.strangers.lists import TableLists
from flipside.ui.strangers.searches import TableSearch, load_searches, queue_of, store_search

TICK_SECONDS = 0.5
QUICK_TRIES = 5
"""After so many tables that came to nothing, each wait at one's own is twice the last."""
SILENCE_SECONDS, SEATING_SECONDS = 10, 45
"""How long a guest waits to hear of a table at all, and to be seated at a live one. A strict
relay can hold an answer up for half a minute."""
GONE_SECONDS = 150
"""A browser may wake a hidden page only once a minute."""
STANDOFF_SECONDS = 15


class Matchmaker:
    def __init__(self, app: App) -> None:
        self._app, self._play = app, online_play(app)
        self.device = self._play.device
        self.lists = TableLists(app, self.device)
        self._tables: dict[TableQueue, FollowedGame] = {}
        self._tries: Counter[TableQueue] = Counter()
        self._unanswered: dict[TableQueue, float] = {}
        """For how long the relays have had all that this guest has said."""
        self._reading: tuple[object, list[TableQueue]] = None, []
        self._is_ticking = False
        self.device.on_return(self.lists.pool.reconnect)

    def read(self, queues: list[TableQueue]) -> None:
        """For as long as the present screen is on show."""
        self._reading = self._app.screen, queues
        self.wake()

    def wake(self) -> None:
        if not self._is_ticking:
            self._is_ticking = True
            self.device.later(0, self._tick)

    def begin(self, game: str, clock: Clock, table: OpenTable | None = None) -> str:
        """Sits down at `table`, or any that fits, or a new one. Returns the game's id."""
        queue = queue_of(game, clock)
        search = load_searches(self._app.storage).get(queue)
        if search and search.clock == clock and not table:
            return search.id
        self._tries[queue] = 0
        return self._sit_down(game, clock, table).id

    def _sit_down(self, game: str, clock: Clock, table: OpenTable | None = None) -> TableSearch:
        """Raises `Refusal` if the seat cannot be stored."""
        queue, crypto, secret = queue_of(game, clock), self.device.crypto, self.lists.own_secret()
        if not table and self._tries[queue] < QUICK_TRIES:
            table = next(iter(self._fitting(game, clock)), None)
        self._tries[queue] += bool(table)
        own = table_for(game, clock, crypto.public_key(secret), crypto.new_secret())
        followed = self._play.visit(table.invitation if table else own)
        self._play.join(followed, secret)
        now = int(self.device.now())
        search = TableSearch(game, clock, followed.id, now, now, table.taken if table else "")
        store_search(self._app.storage, queue, search)
        self._move_to(queue, followed)
        self.wake()
        return search

    def _fitting(self, game: str, clock: Clock) -> list[OpenTable]:
        return [each for each in self.lists.waiting(queue_of(game, clock)) if each.clock == clock]

    def _move_to(self, queue: TableQueue, followed: FollowedGame) -> None:
        old, self._tables[queue] = self._tables.get(queue), followed
        self._unanswered[queue] = 0
        if old:
            is_shown = self._play.is_shown(old)
            _leave_lobby(old)
            if is_shown and old.never_began:
                self._app.go({"save": followed.id}, replace=True)

    # While the player waits

    def _tick(self) -> None:
        searches = load_searches(self._app.storage)
        for queue in sorted({*searches, *self._tables}):
            if step := self._next_step(queue, searches.get(queue)):
                self._app.background(step)()
        screen, on_show = self._reading
        queues = [*self._tables, *(on_show if screen is self._app.screen else ())]
        self.lists.keep_up(queues)
        self._is_ticking = bool(queues or self.lists.unsent)
        if self._is_ticking:
            self.device.later(TICK_SECONDS, self._tick)
        else:
            self.lists.keep_up(())

    def _next_step(self, queue: TableQueue, search: TableSearch | None) -> partial[None] | None:
        followed, now = self._tables.get(queue), self.device.now()
        if search and not (followed and followed.id == search.id):
            return partial(self._take_up, search)
        if not (search and followed) or self._is_over(search, followed):
            return partial(self._end, queue, search)
        if queue.is_live and abs(now - search.seen) > LIVE_RENEWAL_SECONDS:
            store_search(self._app.storage, queue, search._replace(seen=int(now)))
        if not self.lists.has_read(queue):
            return None
        if not followed.status.is_host:
            self.lists.unsent[queue] = search.taken
            has_failed = self._has_come_to_nothing(search, followed)
            return partial(self._move_on, search, None) if has_failed else None
        if not (followed.has_caught_up and followed.status.is_sent) or followed.status.is_full:
            return None
        if table := self._other_table(search, followed.invitation.host):
            return partial(self._move_on, search, table)
        self.lists.unsent[queue] = notice_of(followed.invitation, now)
        return None

    def _other_table(self, search: TableSearch, key: str) -> OpenTable | None:
        """Of two hosts who both wait, the greater key goes over. If it does not, the other does."""
        waited, excess = self.device.now() - search.since, self._tries[search.queue] - QUICK_TRIES
        pause = 0 if excess < 0 else STANDOFF_SECONDS * 2**excess
        for table in self._fitting(search.game, search.clock):
            if waited >= pause + STANDOFF_SECONDS * (table.host > key):
                return table
        return None

    def _has_come_to_nothing(self, search: TableSearch, followed: FollowedGame) -> bool:
        status = followed.status
        if followed.never_began or followed.invitation.host in followed.game.hidden:
            return True
        if not (followed.has_caught_up and status.is_sent):
            return False
        waited = self._unanswered[search.queue] = self._unanswered[search.queue] + TICK_SECONDS
        if not status.has_heard_host:
            return followed.has_heard_from_all or waited > SILENCE_SECONDS
        if not search.clock.days:
            return waited > SEATING_SECONDS
        if status.is_full and status.role is Role.ASKING:
            # Another guest is ahead. But a host who is there may have heard this one first.
            return waited > SILENCE_SECONDS
        return self.device.now() - search.since > search.clock.days * DAY

    def _take_up(self, search: TableSearch) -> None:
        """One that an earlier visit began, or another tab."""
        try:
            followed = self._play.open(search.id)
        except BadRecord:
            followed = None
        if followed:
            self._move_to(search.queue, followed)
        else:
            store_search(self._app.storage, search.queue, None)

    def _is_over(self, search: TableSearch, followed: FollowedGame) -> bool:
        status, save = followed.status, self._app.library.find(search.id)
        is_away = not search.clock.days and self.device.now() - search.seen > GONE_SECONDS
        if is_away and not self._play.is_shown(followed):
            return True
        if followed.never_began:
            return status.is_host or status.role is Role.LEFT
        return status.phase is not GamePhase.LOBBY or save is None or save.deleted

    def _move_on(self, search: TableSearch, table: OpenTable | None) -> None:
        try:
            self._sit_down(search.game, search.clock, table)
        except Refusal:
            self._end(search.queue, search)
            raise

    def _end(self, queue: TableQueue, search: TableSearch | None) -> None:
        app, followed = self._app, self._tables.pop(queue)
        _leave_lobby(followed)
        if search:
            store_search(app.storage, queue, None)
            # A guest's notice stays, in case the host's page closes before it has said as much.
            is_taken = search.taken and not followed.never_began
            self.lists.unsent[queue] = search.taken if is_taken else NO_TABLE
        if not followed.has_ended and not self._play.is_shown(followed):
            tell_of_arrival(app, followed)


def _leave_lobby(followed: FollowedGame) -> None:
    """Another tab may know that the game has begun, and then to leave would be to resign."""
    followed.load()
    if followed.status.phase is GamePhase.LOBBY and not followed.never_began:
        followed.act(followed.game.leave)


matchmaker_of = cache(Matchmaker)
