"""Reads short text as it was meant, whatever a keyboard or an app did to it."""

from unicodedata import normalize

INVISIBLE = "\0\x1a\xad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff"
DOUBLE_QUOTES = '"“”„‟«»″＂'
# The last is what a Japanese keyboard's hyphen key types.
DASHES = "‐‑‒–—―−ー"
_PLAIN = str.maketrans(DASHES, "-" * len(DASHES), INVISIBLE)


def tidy(typed: str) -> str:
    """In lower case, with ordinary letters for full-width ones, plain dashes and single spaces."""
    return " ".join(normalize("NFKC", typed).translate(_PLAIN).lower().split())
