"""Just enough of WebAssembly's binary format to drop exports and code, and add to a function."""

import re
from collections.abc import Callable, Sequence
from io import BytesIO

HEADER_BYTES = 8
IMPORTS, EXPORTS, TABLE_CONTENTS, CODE = 2, 7, 9, 10
FUNCTION, GLOBAL, END = b"\0", b"\3", b"\x0b"
# The number after `call`, `return_call` or `ref.func`. Look-alikes only keep more code.
REFERENCE = re.compile(rb"[\x10\x12\xd2](?=([\x80-\xff]{0,4}[\0-\x7f]))")
ONLY_A_TRAP = b"\0\0" + END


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

    def empty_unreachable_functions(self) -> None:
        """They keep their numbers, so nothing else need change."""
        functions = dict(enumerate(self._functions(), self._imported_functions()))
        wanted = {index for _, kind, index in self.exports() if kind == FUNCTION} | self._in_table()
        reached = {}
        while wanted:
            if (index := wanted.pop()) in functions and index not in reached:
                body = reached[index] = functions[index]
                wanted |= {Reader(each).number() for each in set(REFERENCE.findall(body))}
        self._replace(CODE, counted([sized(reached.get(each, ONLY_A_TRAP)) for each in functions]))

    def begin_largest_function_with(self, instructions: bytes) -> None:
        functions = self._functions()
        largest = max(functions, key=len)
        body = Reader(largest)
        for _group_of_locals in range(body.number()):
            _count, _type = body.number(), body.read(1)
        start = body.tell()
        functions[functions.index(largest)] = largest[:start] + instructions + largest[start:]
        self._replace(CODE, counted([sized(function) for function in functions]))

    def _functions(self) -> list[bytes]:
        reader = Reader(self._section(CODE))
        return [reader.sized() for _ in range(reader.number())]

    def _imported_functions(self) -> int:
        reader, count = Reader(self._section(IMPORTS)), 0
        for _ in range(reader.number()):
            _module, _name, kind = reader.sized(), reader.sized(), reader.read(1)
            _type, _is_mutable = reader.number(), reader.read({FUNCTION: 0, GLOBAL: 1}[kind])
            count += kind == FUNCTION
        return count

    def _in_table(self) -> set[int]:
        """The section is one list, after the instructions that say where it goes."""
        reader = Reader(self._section(TABLE_CONTENTS).partition(END)[2])
        return {reader.number() for _ in range(reader.number())}

    def _section(self, kind: int) -> bytes:
        return dict(self._sections)[kind]

    def _replace(self, wanted: int, new: bytes) -> None:
        self._sections = [(kind, new if kind == wanted else old) for kind, old in self._sections]
