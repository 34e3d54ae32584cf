"""Numbers, choices and text packed into a string of "0" and "1", and read back."""

from collections.abc import Sequence

from flipside.core.errors import Refusal
from flipside.core.language import _

DIGIT_BITS = 4
MAX_DIGITS = 100


def garbled() -> Refusal:
    return Refusal(_("What it holds is garbled."))


class BitWriter:
    def __init__(self) -> None:
        self._parts: list[str] = []

    def bits(self) -> str:
        return "".join(self._parts)

    def fixed(self, value: int, width: int) -> None:
        if width:
            self._parts.append(f"{value:0{width}b}")

    def number(self, value: int) -> None:
        """Four bits at a time from the lowest, each after a bit that says whether more follow."""
        while True:
            value, digit = divmod(value, 1 << DIGIT_BITS)
            self.fixed(value > 0, 1)
            self.fixed(digit, DIGIT_BITS)
            if not value:
                return

    def numbers(self, values: Sequence[int]) -> None:
        for value in (len(values), *values):
            self.number(value)

    def signed(self, value: int) -> None:
        self.fixed(value < 0, 1)
        self.number(abs(value))

    def choice(self, chosen: str, among: Sequence[str]) -> None:
        self.fixed(among.index(chosen), (len(among) - 1).bit_length())

    def text(self, text: str) -> None:
        data = text.encode("utf-8", "surrogatepass")
        self.number(len(data))
        self.fixed(int.from_bytes(data), 8 * len(data))

    def texts(self, texts: Sequence[str]) -> None:
        self.number(len(texts))
        for text in texts:
            self.text(text)


class BitReader:
    """Reads what a `BitWriter` wrote. Raises `Refusal` on anything else."""

    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._at = 0

    def rest(self) -> str:
        return self._bits[self._at :]

    def fixed(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise garbled()
        return int(self._bits[start : self._at] or "0", 2)

    def number(self) -> int:
        value = 0
        for place in range(MAX_DIGITS):
            more = self.fixed(1)
            value |= self.fixed(DIGIT_BITS) << place * DIGIT_BITS
            if not more:
                return value
        raise garbled()

    def numbers(self) -> tuple[int, ...]:
        return tuple(self.number() for _each in range(self.number()))

    def signed(self) -> int:
        return -self.number() if self.fixed(1) else self.number()

    def choice(self, among: Sequence[str]) -> str:
        index = self.fixed((len(among) - 1).bit_length())
        if index >= len(among):
            raise Refusal(_("One of its moves is not allowed."))
        return among[index]

    def text(self) -> str:
        length = self.number()
        try:
            return self.fixed(8 * length).to_bytes(length).decode("utf-8", "surrogatepass")
        except UnicodeDecodeError:
            raise garbled() from None

    def texts(self) -> tuple[str, ...]:
        return tuple(self.text() for _each in range(self.number()))
