"""Joins the stylesheets into one that every supported browser can read."""

import re

from flipside.site.archives import Files, within

FIRST = ("tokens.css", "base.css")
STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
PIECES = re.compile(rf"(?P<kept>{STRING}|: ;)|\s*(?P<mark>[{{}};,])\s*|\s+", re.DOTALL)
COMMENTS = re.compile(rf"({STRING})|/\*.*?\*/", re.DOTALL)
COLOUR = r"(?:[^(),]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+"
LIGHT_DARK = re.compile(rf"light-dark\(({COLOUR}),({COLOUR})\)")


def stylesheet(page: Files, generated: str) -> bytes:
    """Every stylesheet but the loader's, which index.html carries itself."""
    sheets = within("styles", page)
    del sheets["loader.css"]
    first = [sheets.pop(name) for name in FIRST]
    rest = [sheets[name] for name in sorted(sheets) if name.endswith(".css")]
    return without_light_dark(compact_css(b"\n".join(first + rest).decode() + generated)).encode()


def compact_css(css: str) -> str:
    bare = COMMENTS.sub(lambda found: found[1] or "", css)
    return PIECES.sub(lambda found: found["kept"] or found["mark"] or " ", bare).strip()


def without_light_dark(css: str) -> str:
    """Safari before 17.5 and Chrome before 123 lack `light-dark()`. tokens.css has the switches."""
    return LIGHT_DARK.sub(r"var(--if-light,\1) var(--if-dark,\2)", css)
