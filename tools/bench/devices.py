"""Paired devices: simulated households, and what keeping in step takes and costs a relay."""

import json
import time
from collections.abc import Callable, Iterator
from random import Random

from flipside import Match
from flipside.ui.devices.timing import Attention
from tools.bench.row import Figure, Run, tally_figures
from tools.memory_store import MemoryStore
from tools.online.desktop import DesktopTransport
from tools.online.local_relay import LocalRelay
from tools.online.policies import Khatru, Nostream, Noteguard
from tools.pairing.household import Household, PairedTab, fill
from tools.pairing.simulation import simulate_pairing

GAME_SECONDS, LIBRARY_SECONDS = 10, 120
MOVES, THINKING_SECONDS = 20, 10


def simulation(run: Run) -> Iterator[Figure]:
    tallies = run.map(simulate_pairing, range(run.size(120, 12)))
    return tally_figures(tallies, "households", ("apart", "lost something", "banned"))


def cost(run: Run) -> Iterator[Figure]:
    """Through a real relay on loopback, with both devices in this process."""
    games, transport = run.size(4000, 400), DesktopTransport()

    def measure(label: str, is_done: Callable[[], object], target: int) -> Figure:
        started = time.monotonic()
        transport.sent.clear()
        transport.run_until(is_done, patience=600)
        seconds = time.monotonic() - started
        transport.run_until(lambda: phone.is_in_step and laptop.is_in_step)
        sent = [len(frame) for frame in transport.sent if frame.startswith('["EVENT"')]
        measured = f"{seconds:.1f} s, {len(sent)} events, {sum(sent) / 1000:.1f} kB written"
        return Figure(label, measured, f"{target} s", seconds <= target)

    def has_all() -> bool:
        return len(laptop.store.values) > games and laptop.is_in_step and phone.is_in_step

    with LocalRelay() as relay:
        phone, laptop = (PairedTab(transport, [relay.url], MemoryStore()) for _ in range(2))
        fill(phone.library, games, Random(1), different=games)
        phone.browser.pair()
        laptop.browser.pair(phone.sync.pairing.secret)
        figure = measure(f"a library of {games:,}", has_all, LIBRARY_SECONDS)
        assert laptop.contents() == phone.contents()
        yield figure
        kept = [len(json.dumps(event)) for event in relay.stored()]
        yield Figure("kept", f"{len(kept)} events, {sum(kept) / 1000:.0f} kB")
        phone.attention = Attention.TABLE
        id = phone.play(moves=5).id
        yield measure("a game put down", lambda: laptop.library.find(id), GAME_SECONDS)
        transport.close()


def strict(run: Run) -> Iterator[Figure]:
    """In the toy network's time."""
    games = run.size(4000, 400)
    for policy in Noteguard, Nostream, Khatru:
        home = Household()
        home.relays[0].policy = policy()
        phone = home.open()
        fill(phone.library, games, Random(1), different=games)
        seconds = _until_in_step(home, phone, home.join(phone))
        bans = sum(each.startswith("banned") for each in home.relays[0].refusals)
        measured = f"{seconds / 60:.1f} minutes, {len(home.relays[0].refusals)} refusals"
        yield Figure(f"{games:,} games through {policy.__name__}", measured, "no ban", not bans)


def _until_in_step(home: Household, first: PairedTab, second: PairedTab) -> float:
    def is_done() -> bool:
        return first.is_in_step and second.is_in_step and first.contents() == second.contents()

    return home.wait_until(is_done, 4 * 3600, step=5)


def sitting(_run: Run) -> Iterator[Figure]:
    """Five games of Verso, in the toy network's time."""
    for label, has_company in ("open", True), ("closed", False):
        home = Household()
        phone = home.open()
        laptop = home.join(phone)
        _until_in_step(home, phone, laptop)
        if not has_company:
            home.close(laptop)
            home.network.wait(1000)
        before, started = home.relays[0].writes, home.network.time
        phone.attention = Attention.TABLE
        for seed in range(5):
            game = phone.library.create(Match("verso", seed=seed), ("human", "casual"))
            for _move in range(MOVES):
                phone.play(game)
                home.network.wait(THINKING_SECONDS)
        minutes = (home.network.time - started) / 60
        measured = f"{(home.relays[0].writes - before) / minutes:.1f} events a minute"
        yield Figure(f"a move every {THINKING_SECONDS} s, the other device {label}", measured)


ROWS = {"simulation": simulation, "cost": cost, "strict": strict, "sitting": sitting}
