"""Makes the random numbers in a bot's process follow from one seed."""

import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

NUMPY = "numpy.random"
_seed_generator = random.Random.seed


def seed_process(seed: int) -> None:
    """The shared generators of `random` and NumPy, and any that is later made with no seed."""
    random.seed(seed)
    random.Random.seed = _seed_from_shared  # type: ignore[method-assign]
    _NumpySeeder.seed = seed
    if NUMPY in sys.modules:
        _NumpySeeder.apply(sys.modules[NUMPY])
    elif _NumpySeeder not in sys.meta_path:
        sys.meta_path.insert(0, _NumpySeeder)


def _seed_from_shared(self: random.Random, a: Any = None, version: int = 2) -> None:
    _seed_generator(self, random.getrandbits(128) if a is None else a, version)


class _NumpySeeder:
    """Waits for the bot to import NumPy, which is slow, and reads settings that a bot may make."""

    seed = 0

    @classmethod
    def apply(cls, numpy_random: ModuleType) -> None:
        numpy_random.seed(cls.seed % 2**32)
        numpy_random.bit_generator.randbits = random.getrandbits

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == NUMPY else None
        if spec and spec.loader:
            run = spec.loader.exec_module

            def run_and_seed(module: ModuleType) -> None:
                run(module)
                cls.apply(module)

            spec.loader.exec_module = run_and_seed  # type: ignore[method-assign]
        return spec
