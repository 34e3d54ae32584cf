"""The site's HTML: the home page and a page for each game, in each language."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from string import Template
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from flipside.site.archives import Files
from flipside.site.esbuild import minified
from flipside.site.hosting import Hosting
from flipside.site.languages import ENGLISH
from flipside.site.prerendering import Prerendered

RELATIVE_LINK = re.compile(r'(?<= href=")(?!#|\w+:)')


class Place(NamedTuple):
    language: str
    game: str = ""

    @property
    def folder(self) -> str:
        parts = ("" if self.language == ENGLISH else self.language, self.game)
        return "".join(f"{part}/" for part in parts if part)

    @property
    def root(self) -> str:
        """The way back to the site's root."""
        return "../" * self.folder.count("/")


def pages(page: Files, drawn: Prerendered, facts: dict[str, Any], hosting: Hosting) -> Files:
    script = minified(page["loader.js"], "js")
    style = minified(page["styles/loader.css"], "css")

    def html(place: Place) -> bytes:
        own = {"root": place.root or "./", "language": place.language, "game": place.game}
        return filled(
            page["index.html"],
            language=place.language,
            root=place.root,
            head="\n".join(head(place, drawn, facts["release"], hosting)),
            body=body(place, drawn),
            note=escape(drawn.editions[place.language].note),
            facts=json.dumps(facts | own | hosting._asdict(), separators=(",", ":")),
            relays="".join(f" {relay}" for relay in hosting.relays),
            script=script,
            script_hash=integrity(script.encode()),
            style=style,
            style_hash=integrity(style.encode()),
        )

    places = (Place(tag, game) for tag, edition in drawn.editions.items() for game in edition.pages)
    lost = filled(page["404.html"], home=urlsplit(hosting.url).path if hosting.url else "./")
    return {f"{place.folder}index.html": html(place) for place in places} | {"404.html": lost}


def head(place: Place, drawn: Prerendered, release: str, hosting: Hosting) -> Iterator[str]:
    """What search engines and chat apps read. They want whole addresses, given by `--url`."""
    title, description, _ = map(escape, drawn.editions[place.language].pages[place.game])
    base = hosting.url or place.root or "./"
    yield f"<title>{title}</title>"
    yield f'<meta property="og:title" content="{title}">'
    yield f'<meta name="description" property="og:description" content="{description}">'
    yield f'<meta property="og:image" content="{base}previews/{place.game or "flipside"}.png">'
    yield '<meta name="twitter:card" content="summary_large_image">'
    # No og:url: some apps would open that address, and lose the game in the fragment.
    if hosting.url:
        yield f'<link rel="canonical" href="{base}{place.folder}">'
    if len(drawn.editions) > 1:
        for tag in (*drawn.editions, "x-default"):
            other = Place(tag if tag in drawn.editions else ENGLISH, place.game)
            yield f'<link rel="alternate" hreflang="{tag}" href="{base}{other.folder}">'
    if place.folder:
        yield f'<link rel="stylesheet" href="{place.root}{release}styles.css">'


def body(place: Place, drawn: Prerendered) -> str:
    """The root holds nothing but the loader, since every embed fetches it."""
    content = drawn.editions[place.language].pages[place.game].body
    return RELATIVE_LINK.sub(place.root, content) if place.folder else '<div id="app"></div>'


def filled(template: bytes, **blanks: str) -> bytes:
    return Template(template.decode()).substitute(blanks).encode()


def integrity(data: bytes) -> str:
    """A checksum as Content-Security-Policy and fetch() spell it."""
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"
