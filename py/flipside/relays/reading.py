"""Reading what strangers wrote."""

import json
import re
from itertools import accumulate
from typing import Any

KEY = re.compile("[0-9a-f]{64}")
CURVE_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
MAX_NUMBER = 10**12
MAX_DEPTH = 32
STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([][{}])')


class Unreadable(ValueError):
    pass


def read_json(text: str) -> Any:
    # In a browser, the parser overflows the stack before Python can raise RecursionError.
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = filter(None, STRING_OR_BRACKET.findall(text))
        if max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > MAX_DEPTH:
            raise Unreadable
    try:
        return json.loads(text)
    except ValueError:
        raise Unreadable from None


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < MAX_NUMBER


def is_key(value: object) -> bool:
    return isinstance(value, str) and KEY.fullmatch(value) is not None


def is_secret(value: object) -> bool:
    """Whether it can sign. The libraries throw on any other."""
    return is_key(value) and 0 < int(str(value), 16) < CURVE_ORDER
