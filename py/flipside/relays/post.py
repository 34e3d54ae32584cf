"""What one event says, once it is decrypted."""

import re
from typing import NamedTuple

from flipside.relays.event import SignedEvent
from flipside.relays.reading import Unreadable

MAX_TEXT_BYTES = 40_000
"""Padded, encrypted and signed, this stays under the 65,536 bytes that relays commonly allow."""
SLOT = re.compile(r"[\w.-]{1,64}", re.ASCII)
HEADER = re.compile(rf"({SLOT.pattern}) (\d{{1,9}}) (\d{{1,9}}) (-?\d{{1,9}})\n", re.ASCII)


class Post(NamedTuple):
    event: SignedEvent
    slot: str
    revision: int
    reissues: int
    """How often this revision has been signed again, with another date."""
    clock_shift: int
    """Seconds that its author adds to their own clock, so that relays take the date."""
    text: str

    @property
    def author(self) -> str:
        return self.event.author

    @property
    def rank(self) -> tuple[int, int, str]:
        """The highest in a slot stands. Dates have no say, since clocks are wrong."""
        return self.revision, self.reissues, self.event.id


def plain_text(slot: str, revision: int, reissues: int, clock_shift: int, text: str) -> str:
    return f"{slot} {revision} {reissues} {clock_shift}\n{text}"


def read_post(event: SignedEvent, plain: str) -> Post:
    header = HEADER.match(plain)
    if not header:
        raise Unreadable
    slot, revision, reissues, shift = header.groups()
    return Post(event, slot, int(revision), int(reissues), int(shift), plain[header.end() :])
