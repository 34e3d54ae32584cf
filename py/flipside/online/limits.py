"""How much is accepted from a relay, or from anyone who has an invitation. The rest is dropped."""

MAX_FRAME_LENGTH = 40_000
"""Characters in one WebSocket message."""
MAX_MESSAGE_LENGTH = 24_000
"""Characters in all that one player has said in a game, before encryption."""
MAX_CONTENT_LENGTH = 33_000
"""The same, padded and encrypted."""
MAX_CLAIM_LENGTH = 4_000
"""Encrypted characters from someone who has no seat yet."""
MAX_CLAIMS = 16
MAX_VERSIONS = 4
"""Events kept from one seated key, where none holds all that another does."""
MAX_EXHIBITS = 2
MAX_ACT_LENGTH = 120
MAX_NUMBER = 10**12
"""Dates and counters stay below this."""
