"""What the engine raises. Every message is fit to show to a player."""


class IllegalMove(ValueError):
    """A step that the rules do not allow now. The message says why."""


class BadRecord(ValueError):
    """A record or link that cannot be read. The message names the place and the cause."""
