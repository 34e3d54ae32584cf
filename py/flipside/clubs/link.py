"""The one link to a club."""

from __future__ import annotations

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from flipside.core.bits import BitReader, BitWriter
from flipside.core.envelope import DAMAGED, NEWER, seal, unseal
from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.online.invitation import KEY_DIGITS
from flipside.online.statements import tidy_name

VERSION = 1
MARK = "club"
ID_LENGTH = 12
SECRET_DIGITS = 32
MAX_NAME_LENGTH = 40


def short_name(name: str) -> str:
    return tidy_name(tidy_name(name)[:MAX_NAME_LENGTH])


class ClubLink(NamedTuple):
    founder: str
    """A public key."""
    secret: str
    changes: int = 0
    """How often the secret has been changed, to shut someone out."""
    title: str = ""
    """What to call the club before any relay is asked."""

    @property
    def id(self) -> str:
        """It outlasts every change of the secret."""
        return sha256(f"{MARK} {self.founder}".encode()).hexdigest()[:ID_LENGTH]

    def with_secret(self, secret: str) -> ClubLink:
        return self._replace(secret=secret[:SECRET_DIGITS], changes=self.changes + 1)

    def code(self) -> str:
        out = BitWriter()
        out.text(MARK)
        out.number(VERSION)
        out.fixed(int(self.founder, 16), 4 * KEY_DIGITS)
        out.fixed(int(self.secret, 16), 4 * SECRET_DIGITS)
        out.number(self.changes)
        out.text(self.title)
        return seal(out.bits())


@lru_cache(maxsize=16)
def read_club_link(pasted: str) -> ClubLink:
    """Raises `BadRecord`, saying whether it is cut off, damaged or newer."""
    source = BitReader(unseal(pasted, MARK))
    try:
        if source.text() != MARK:
            raise ValueError("This is another kind of link.")
        if source.number() <= VERSION:
            founder, secret = (f"{source.fixed(4 * n):0{n}x}" for n in (KEY_DIGITS, SECRET_DIGITS))
            return ClubLink(founder, secret, source.number() % 10**6, short_name(source.text()))
    except ValueError:
        raise BadRecord(_(DAMAGED)) from None
    raise BadRecord(_(NEWER))
