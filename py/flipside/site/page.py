"""The markup and styles that show before Python arrives."""

import hashlib
import json
import re
import subprocess
import sys
from base64 import b64encode
from string import Template
from typing import NamedTuple

from flipside.site.archives import Files, within
from flipside.site.errors import SiteError

FIRST_STYLES = ("tokens.css", "base.css")
CSS_PIECES = re.compile(
    r"""(?P<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\s*(?P<mark>[{};,])\s*|\s+""", re.DOTALL
)
CSS_COMMENTS = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|/\*.*?\*/""", re.DOTALL)


class Prerendered(NamedTuple):
    files: Files
    titles: dict[str, str]
    styles: str


def prerendered() -> Prerendered:
    """The home screen and the posters, drawn by the same Python as the live page."""
    command = [sys.executable, "-P", "-m", "flipside.ui.prerender"]
    done = subprocess.run(command, capture_output=True)
    if done.returncode:
        raise SiteError(f"Drawing the home screen failed:\n{done.stderr.decode(errors='replace')}")
    drawn = json.loads(done.stdout)
    home = {part: drawn[part] for part in ("home", "rules", "art")}
    posters = {f"poster-{game}.svg": svg.encode() for game, svg in drawn["posters"].items()}
    files = posters | {"home.json": json.dumps(home, ensure_ascii=False).encode()}
    return Prerendered(files, drawn["titles"], drawn["styles"])


def stylesheet(page: Files, drawn: Prerendered) -> bytes:
    """Every stylesheet but the loader's, which index.html carries itself."""
    sheets = within("styles", page)
    del sheets["loader.css"]
    first = [sheets.pop(name) for name in FIRST_STYLES if name in sheets]
    rest = [sheets[name] for name in sorted(sheets) if name.endswith(".css")]
    return compact_css(b"\n".join(first + rest).decode() + drawn.styles).encode()


def compact_css(css: str) -> str:
    bare = CSS_COMMENTS.sub(lambda found: found[1] or "", css)
    return CSS_PIECES.sub(lambda found: found["string"] or found["mark"] or " ", bare).strip()


def compact_lines(text: str) -> str:
    """Drops indentation, blank lines and lines that are only a // comment."""
    lines = (line.strip() for line in text.splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("//"))


def index_html(page: Files, facts: dict[str, object]) -> bytes:
    """The shell. Every embed fetches it, so it holds the loader and little else."""
    script = compact_lines(page["loader.js"].decode())
    style = compact_css(page["styles/loader.css"].decode())
    return filled(
        compact_lines(page["index.html"].decode()).encode(),
        facts=json.dumps(facts, separators=(",", ":")),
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
