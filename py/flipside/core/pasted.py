"""Turns whatever a person saved or pasted into plain text."""

from json import detect_encoding

from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.core.limits import MAX_TEXT_LENGTH, grouped
from flipside.core.typed import INVISIBLE

BYTES_PER_CHARACTER = 4


def plain_text(given: str | bytes, limit: int = MAX_TEXT_LENGTH) -> str:
    """`given` decoded, with "\\n" between lines and without the marks that apps slip in."""
    if isinstance(given, bytes | bytearray):
        _check_length(len(given) // BYTES_PER_CHARACTER, limit)
        given = _decoded(bytes(given))
    if not isinstance(given, str):
        raise BadRecord(f"Expected text on line 1, not {type(given).__name__}.")
    _check_length(len(given), limit)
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
    try:
        return data.decode(detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadRecord(
            _(
                "The text at line {n} cannot be read. Save the file as UTF-8, "
                "or unpack it if it is compressed.",
                n=data.count(b"\n", 0, error.start) + 1,
            )
        ) from None
