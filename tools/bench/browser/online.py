"""How long a move takes to show, on its own device and a friend's, through a relay on loopback."""

from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from flipside.site.build import build
from flipside.site.hosting import Hosting
from tools.bench.browser.stage import GAMES, Host, fresh_page, wait_for
from tools.bench.row import Figure, Run
from tools.browsers import launch
from tools.online.local_relay import LocalRelay

TARGET_MS = 250
THINKING_MS = 200
WAITING = ".status-now:has-text('Waiting for'):not(:has-text('device'))"
IS_STILL = "document.getAnimations().every(({ playState }) => playState !== 'running')"
# Both pages read the machine's one clock. A task after the animation frame runs once it is drawn.
WATCH = """() => {
    const table = document.querySelector("[data-table]");
    window.shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        observer.observe(table, { attributeFilter: ["data-moves"] });
    });
}"""
MOVE = """() => {
    const field = document.querySelector("[data-move-input]");
    const moves = [...field.list.options].map(({ value }) => value);
    const made = field.closest("[data-table]").dataset.moves;
    field.value = moves.includes("flip") ? "flip" : moves[(7 * made) % moves.length];
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const now = Date.now();
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    return now;
}"""
WATCH_TASKS = """() => {
    window.longest = 0;
    window.tasks?.disconnect();
    window.tasks = new PerformanceObserver((tasks) => {
        longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
    });
    tasks.observe({ type: "longtask" });
}"""


def latency(run: Run) -> Iterator[Figure]:
    with (
        LocalRelay() as relay,
        Host(build(hosting=Hosting((relay.url,)))) as host,
        sync_playwright() as playwright,
        # Pages of one browser would wait for each other's frames.
        launch(playwright, whole=True) as anns,
        launch(playwright, whole=True) as bobs,
        fresh_page(anns) as ann,
        fresh_page(bobs) as bob,
    ):
        for game in GAMES:
            times: list[float] = []
            blocked = 0.0
            while len(times) < run.size(60, 20):
                ann.goto(f"{host.url}{game}/#game={game}&seats=human,online")
                bob.goto(ann.locator("input[data-invite]").input_value())
                wait_for(ann, "[data-delivery=sent] .qr-code")
                ann.evaluate(WATCH_TASKS)
                bob.locator("[data-join]").click()
                ann.locator("input[data-invite]").wait_for(state="detached")
                wait_for(ann, "[data-awaiting]")
                blocked = max(blocked, ann.evaluate("longest"))
                times += _time_moves((ann, bob), run.size(60, 20) - len(times))
            slow = quantiles(times, n=20, method="inclusive")[-1]
            measured = f"{slow:.0f} ms (median {median(times):.0f}), {len(times)} moves"
            label = f"{game}: {'flip' if game == 'verso' else 'move'} to a frame on both devices"
            yield Figure(f"{label}, 95th percentile", measured, f"{TARGET_MS} ms", slow < TARGET_MS)
            yield Figure(f"{game}: longest task, from Join to the first turn", f"{blocked:.0f} ms")


def _time_moves(pages: tuple[Page, Page], most: int) -> Iterator[float]:
    """With animations on, and each move made once the last has been watched."""
    for _ in range(most):
        wait_for(pages[0], f"[data-awaiting], [data-mover=''], {WAITING}")
        seat = pages[0].locator("[data-table]").get_attribute("data-mover")
        if not seat:
            return
        mover, friend = pages[int(seat)], pages[1 - int(seat)]
        wait_for(mover, "[data-awaiting]")
        wait_for(friend, WAITING)
        for page in pages:
            page.wait_for_function(IS_STILL, polling=50)
        friend.wait_for_timeout(THINKING_MS)
        for page in pages:
            page.evaluate(WATCH)
        made_at = mover.evaluate(MOVE)
        yield max(page.evaluate("shown") for page in pages) - made_at
