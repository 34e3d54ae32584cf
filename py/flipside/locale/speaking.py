"""Switches the page, or its worker, to another language."""

from flipside.core import language
from flipside.locale.compiled import Compiled


def speak(messages: str) -> None:
    """`messages` is a language's compiled file, or empty for English."""
    language.use(Compiled(messages) if messages else None)


def learn(*more: str) -> None:
    """Add the messages that came with some packs."""
    if isinstance(spoken := language.current(), Compiled):
        for messages in more:
            spoken.add(messages)
