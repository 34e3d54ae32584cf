"""Reading a result from its signed game, where its players do not say the same."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from flipside.clubs.tables import TableReport, report_on
from flipside.online.deal.group import RistrettoGroup
from flipside.online.game_copy import GameCopy
from flipside.online.invitation import Invitation
from flipside.relays.pool import RelayPool
from flipside.relays.room import Room
from flipside.relays.transport import Transport

AT_ONCE = 6
GRACE_TICKS = 2
"""The loser's own word is usually on its way."""
PATIENCE_TICKS = 4
RETRY_TICKS = 60


class GameCheck(NamedTuple):
    game: GameCopy
    claims: str
    begun: int


class GameChecks:
    """It only watches: nothing is written or stored of these games."""

    def __init__(self, transport: Transport, group: RistrettoGroup, pool: RelayPool) -> None:
        self._transport, self._group, self._pool = transport, group, pool
        self._running: dict[str, GameCheck] = {}
        self._waited = Counter[tuple[str, str]]()
        self._ticks = 0

    @property
    def rooms(self) -> list[Room]:
        return [check.game.room for check in self._running.values()]

    def finished(self, key: str) -> Iterator[tuple[str, str, TableReport]]:
        """Each game's id, the claims that were checked, and its end as `key` would report it."""
        for id, (game, claims, begun) in list(self._running.items()):
            report, is_late = report_on(game, key), self._ticks - begun >= PATIENCE_TICKS
            if is_late or (report.result.is_final and self._pool.has_heard_from_all(game.room)):
                self._running.pop(id).game.close()
                self._waited[id, claims] = -RETRY_TICKS
                if report.result.is_final:
                    yield id, claims, report

    def tick(self, doubts: Mapping[str, tuple[Invitation, str]]) -> None:
        self._ticks += 1
        waited = self._waited
        self._waited = Counter({(id, c): waited[id, c] + 1 for id, (_to, c) in doubts.items()})
        for id, (invitation, claims) in doubts.items():
            is_due = self._waited[id, claims] > GRACE_TICKS and id not in self._running
            if is_due and len(self._running) < AT_ONCE:
                is_caught_up = self._pool.has_caught_up
                game = GameCopy(invitation, self._transport, self._group, "", is_caught_up)
                game.refresh()
                self._running[id] = GameCheck(game, claims, self._ticks)

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].game.close()
