"""What a device keeps of the tables at which its player waits. No backup has it."""

from typing import NamedTuple

from flipside.core.clock import Clock, read_clock
from flipside.core.errors import Refusal
from flipside.manifests import MANIFESTS
from flipside.online.open_tables import TableQueue
from flipside.ui.storage import fields
from flipside.ui.storage.fields import Damaged
from flipside.ui.storage.player_data import SEARCHES, PlayerData


class TableSearch(NamedTuple):
    game: str
    clock: Clock
    id: str
    """Of the online game in whose lobby the player waits."""
    since: int
    seen: int
    """When a page was last open, for a live table."""
    taken: str
    """At somebody else's table, the notice that says so."""

    @property
    def queue(self) -> TableQueue:
        return queue_of(self.game, self.clock)


def queue_of(game: str, clock: Clock) -> TableQueue:
    return TableQueue(game, is_live=not clock.days)


def load_searches(storage: PlayerData) -> dict[TableQueue, TableSearch]:
    try:
        rows = fields.many(fields.parse(storage.note(SEARCHES)), "searches", list)
        searches = [
            TableSearch(game, clock, str(id), int(since), int(seen), str(taken))
            for game, text, id, since, seen, taken in rows
            if game in MANIFESTS and (clock := read_clock(str(text)))
        ]
    except (Damaged, Refusal, TypeError, ValueError):
        return {}
    return {search.queue: search for search in searches}


def store_search(storage: PlayerData, queue: TableQueue, search: TableSearch | None) -> None:
    searches = filter(None, (load_searches(storage) | {queue: search}).values())
    rows = [(game, str(clock), *rest) for game, clock, *rest in searches]
    storage.set_note(SEARCHES, fields.dump({"searches": rows}) if rows else "")
