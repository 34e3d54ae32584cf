"""The memory benchmark reaches into the loader, so a change to the loader can break it."""

from flipside.site.server import Server
from flipside.ui.thinking.jobs import request
from tools.bench.browser.memory import ASK_WORKER, PYTHONS_SIZE, SPY, spied, start_worker
from tools.bench.browser.workloads import decisions

SMALLEST_PYTHON = 10_000_000


def test_it_finds_the_memory_of_the_pages_python(page, site_url):
    page.add_init_script(SPY)
    page.goto(site_url)
    page.wait_for_selector("html[data-ready]")
    assert page.evaluate(PYTHONS_SIZE) > SMALLEST_PYTHON


def test_it_starts_a_worker_that_answers_and_finds_its_memory(page, faults, site_files):
    view = next(iter(decisions("verso", 1)))
    job = request("move", view=view, level="beginner", seconds=0.01, seed=1)
    with Server(spied(site_files)) as server:
        faults.allow_origin(server.url)
        faults.expect("favicon")
        worker = start_worker(page, server.url, site_files)
        page.evaluate(ASK_WORKER, ["verso", [job]])
        assert worker.evaluate(PYTHONS_SIZE) > SMALLEST_PYTHON
