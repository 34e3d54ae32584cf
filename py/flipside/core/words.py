"""Names, lists and numbers, as the reader's language writes them."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, Self

from flipside.core.language import _, pgettext


class Names(tuple[str, ...]):
    """A name for each seat, and the seat that sentences speak to as "you", if any."""

    reader: int | None

    def __new__(cls, names: Iterable[str] = (), reader: int | None = None) -> Self:
        made = super().__new__(cls, names)
        made.reader = reader
        return made


def is_reader(names: Sequence[str], seat: int) -> bool:
    return isinstance(names, Names) and names.reader == seat


def listed(items: Sequence[str], joiner: Literal["and", "or"] = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    most = items[0]
    for item in items[1:-1]:
        most = pgettext("list", "{items}, {next}", items=most, next=item)
    if joiner == "and" and re.match("(?i)h?[ií](?![aeou])", items[-1]):
        # Translators: Spanish says "Ra e Isis". Most languages need no special word here.
        return pgettext("list, before an i", "{items} and {last}", items=most, last=items[-1])
    if joiner == "and":
        return pgettext("list", "{items} and {last}", items=most, last=items[-1])
    return pgettext("list", "{items} or {last}", items=most, last=items[-1])


def sentences(parts: Iterable[str]) -> str:
    """Whole sentences, one after another. Not every language puts a space between them."""
    text = ""
    for part in filter(None, parts):
        text = pgettext("sentences", "{first} {second}", first=text, second=part) if text else part
    return text


def sentence_gap() -> str:
    """What `sentences` puts between two, for where each has markup of its own."""
    return pgettext("sentences", "{first} {second}", first="", second="")


def unbroken(label: str) -> str:
    """So that no line ends within it, as in "15 min" or "14–12"."""
    return label.replace(" ", "\u00a0").replace("–", "–\u2060")


def percent(share: float) -> str:
    """A share from 0 to 1, to the nearest percent."""
    return _("{number}%", number=round(share * 100))


def decimal(number: float, places: int = 1) -> str:
    whole, _point, fraction = f"{number:.{places}f}".replace("-", "−").partition(".")
    if not fraction:
        return whole
    return pgettext("number", "{whole}.{fraction}", whole=whole, fraction=fraction)


def quoted(typed: object, limit: int = 40) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    text = str(typed)
    return repr(text if len(text) <= limit else text[:limit] + "…")
