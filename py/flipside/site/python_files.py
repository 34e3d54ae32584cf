"""All the Python that a browser gets: the library, the page's wheel and the packs."""

import marshal
import sys
from collections import defaultdict
from typing import NamedTuple

from flipside.site.archives import Files, fingerprint, packed, unzipped, zipped
from flipside.site.bytecode import Imports, NoCompiler, compiled
from flipside.site.cache import remembered
from flipside.site.downloads import download
from flipside.site.packs import pack_of
from flipside.site.pins import PYTHON, SEGNO
from flipside.site.runtime import library_sources
from flipside.site.sources import PACKAGE
from flipside.site.stdlib import FOR_MICROPIP, trimmed, worth_compiling

# Python imports these before there is anything to open a bundle with.
BEFORE_BUNDLES = ("encodings/", "sitecustomize.", "flipside_")
# Any Python 3 reads this version, and it writes equal dictionaries as equal bytes.
MARSHAL_VERSION = 2


class PythonFiles(NamedTuple):
    library: bytes
    wheel: Files
    wheel_tag: str
    """The Pythons that can run the wheel, as its name says it."""
    packs: dict[str, bytes]
    """Those of packs.py, and micropip's."""


class Modules(NamedTuple):
    library: Files
    flipside: Files
    packs: dict[str, Files]
    """Other people's modules that not every start needs."""


def python_files(package: Files, *, require_bytecode: bool) -> PythonFiles:
    code = {path: source for path, source in package.items() if path.endswith(".py")}
    data = {path: contents for path, contents in package.items() if path not in code}
    hooks = {name: boot_file(name) for name in ("sitecustomize.py", "flipside_bundles.py")}
    theirs = {"qr": segno_sources(), "micropip": {}}
    modules, tag = Modules(library_sources() | hooks, code, theirs), "py3"
    try:
        modules, tag = precompiled(modules), f"py{PYTHON.replace('.', '')}"
    except NoCompiler as lack:
        if require_bytecode:
            raise
        print(f"Note: this site works, but is much slower to start.\n{lack}", file=sys.stderr)

    bundles: dict[str, Files] = defaultdict(dict, modules.packs)
    for path, contents in (modules.flipside | data).items():
        bundles[pack_of(path) or "flipside"][path] = contents
    wheel = {
        "flipside.pack": packed(bundled(bundles.pop("flipside"))),
        "flipside/__init__.py": boot_file("package.py"),
        "flipside_bundles.py": hooks["flipside_bundles.py"],
    }
    packs = {name: packed(bundled(files)) for name, files in bundles.items()}
    return PythonFiles(library_pack(modules.library), wheel, tag, packs)


def library_pack(library: Files) -> bytes:
    """Pyodide wants a zip. It holds the library, and the few modules that are needed to open it."""
    files = {path: module for path, module in library.items() if path.startswith(BEFORE_BUNDLES)}
    files["library.bundle"] = bundled(without(library, files))
    name = f"library/{fingerprint(files)}.pack"
    return remembered(name, lambda: packed(zipped(files, deflate=False)))


def precompiled(sources: Modules) -> Modules:
    library = compiled(worth_compiling(sources.library))
    flipside, segno = compiled(sources.flipside), compiled(sources.packs["qr"])
    users: dict[str | None, Imports] = defaultdict(dict)
    for path, imports in flipside.imports.items():
        users[pack_of(path)][path] = imports
    users["qr"] |= segno.imports
    users["micropip"] = {"": [(name, False) for name in FOR_MICROPIP]}
    needed = trimmed(library, users[None])
    # A pack may arrive without any other, so each brings all else that it needs of the library.
    packs = {name: without(trimmed(library, users[name]), needed) for name in users if name}
    packs["qr"] |= segno.files
    return Modules(needed, flipside.files, packs)


def without(files: Files, others: Files) -> Files:
    return {path: contents for path, contents in files.items() if path not in others}


def bundled(files: Files) -> bytes:
    """What boot/flipside_bundles.py reads."""
    modules = {path: files[path] for path in sorted(files) if path.endswith((".py", ".pyc"))}
    data = {path: files[path] for path in sorted(files) if path not in modules}
    return marshal.dumps((modules, data), MARSHAL_VERSION)


def boot_file(name: str) -> bytes:
    return (PACKAGE / "site" / "boot" / name).read_bytes()


def segno_sources() -> Files:
    files = unzipped(download(SEGNO))
    return {p: source for p, source in files.items() if p.endswith(".py") and p != "segno/cli.py"}
