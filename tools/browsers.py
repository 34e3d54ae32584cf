"""Launches the browser that tests, benchmarks and screenshots use."""

import os
import shutil

from playwright.sync_api import Browser, BrowserType, Playwright

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def launch(playwright: Playwright) -> Browser:
    """A Chromium on PATH, or else Playwright's. FLIPSIDE_BROWSER may name firefox or webkit."""
    name = os.environ.get("FLIPSIDE_BROWSER", "chromium")
    kind: BrowserType = getattr(playwright, name)
    return kind.launch(executable_path=chromium_on_path() if name == "chromium" else None)
