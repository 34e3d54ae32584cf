"""How long the analysis board's engine takes to answer, after a tap on one of its moves."""

from collections.abc import Iterator
from statistics import median

from tools.bench.browser.stage import GAMES, Host, chromium, fresh_page, our_site, wait_for
from tools.bench.row import Figure, Run

TARGET_MS = 500
ANSWER = ".engine-moves button"
TAP_AND_WAIT = """async (answer) => {
    const started = performance.now();
    document.querySelector(answer).click();
    do await new Promise(requestAnimationFrame); while (!document.querySelector(answer));
    return performance.now() - started;
}"""


def analysis(run: Run) -> Iterator[Figure]:
    """The worker is already running, as it is from a board's second position on."""
    with chromium() as browser, Host(our_site()) as host, fresh_page(browser) as page:
        for game in GAMES:
            page.goto(f"{host.url}#analyse={game}&speed=instant")
            page.get_by_role("button", name="Engine").click()
            wait_for(page, ANSWER)
            times = [page.evaluate(TAP_AND_WAIT, ANSWER) for _ in range(run.size(12, 4))]
            measured = f"{median(times):.0f} ms (longest {max(times):.0f}), {len(times)} moves"
            yield Figure(
                f"The engine's answer, {game}", measured, f"{TARGET_MS} ms", max(times) < TARGET_MS
            )
