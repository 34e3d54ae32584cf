"""What is raised when a player asks for something that cannot be. Anything else is a bug."""


class Refusal(ValueError):
    """Tell the player: the message is a whole sentence in their language."""


class IllegalMove(Refusal):
    """A step that the rules do not allow now. The message says why."""


class BadRecord(Refusal):
    """A record or link that cannot be read. The message names the place and the cause."""
