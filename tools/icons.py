"""Draws the app's icons, and the pictures that chat apps show beside a link.

Run it after changing web/icons/icon.svg or a game's cover.
"""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from flipside.manifests import MANIFESTS
from flipside.ui.prerender import sprite
from flipside.ui.tables.parts import box_of
from tools.browsers import launch

WEB = Path(__file__).resolve().parents[1] / "web"
SIZES = (180, 192, 512)
PREVIEW_SIZE = (1200, 630)
# Phones round an icon's corners themselves, so the background fills the square.
ICON_STYLE = "<style>body { margin: 0 } svg { display: block } svg > rect { rx: 0 }</style>"
PREVIEW_STYLE = """<style>
body { display: flex; height: 100vh; margin: 0 }
body > svg { flex: 1; min-width: 0; height: 100% }
.sprite { position: absolute; width: 0; height: 0 }
</style>"""


def draw_icons(page: Page) -> None:
    page.set_content(ICON_STYLE + (WEB / "icons" / "icon.svg").read_text())
    for size in SIZES:
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=WEB / "icons" / f"icon-{size}.png")


def draw_previews(page: Page) -> None:
    """They have no words, so they serve every language."""
    covers = {game: box_of(game).cover().html() for game in MANIFESTS}
    page.set_viewport_size({"width": PREVIEW_SIZE[0], "height": PREVIEW_SIZE[1]})
    (WEB / "previews").mkdir(exist_ok=True)
    for name, picture in (covers | {"flipside": "".join(covers.values())}).items():
        page.set_content(PREVIEW_STYLE + sprite(*MANIFESTS).html() + picture)
        shot = Image.open(BytesIO(page.screenshot())).convert("RGB")
        shot.quantize(128).save(WEB / "previews" / f"{name}.png", optimize=True)


def main() -> None:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        draw_icons(page)
        draw_previews(page)


if __name__ == "__main__":
    main()
