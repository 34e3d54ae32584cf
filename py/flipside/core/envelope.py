"""Wraps bits in letters and digits, so that a cut-off or damaged copy is known for what it is.

A code is: version (1 symbol), length of the body (4), check of those five (2), body, checksum (8).
Later versions must keep the first seven symbols, so that this release can say that they are newer.
"""

import re
from hashlib import sha256
from typing import NamedTuple

from flipside.core.errors import BadRecord, Refusal
from flipside.core.language import N_, _
from flipside.core.limits import grouped
from flipside.core.pasted import plain_text
from flipside.core.typed import tidy

VERSION = 2
"""The latest that this release reads."""
SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz"
"""Crockford's base 32, whose alphabet leaves out the letters that are misread."""
SYMBOL_BITS = 5
LENGTH_SYMBOLS = 4
HEAD_CHECK_SYMBOLS = 2
HEAD_SYMBOLS = 1 + LENGTH_SYMBOLS + HEAD_CHECK_SYMBOLS
CHECKSUM_SYMBOLS = 8
MAX_BODY_SYMBOLS = 100_000

BITS = {symbol: f"{value:05b}" for value, symbol in enumerate(SYMBOLS)}
LOOKALIKES = str.maketrans("oil", "011")

CUT_OFF = N_("This link was cut off. Ask for it again, and copy it to its very end.")
DAMAGED = N_("This link is damaged: some of it changed or was cut on the way. Ask for it again.")
NEWER = N_(
    "This link was made by a newer version of Flipside. Reload the page to update, then retry."
)


class Contents(NamedTuple):
    bits: str
    version: int


def seal(bits: str, version: int = 1) -> str:
    """The code for a string of "0" and "1"."""
    body = _symbols(bits)
    if len(body) > MAX_BODY_SYMBOLS:
        raise Refusal(_("This game is too long for a link. Send its record instead."))
    head = SYMBOLS[version] + _symbols(f"{len(body):0{LENGTH_SYMBOLS * SYMBOL_BITS}b}")
    code = head + _checksum(head, HEAD_CHECK_SYMBOLS) + body
    return code + _checksum(code, CHECKSUM_SYMBOLS)


def contents(pasted: str | bytes, parameter: str = "record") -> Contents:
    """What a code holds, alone or in a link or message. Raises `BadRecord`."""
    code = _find_code(plain_text(pasted), parameter)
    if len(code) < HEAD_SYMBOLS:
        raise BadRecord(_(CUT_OFF))
    if not _checks_out(code[:HEAD_SYMBOLS], HEAD_CHECK_SYMBOLS):
        raise BadRecord(_(DAMAGED))
    version = SYMBOLS.index(code[0])
    if not 1 <= version <= VERSION:
        raise BadRecord(_(NEWER))
    body_length = int(_bits(code[1 : 1 + LENGTH_SYMBOLS]), 2)
    if body_length > MAX_BODY_SYMBOLS:
        limit = grouped(MAX_BODY_SYMBOLS)
        raise BadRecord(_("This link is too long: the limit is {limit} characters.", limit=limit))
    length = HEAD_SYMBOLS + body_length + CHECKSUM_SYMBOLS
    if len(code) < length:
        raise BadRecord(_(CUT_OFF))
    if not _checks_out(code[:length], CHECKSUM_SYMBOLS):
        raise BadRecord(_(DAMAGED))
    return Contents(_bits(code[HEAD_SYMBOLS : HEAD_SYMBOLS + body_length]), version)


def unseal(pasted: str | bytes, parameter: str = "record") -> str:
    """The bits alone, whatever their version."""
    return contents(pasted, parameter).bits


def _find_code(text: str, parameter: str) -> str:
    """The letters and digits after "record=". The code's own length tells where it ends."""
    text = re.sub(r"[\s>]+", "", tidy(text))
    # Redirectors escape a whole address, sometimes twice.
    text = re.sub("%(?:25){0,2}([0-7][0-9a-f])", lambda found: chr(int(found[1], 16)), text)
    text = re.sub("%[0-9a-f]{2}", "", text)
    in_fragment = text[max(text.find("#"), 0) :]
    name = f"{parameter}="
    _before, marker, code = (in_fragment if name in in_fragment else text).partition(name)
    if not marker and ("/" in text or "#" in text):
        raise BadRecord(_("This link holds no game. It may have been cut off."))
    code = re.split("[&?#.…]", code if marker else text, maxsplit=1)[0]
    return re.sub("[^0-9a-z]+", "", code).translate(LOOKALIKES)


def _checks_out(code: str, check_symbols: int) -> bool:
    content, check = code[:-check_symbols], code[-check_symbols:]
    return set(content) <= BITS.keys() and _checksum(content, check_symbols) == check


def _checksum(content: str, symbols: int) -> str:
    digest = int.from_bytes(sha256(content.encode()).digest())
    return _symbols(f"{digest:0256b}"[: symbols * SYMBOL_BITS])


def _symbols(bits: str) -> str:
    groups = (bits[at : at + SYMBOL_BITS] for at in range(0, len(bits), SYMBOL_BITS))
    return "".join(SYMBOLS[int(group.ljust(SYMBOL_BITS, "0"), 2)] for group in groups)


def _bits(symbols: str) -> str:
    return "".join(BITS[symbol] for symbol in symbols)
