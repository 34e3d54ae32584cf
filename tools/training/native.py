"""Compiles a trainer's C kernel, and hands it NumPy arrays."""

import ctypes
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]
Constant = float | Sequence[float]

ROOT = Path(__file__).parents[2]
FLAGS = ("-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math", "-shared", "-fPIC")
CACHE_LINE = 64


def compiled(source: Path, **constants: Constant) -> ctypes.CDLL:
    """The constants become macros, so that Python stays their only home."""
    macros = [
        f"-D{name}={{{','.join(map(str, value))}}}"
        if isinstance(value, Sequence)
        else f"-D{name}={value}"
        for name, value in constants.items()
    ]
    with TemporaryDirectory() as folder:
        library = Path(folder, "kernel.so")
        subprocess.run(
            ["cc", *FLAGS, *macros, "-I", ROOT, source, "-o", library, "-lm"], check=True
        )
        return ctypes.CDLL(str(library))


def at(array: Array) -> Any:
    """A pointer that keeps its array alive."""
    assert array.flags.c_contiguous
    return array.ctypes.data_as(ctypes.c_void_p)


def aligned_zeros(shape: tuple[int, ...], dtype: DTypeLike) -> Array:
    """Rows that start on a cache line are read much faster."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    room = np.zeros(size + CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % CACHE_LINE :][:size].view(dtype).reshape(shape)
