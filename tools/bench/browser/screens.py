"""How long each screen takes to open, with the fetching of its pack and the import of its code."""

from collections.abc import Iterator

from flipside.core.link import encode
from tools.bench.browser.stage import GAMES, Host, chromium, fresh_page, our_site, wait_for
from tools.bench.calls import grown, random_game
from tools.bench.row import Figure, Run

OPEN_AND_WAIT = """async (fragment) => {
    const frame = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const started = performance.now();
    history.replaceState(null, "", fragment);
    dispatchEvent(new HashChangeEvent("hashchange"));
    do await frame(); while (document.querySelector("#app[aria-busy=true]"));
    return performance.now() - started;
}"""
OF_A_GAME = ("game", "learn", "rivals", "puzzles", "course", "analyse")


def links(game: str) -> Iterator[tuple[str, str]]:
    for parameter in OF_A_GAME:
        yield f"#{parameter}", f"#{parameter}={game}"
    yield "#puzzle", f"#puzzle={game}-next"
    match = random_game(game, 2, seed=1)
    yield "A replay", f"#record={encode(match)}&view=replay"
    for steps in (200, 19_500):
        yield f"A study of {steps:,} steps", f"#study={grown(match, steps).code()}"


def screens(run: Run) -> Iterator[Figure]:
    """One visit for each game, so that a screen finds what those before it have loaded."""
    with chromium() as browser, Host(our_site()) as host:
        times: dict[str, list[float]] = {}
        for game in GAMES:
            with fresh_page(browser) as page:
                page.goto(host.url)
                wait_for(page, "html[data-ready]")
                for label, link in [("#daily", "#daily"), ("#library", "#library"), *links(game)]:
                    times.setdefault(label, []).append(page.evaluate(OPEN_AND_WAIT, link))
                    page.evaluate(OPEN_AND_WAIT, "#")
    for label, taken in times.items():
        each = (f"{game} {time:,.0f}" for game, time in zip(GAMES, taken, strict=True))
        yield Figure(label, f"{', '.join(each)} ms")
