"""The simulation with clocks, where people dawdle and set their system clocks.

The network's own time is the truth that no device has. `python -m tools.online.clocked SEED`
replays one game.
"""

from __future__ import annotations

import sys
from collections import Counter

from flipside.online.statements import Verb
from flipside.online.turn_timer import DELAY_SECONDS, GRACE_SECONDS, TurnTimer
from tools.online.simulation import HOUR, Broken, Browser, SimulatedTable, Tab

CLOCKS = ("60+2", "120+5", "300+5")
ROUNDING_SECONDS = 3


class ClockedTab(Tab):
    _table: ClockedTable

    def _start(self) -> None:
        super()._start()
        self.game.subscribe(self._note_turn)

    def _note_turn(self) -> None:
        table, status = self._table, self.game.status
        if self.game.facts.debtors:
            table.first_reached.setdefault(status.point, table.network.time)
        if self.game.facts.debtors and status.is_my_turn:
            table.first_shown.setdefault((self.browser, status.point), table.network.time)

    def set_clock(self, error: int) -> None:
        self._clock_error = self.transport.clock_error = error

    def _act(self) -> None:
        table, seat = self._table, self.game.status.seat
        if table.network.time < table.away_until.get(seat, 0):
            return
        timer, status = self.game.read_clocks(), self.game.status
        assert timer
        self._note_turn()
        true_age = table.network.time - table.first_reached.get(status.point, 0)
        if status.claimable and self._rng.random() < 0.3:
            accused = min(status.claimable)
            is_early = true_age + ROUNDING_SECONDS < timer.sheet.left[accused] + GRACE_SECONDS
            if is_early and accused not in timer.sheet.late:
                table.early_claims[accused] = status.point
            self.game.claim(accused)
        elif status.is_my_turn and self._rng.random() < 0.005:
            table.away_until[seat] = table.network.time + self._rng.uniform(0, 400)
        else:
            if status.is_my_turn and timer.debtors:
                self._check_charge(timer, true_age)
            super()._act()

    def _check_charge(self, timer: TurnTimer, true_age: float) -> None:
        """Only a reckoning that no other device has confirmed may be out by more than a delay."""
        table = self._table
        shown_for = table.network.time - table.first_shown[self.browser, self.game.status.point]
        is_right = shown_for - GRACE_SECONDS <= timer.age <= true_age + DELAY_SECONDS
        if not is_right and timer.is_sure:
            raise Broken("A player was charged the wrong time.")
        table.tally["moves timed by dates alone"] += not timer.is_sure
        table.tally["moves timed by dates alone, and wrongly"] += not is_right


class ClockedTable(SimulatedTable):
    new_tab = ClockedTab

    def __init__(self, seed: int) -> None:
        self.first_reached: dict[str, float] = {}
        self.first_shown: dict[tuple[Browser, str], float] = {}
        """By browser, since one that hears of a turn late is not charged for the delay."""
        self.away_until: dict[int | None, float] = {}
        self.early_claims: dict[int, str] = {}
        super().__init__(seed, CLOCKS[seed // 10 % len(CLOCKS)])

    def _mishap(self) -> None:
        tab = self.rng.choice(self.tabs)
        if isinstance(tab, ClockedTab) and self.rng.random() < 0.1:
            tab.set_clock(self.rng.choice((-HOUR, 0, HOUR)))
            self.tally["system clocks set"] += 1
        super()._mishap()

    def _check_the_end(self) -> Counter[str]:
        tally, game = super()._check_the_end(), self.tabs[0].game
        tally["claims"] += len(game.status.timed_out)
        tally["disputed claims"] += len(game.status.disputed)
        for position, act, *_rest in game.facts.standing.path:
            seat = int(act.detail) if act and act.verb == Verb.CLAIM else -1
            if self.early_claims.get(seat) == position.point:
                tally["early claims"] += 1
                if seat not in game.status.disputed:
                    raise Broken("An early claim was not shown as disputed.")
        return tally


if __name__ == "__main__":
    print(dict(ClockedTable(int(sys.argv[1])).play()))
