"""Finds what a game's manifest names for the page."""

from collections.abc import Sequence
from typing import Any, cast

from flipside.manifests import MANIFESTS, load
from flipside.ui.tables.contract import Box, Controls, Lesson, Rival, Table


def box_of(game: str) -> Box:
    return cast(Box, load(MANIFESTS[game].box))


def new_table(game: str, controls: Controls) -> Table[Any]:
    return cast(Table[Any], load(MANIFESTS[game].table)(controls))


def lesson_of(game: str) -> Lesson:
    return cast(Lesson, load(MANIFESTS[game].lesson))


def rivals_of(game: str) -> Sequence[Rival]:
    return load(MANIFESTS[game].rivals) or ()
