"""The one import hook: it imports from bundles in memory, and fetches a pack that is missing.

A bundle is marshalled: modules by path, and data files by path. In place of a module that is
elsewhere stands the name of its pack, which is a bundle, gzipped. One bundle compresses better than
hundreds of files, and is imported from without touching the browser's slow file system.
"""

import marshal
import os
import site
import sys

# What importlib.machinery would give, but nothing of the library can be imported yet.
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType
    from typing import Any

    AfterRunning = Callable[[Any], object] | None

BYTECODE_HEADER_BYTES = 16
GZIP_WINDOW = 31


class Bundles:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[str, bytes | str]] = {}
        self._deferred: dict[str, tuple[AfterRunning, dict[str, object]]] = {}
        self.packs_at_hand: dict[str, bytes] = {}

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

    def add_packed(self, pack: bytes) -> None:
        import zlib

        self.add(zlib.decompress(pack, GZIP_WINDOW))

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
        name = module.__name__

        def wake_then_get(attribute: str) -> object:
            # `from module import name` asks for this, to learn whether it is a package.
            if attribute == "__path__":
                raise AttributeError(attribute)
            self.wake(name)
            return getattr(module, attribute)

        if name in self._deferred:
            vars(module).update(self._deferred[name][1], __getattr__=wake_then_get)
        else:
            exec(self.get_code(name), vars(module))

    def defer(self, name: str, then: "AfterRunning" = None, **stand_ins: object) -> None:
        """The module will run only once something is asked of it that has no stand-in."""
        self._deferred[name] = (then, stand_ins)

    def wake(self, name: str) -> None:
        """Runs a deferred module that has been imported, unless it has begun already."""
        if name in self._deferred:
            then, _stand_ins = self._deferred.pop(name)
            module = sys.modules[name]
            del module.__getattr__
            self.exec_module(module)
            if then:
                then(module)

    def get_code(self, name: str) -> "CodeType":
        path, contents = self._files[name]
        if isinstance(contents, str):
            self.add_packed(self.packs_at_hand.pop(contents, b"") or fetch_now(f"{contents}.pack"))
            return self.get_code(name)
        if path.endswith(".py"):
            return compile(contents, path, "exec", dont_inherit=True)
        code: CodeType = marshal.loads(contents[BYTECODE_HEADER_BYTES:])
        return code


def fetch_now(name: str) -> bytes:
    """A file from beside the wheel.

    This blocks. That suits the worker, and other pages that use the wheel; ours fetches ahead.
    """
    from pathlib import Path

    import js

    sources = Path(site.getsitepackages()[0]).glob("flipside-*.dist-info/PYODIDE_SOURCE")
    wheel_url = os.environ.get("FLIPSIDE_WHEEL") or next(sources).read_text()
    request = js.XMLHttpRequest.new()
    request.open("GET", f"{wheel_url.rpartition('/')[0]}/{name}", False)
    # The only way to get bytes from a blocking request: each is a character's low half.
    request.overrideMimeType("text/plain; charset=x-user-defined")
    request.send()
    if request.status != 200:
        raise ImportError(f"{name} could not be downloaded: {request.status}")
    return str(request.responseText).encode("utf-16-le")[::2]


BUNDLES = Bundles()
# After the built-in and frozen modules, and before the file system.
sys.meta_path.insert(2, BUNDLES)


def add_pack(inflated: "Any") -> None:
    """For JavaScript, which has inflated the pack into a Uint8Array."""
    BUNDLES.add(inflated.to_bytes())
