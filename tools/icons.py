"""Draws the app's PNG icons from web/icons/icon.svg. Run it after changing that file."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.browsers import launch

ICONS = Path(__file__).resolve().parents[1] / "web" / "icons"
SIZES = (180, 192, 512)
# Phones round an icon's corners themselves, so the background fills the square.
STYLE = "<style>body { margin: 0 } svg { display: block } svg > rect { rx: 0 }</style>"


def main() -> None:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(STYLE + (ICONS / "icon.svg").read_text())
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
