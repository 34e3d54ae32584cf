"""How long a player waits for a whole review, the worker's start included."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from flipside.core.link import encode
from tools.bench.browser.stage import GAMES, Host, chromium, fresh_page, our_site, wait_for
from tools.bench.coach import contest
from tools.bench.row import Figure, Run

TARGET_SECONDS = 30


def review(run: Run) -> Iterator[Figure]:
    with chromium() as browser, Host(our_site()) as host, fresh_page(browser) as page:
        for game in GAMES:
            times = []
            for number in range(run.size(5, 1)):
                match = contest(game, "casual", "casual").play(2 * number)
                page.goto("about:blank")
                page.goto(f"{host.url}#record={encode(match)}&view=replay")
                wait_for(page, "html[data-ready]")
                started = perf_counter()
                wait_for(page, "[data-findings]")
                times.append(perf_counter() - started)
            typical = median(times)
            measured = f"{typical:.0f} s (longest {max(times):.0f}), {len(times)} games"
            yield Figure(
                f"A review, {game}", measured, f"{TARGET_SECONDS} s", typical < TARGET_SECONDS
            )
