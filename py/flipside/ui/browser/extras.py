"""Fetches what the first move does not need: segno, and each game's learned data."""

import site
import sys
from importlib.machinery import ModuleSpec, PathFinder

import flipside_runtime
from pyodide.ffi import JsException


class ExtraUnavailable(Exception):
    """The download failed. Asking again tries again."""


class ExtraModules:
    """Finds a module that an extra adds to a package of the trimmed library, as urllib.request."""

    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        folder = "/".join([site.getsitepackages()[0], *name.split(".")[:-1]])
        return PathFinder.find_spec(name, [folder])


sys.meta_path.append(ExtraModules)


async def load_extra(name: str) -> None:
    """Make "segno" importable, or a game's learned data readable, given the game's id."""
    try:
        await flipside_runtime.load_extra(name)
    except JsException as error:
        raise ExtraUnavailable(f"{name} could not be downloaded: {error}") from error
