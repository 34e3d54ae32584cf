"""The group ristretto255, as a library provides it. No arithmetic on its elements is done here."""

import json
from hashlib import sha512
from typing import Protocol

ORDER = 2**252 + 27742317777372353535851937790883648493
ELEMENT_BYTES = 32


class DealFault(ValueError):
    """Something that no honest deal could give. Only the audit can tell whose doing it is."""


class RistrettoGroup(Protocol):
    """Elements are in their standard encoding."""

    def from_hash(self, uniform: bytes) -> bytes:
        """The element that 64 uniform bytes map to (RFC 9496, 4.3.4)."""

    def combine(self, base: int, *terms: tuple[int, bytes]) -> bytes:
        """`base` times the generator, plus each scalar times its element.

        Scalars are from 0 to below `ORDER`. Raises `DealFault` for bytes that are no element.
        """


def wide_hash(*parts: object) -> bytes:
    return sha512(json.dumps(["flipside deal", *parts], separators=(",", ":")).encode()).digest()


def scalar(*parts: object) -> int:
    return int.from_bytes(wide_hash(*parts)) % ORDER


def weights(one: int, other: int) -> tuple[int, int]:
    """What two seats' values on a line are multiplied by, to add up to its value at 0."""
    inverse = pow(other - one, -1, ORDER)
    return (other + 1) * inverse % ORDER, -(one + 1) * inverse % ORDER
