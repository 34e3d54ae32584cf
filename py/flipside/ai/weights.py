"""The form of every file of learned data: a line of JSON that says what it holds, then zlib."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

VERSION = 1


class Weights(NamedTuple):
    kind: str
    """Names the reader, whose module says how the numbers are laid out."""
    shape: dict[str, int]
    numbers: bytes

    def write(self, path: Path) -> None:
        header = json.dumps({"kind": self.kind, "version": VERSION, "shape": self.shape})
        path.write_bytes(f"{header}\n".encode() + zlib.compress(self.numbers, 9))

    def require(self, size: int, **shape: int) -> None:
        """Refuse numbers that were learned for other features than the reader's."""
        if len(self.numbers) != size or not shape.items() <= self.shape.items():
            raise ValueError(
                f"This {self.kind} has {len(self.numbers)} bytes, in the shape {self.shape}. "
                f"Its reader needs {size}, and {shape}: train it again."
            )


def read_weights(path: Path, kind: str) -> Weights:
    line, _, packed = path.read_bytes().partition(b"\n")
    try:
        header = json.loads(line)
        if (header["kind"], header["version"]) == (kind, VERSION):
            return Weights(kind, header["shape"], zlib.decompress(packed))
    except (ValueError, zlib.error) as error:
        raise ValueError(f"{path.name} is damaged, or is not a file of learned data.") from error
    raise ValueError(
        f"{path.name} holds version {header['version']} of a {header['kind']}, "
        f"not version {VERSION} of a {kind}."
    )
