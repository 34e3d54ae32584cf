"""How a relay is doing, and what its refusals mean."""

import re
from enum import IntEnum, auto
from typing import NamedTuple

MAX_DETAIL_LENGTH = 200
ABOUT_THE_DATE = re.compile(r"created.?at|creation|\bdate|timestamp|future|expir|too old", re.I)
TOO_LONG_AGO = re.compile(r"expir|\bold|early|past", re.I)
HAS_NEWER = re.compile(r"^duplicate|replaced|newer", re.I)


class Condition(IntEnum):
    """From best to worst, as a player sees them."""

    WORKING = auto()
    SLOWED = auto()
    CONNECTING = auto()
    WRONG_CLOCK = auto()
    BANNED = auto()
    RESTRICTED = auto()
    """It wants payment, a sign-in or proof of work."""
    FORGETFUL = auto()
    """It says that it has taken an event, and does not give it back."""
    REFUSING = auto()
    UNREACHABLE = auto()


class RelayState(NamedTuple):
    url: str
    condition: Condition
    detail: str = ""
    """The relay's own words."""


BY_PREFIX = {
    "rate-limited": Condition.SLOWED,
    "banned": Condition.BANNED,
    "blocked": Condition.BANNED,
    "pow": Condition.RESTRICTED,
    "restricted": Condition.RESTRICTED,
    "auth-required": Condition.RESTRICTED,
}


def cause_of(reason: str) -> Condition:
    """NIP-01 gives most causes a prefix. A bad date has none of its own."""
    cause = BY_PREFIX.get(reason.partition(":")[0].strip().lower(), Condition.REFUSING)
    if cause in (Condition.REFUSING, Condition.BANNED) and not reason.startswith("banned"):
        return Condition.WRONG_CLOCK if ABOUT_THE_DATE.search(reason) else cause
    return cause


def detail_of(reason: str) -> str:
    return "".join(filter(str.isprintable, reason[:MAX_DETAIL_LENGTH]))
