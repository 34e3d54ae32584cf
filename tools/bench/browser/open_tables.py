"""What open tables cost a relay on loopback, and what a flood of them costs the page."""

import json
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice

import websocket
from playwright.sync_api import Page, WebSocket, sync_playwright

from flipside.online.open_tables import TableList, TableQueue
from flipside.site.build import build
from flipside.site.hosting import Hosting
from tools.bench.browser.online import WATCH_TASKS
from tools.bench.browser.stage import GAMES, Host, fresh_page, wait_for
from tools.bench.row import Figure, Run
from tools.browsers import launch
from tools.online.desktop import DesktopTransport
from tools.online.local_relay import ADDRESS, LocalRelay
from tools.online.strangers import empty_table

QUEUES = [TableQueue(game, is_live) for game in GAMES for is_live in (True, False)]
CLOCKS = {True: "900+10", False: "3d"}
STORED, FLOOD_SECONDS, LONGEST_TASK_MS = 1200, 12, 200
RATES = (30, 200)
"""Tables a second: the most that a page puts up with, and enough to make it hang up."""


class Traffic:
    """The events of the lists alone: a game's are in `online.cost`."""

    def __init__(self, site: str, *pages: Page) -> None:
        self._tags = [TableList(site, queue, DesktopTransport()).room.tag for queue in QUEUES]
        self._frames: dict[str, list[str]] = {"written": [], "read": []}
        for page in pages:
            page.on("websocket", self._listen)

    def _listen(self, socket: WebSocket) -> None:
        socket.on("framesent", lambda frame: self._frames["written"].append(str(frame)))
        socket.on("framereceived", lambda frame: self._frames["read"].append(str(frame)))

    def since_last(self, label: str) -> Figure:
        parts = []
        for way, frames in self._frames.items():
            events = (frame for frame in frames if frame.startswith('["EVENT"'))
            sizes = [len(each) for each in events if any(tag in each for tag in self._tags)]
            parts.append(f"{len(sizes)} events and {sum(sizes) / 1000:.1f} kB {way}")
            frames.clear()
        return Figure(label, "; ".join(parts))


def open_tables(run: Run) -> Iterator[Figure]:
    with (
        LocalRelay() as relay,
        Host(build(hosting=Hosting((relay.url,)))) as host,
        sync_playwright() as playwright,
        launch(playwright, whole=True) as browser,
        fresh_page(browser) as ann,
        fresh_page(browser) as bob,
    ):
        traffic, anyone = Traffic(host.url, ann, bob), f"{host.url}#seats=human,anyone&game="
        for page in ann, bob:
            page.goto(f"{anyone}viceversi&clock={CLOCKS[False]}")
            wait_for(page, "[data-delivery=sent]")
            page.wait_for_timeout(2000)
        wait_for(ann, "[data-awaiting]")
        yield traffic.since_last("a table opened and taken, both pages")
        bob.close()
        ann.goto(f"{anyone}verso&clock={CLOCKS[True]}")
        ann.wait_for_timeout(1000 * (seconds := run.size(60, 20)))
        yield traffic.since_last(f"a live table's first {seconds} s")
        ann.get_by_role("button", name="Leave the table").click()
        ann.goto(host.url + "#")
        ann.wait_for_timeout(2000)
        traffic.since_last("")

        _write(relay, _tables(host.url, STORED))
        yield _strain(ann, f"the list, with {STORED:,} tables stored", relay, host.url, [])
        yield traffic.since_last("reading that list")
        for rate in RATES:
            batches = [_tables(host.url, rate) for _second in range(FLOOD_SECONDS)]
            yield _strain(
                ann, f"{rate} new tables a second, for {FLOOD_SECONDS} s", relay, host.url, batches
            )


def _tables(site: str, count: int) -> list[str]:
    transport = DesktopTransport()
    events = (
        empty_table(site, queue, CLOCKS[queue.is_live], transport)
        for queue in islice(cycle(QUEUES), count)
    )
    return [json.dumps(["EVENT", event.fields()]) for event in events]


def _write(relay: LocalRelay, frames: list[str]) -> None:
    """The relay takes 60 events a minute on a connection."""
    for start in range(0, len(frames), 50):
        with closing(websocket.create_connection(relay.url, http_no_proxy=[ADDRESS])) as socket:
            for frame in frames[start : start + 50]:
                socket.send(frame)
                assert json.loads(socket.recv())[2]


def _strain(
    page: Page, label: str, relay: LocalRelay, site: str, batches: list[list[str]]
) -> Figure:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.evaluate(WATCH_TASKS)
    page.goto(f"{site}#tables")
    wait_for(page, "[data-open-table]")
    for batch in batches:
        started = time.monotonic()
        _write(relay, batch)
        page.wait_for_timeout(max(1000 * (started + 1 - time.monotonic()), 1))
    page.wait_for_timeout(1000)
    longest = page.evaluate("longest")
    metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    measured = f"longest task {longest:.0f} ms" if longest else "no task of 50 ms"
    measured += f", {metrics['TaskDuration']:.1f} s of work"
    return Figure(label, measured, f"{LONGEST_TASK_MS} ms", longest < LONGEST_TASK_MS)
