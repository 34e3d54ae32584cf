"""What one tab holds after many games."""

from collections.abc import Iterator

from playwright.sync_api import Page, Worker

from flipside.site.archives import Files
from flipside.ui.thinking.jobs import request
from tools.bench.browser.stage import GAMES, Host, chromium, fresh_page, our_site, wait_for
from tools.bench.browser.workloads import decisions
from tools.bench.row import Figure, Run

# Put before the page's and the worker's own scripts, to get hold of each Python's memory.
SPY = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    // Pyodide also makes small helper modules, which have no memory.
    globalThis.pythonMemory ??= made.exports?.memory ?? imports?.env?.memory;
    return made;
  };
}"""
PYTHONS_SIZE = "pythonMemory.buffer.byteLength"
THINKING_SECONDS = 0.02
START_WORKER = """async ([script, wasm]) => {
  window.worker = new Worker(script, { type: "module" });
  worker.postMessage({ lent: "wasm", value: await WebAssembly.compileStreaming(fetch(wasm)) });
  for (const lent of ["library", "wheel"]) worker.postMessage({ lent });
}"""
ASK_WORKER = """async ([game, requests]) => {
  for (const request of requests) {
    worker.postMessage({ id: 0, packs: [game], request });
    const { data } = await new Promise((answered, failed) => {
      worker.onmessage = answered;
      setTimeout(failed, 120_000, new Error("The worker is silent."));
    });
    if (data.error) throw new Error(data.error);
  }
}"""


def spied(site: Files) -> Files:
    return {"blank.html": b""} | {
        path: SPY.encode() + data if path.endswith("/worker.js") else data
        for path, data in site.items()
    }


def start_worker(page: Page, url: str, site: Files) -> Worker:
    """The site's worker, on a blank page."""
    names = ("/worker.js", "/pyodide.asm.wasm")
    paths = [next(path for path in site if path.endswith(name)) for name in names]
    page.goto(f"{url}blank.html")
    with page.expect_worker() as started:
        page.evaluate(START_WORKER, paths)
    return started.value


def search_memory(run: Run) -> Iterator[Figure]:
    """The site's own worker, asked for an expert's move at every decision of random games.

    Caches fill during the first games, so it is the second half that must add nothing.
    """
    stops = (1, 2) if run.quick else (10, 50, 100)
    with chromium() as browser, Host(spied(our_site())) as host, fresh_page(browser) as page:
        for game in GAMES:
            worker = start_worker(page, host.url, our_site())
            sizes = []
            for seed in range(1, stops[-1] + 1):
                requests = [
                    request("move", view=view, level="expert", seconds=THINKING_SECONDS, seed=seed)
                    for view in decisions(game, seed)
                ]
                page.evaluate(ASK_WORKER, [game, requests])
                if seed in stops:
                    sizes.append(worker.evaluate(PYTHONS_SIZE) / 1e6)
            label = f"{game} worker's memory after {', '.join(map(str, stops))} games"
            measured = f"{', '.join(f'{size:.1f}' for size in sizes)} MB"
            target = "" if run.quick else "no late growth"
            yield Figure(label, measured, target, sizes[-1] == sizes[-2])


def memory(run: Run) -> Iterator[Figure]:
    early, late = run.size(20, 3), run.size(200, 6)
    with chromium() as browser, Host(spied(our_site())) as host, fresh_page(browser) as page:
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
    pythons = [page.evaluate(PYTHONS_SIZE)]
    pythons += [worker.evaluate(PYTHONS_SIZE) for worker in page.workers]
    parts = ("usedSize", "embedderHeapUsedSize", "backingStorageSize")
    return float(sum(pythons) + sum(heap.get(part, 0) for part in parts)) / 1e6
