"""What whoever hosts a site says about it: its relays, its address and where its source is."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

# A Content-Security-Policy can name no other kind of host, and has its own use for ; and ,
PLAIN_ADDRESS = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?(/[\w./~%@+-]*)?", re.A | re.I)


class Hosting(NamedTuple):
    relays: tuple[str, ...] = ()
    """With none, the site has no online play."""
    url: str | None = None
    """Where the site will live, ending in a slash."""
    source: str | None = None
    """Where its code and issues are."""


def relay_address(text: str) -> str:
    return _checked(text, ("wss", "ws"), "wss://relay.example.org")


def site_address(text: str) -> str:
    address = _checked(text, ("https", "http"), "https://example.org/flipside/")
    return address.removesuffix("index.html").rstrip("/") + "/"


def source_address(text: str) -> str:
    address = _checked(text, ("https", "http"), "https://github.com/you/flipside")
    return address.rstrip("/").removesuffix(".git")


def _checked(text: str, schemes: tuple[str, ...], example: str) -> str:
    address = text.strip()
    scheme, _, rest = address.partition("://")
    if scheme.lower() not in schemes or not PLAIN_ADDRESS.fullmatch(rest):
        raise ValueError(f"expected an address like {example}, not {text!r}")
    urlsplit(address).port  # noqa: B018 (it refuses a port that cannot be)
    return f"{scheme.lower()}://{rest}"
