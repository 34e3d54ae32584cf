"""Turns whatever a person saved or pasted into plain text."""

from json import detect_encoding

from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.core.limits import MAX_TEXT_LENGTH, grouped
from flipside.core.typed import INVISIBLE

ARCHIVE_MARKS = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc")
MISREAD_BYTE_ORDER_MARKS = ("ï»¿", "ÿþ", "þÿ", "\ufffd\ufffd")
BYTES_PER_CHARACTER = 4


def plain_text(given: str | bytes, limit: int = MAX_TEXT_LENGTH) -> str:
    """`given` decoded, with "\\n" between lines and without the marks that apps slip in."""
    if isinstance(given, bytes | bytearray):
        _check_length(len(given) // BYTES_PER_CHARACTER, limit)
        given = _decoded(bytes(given))
    if not isinstance(given, str):
        raise BadRecord(f"Expected text on line 1, not {type(given).__name__}.")
    _check_length(len(given), limit)
    for mark in MISREAD_BYTE_ORDER_MARKS:
        given = given.removeprefix(mark)
    for mark in INVISIBLE:
        given = given.replace(mark, "")
    for line_end in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        given = given.replace(line_end, "\n")
    return given


def _check_length(length: int, limit: int) -> None:
    if length > limit:
        raise BadRecord(
            _(
                "This is too long: the limit is {limit} characters from line 1 on.",
                limit=grouped(limit),
            )
        )


def _decoded(data: bytes) -> str:
    if data.startswith(ARCHIVE_MARKS):
        raise BadRecord(_("This is a compressed file, with no text on line 1. Unpack it first."))
    encoding = detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # The first release read Windows-1252, so every later one must.
        return data.decode("cp1252" if encoding.startswith("utf-8") else encoding, "replace")
