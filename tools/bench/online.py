"""Online play: simulated games, visits at a move a day, and what games cost a relay on loopback."""

import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from random import Random

from flipside.online.invitation import OPEN, Invitation
from tools.bench.row import Figure, Run
from tools.online.clocked import ClockedTable
from tools.online.desktop import DesktopTransport
from tools.online.devices import HOST, NAMES, Device, invite
from tools.online.groups import SodiumGroup
from tools.online.local_relay import LocalRelay
from tools.online.simulation import simulate
from tools.online.visits import count_visits

TABLES = (("viceversi", 2), ("sunrise", 2), ("verso", 2), ("verso", 4), ("verso", 6))
MOST_VISITS = 1.4
STEADY_SECONDS = 2
LONG_SITTING = 160
"""More moves on each device than the relay takes in a burst, over rematches."""


def simulation(run: Run) -> Iterator[Figure]:
    return _tallied(run.map(simulate, range(run.size(1000, 25))))


def clocks(run: Run) -> Iterator[Figure]:
    return _tallied(run.map(partial(simulate, table=ClockedTable), range(run.size(100, 10))))


def _tallied(tallies: Iterable[Counter[str]]) -> Iterator[Figure]:
    tally = sum(tallies, Counter[str]())
    games, broken = tally.pop("games"), tally.pop("broken", 0)
    label = "games that ended alike everywhere, with no answered move lost"
    yield Figure(label, f"{games - broken} of {games}", "all", not broken)
    for happening, times in sorted(tally.items()):
        yield Figure(happening, f"{times:,}")


def visits(run: Run) -> Iterator[Figure]:
    games = run.size(40, 4)
    for name, people in TABLES:
        counts = run.map(partial(count_visits, name, people), range(games))
        hidden, in_the_open = (sum(column) / games for column in zip(*counts, strict=True))
        ratio = hidden / in_the_open
        measured = (
            f"{ratio:.2f} times: {hidden:.1f} visits, against {in_the_open:.1f} if dealt openly"
        )
        yield Figure(f"{name} for {people}", measured, f"{MOST_VISITS}", ratio <= MOST_VISITS)


class LoopbackGame:
    """People who play at random through one relay, each on a connection of their own."""

    def __init__(self, game: str, people: int, url: str, clock: str = "") -> None:
        self.transport, self.moves = DesktopTransport(), 0
        self._url, self._rng = url, Random(1)
        invitation, host = invite(game, (HOST, *[OPEN] * (people - 1)), self.transport, clock)
        self._secrets = [host, *[self.transport.crypto.new_secret() for _guest in range(1, people)]]
        self.devices: list[Device] = []
        self.join(invitation)

    def join(self, invitation: Invitation) -> None:
        """A rematch is on the same connections."""
        pools = {device.secret: device.pool for device in self.devices}
        arguments = invitation, self.transport, SodiumGroup(), [self._url]
        self.devices = [Device(*arguments, pool=pools.get(secret)) for secret in self._secrets]
        for device, secret, name in zip(self.devices, self._secrets, NAMES, strict=False):
            device.join(secret, name)

    def play(self, pause: float = 0) -> None:
        """Each device waits `pause` seconds between its own moves."""
        ready_at = dict.fromkeys(self.devices, 0.0)

        def mover() -> Device | None:
            now = time.monotonic()
            return next(
                (d for d in self.devices if d.status.is_my_turn and ready_at[d] <= now), None
            )

        def is_over() -> bool:
            return all(device.status.is_settled for device in self.devices)

        while not is_over():
            self.transport.run_until(lambda: mover() or is_over(), patience=120)
            if device := mover():
                device.play(self._rng.choice(device.moves))
                self.transport.run_until(
                    lambda: all(each.status.is_sent for each in self.devices), 120
                )
                ready_at[device] = time.monotonic() + pause
                self.moves += 1

    @property
    def refusals(self) -> int:
        frames = map(json.loads, self.transport.received)
        return sum(frame[0] == "OK" and frame[3].startswith("rate-limited") for frame in frames)


def cost(run: Run) -> Iterator[Figure]:
    for (name, people), clock in product(TABLES[: run.size(len(TABLES), 3)], ("", "900+10")):
        with LocalRelay() as relay:
            game = LoopbackGame(name, people, relay.url, clock)
            game.play()
            game.transport.close()
            stored = [len(json.dumps(event)) for event in relay.stored()]
        sent = [len(frame) for frame in game.transport.sent if frame.startswith('["EVENT"')]
        written = f"{game.moves} moves, {len(sent)} events, {sum(sent) / 1000:.0f} kB written"
        kept = f"{len(stored)} events and {sum(stored) / 1000:.1f} kB kept"
        yield Figure(f"{name} for {people}{clock and ', with a clock'}", f"{written}; {kept}")


def rate(run: Run) -> Iterator[Figure]:
    """The relay's default allows 60 events a minute on a connection."""
    paces = {f"a move every {STEADY_SECONDS} s on each device": STEADY_SECONDS, "no pauses": 0}
    for label, pause in list(paces.items())[run.quick :]:
        with LocalRelay() as relay:
            game, started = LoopbackGame("verso", 2, relay.url), time.monotonic()
            while game.moves < LONG_SITTING:
                game.play(pause)
                game.join(game.devices[0].ask_rematch())
            game.transport.close()
        seconds = time.monotonic() - started
        measured = f"{game.refusals} refused, {game.moves} moves in {seconds:.0f} s"
        yield Figure(label, measured, "none refused", not game.refusals)


ROWS = {"simulation": simulation, "clocks": clocks, "visits": visits, "cost": cost, "rate": rate}
