"""How much a match, a record and a link may hold. Anything larger is refused before it is read."""

from flipside.core.language import _

MAX_STEPS = 20_000
MAX_STACKED = 1_000
MAX_SEED_DIGITS = 100
MAX_NAME_LENGTH = 100
MAX_TEXT_LENGTH = 2_000_000
"""Characters in a record, or in the text around a link."""


def too_many_steps() -> str:
    return _("A game can have at most {limit} steps.", limit=grouped(MAX_STEPS))


def grouped(number: int) -> str:
    """A large number, with its thousands marked as the reader's language marks them."""
    thousands, rest = divmod(number, 1000)
    if not thousands:
        return str(rest)
    # Translators: 20,000. Change only the comma.
    return _("{thousands},{rest}", thousands=grouped(thousands), rest=f"{rest:03}")
