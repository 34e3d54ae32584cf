"""Tables that wait for anyone. A notice has no room for words, options or a start position."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from flipside.core.clock import DAY, Clock, read_clock
from flipside.core.errors import Refusal
from flipside.core.starting import find_game
from flipside.online.invitation import OPEN, SECRET_DIGITS, Invitation
from flipside.online.statements import digest
from flipside.relays.public_room import PublicNotice, PublicRoom
from flipside.relays.transport import Transport

VERSION = 1
SLOT = "table"
TABLE = re.compile(
    rf"{VERSION} table ([0-9a-f]{{32}}) (\d{{1,3}}) ([\dd+]{{2,9}}) \d{{1,12}}", re.A
)
NO_TABLE = f"{VERSION} none"
LIVE_RENEWAL_SECONDS, LIVE_SECONDS = 20, 50
STANDING_SECONDS = 7 * DAY


class OpenTable(NamedTuple):
    invitation: Invitation
    id: str
    clock: Clock
    taken: str
    """The notice by which a guest says that it is taken. Its host's next notice outdates that."""

    @property
    def host(self) -> str:
        return self.invitation.host


def table_for(game: str, clock: Clock, host: str, secret: str) -> Invitation:
    rules, seats = len(find_game(game).editions), (host, OPEN)
    table = Invitation(secret[:SECRET_DIGITS], game, rules, (), "", host, seats, ("", ""), clock)
    return table._replace(among_strangers=True)


def notice_of(table: Invitation, now: float) -> str:
    """It changes whenever it is due to be renewed."""
    period = DAY if table.clock and table.clock.days else LIVE_RENEWAL_SECONDS
    return f"{VERSION} table {table.secret} {table.rules} {table.clock} {int(now // period)}"


@lru_cache(maxsize=512)
def read_notice(game: str, author: str, text: str) -> OpenTable | None:
    found = TABLE.fullmatch(text)
    try:
        clock = found and read_clock(found[3])
    except Refusal:
        return None
    if not (found and clock):
        return None
    table = table_for(game, clock, author, found[1])
    taken = f"{VERSION} taken {digest(author, text)[:16]}"
    return OpenTable(table, table.identity, clock, taken) if table.rules == int(found[2]) else None


class TableQueue(NamedTuple):
    """Each has a room of its own, so that live tables never crowd out those that stand for days."""

    game: str
    is_live: bool


class TableList:
    def __init__(self, site: str, queue: TableQueue, transport: Transport) -> None:
        self._queue, self._transport = queue, transport
        pace = "live" if queue.is_live else "days"
        self.room = PublicRoom(f"tables {site} {queue.game} {pace}", transport)

    def waiting(self, hidden: Container[str] = ()) -> list[OpenTable]:
        """In an order of this key's own, so that two guests seldom make for one table."""
        notices = self.room.notices
        said = {notice.text for notice in notices.values()}
        found = (
            read_notice(self._queue.game, author, notice.text)
            for author, notice in notices.items()
            if author not in hidden and self._is_current(notice)
        )
        tables = [
            table
            for table in found
            if table and table.taken not in said and self._queue.is_live != bool(table.clock.days)
        ]
        return sorted(tables, key=lambda table: int(table.host, 16) ^ int(self.room.key or "0", 16))

    def _is_current(self, notice: PublicNotice) -> bool:
        """Where a clock is wrong, a live table shows once it has been heard to be renewed."""
        now = self._transport.now()
        if not self._queue.is_live:
            return now - notice.date < STANDING_SECONDS
        return any(abs(now - time) < LIVE_SECONDS for time in (notice.date, notice.renewed) if time)

    def announce(self, text: str) -> None:
        if text != NO_TABLE or self.room.own_posts:
            self.room.write(SLOT, text)
