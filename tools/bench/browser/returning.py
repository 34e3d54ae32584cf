"""A returning player's wait, against a stock PyScript hello world, loaded turn about.

Every load is in a new tab. A tab that is only reloaded still holds the compiled WebAssembly.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, sync_playwright

from flipside.core.link import encode
from tools.bench.browser.stage import (
    DESKTOP,
    GAMES,
    PATIENCE_MS,
    PHONE_SCREEN,
    SLOW_PHONE,
    Device,
    Host,
    our_site,
    slow_down,
    wait_for,
)
from tools.bench.browser.startup import READY, REPLIED, STOPWATCH, TABLE, ratio_figure
from tools.bench.browser.workloads import random_match
from tools.bench.row import Figure, Run, Skipped
from tools.browsers import chromium_on_path
from tools.stock_site import stock_site

# Chromium writes compiled code to its cache only after some seconds of use.
SETTLING_MS = 4000
SETTLING_VISITS = 2
# A tab that opens or closes keeps both cores busy, while its player picks the site.
NEW_TAB_MS = 700
# A browser that has just opened keeps both cores busy, while its player looks for the site.
OPENING_MS = 2000
# Playwright's own ways of waiting would run a large script in the page while it loads.
UNTIL_SEEN = """([selector, patience]) => new Promise((resolve, reject) => {
  setInterval(() => seen[selector] && resolve(), 100);
  setTimeout(reject, patience, `Never saw ${selector}`);
})"""


class Profile:
    """A browser's folder on disk, which outlives the browser."""

    def __init__(self, launch: Callable[[], BrowserContext], device: Device) -> None:
        self._launch, self._device = launch, device
        self.context = launch()

    def restart(self) -> None:
        self.context.close()
        self.context = self._launch()
        self.context.pages[0].wait_for_timeout(OPENING_MS)

    def visit(self, url: str, until: str = READY, *, stay_ms: int = 0) -> dict[str, float]:
        """The seconds from navigation until each of the stopwatch's selectors first matched."""
        with self.context.new_page() as page:
            slow_down(page, self._device)
            page.wait_for_timeout(NEW_TAB_MS)
            page.goto(url, wait_until="commit")
            page.evaluate(UNTIL_SEEN, [until, PATIENCE_MS])
            page.wait_for_timeout(stay_ms)
            return dict(page.evaluate("seen"))


class Sites(NamedTuple):
    profile: Profile
    ours: str
    stock: str

    def save_midway(self, game: str, extra: str = "") -> str:
        """The address of a saved game that is half over, with a person to move."""
        whole = random_match(game, players=2, seed=1)
        match = whole.until(len(whole.steps) // 2)
        seats = ",".join("human" if seat == match.state.mover else "casual" for seat in range(2))
        with self.profile.context.new_page() as page:
            page.goto(f"{self.ours}#record={encode(match)}&view=play&seats={seats}{extra}")
            wait_for(page, f"[data-offline] [data-table][data-game={game}][data-awaiting]")
            return page.url


@contextmanager
def visited_before(device: Device = DESKTOP) -> Iterator[Sites]:
    with (
        sync_playwright() as playwright,
        TemporaryDirectory() as folder,
        Host(our_site(), device) as ours,
        Host(stock_site(), device) as stock,
    ):

        def launch() -> BrowserContext:
            context = playwright.chromium.launch_persistent_context(
                folder, executable_path=chromium_on_path(), viewport=PHONE_SCREEN
            )
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(STOPWATCH)
            return context

        sites = Sites(Profile(launch, device), ours.url, stock.url)
        save = sites.save_midway(GAMES[0])
        for url in (save, stock.url) * SETTLING_VISITS:
            sites.profile.visit(url, stay_ms=SETTLING_MS)
        yield sites
        sites.profile.context.close()


def resumptions(sites: Sites, loads_a_game: int, *, restart: bool) -> list[list[float]]:
    """Seconds until ours is ready, until its table shows, and until stock is ready."""
    samples = []
    for game in GAMES:
        save = sites.save_midway(game)
        for _ in range(loads_a_game):
            visits = []
            for url in (save, sites.stock):
                if restart:
                    sites.profile.restart()
                visits.append(sites.profile.visit(url))
            ours, stock = visits
            samples.append([ours[READY], ours.get(TABLE, ours[READY]), stock[READY]])
    return [list(column) for column in zip(*samples, strict=True)]


def warm(run: Run) -> Iterator[Figure]:
    with visited_before() as sites:
        ready, shown, stock = resumptions(sites, run.size(5, 1), restart=False)
        yield ratio_figure("New tab to ready, resuming", ready, stock, target=0.4)
        yield ratio_figure("New tab to the player's own table", shown, stock, target=0.08)
        # A beginner thinks for next to no time, and what it takes is counted against us.
        openings = [f"#game={game}&seats=beginner,human&speed=instant&seed=1" for game in GAMES]
        replied = [sites.profile.visit(sites.ours + link, REPLIED)[REPLIED] for link in openings]
        yield ratio_figure("New tab to a computer's first move", replied, stock, target=0.6)
        ready, _shown, stock = resumptions(sites, run.size(3, 1), restart=True)
        yield ratio_figure("Browser restarted, to ready, resuming", ready, stock, target=None)


def warm_on_a_slow_phone(run: Run) -> Iterator[Figure]:
    with visited_before(SLOW_PHONE) as sites:
        ready, shown, stock = resumptions(sites, run.size(2, 1), restart=False)
    yield ratio_figure("New tab to ready, slow phone", ready, stock, target=0.4)
    yield ratio_figure("New tab to the player's own table, slow phone", shown, stock, target=0.08)


def language(run: Run) -> Iterator[Figure]:
    """The language with the largest file, against English."""
    sizes = {
        path.split("/")[2]: len(data)
        for path, data in our_site().items()
        if path.endswith("/messages.json")
    }
    if not sizes:
        raise Skipped("the site has no other language")
    tag = max(sizes, key=sizes.__getitem__)
    with visited_before() as sites:
        saves = [sites.save_midway(GAMES[0], f"&lang={name}") for name in (tag, "en")]
        pairs = [[sites.profile.visit(url)[READY] for url in saves] for _ in range(run.size(15, 3))]
    yield ratio_figure(
        f"New tab to ready, {tag} to English", *zip(*pairs, strict=True), target=1.05
    )
