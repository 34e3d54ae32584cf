"""Just enough of WebAssembly's binary format to drop exports and to add to a function."""

from collections.abc import Callable, Sequence
from io import BytesIO

HEADER_BYTES = 8
IMPORTS, EXPORTS, CODE = 2, 7, 10


class Reader(BytesIO):
    def number(self) -> int:
        """Seven bits to a byte, lowest first. The eighth says that more follow."""
        (byte,) = self.read(1)
        return byte if byte < 0x80 else byte & 0x7F | self.number() << 7

    def sized(self) -> bytes:
        return self.read(self.number())


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(contents: bytes) -> bytes:
    return number(len(contents)) + contents


def counted(items: Sequence[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)


class Module:
    def __init__(self, binary: bytes) -> None:
        reader = Reader(binary)
        self._header = reader.read(HEADER_BYTES)
        self._sections = [(kind[0], reader.sized()) for kind in iter(lambda: reader.read(1), b"")]

    def __bytes__(self) -> bytes:
        sections = (bytes([kind]) + sized(contents) for kind, contents in self._sections)
        return self._header + b"".join(sections)

    def exports(self) -> list[tuple[bytes, bytes, int]]:
        """Each one's name, kind and index."""
        reader = Reader(self._section(EXPORTS))
        return [(reader.sized(), reader.read(1), reader.number()) for _ in range(reader.number())]

    def imports(self, name: str) -> bool:
        return sized(name.encode()) in self._section(IMPORTS)

    def keep_exports(self, is_wanted: Callable[[str], bool]) -> None:
        """Those that the module itself imports stay too: the linker hands them back to it."""
        kept = [
            sized(name) + kind + number(index)
            for name, kind, index in self.exports()
            if is_wanted(name.decode()) or self.imports(name.decode())
        ]
        self._replace(EXPORTS, counted(kept))

    def begin_largest_function_with(self, instructions: bytes) -> None:
        reader = Reader(self._section(CODE))
        functions = [reader.sized() for _ in range(reader.number())]
        largest = max(functions, key=len)
        body = Reader(largest)
        for _group_of_locals in range(body.number()):
            _count, _type = body.number(), body.read(1)
        start = body.tell()
        functions[functions.index(largest)] = largest[:start] + instructions + largest[start:]
        self._replace(CODE, counted([sized(function) for function in functions]))

    def _section(self, kind: int) -> bytes:
        return dict(self._sections)[kind]

    def _replace(self, wanted: int, new: bytes) -> None:
        self._sections = [(kind, new if kind == wanted else old) for kind, old in self._sections]
