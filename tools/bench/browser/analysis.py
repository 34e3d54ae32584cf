"""How long the analysis board takes to answer: its engine after a tap, and its keys."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Page

from flipside import Match, Study
from flipside.games.sunrise.state import SunriseState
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
TYPE_AND_WAIT = """async (field) => {
    await new Promise((rested) => setTimeout(rested, 100));
    const started = performance.now();
    field.value += "a";
    field.dispatchEvent(new Event("input", { bubbles: true }));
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
    """From a key to the frame that it brings, in a small study and in the largest."""
    pairs = {
        game: [grown(random_game(game, 2, seed=1), steps) for steps in (200, 19_500)]
        for game in GAMES
    }
    pairs["one line"] = [Study(deadlocked(steps)) for steps in (200, 11_000)]
    with chromium() as browser, Host(our_site()) as host:
        for name, studies in pairs.items():
            times = []
            for study in studies:
                with fresh_page(browser) as page:
                    page.goto(f"{host.url}#study={study.code()}&move=99999&speed=instant")
                    times.append(_keys(page, run.size(2, 1)))
            for key, small, large in zip(("An arrow", "A letter"), *times, strict=True):
                ratio = large / small
                measured = f"{ratio:.2f} ({large:.0f} ms to {small:.0f})"
                label = f"{key} in a large study, to a small: {name}"
                yield Figure(label, measured, "1.2", ratio <= 1.2)


def _keys(page: Page, rounds: int) -> tuple[float, float]:
    wait_for(page, "[data-table]")
    keys = (["ArrowLeft"] * 10 + ["ArrowRight"] * 10) * rounds
    stepping = median(page.evaluate(PRESS_AND_WAIT, key) for key in keys)
    page.get_by_label("Write notes").click()
    return stepping, median(page.locator("textarea").evaluate(TYPE_AND_WAIT) for _key in keys)


def deadlocked(steps: int) -> Match:
    """Only Sunrise Sunset can go on for ever: a round that deals damage is taken back."""
    match, rng = Match("sunrise", seed=1), Random(1)
    while (before := len(match.history)) < steps:
        round_number = _round(match)
        while not match.is_over and _round(match) == round_number:
            match.play(rng.choice(match.state.moves()))
        while len(match.history) > before and (
            any(match.state.scores) or _round(match) == round_number
        ):
            match.undo()
    return match


def _round(match: Match) -> int:
    assert isinstance(match.state, SunriseState)
    return match.state.table.round
