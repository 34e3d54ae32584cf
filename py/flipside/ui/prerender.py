"""Draws all that is on a page before Python is, for the site's build: JSON in, JSON out."""

import json
import sys
from collections.abc import Mapping
from urllib.parse import quote

from flipside.core.language import _
from flipside.core.words import sentence_gap
from flipside.locale.speaking import speak
from flipside.manifests import MANIFESTS, load
from flipside.markup import Child, Node, h
from flipside.ui.kit.widgets import CLOSES_RULES, icon_button
from flipside.ui.screens.home import draw_home
from flipside.ui.tables.parts import box_of
from flipside.ui.tables.rulebook import with_corrections

SVG_NAMESPACE = "http://www.w3.org/2000/svg"


def illustrated_rules(game: str, source: str | None) -> Child:
    box = box_of(game)
    credit = h(
        "p.small",
        h("span", _(box.credit)),
        sentence_gap(),
        h("span", _("This is an unofficial edition.")),
    )
    return with_corrections(load(MANIFESTS[game].rules)(), box.title, source), credit


def rules_title(game: str) -> str:
    return _("How to play {game}", game=box_of(game).title)


def rules_dialog(game: str, source: str | None) -> Node:
    """`web/rules.js` opens and closes it."""
    name = f"rules-{game}"
    dialog = h(
        "dialog.sheet.wide",
        h(
            "header",
            h("h2", rules_title(game), id=f"{name}-title"),
            icon_button("close", _("Close"), None, **CLOSES_RULES),
        ),
        h("div.sheet-body.prose", illustrated_rules(game, source), tabindex=0),
        id=name,
        data_theme_of=game,
        aria_labelledby=f"{name}-title",
        closedby="closerequest",
    )
    return h("div.rules", dialog, h("div.scrim", **CLOSES_RULES))


def game_page(game: str, tag: str, names: Mapping[str, str], source: str | None) -> Node:
    """Its links are written from the site's root."""
    box = box_of(game)
    play = _("Play {game}", game=box.title)
    return h(
        "main.game-page",
        h("nav", h("a.button.quiet", _("All games"), href=folder_of(tag) or "./")),
        h(
            "header.box",
            h("div.game-page-art", box.cover(), aria_hidden=True),
            h(
                "div.stack",
                h("h1", box.title),
                h("p", _(box.tagline)),
                h("p.small", _(box.players)),
            ),
        ),
        h("article.box.prose", h("h2", rules_title(game)), illustrated_rules(game, source)),
        h(
            "div.actions.game-page-actions",
            h("a.button.primary", play, href=f"#game={game}&seats=usual"),
            h("a.button", _("Learn by playing"), href=f"#learn={game}"),
        ),
        len(names) > 1 and other_languages(game, tag, names),
        data_theme_of=game,
    )


def other_languages(game: str, tag: str, names: Mapping[str, str]) -> Node:
    def link(other: str) -> Node:
        # The English page is also the one that follows the browser's language.
        address = f"{folder_of(other)}{game}/{'' if folder_of(other) else '#lang=en'}"
        return h("a.button.quiet", names[other], href=address, lang=other, hreflang=other)

    caveat = _("Translations were made by a model, and not checked by native speakers.")
    others = [other for other in names if other != tag]
    return h("footer", h("p", map(link, others)), tag != "en" and h("p.small", caveat))


def folder_of(tag: str) -> str:
    return "" if tag == "en" else f"{tag}/"


def sprite(*games: str) -> Node:
    symbols = (draw() for game in games if (draw := load(MANIFESTS[game].symbols)))
    return h("svg.sprite", h("defs", symbols), aria_hidden=True)


def background_styles() -> str:
    rules = []
    for draw in filter(None, (load(manifest.backgrounds) for manifest in MANIFESTS.values())):
        for selector, picture in draw().items():
            svg = picture.html().replace("<svg", f'<svg xmlns="{SVG_NAMESPACE}"', 1)
            address = "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '<>=/:")
            # With no specificity, so that a table's own styles can take the picture away.
            rules.append(f':where({selector}) {{ background-image: url("{address}"); }}')
    return "\n".join(rules)


def edition(
    tag: str, names: Mapping[str, str], source: str | None, has_relays: bool
) -> dict[str, object]:
    """All that has words in it, in the language now spoken."""
    home = h("div.screen", draw_home(has_relays=has_relays))
    pages = {
        "": {
            "title": "Flipside",
            "description": _(
                "Play Verso, ViceVersi and Sunrise Sunset against the computer or friends. "
                "Free, offline, and nothing to sign up for."
            ),
            "body": h("div", home, id="app").html(),
        }
    }
    for game in MANIFESTS:
        box = box_of(game)
        body = sprite(game), game_page(game, tag, names, source), h("div", id="app")
        pages[game] = {
            "title": _("{game}: play online, and read the rules", game=box.title),
            "description": _(box.tagline),
            "body": "".join(part.html() for part in body),
        }
    return {
        "home": home.html(),
        "rules": {game: rules_dialog(game, source).html() for game in MANIFESTS},
        # Translators: the two allow- words are code, and stay as they are.
        "note": _(
            "Playing needs JavaScript, and a recent browser. "
            "A sandboxed frame needs allow-scripts and allow-same-origin."
        ),
        "pages": pages,
    }


def static_markup(
    source: str | None, languages: dict[str, list[str]], has_relays: bool = False
) -> dict[str, object]:
    """`languages` has each tag's own name, and its compiled messages."""
    names = {tag: name for tag, (name, _messages) in languages.items()}
    markup: dict[str, object] = {
        "art": sprite(*MANIFESTS).html(),
        "styles": background_styles(),
        "titles": {game: box_of(game).title for game in MANIFESTS},
        "posters": {game: box_of(game).cover().html() for game in MANIFESTS},
    }
    editions = {}
    for tag, (_name, messages) in languages.items():
        speak(messages)
        editions[tag] = edition(tag, names, source, has_relays)
    return markup | {"editions": editions}


if __name__ == "__main__":
    print(json.dumps(static_markup(**json.load(sys.stdin))))
