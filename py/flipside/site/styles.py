"""Joins the stylesheets into one that every supported browser can read."""

import re

from flipside.site.archives import Files, within
from flipside.site.esbuild import minified

FIRST = ("tokens.css", "base.css")
COLOUR = r"(?:[^(),]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+"
LIGHT_DARK = re.compile(rf"light-dark\(({COLOUR}),({COLOUR})\)")


def stylesheet(page: Files, generated: str) -> bytes:
    """Every stylesheet but the loader's, which index.html carries itself."""
    sheets = within("styles", page)
    del sheets["loader.css"]
    first = [sheets.pop(name) for name in FIRST]
    rest = [sheets[name] for name in sorted(sheets) if name.endswith(".css")]
    joined = b"\n".join([*first, *rest, generated.encode()])
    return without_light_dark(minified(joined, "css")).encode()


def without_light_dark(css: str) -> str:
    """Safari before 17.5 and Chrome before 123 lack `light-dark()`. tokens.css has the switches."""
    return LIGHT_DARK.sub(r"var(--if-light,\1) var(--if-dark,\2)", css)
