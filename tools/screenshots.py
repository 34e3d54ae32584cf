"""Takes the README's pictures from the built site. Run it with `make screenshots`."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import flipside
from flipside.core.link import encode
from flipside.site.build import build
from flipside.site.server import Server
from tools.browsers import launch

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
PHONE = (390, 720)
GAP = 36
PIXEL_RATIO = 1.5


class Pose(NamedTuple):
    game: str
    players: int
    seed: int
    moves: int
    dark: bool = False

    def fragment(self) -> str:
        """A position reached by self-play, with the person at the screen to move."""
        match = flipside.Match(self.game, self.players, seed=self.seed)
        bot = flipside.opponent(self.game, "strong", seed=1, effort=500)
        while (seat := match.state.mover) is not None and match.move_count < self.moves:
            match.play(bot.choose(match.state.view(seat)))
        return f"#record={encode(match)}&view=play"


ON_PHONES = (Pose("verso", 3, 2, 27), Pose("viceversi", 2, 0, 8), Pose("sunrise", 2, 3, 8))
ON_DESKTOP = Pose("verso", 6, 2, 60, dark=True)


def photograph(page: Page, url: str, pose: Pose, size: tuple[int, int]) -> Image.Image:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(color_scheme="dark" if pose.dark else "light")
    page.goto("about:blank")
    page.goto(url + pose.fragment())
    page.wait_for_selector("[data-awaiting]")
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    sheet = Image.new("RGB", (len(pictures) * (width + GAP) + GAP, height + 2 * GAP), "#23262e")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (GAP + index * (width + GAP), GAP))
    return sheet


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with Server(build()) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(device_scale_factor=PIXEL_RATIO, service_workers="block")
        phones = side_by_side([photograph(page, server.url, pose, PHONE) for pose in ON_PHONES])
        phones.save(PICTURES / "phones.webp", quality=88)
        desktop = photograph(page, server.url, ON_DESKTOP, (1280, 760))
        desktop.save(PICTURES / "desktop.webp", quality=88)


if __name__ == "__main__":
    main()
