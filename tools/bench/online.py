"""Online play: a thousand simulated games, and what real games cost a real relay on loopback."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from random import Random

from tools.bench.row import Figure, Run
from tools.online.desktop import DesktopCarrier
from tools.online.local_relay import LocalRelay
from tools.online.simulation import simulate
from tools.online.tables import HOST, Client, host

TABLES = (("viceversi", 2), ("sunrise", 2), ("verso", 2), ("verso", 4), ("verso", 6))
STEADY_SECONDS = 2
LONG_SITTING = 160
"""More moves on each device than the relay takes in a burst, over rematches."""


def simulation(run: Run) -> Iterator[Figure]:
    tally = sum(run.map(simulate, range(run.size(1000, 25))), Counter[str]())
    games, broken = tally.pop("games"), tally.pop("broken", 0)
    label = "games that ended alike everywhere, with no move lost"
    yield Figure(label, f"{games - broken} of {games}", "all", not broken)
    for happening, times in sorted(tally.items()):
        yield Figure(happening, f"{times:,}")


class Game:
    """People who play at random through one relay, each on a connection of their own."""

    def __init__(self, game: str, people: int, url: str) -> None:
        self.carrier = DesktopCarrier()
        first = host(game, (HOST, *["online"] * (people - 1)), self.carrier, [url])
        guests = [Client(first.room.invitation, self.carrier, [url]) for _ in range(people - 1)]
        for guest in guests:
            guest.sit_down("Guest")
        self.clients = [first, *guests]
        self.moves = 0
        self._rng = Random(1)
        self._ready_at = dict.fromkeys(self.clients, 0.0)

    def play(self, pause: float = 0) -> None:
        """Each device waits `pause` seconds between its own moves."""
        rng, ready_at = self._rng, self._ready_at

        def mover() -> Client | None:
            now = time.monotonic()
            return next((c for c in self.clients if c.is_to_move and ready_at[c] <= now), None)

        def is_over() -> bool:
            return all(client.room.standing.is_over for client in self.clients)

        while not is_over():
            self.carrier.run_until(lambda: mover() or is_over())
            if client := mover():
                client.play(rng.choice(client.room.standing.head.state.moves()))
                ready_at[client] = time.monotonic() + pause
                self.moves += 1

    @property
    def refusals(self) -> int:
        frames = map(json.loads, self.carrier.received)
        return sum(frame[0] == "OK" and frame[3].startswith("rate-limited") for frame in frames)


def cost(run: Run) -> Iterator[Figure]:
    for name, people in TABLES[: run.size(len(TABLES), 3)]:
        with LocalRelay() as relay:
            game = Game(name, people, relay.url)
            game.play()
            game.carrier.close()
            stored = [len(json.dumps(event)) for event in relay.stored()]
        sent = [len(frame) for frame in game.carrier.sent if frame.startswith('["EVENT"')]
        written = f"{game.moves} moves, {len(sent)} events, {sum(sent) / 1000:.0f} kB written"
        kept = f"{len(stored)} events and {sum(stored) / 1000:.1f} kB kept"
        yield Figure(f"{name} for {people}", f"{written}; {kept}")


def rate(run: Run) -> Iterator[Figure]:
    """The relay's default allows 60 events a minute on a connection."""
    paces = {f"a move every {STEADY_SECONDS} s on each device": STEADY_SECONDS, "no pauses": 0}
    for label, pause in list(paces.items())[run.quick :]:
        with LocalRelay() as relay:
            game, started = Game("verso", 2, relay.url), time.monotonic()
            while game.moves < LONG_SITTING:
                game.play(pause)
                for client in game.clients:
                    client.go_to_rematch()
            game.carrier.close()
        measured = (
            f"{game.refusals} refused, {game.moves} moves in {time.monotonic() - started:.0f} s"
        )
        yield Figure(label, measured, "none refused", not game.refusals)


ROWS = {"simulation": simulation, "cost": cost, "rate": rate}
