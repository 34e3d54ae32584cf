"""Turns whatever a person saved or pasted into plain text."""

import codecs
from encodings import cp1252

from flipside.core.errors import BadRecord
from flipside.core.limits import MAX_TEXT_LENGTH

ARCHIVE_MARKS = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc")
MISREAD_BYTE_ORDER_MARKS = ("ï»¿", "ÿþ", "þÿ", "\ufffd\ufffd")
INVISIBLE = "\0\x1a\xad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff"
DOUBLE_QUOTES = '"“”„‟«»″＂'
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
        raise BadRecord(f"This is too long: the limit is {limit:,} characters from line 1 on.")


def _decoded(data: bytes) -> str:
    if data.startswith(ARCHIVE_MARKS):
        raise BadRecord("This is a compressed file, with no text on line 1. Unpack it first.")
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return codecs.utf_32_decode(data, "replace", True)[0]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return codecs.utf_16_decode(data, "replace", True)[0]
    # Our formats begin in ASCII, so UTF-16 without a mark shows in where its zeros fall.
    if data[1:4:2] == b"\0\0":
        return codecs.utf_16_le_decode(data, "replace", True)[0]
    if data[0:4:2] == b"\0\0":
        return codecs.utf_16_be_decode(data, "replace", True)[0]
    try:
        return data.decode()
    except UnicodeDecodeError:
        return cp1252.Codec().decode(data, "replace")[0]
