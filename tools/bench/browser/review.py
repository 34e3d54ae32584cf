"""How long a player waits for a review, beside the last release in the same run."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from flipside.core.link import encode
from tools.bench.browser.stage import (
    GAMES,
    Host,
    chromium,
    fresh_page,
    our_site,
    released_site,
    wait_for,
)
from tools.bench.coach import contest
from tools.bench.row import Figure, Run

# The last release has no hook for it, but shows each mistake as "…" until it has its words.
COMPLETE = "[data-review], .review:has([data-findings]):not(:has(.moment small:empty))"
THINKING_MS = 2_000
"""A quick person's pace."""
Waiting = Callable[[Page, str, str, int], float]


def review(run: Run) -> Iterator[Figure]:
    return _beside_the_release("A whole review", _from_a_link, run.size(4, 1), target=0.5)


def review_after_playing(run: Run) -> Iterator[Figure]:
    return _beside_the_release("A game's end to its review", _played, run.size(2, 1), target=0.1)


def _beside_the_release(label: str, wait: Waiting, games: int, target: float) -> Iterator[Figure]:
    with chromium() as browser, Host(our_site()) as ours, Host(released_site()) as released:
        for game in GAMES:
            times: dict[Host, list[float]] = {ours: [], released: []}
            for number in range(games):
                for host, taken in times.items():
                    with fresh_page(browser) as page:
                        taken.append(wait(page, host.url, game, number))
            ratio = sum(times[ours]) / sum(times[released])
            measured = f"{ratio:.2f} ({median(times[ours]):.1f} s), {games} games"
            yield Figure(
                f"{label}, to the release's: {game}", measured, f"{target}", ratio <= target
            )


def _from_a_link(page: Page, site: str, game: str, number: int) -> float:
    """The worker's start is included."""
    match = contest(game, "casual", "casual").play(2 * number)
    page.goto(f"{site}#record={encode(match)}&view=replay")
    wait_for(page, "html[data-ready]")
    started = perf_counter()
    wait_for(page, COMPLETE)
    return perf_counter() - started


def _played(page: Page, site: str, game: str, number: int) -> float:
    """For a player who has read a review before."""
    earlier = contest(game, "casual", "casual").play(number).until(2 if game == "viceversi" else 14)
    earlier.resign(1)
    page.goto(f"{site}#record={encode(earlier)}&view=replay")
    wait_for(page, COMPLETE)
    page.goto(f"{site}#game={game}&seats=human,casual&seed={number}&speed=instant")
    rng, field = Random(number), page.locator("[data-move-input]")
    while True:
        wait_for(page, "[data-awaiting], [data-table][data-mover='']:not(:has(.review))")
        if not page.locator("[data-awaiting]").count():
            break
        page.wait_for_timeout(THINKING_MS)
        moves = page.locator("datalist option").evaluate_all("all => all.map((o) => o.value)")
        field.fill(rng.choice(moves))
        field.press("Enter")
    started = perf_counter()
    page.locator(".result").get_by_role("button", name="Review").dispatch_event("click")
    wait_for(page, COMPLETE)
    return perf_counter() - started
