"""The parameters in a link's fragment."""

from collections.abc import Mapping
from hashlib import sha256
from urllib.parse import quote, unquote

Link = Mapping[str, str]

# These say how to show the page, not what to show, so they outlive a change of screen.
LASTING = ("speed", "theme", "lang")
COLOUR_THEMES = ("auto", "light", "dark")
PUZZLE_THEME = "puzzle-theme"
"""In an address it is `theme` too, and its value tells it from the page's colours."""


def parse(fragment: str) -> dict[str, str]:
    """`web/loader.js` has undone any mail filter's escaping, before anything read the address."""
    pairs = (pair.partition("=") for pair in fragment.removeprefix("#").split("&") if pair)
    given = [(_tidy(name).lower(), _value(name, text)) for name, _, text in pairs]
    return {_meaning(name, value): value for name, value in given}


def _meaning(name: str, value: str) -> str:
    return PUZZLE_THEME if name == "theme" and value.lower() not in COLOUR_THEMES else name


def _value(name: str, text: str) -> str:
    if "?" in name:
        # As in "daily?fbclid=a", the value is a tracker's.
        return ""
    # An embed's id is its author's own text, and never passes through a chat app.
    return unquote(text).strip() if name == "id" else _tidy(text)


def _tidy(text: str) -> str:
    """Chat apps add tracking parameters, and take in the punctuation after a link."""
    return unquote(text.partition("?")[0]).strip().rstrip(".,;:!)]>'\"’”")


def fragment_of(link: Link) -> str:
    given = (("theme" if name == PUZZLE_THEME else name, value) for name, value in link.items())
    pairs = (f"{name}={quote(value, safe=',')}" if value else name for name, value in given)
    return "#" + "&".join(pairs)


def embed_name(link: Link) -> str | None:
    """What keeps an embed's saves apart: its id, and all else that says what it shows.

    So two posts may use the same id, and an author who changes an embed gets a fresh game.
    """
    if link.get("embed", "0").lower() in ("0", "false"):
        return None
    shown = sorted((name, value) for name, value in link.items() if name not in LASTING)
    return sha256(fragment_of(dict(shown)).encode()).hexdigest()[:16]
