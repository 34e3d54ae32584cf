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


async def import_script(name: str) -> Any:
    """A module of `web/`, by its file's name. Raises `JsException` if it cannot be fetched."""
    return await flipside_runtime.import_script(name)
