"""Asks the page's own Python for all that is drawn at build time."""

import json
import subprocess
import sys
from typing import NamedTuple

from flipside.site.errors import SiteError
from flipside.site.hosting import Hosting
from flipside.site.languages import Language


class DrawnPage(NamedTuple):
    title: str
    description: str
    body: str


class Edition(NamedTuple):
    """What is drawn in each language."""

    home: str
    rules: dict[str, str]
    """By game."""
    note: str
    """For a browser that runs no script of ours."""
    pages: dict[str, DrawnPage]
    """By game, and the home page under ""."""


class Prerendered(NamedTuple):
    art: str
    styles: str
    titles: dict[str, str]
    posters: dict[str, str]
    editions: dict[str, Edition]


def prerendered(hosting: Hosting, languages: dict[str, Language]) -> Prerendered:
    """In a process of its own: the builder imports nothing of the page."""
    asked = {
        "source": hosting.source,
        "has_relays": bool(hosting.relays),
        "languages": {tag: [spoken.name, spoken.everything] for tag, spoken in languages.items()},
    }
    command = [sys.executable, "-P", "-m", "flipside.ui.prerender"]
    done = subprocess.run(command, input=json.dumps(asked).encode(), capture_output=True)
    if done.returncode:
        raise SiteError(f"Drawing the home screen failed:\n{done.stderr.decode(errors='replace')}")
    drawn = json.loads(done.stdout)
    for tag, edition in drawn["editions"].items():
        pages = {game: DrawnPage(**page) for game, page in edition["pages"].items()}
        drawn["editions"][tag] = Edition(**edition | {"pages": pages})
    return Prerendered(**drawn)
