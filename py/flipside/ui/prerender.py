"""Prints the markup that is on the page before Python is, as JSON, for the site's build."""

import json
from urllib.parse import quote

from flipside.manifests import MANIFESTS
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import icon_button
from flipside.ui.screens.home import draw_home

SVG_NAMESPACE = "http://www.w3.org/2000/svg"


def rules_dialog(game: str) -> Node:
    box, name = MANIFESTS[game].box(), f"rules-{game}"
    return h(
        "dialog.sheet.wide",
        h(
            "header",
            h("h2", f"How to play {box.title}", id=f"{name}-title"),
            icon_button("close", "Close", None, commandfor=name, command="close"),
        ),
        h(
            "div.sheet-body.prose",
            MANIFESTS[game].rules(),
            h("p.small", f"{box.credit} This is an unofficial edition."),
            tabindex=0,
        ),
        id=name,
        data_theme_of=game,
        aria_labelledby=f"{name}-title",
        closedby="any",
    )


def sprite() -> Node:
    symbols = (MANIFESTS[game].symbols() for game in MANIFESTS)
    return h("svg.sprite", h("defs", symbols), aria_hidden=True)


def background_styles() -> str:
    rules = []
    for game in MANIFESTS:
        for selector, picture in MANIFESTS[game].backgrounds().items():
            svg = picture.html().replace("<svg", f'<svg xmlns="{SVG_NAMESPACE}"', 1)
            address = "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '<>=/:")
            # With no specificity, so that a table's own styles can take the picture away.
            rules.append(f':where({selector}) {{ background-image: url("{address}"); }}')
    return "\n".join(rules)


def static_markup() -> dict[str, object]:
    return {
        "home": h("div.screen", draw_home()).html(),
        "rules": "".join(rules_dialog(game).html() for game in MANIFESTS),
        "art": sprite().html(),
        "styles": background_styles(),
        "titles": {game: MANIFESTS[game].box().title for game in MANIFESTS},
        "posters": {game: MANIFESTS[game].box().cover().html() for game in MANIFESTS},
    }


if __name__ == "__main__":
    print(json.dumps(static_markup()))
