"""Any text as one quoted line, which editors and chat apps have no reason to change."""

import re
import sys

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.typed import DOUBLE_QUOTES

ESCAPE = re.compile(r"\\(u\{[0-9a-f]{1,6}\}|.?)", re.IGNORECASE)
SHORT_ESCAPES = {"\\": "\\", "n": "\n", "r": "\r", "t": "\t"}
ESCAPED = {character: f"\\{letter}" for letter, character in SHORT_ESCAPES.items()}


def quote(text: str) -> str:
    return '"' + "".join(map(_escaped, text)) + '"'


def is_unclosed(written: str) -> bool:
    opened = written.startswith(tuple(DOUBLE_QUOTES))
    return opened and not written[1:].endswith(tuple(DOUBLE_QUOTES))


def unquote(written: str) -> str:
    """The text between straight or curly quotes. Text without quotes stands as it is."""
    if not written.startswith(tuple(DOUBLE_QUOTES)):
        return written
    if is_unclosed(written):
        raise Refusal(_("The closing quote is missing."))
    return ESCAPE.sub(_unescaped, written[1:-1])


def _escaped(character: str) -> str:
    if character in ESCAPED:
        return ESCAPED[character]
    if character in DOUBLE_QUOTES or not character.isprintable():
        return f"\\u{{{ord(character):x}}}"
    return character


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1].lower()
    if code in SHORT_ESCAPES:
        return SHORT_ESCAPES[code]
    if code and code in DOUBLE_QUOTES:
        return '"'
    if code.startswith("u{") and int(code[2:-1], 16) <= sys.maxunicode:
        return chr(int(code[2:-1], 16))
    raise Refusal(_("{text} is not an escape. Write a backslash twice.", text=escape[0]))
