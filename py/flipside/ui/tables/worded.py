"""Translated words, as labels and as markup."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from flipside.core import language
from flipside.core.language import pgettext
from flipside.markup import Node, h

Arguments = ParamSpec("Arguments")
Drawn = TypeVar("Drawn")

MARKED = re.compile(r"([*`])(.+?)\1")
TAGS = {"*": "b", "`": "code"}
LONGEST_SHORT_NAME = 6


def emphasised(message: str) -> list[Node | str]:
    """A whole message, with its *bold* and its `notation` set apart. Not for a player's text."""
    first, *rest = MARKED.split(message)
    parts: list[Node | str] = [first]
    for mark, inside, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        parts += h(TAGS[mark], inside), after
    return parts


def draw_name(name: str) -> Node:
    """Where a table is narrow, a long one takes the room of whatever is `.spare` after it."""
    return h("bdi", name, classes=[len(name) > LONGEST_SHORT_NAME and "long-name"])


def noted(first: str, *notes: str) -> str:
    """A label of separate facts, none of which leans on another: "d4, white, just flipped"."""
    for note in filter(None, notes):
        first = pgettext("list", "{items}, {next}", items=first, next=note)
    return first


def cached_by_language(draw: Callable[Arguments, Drawn]) -> Callable[Arguments, Drawn]:
    """An `lru_cache` for what has words in it: the language may change in mid-game."""

    @lru_cache(maxsize=256)
    def in_language(spoken: object, *arguments: Any, **keywords: Any) -> Drawn:
        return draw(*arguments, **keywords)

    @wraps(draw)
    def cached(*arguments: Any, **keywords: Any) -> Drawn:
        return in_language(cast(Hashable, language.current()), *arguments, **keywords)

    return cached
