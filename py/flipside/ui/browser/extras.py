"""Fetches what the first move does not need: segno, and each game's opponents."""

import flipside_runtime
from pyodide.ffi import JsException


class ExtraUnavailable(Exception):
    """The download failed. Asking again tries again."""


async def load_extra(name: str) -> None:
    """Make "segno" importable, or a game's opponents and tutor, given the game's id."""
    try:
        await flipside_runtime.load_extra(name)
    except JsException as error:
        raise ExtraUnavailable(f"{name} could not be downloaded: {error}") from error
