"""How long the analysis board takes to answer: its engine after a tap, and its keys."""

from collections.abc import Iterator
from statistics import median

from tools.bench.browser.stage import GAMES, Host, chromium, fresh_page, our_site, wait_for
from tools.bench.calls import grown, random_game
from tools.bench.row import Figure, Run

TARGET_MS = 500
ANSWER = ".engine-moves button"
TAP_AND_WAIT = """async (answer) => {
    const started = performance.now();
    document.querySelector(answer).click();
    do await new Promise(requestAnimationFrame); while (!document.querySelector(answer));
    return performance.now() - started;
}"""
PRESS_AND_WAIT = """async (key) => {
    await new Promise((rested) => setTimeout(rested, 100));
    const started = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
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


def study_keys(run: Run) -> Iterator[Figure]:
    """From an arrow key to the frame that it brings, in a small study and in the largest."""
    with chromium() as browser, Host(our_site()) as host:
        for game in GAMES:
            times = []
            for steps in (200, 19_500):
                study = grown(random_game(game, 2, seed=1), steps)
                with fresh_page(browser) as page:
                    page.goto(f"{host.url}#study={study.code()}&speed=instant")
                    wait_for(page, "[data-table]")
                    keys = (["ArrowRight"] * 10 + ["ArrowLeft"] * 10) * run.size(3, 1)
                    times.append(median(page.evaluate(PRESS_AND_WAIT, key) for key in keys))
            ratio = times[1] / times[0]
            measured = f"{ratio:.2f} ({times[1]:.0f} ms to {times[0]:.0f})"
            yield Figure(f"A key in 20,000 steps, to 200: {game}", measured, "1.2", ratio <= 1.2)
