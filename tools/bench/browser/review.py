"""How long a player waits for a review, beside the last release in the same run."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import median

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
READY = "html[data-ready]"
# Playwright looks only twice a second, so the page itself notes when each came to be there.
STOPWATCH = f"""
window.since = {{}};
new MutationObserver(() => {{
  for (const selector of {[READY, COMPLETE]})
    since[selector] = document.querySelector(selector) && (since[selector] ?? performance.now());
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});"""
CLICK = "(button) => { const now = performance.now(); button.click(); return now; }"
THINKING_MS = 2_000
"""A quick person's pace."""
Waiting = Callable[[Page, str, str, int], list[float]]


def review(run: Run) -> Iterator[Figure]:
    """The second figure shows any time that has only moved to before `data-ready`."""
    targets = {"A whole review": 0.5, "A first visit to its review": 1.0}
    return _beside_the_release(targets, _from_a_link, run.size(4, 1))


def review_after_playing(run: Run) -> Iterator[Figure]:
    return _beside_the_release({"A game's end to its review": 0.1}, _played, run.size(2, 1))


def _beside_the_release(targets: dict[str, float], wait: Waiting, games: int) -> Iterator[Figure]:
    with chromium() as browser, Host(our_site()) as ours, Host(released_site()) as released:
        for game in GAMES:
            times: dict[Host, list[list[float]]] = {ours: [], released: []}
            for number in range(games):
                for host, taken in times.items():
                    with fresh_page(browser) as page:
                        page.add_init_script(STOPWATCH)
                        taken.append(wait(page, host.url, game, number))
            for at, (label, target) in enumerate(targets.items()):
                own, theirs = ([each[at] for each in taken] for taken in times.values())
                ratio = sum(own) / sum(theirs)
                measured = f"{ratio:.2f} ({median(own):.2f} s), {games} games"
                yield Figure(
                    f"{label}, to the release's: {game}", measured, f"{target}", ratio <= target
                )


def _from_a_link(page: Page, site: str, game: str, number: int) -> list[float]:
    """From `data-ready`, and from the opening of the link."""
    match = contest(game, "casual", "casual").play(2 * number)
    page.goto(f"{site}#record={encode(match)}&view=replay")
    ready, complete = (_seconds_to(page, selector) for selector in (READY, COMPLETE))
    return [complete - ready, complete]


def _seconds_to(page: Page, selector: str) -> float:
    wait_for(page, selector)
    return float(page.evaluate("(selector) => since[selector]", selector)) / 1000


def _played(page: Page, site: str, game: str, number: int) -> list[float]:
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
    started = page.locator(".result").get_by_role("button", name="Review").evaluate(CLICK) / 1000
    return [_seconds_to(page, COMPLETE) - started]
