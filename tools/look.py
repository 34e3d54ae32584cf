"""Builds the site, opens links, taps things, and saves pictures of what shows.

python -m tools.look "#game=verso&seats=human,casual" "role=button[name='Menu']" "#library"
"""

import argparse
from pathlib import Path
from tempfile import gettempdir

from playwright.sync_api import sync_playwright

from flipside.site.build import build
from flipside.site.server import Server
from tools.browsers import launch

SETTLE_MS = 500


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.look", description=__doc__)
    parser.add_argument("steps", nargs="+", help="a #fragment to open, or a selector to tap")
    parser.add_argument("--sizes", default="390x780", help="as in 360x640,1280x760")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--locale", default="en")
    parser.add_argument("--out", type=Path, default=Path(gettempdir(), "flipside-look"))
    chosen = parser.parse_args()
    sizes = [tuple(map(int, size.split("x"))) for size in chosen.sizes.split(",")]
    with Server(build()) as server, sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(
            viewport={"width": sizes[0][0], "height": sizes[0][1]},
            color_scheme="dark" if chosen.dark else "light",
            locale=chosen.locale,
            service_workers="block",
        )
        page.set_default_timeout(90_000)
        page.on("console", lambda said: print(said.text) if said.type == "error" else None)
        page.on("pageerror", lambda error: print(error))
        for number, step in enumerate(chosen.steps, 1):
            if step.startswith("#"):
                page.goto(server.url + step)
                page.wait_for_selector("[data-ready], [data-start], .loader-failed")
            else:
                page.locator(step).first.click(timeout=20_000)
            for width, height in sizes:
                page.set_viewport_size({"width": width, "height": height})
                page.wait_for_timeout(SETTLE_MS)
                picture = chosen.out / f"{number}-{width}x{height}.png"
                page.screenshot(path=picture, animations="disabled")
                print(picture)
            page.set_viewport_size({"width": sizes[0][0], "height": sizes[0][1]})


if __name__ == "__main__":
    main()
