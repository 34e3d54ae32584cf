"""Imports modules from bundles: marshalled dictionaries from a file's path to its contents.

One bundle compresses better than hundreds of files, installs as one file, and is imported from
without touching the browser's slow file system.
"""

import marshal
import sys

# What importlib.machinery would give, but nothing of the library can be imported yet.
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType

BYTECODE_HEADER_BYTES = 16
# Start-up imports these slow modules and never uses them, so they run only when first used.
DEFERRED = ("_colorize", "ipaddress", "tarfile")


class Bundles:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[str, bytes]] = {}
        self.packed: dict[str, str] = {}
        """For each module that is fetched on demand, its pack."""

    def add(self, bundle: bytes, folder: str) -> None:
        """The bundle's modules will seem to live in `folder`, beside any data files of theirs."""
        modules, packed = marshal.loads(bundle)
        self.packed |= packed
        for path, contents in modules.items():
            name = path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
            self._files[name] = (f"{folder}/{path}", contents)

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
        code, namespace = self.get_code(module.__name__), vars(module)

        def run_then_get(attribute: str) -> object:
            del namespace["__getattr__"]
            exec(code, namespace)
            return getattr(module, attribute)

        if module.__name__ in DEFERRED:
            namespace["__getattr__"] = run_then_get
        else:
            exec(code, namespace)

    def get_code(self, name: str) -> "CodeType":
        path, contents = self._files[name]
        if path.endswith(".py"):
            return compile(contents, path, "exec", dont_inherit=True)
        code: CodeType = marshal.loads(contents[BYTECODE_HEADER_BYTES:])
        return code


BUNDLES = Bundles()
# After the built-in and frozen modules, and before the file system.
sys.meta_path.insert(2, BUNDLES)


def add_file(path: str) -> None:
    with open(path, "rb") as bundle:
        BUNDLES.add(bundle.read(), path.rpartition("/")[0])
