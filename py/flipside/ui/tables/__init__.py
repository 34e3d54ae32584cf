"""A folder for each game, whose parts are imported only when a screen needs them.

| Module      | Holds                                           |
|-------------|-------------------------------------------------|
| `box.py`    | `BOX`: the cover and facts on the home screen   |
| `table.py`  | `TABLE`: the `Table` subclass                   |
| `lesson.py` | `LESSON`: the tutorial                          |
| `rules.py`  | `rules()`: the illustrated rules, for the build |
| `sprite.py` | `symbols()`: shared artwork, for the build      |

`sprite.py` may also have `backgrounds()`: a picture for each CSS selector.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from flipside.ui.tables.contract import Box, Lesson, Table

FOLDERS = {
    "verso": "flipside.ui.tables.verso",
    "viceversi": "flipside.ui.tables.viceversi",
    "sunrise": "flipside.ui.tables.sunrise",
}


def part(game: str, module: str, name: str, *default: object) -> Any:
    return getattr(import_module(f"{FOLDERS[game]}.{module}"), name, *default)


def box_of(game: str) -> Box:
    return cast("Box", part(game, "box", "BOX"))


def table_of(game: str) -> type[Table[Any]]:
    return cast("type[Table[Any]]", part(game, "table", "TABLE"))


def lesson_of(game: str) -> Lesson:
    return cast("Lesson", part(game, "lesson", "LESSON"))
