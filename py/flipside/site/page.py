"""The markup and styles that show before Python arrives."""

import hashlib
import json
import subprocess
import sys
from base64 import b64encode
from string import Template
from typing import NamedTuple

from flipside.site.archives import Files
from flipside.site.errors import SiteError
from flipside.site.hosting import Hosting
from flipside.site.styles import compact_css


class Prerendered(NamedTuple):
    files: Files
    titles: dict[str, str]
    styles: str


def prerendered(hosting: Hosting) -> Prerendered:
    """The home screen and the posters, drawn by the same Python as the live page."""
    command = [sys.executable, "-P", "-m", "flipside.ui.prerender"]
    done = subprocess.run(
        command, input=json.dumps(hosting._asdict()).encode(), capture_output=True
    )
    if done.returncode:
        raise SiteError(f"Drawing the home screen failed:\n{done.stderr.decode(errors='replace')}")
    drawn = json.loads(done.stdout)
    home = {part: drawn[part] for part in ("home", "rules", "art")}
    posters = {f"poster-{game}.svg": svg.encode() for game, svg in drawn["posters"].items()}
    files = posters | {"home.json": json.dumps(home, ensure_ascii=False).encode()}
    return Prerendered(files, drawn["titles"], drawn["styles"])


def compact_lines(text: str) -> str:
    """Drops indentation, blank lines and lines that are only a // comment."""
    lines = (line.strip() for line in text.splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("//"))


def index_html(page: Files, facts: dict[str, object], hosting: Hosting) -> bytes:
    """The shell. Every embed fetches it, so it holds the loader and little else."""
    script = compact_lines(page["loader.js"].decode())
    style = compact_css(page["styles/loader.css"].decode())
    return filled(
        compact_lines(page["index.html"].decode()).encode(),
        facts=json.dumps(facts | hosting._asdict(), separators=(",", ":")),
        relays="".join(f" {relay}" for relay in hosting.relays),
        script=script,
        script_hash=integrity(script.encode()),
        style=style,
        style_hash=integrity(style.encode()),
    )


def filled(template: bytes, **blanks: str) -> bytes:
    return Template(template.decode()).substitute(blanks).encode()


def integrity(data: bytes) -> str:
    """A checksum as Content-Security-Policy and fetch() spell it."""
    return f"sha256-{b64encode(hashlib.sha256(data).digest()).decode()}"
