"""What the build was told about this site, and the scripts of its release."""

import json
from functools import cache
from typing import Any, NamedTuple

import flipside_runtime
import js


class Site(NamedTuple):
    relays: list[str]
    """With none, there is no online play."""
    url: str | None
    source: str | None


@cache
def site() -> Site:
    facts = json.loads(js.document.getElementById("site-facts").textContent)
    return Site(*(facts[name] for name in Site._fields))


def script(name: str) -> Any:
    """A module of `web/` that has arrived with a pack, by its file's name."""
    return flipside_runtime.script(name)
