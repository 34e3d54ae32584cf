"""The engine and the searches under Pyodide, on a page's own thread, where throttling reaches."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page

from tools.bench.browser import workloads
from tools.bench.browser.stage import (
    GAMES,
    SLOW_PHONE,
    Host,
    chromium,
    fresh_page,
    our_site,
    slow_down,
)
from tools.bench.row import Figure, Run
from tools.stock_site import engine_wheel, open_with_wheel, run_python, stock_site

WORKLOADS = Path(workloads.__file__).read_text()
THINKING_SECONDS = 1.0
GRACE = 1.1


@contextmanager
def pyodide() -> Iterator[Page]:
    files = stock_site() | {engine_wheel(our_site()): our_site()[engine_wheel(our_site())]}
    with chromium() as browser, Host(files) as host, fresh_page(browser) as page:
        open_with_wheel(page, host.url, host.url + engine_wheel(files))
        yield page


def call(page: Page, workload: str, *arguments: object) -> Any:
    return run_python(page, WORKLOADS, f"{workload}(*{arguments!r})")


def speed(run: Run) -> Iterator[Figure]:
    work = {
        "rules": (workloads.seconds_for_random_games, run.size(30, 4)),
        "search": (workloads.seconds_for_searches, run.size(1000, 150)),
    }
    with pyodide() as page:
        for game in GAMES:
            for name, (workload, size) in work.items():
                # The first round warms both up, and is left out.
                ratios = [
                    workload(game, size) / call(page, workload.__name__, game, size)
                    for _ in range(run.size(6, 2))
                ]
                yield Figure(
                    f"{game} {name}: Pyodide's speed to CPython's", f"{median(ratios[1:]):.2f}"
                )


def clock(run: Run) -> Iterator[Figure]:
    with pyodide() as page:
        slow_down(page, SLOW_PHONE)
        for game in GAMES:
            times = call(page, "thinking_times", game, THINKING_SECONDS, run.size(20, 2))
            measured = f"{max(times):.2f} s at most, {len(times)} moves"
            limit = THINKING_SECONDS * GRACE
            label = f"{game} expert given {THINKING_SECONDS:g} s, CPU 4× slower"
            yield Figure(label, measured, f"{limit:g} s", max(times) <= limit)
