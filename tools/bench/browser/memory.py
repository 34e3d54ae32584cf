"""What one tab holds after many games."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tools.bench.browser.stage import GAMES, Host, chromium, fresh_page, our_site, wait_for
from tools.bench.row import Figure, Run

# Put before the page's and the worker's own scripts, to get hold of each Python's memory.
SPY = """{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    const made = await instantiate(response, imports);
    globalThis.pythonMemory = made.instance.exports.memory ?? imports.env.memory;
    return made;
  };
}"""


def memory(run: Run) -> Iterator[Figure]:
    early, late = run.size(20, 3), run.size(200, 6)
    files = {
        path: SPY.encode() + data if path.endswith("/worker.js") else data
        for path, data in our_site().items()
    }
    with chromium() as browser, Host(files) as host, fresh_page(browser) as page:
        page.add_init_script(SPY)
        sizes = []
        for number in range(1, late + 1):
            game = GAMES[number % 3]
            page.goto(f"{host.url}#game={game}&seats=beginner,beginner&seed={number}&speed=instant")
            wait_for(page, f"[data-table][data-game={game}][data-mover='']")
            if number in (early, late):
                sizes.append(megabytes(page))
    measured = f"{sizes[1] / sizes[0]:.2f} ({sizes[1]:.1f} MB of {sizes[0]:.1f})"
    yield Figure(f"Memory, {late} games to {early}", measured, "1.1", sizes[1] <= 1.1 * sizes[0])


def megabytes(page: Page) -> float:
    """Both Pythons' memories, and the page's JavaScript, DOM and buffers after a collection."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    size = "pythonMemory.buffer.byteLength"
    pythons = [page.evaluate(size), *(worker.evaluate(size) for worker in page.workers)]
    parts = ("usedSize", "embedderHeapUsedSize", "backingStorageSize")
    return float(sum(pythons) + sum(heap.get(part, 0) for part in parts)) / 1e6
