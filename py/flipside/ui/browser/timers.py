"""The browser's timers. They spare the page `asyncio`, which is slow to import."""

from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable


def later(seconds: float, callback: Callable[[], object]) -> None:
    js.setTimeout(create_once_callable(callback), seconds * 1000)
