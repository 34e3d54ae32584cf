"""A vector is one long integer with a field for each number, so Python adds it in one step."""

import struct
from collections.abc import Sequence

Vector = int


class Fields:
    """The arithmetic of vectors of one length. `code` is the fields' format for `struct`."""

    def __init__(self, length: int, code: str = "q") -> None:
        self._struct = struct.Struct(f"<{length}{code}")
        self._top = 8 * struct.calcsize(f"<{code}") - 1
        self._signs = int.from_bytes(self._struct.pack(*[-1 << self._top] * length), "little")

    def pack(self, numbers: Sequence[int]) -> Vector:
        return (int.from_bytes(self._struct.pack(*numbers), "little") ^ self._signs) - self._signs

    def unpack(self, vector: Vector) -> tuple[int, ...]:
        unsigned = vector + self._signs ^ self._signs
        return self._struct.unpack(unsigned.to_bytes(self._struct.size, "little"))

    def rectified(self, vector: Vector) -> tuple[int, ...]:
        # A field's top bit starts set, so it stays set just when its number is not negative.
        vector += self._signs
        active = vector & self._signs
        vector &= active - (active >> self._top)
        return self._struct.unpack(vector.to_bytes(self._struct.size, "little"))
