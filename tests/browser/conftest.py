"""Serves the built site under a sub-path, and fails any test whose page misbehaves."""

import fcntl
import os
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from flipside.site.build import build, write
from flipside.site.server import Server
from flipside.site.sources import read_folder
from tools.browsers import launch

SUB_PATH = "/games/flipside/"
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site_files(tmp_path_factory):
    """The site, built once however many processes share the run."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            write(build(), shared / "site")
    return read_folder(shared / "site")


@pytest.fixture(scope="session")
def site_url(site_files):
    with Server(site_files, base=SUB_PATH) as server:
        yield server.url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


class Faults:
    """Console errors, uncaught errors and requests to other origins, from every page of a test."""

    def __init__(self, site_url):
        self.seen = []
        self._expected = []
        self._origins = {urlsplit(site_url).netloc}

    def expect(self, *patterns):
        """Let faults that match any of these regular expressions pass."""
        self._expected += patterns

    def allow_origin(self, url):
        self._origins.add(urlsplit(url).netloc)

    def watch(self, context):
        context.on("console", self._hear_console)
        context.on("weberror", lambda uncaught: self.seen.append(f"uncaught: {uncaught.error}"))
        context.on("request", self._hear_request)

    def unexpected(self):
        return [f for f in self.seen if not any(re.search(p, f) for p in self._expected)]

    def _hear_console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _hear_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.netloc not in self._origins:
            self.seen.append(f"request to another origin: {request.url}")


@pytest.fixture
def faults(site_url):
    faults = Faults(site_url)
    yield faults
    assert not faults.unexpected(), "\n".join(faults.unexpected())


@pytest.fixture
def new_page(browser, faults):
    """Opens a page in a browser profile of its own. Takes Playwright's context options."""
    contexts = []

    def open_page(**options):
        context = browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(PATIENCE_MS)
        faults.watch(context)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
