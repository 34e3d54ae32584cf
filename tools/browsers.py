"""Finds, installs and launches the browser that tests, benchmarks and screenshots use."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, BrowserType, Playwright

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
# Optimising Python's WebAssembly takes a third of a short visit's processor time.
OPTIMISE_LESS = "--js-flags=--no-wasm-inlining --no-wasm-deopt --wasm-tiering-budget=200000000"


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def launch(playwright: Playwright, *, whole: bool = False) -> Browser:
    """A Chromium on PATH, or else Playwright's. FLIPSIDE_BROWSER may name firefox or webkit.

    Only a `whole` one is as players have it. Otherwise it is made quick for many short visits.
    """
    name = os.environ.get("FLIPSIDE_BROWSER", "chromium")
    kind: BrowserType = getattr(playwright, name)
    if name != "chromium":
        return kind.launch()
    if whole:
        return kind.launch(executable_path=chromium_on_path())
    shell = shutil.which("chromium-headless-shell") or chromium_on_path()
    return kind.launch(executable_path=shell, args=[OPTIMISE_LESS])


def ensure_chromium() -> None:
    """Installs Playwright's Chromium unless there is one on PATH."""
    if chromium_on_path():
        return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode == 0:
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        print("Playwright could not download Chromium, so the system's package is installed.")
        subprocess.run(["apt-get", "update", "-qq"])
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"]
        subprocess.run(install, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    if not chromium_on_path():
        sys.exit("Could not download a browser. Install Chromium or Chrome, so that it is on PATH.")


if __name__ == "__main__":
    ensure_chromium()
