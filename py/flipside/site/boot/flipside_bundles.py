"""The one import hook: it imports from bundles in memory.

A bundle is marshalled: modules by path, and data files by path. A pack is a bundle, gzipped. One
bundle compresses better than hundreds of files, and is imported from without touching the browser's
slow file system.
"""

import marshal
import os
import site
import sys

# What importlib.machinery would give, but nothing of the library can be imported yet.
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

BYTECODE_HEADER_BYTES = 16


class Bundles:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[str, bytes]] = {}

    def add(self, bundle: bytes, folder: str = "") -> None:
        """The bundle's modules will seem to live in `folder`, beside any data files of theirs."""
        folder = folder or site.getsitepackages()[0]
        modules, data = marshal.loads(bundle)
        for path, contents in modules.items():
            name = path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
            self._files[name] = (f"{folder}/{path}", contents)
        for path, contents in data.items():
            os.makedirs(os.path.dirname(f"{folder}/{path}"), exist_ok=True)
            with open(f"{folder}/{path}", "wb") as file:
                file.write(contents)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._files:
            return None
        path = self._files[name][0]
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location = True
        folder, _slash, filename = path.rpartition("/")
        if filename.startswith("__init__."):
            spec.submodule_search_locations = [folder]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(self.get_code(module.__name__), vars(module))

    def get_code(self, name: str) -> "CodeType":
        path, contents = self._files[name]
        if path.endswith(".py"):
            return compile(contents, path, "exec", dont_inherit=True)
        code: CodeType = marshal.loads(contents[BYTECODE_HEADER_BYTES:])
        return code


BUNDLES = Bundles()
# After the built-in and frozen modules, and before the file system.
sys.meta_path.insert(2, BUNDLES)


def add_pack(inflated: "Any") -> None:
    """For JavaScript, which has inflated the pack into a Uint8Array."""
    BUNDLES.add(inflated.to_bytes())
