"""What the browser rows share: a metered host, a browser, and the way to slow both down."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from flipside.site.archives import Files
from flipside.site.build import build
from flipside.site.server import GITHUB_PAGES, Server, SiteHandler, compressed
from flipside.site.sources import read_folder
from tools.bench.released import LAST_RELEASE, checkout
from tools.browsers import launch

GAMES = ("verso", "viceversi", "sunrise")
PATIENCE_MS = 300_000
CHUNK_BYTES = 16_384
PHONE_SCREEN: ViewportSize = {"width": 390, "height": 780}


class Device(NamedTuple):
    name: str
    cpu_slowdown: int = 1
    bits_per_second: float | None = None


DESKTOP = Device("unthrottled")
SLOW_PHONE = Device("slow phone", cpu_slowdown=4, bits_per_second=9e6)


class MeteredHandler(SiteHandler):
    server: "Host"

    def send_body(self, body: bytes) -> None:
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            self.server.carry(len(chunk))
            self.wfile.write(chunk)


class Host(Server):
    """Serves as GitHub Pages does. It counts and paces bytes itself, so workers' are included."""

    def __init__(self, files: Files, device: Device = DESKTOP) -> None:
        super().__init__(files, base="/site/", habits=GITHUB_PAGES, handler=MeteredHandler)
        self.bytes_sent = 0
        self._device = device
        self._line = threading.Lock()
        self._line_free_at = 0.0
        for path, body in files.items():
            if path.endswith((".wasm", ".mjs")):
                compressed(body)

    def carry(self, size: int) -> None:
        """All connections share one line."""
        rate = self._device.bits_per_second
        with self._line:
            self.bytes_sent += size
            # A little slack lets a thread that overslept catch up.
            start = max(self._line_free_at, time.monotonic() - 0.05)
            self._line_free_at = done = start + (8 * size / rate if rate else 0)
        time.sleep(max(0, done - time.monotonic()))


@cache
def our_site() -> Files:
    return build()


@cache
def released_site() -> Files:
    """The last release, as its own builder makes it."""
    root = checkout(LAST_RELEASE)
    command = [sys.executable, "-m", "flipside", "build", "_site", "--no-relays"]
    environment = os.environ | {"PYTHONPATH": str(root / "py")}
    subprocess.run(command, cwd=root, env=environment, check=True, stdout=subprocess.DEVNULL)
    return read_folder(root / "_site")


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright, whole=True) as browser:
        yield browser


@contextmanager
def fresh_page(browser: Browser, *, service_worker: bool = False) -> Iterator[Page]:
    with browser.new_context(
        viewport=PHONE_SCREEN,
        service_workers="allow" if service_worker else "block",
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def slow_down(page: Page, device: Device) -> None:
    """This reaches the page's own thread alone, not its workers."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": device.cpu_slowdown})


def wait_for(page: Page, selector: str) -> None:
    """By a locator: an element's handle would keep its whole screen in memory."""
    page.locator(selector).first.wait_for(state="attached")


def type_first_move(page: Page) -> None:
    wait_for(page, "[data-table][data-awaiting]")
    field = page.locator("[data-move-input]")
    field.fill(page.locator("datalist option").first.get_attribute("value") or "")
    field.press("Enter")
