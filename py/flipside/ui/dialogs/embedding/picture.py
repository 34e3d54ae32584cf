"""Shows a diagram, and saves it as a file."""

import re
from functools import partial

from flipside.core.language import _
from flipside.diagrams.diagram import Diagram
from flipside.markup import Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.widgets import button
from flipside.ui.shell.app import App
from flipside.ui.shell.clipboard import Clipboard

LONGEST_FILE_NAME = 40


def file_name(title: str, game: str) -> str:
    """Without its extension."""
    return "-".join(re.findall(r"\w+", title.lower()))[:LONGEST_FILE_NAME] or f"flipside-{game}"


@Reused
def draw_picture(picture: Diagram) -> Node:
    return h(
        "img.diagram",
        src=picture.data_url,
        alt=picture.alt,
        width=picture.width,
        height=picture.height,
    )


def saving_buttons(app: App, clipboard: Clipboard, picture: Diagram, name: str) -> Node:
    def saved(worked: bool) -> None:
        if not worked:
            app.alert(_("This browser could not make a PNG. Save the SVG instead."))

    def save_png() -> None:
        app.host.download_png(f"{name}.png", picture, app.handler(saved))

    save_svg = partial(app.host.download, f"{name}.svg", picture, "image/svg+xml")
    return h(
        "div.actions",
        button(_("Save PNG"), save_png, kind="primary", glyph="download"),
        button(_("Save SVG"), save_svg, glyph="download"),
        clipboard.button(_("Copy alt text"), picture.alt),
    )
