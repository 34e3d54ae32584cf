"""How long a move takes to show on a friend's device, through a real relay on loopback."""

from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from flipside.site.build import build
from flipside.site.hosting import Hosting
from tools.bench.browser.stage import GAMES, Host, fresh_page, wait_for
from tools.bench.row import Figure, Run
from tools.browsers import launch
from tools.online.local_relay import LocalRelay

TARGET_MS = 150
THINKING_MS = 200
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
    const moves = field.list.options;
    field.value = moves[(7 * field.closest("[data-table]").dataset.moves) % moves.length].value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const now = Date.now();
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    return now;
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
            while len(times) < run.size(60, 20):
                ann.goto(f"{host.url}{game}/#game={game}&seats=human,online&seed={len(times)}")
                bob.goto(ann.locator("input[data-invite]").input_value())
                bob.locator("[data-join]").click()
                ann.locator("input[data-invite]").wait_for(state="detached")
                times += _time_moves((ann, bob), run.size(60, 20) - len(times))
            slow = quantiles(times, n=20, method="inclusive")[-1]
            measured = f"{slow:.0f} ms (median {median(times):.0f}), {len(times)} moves"
            label = f"{game}: move to first frame, 95th percentile"
            yield Figure(label, measured, f"{TARGET_MS} ms", slow < TARGET_MS)


def _time_moves(pages: tuple[Page, Page], most: int) -> Iterator[float]:
    """With animations on, and each move made once the last has been watched."""
    for _ in range(most):
        seat = pages[0].locator("[data-table]").get_attribute("data-mover")
        if not seat:
            return
        mover, friend = pages[int(seat)], pages[1 - int(seat)]
        wait_for(mover, "[data-awaiting]")
        wait_for(friend, ".status-now:has-text('Waiting for')")
        for page in pages:
            page.wait_for_function(IS_STILL, polling=50)
        friend.wait_for_timeout(THINKING_MS)
        friend.evaluate(WATCH)
        made_at = mover.evaluate(MOVE)
        yield friend.evaluate("shown") - made_at
