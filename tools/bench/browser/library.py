"""How the page grows with its library: a keen player's fourth month, and their third year."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from flipside.ui.storage.backend import CAPACITY
from tools.bench.browser.stage import Host, chromium, fresh_page, our_site, wait_for
from tools.bench.row import Figure, Run
from tools.keen_player import lifetime_backup

SIZES = (420, 4200)
MOST_GROWTH, MOST_OF_THE_ROOM = 1.2, 0.4
NOTE_READY = """new MutationObserver(() => { window.readyAt ??= performance.now() })
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
# The page handles an event, and redraws, before `dispatchEvent` returns.
TIMED = (
    "async (target, given) => {{ const t = performance.now(); {}; return performance.now() - t }}"
)
GO = TIMED.format(
    "history.replaceState(null, '', given); dispatchEvent(new HashChangeEvent('hashchange'))"
)
CLICK = TIMED.format("target.click()")
TYPE = TIMED.format(
    "target.value = given; target.dispatchEvent(new Event('input', { bubbles: true }))"
)


def library(run: Run) -> Iterator[Figure]:
    with (
        chromium() as browser,
        Host(our_site()) as host,
        fresh_page(browser, service_worker=True) as small,
        fresh_page(browser, service_worker=True) as large,
    ):
        pages, data = (small, large), SIZES[1] / SIZES[0]
        imports = [_import(page, host.url, size) for page, size in zip(pages, SIZES, strict=True)]
        taken = large.evaluate("Object.entries(localStorage).flat().join('').length") / CAPACITY
        label = f"Storage taken by {SIZES[1]} games"
        yield Figure(label, f"{taken:.1%}", f"{MOST_OF_THE_ROOM:.0%}", taken < MOST_OF_THE_ROOM)
        yield _figure("Import", imports, data)
        tasks: list[tuple[str, Callable[[Page], float], float]] = [
            ("Start-up", _start_up, MOST_GROWTH),
            ("Home", _home, MOST_GROWTH),
            ("The end of a game", _end_a_game, MOST_GROWTH),
            ("Opening the library", _open_library, data),
            ("Search", _search, data),
            ("Statistics", _statistics, data),
            ("Export", _export, data),
        ]
        for label, task, limit in tasks:
            rounds = [[task(page) for page in pages] for _round in range(run.size(15, 5))]
            yield _figure(label, [median(times) for times in zip(*rounds, strict=True)], limit)


def _figure(label: str, times: list[float], limit: float) -> Figure:
    small, large = times
    measured = f"{small:.0f} to {large:.0f} ms, {large / small:.2f} times"
    label += f", {SIZES[0]} to {SIZES[1]} games"
    return Figure(label, measured, f"{limit:g} times", large / small <= limit)


def _import(page: Page, url: str, games: int) -> float:
    backup = lifetime_backup(games, date.today() - timedelta(days=1)).encode()
    page.add_init_script(NOTE_READY)
    page.goto(f"{url}#library=backup")
    wait_for(page, "html[data-ready][data-offline]")
    started = perf_counter()
    page.locator("input[type=file]").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    )
    page.get_by_text(f"{games} games added").first.wait_for()
    return 1000 * (perf_counter() - started)


def _go(page: Page, fragment: str) -> float:
    return float(page.locator("html").evaluate(GO, fragment))


def _start_up(page: Page) -> float:
    _go(page, "#")
    page.reload()
    wait_for(page, "html[data-ready]")
    return float(page.evaluate("window.readyAt"))


def _home(page: Page) -> float:
    times = []
    for _visit in range(5):
        _go(page, "#learn=verso")
        times.append(_go(page, "#"))
    return median(times)


def _end_a_game(page: Page) -> float:
    """Rated results are in order of their seconds, and nobody ends two games in one."""
    page.wait_for_timeout(1000)
    _go(page, "#game=viceversi&seats=human,casual&speed=instant")
    page.get_by_role("button", name="Menu").evaluate(CLICK)
    page.get_by_role("button", name="Resign").evaluate(CLICK)
    taken = page.get_by_role("button", name="Resign").evaluate(CLICK)
    wait_for(page, ".result")
    return float(taken)


def _open_library(page: Page) -> float:
    """The first time in a visit, which loads its code and parses every save."""
    _start_up(page)
    started = perf_counter()
    _go(page, "#library")
    wait_for(page, ".saved-game")
    return 1000 * (perf_counter() - started)


def _search(page: Page) -> float:
    _go(page, "#library")
    return float(page.get_by_label("Search by name").evaluate(TYPE, "guest 17"))


def _statistics(page: Page) -> float:
    _go(page, "#library")
    return float(page.get_by_label("Statistics").evaluate(CLICK))


def _export(page: Page) -> float:
    _go(page, "#library=backup")
    with page.expect_download():
        return float(page.get_by_role("button", name="Export everything").evaluate(CLICK))
