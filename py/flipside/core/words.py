"""Small grammar that every game's sentences need."""

from collections.abc import Sequence

YOU = "You"
"""The name of the reader's own seat. Sentences in the past tense suit it and any other name."""


def whose(name: str) -> str:
    """The possessive, for the middle of a sentence: "your", "Ada's"."""
    return "your" if name == YOU else f"{name}'s"


def whom(name: str) -> str:
    """The name, for the middle of a sentence."""
    return "you" if name == YOU else name


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def quoted(typed: object, limit: int = 40) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    text = str(typed)
    return repr(text if len(text) <= limit else text[:limit] + "…")
