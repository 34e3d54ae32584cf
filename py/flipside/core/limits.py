"""How much a match, a record and a link may hold. Anything larger is refused before it is read."""

MAX_STEPS = 20_000
MAX_STACKED = 1_000
MAX_SEED_DIGITS = 100
MAX_NAME_LENGTH = 100
MAX_TEXT_LENGTH = 2_000_000
"""Characters in a record, or in the text around a link."""
