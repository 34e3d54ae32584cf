"""All the Python that a browser gets: the library, the page's wheel and the on-demand extras."""

import marshal
import sys
from collections import defaultdict
from typing import NamedTuple

from flipside.site.archives import Files, fingerprint, packed, unzipped, zipped
from flipside.site.bytecode import NoCompiler, compiled
from flipside.site.cache import remembered
from flipside.site.downloads import download
from flipside.site.packs import pack_of
from flipside.site.pins import PYTHON, SEGNO
from flipside.site.runtime import library_sources
from flipside.site.sources import PACKAGE
from flipside.site.stdlib import SELDOM_USED, USED_LATER, among, trimmed, worth_compiling

# Python imports these before there is anything to open a bundle with.
BEFORE_BUNDLES = ("encodings/", "sitecustomize.", "flipside_")
# Any Python 3 reads this version, and it writes equal dictionaries as equal bytes.
MARSHAL_VERSION = 2


class PythonFiles(NamedTuple):
    library: bytes
    wheel: Files
    wheel_tag: str
    """The Pythons that can run the wheel, as its name says it."""
    extras: dict[str, bytes]
    """Packs fetched on demand: those of packs.py, and those of `precompiled`."""


class Modules(NamedTuple):
    library: Files
    flipside: Files
    packs: dict[str, Files]
    """Other people's modules that not every start needs."""


def python_files(package: Files, *, require_bytecode: bool) -> PythonFiles:
    code = {path: source for path, source in package.items() if path.endswith(".py")}
    data = {path: contents for path, contents in package.items() if path not in code}
    hooks = {name: boot_file(name) for name in ("sitecustomize.py", "flipside_bundles.py")}
    packs = {"segno": segno_sources(), "micropip": {}}
    modules, tag = Modules(library_sources() | hooks, code, packs), "py3"
    try:
        modules, tag = precompiled(modules), f"py{PYTHON.replace('.', '')}"
    except NoCompiler as lack:
        if require_bytecode:
            raise
        print(f"Note: this site works, but is much slower to start.\n{lack}", file=sys.stderr)

    ours: dict[str, Files] = defaultdict(dict)
    for path, contents in (modules.flipside | data).items():
        ours[pack_of(path) or "flipside"][path] = contents
    wheel = {
        "flipside.pack": packed(bundled(ours.pop("flipside"), elsewhere=ours)),
        "flipside/__init__.py": boot_file("package.py"),
        "flipside_bundles.py": hooks["flipside_bundles.py"],
    }
    extras = {name: packed(bundled(files)) for name, files in (modules.packs | ours).items()}
    return PythonFiles(library_pack(modules), wheel, tag, extras)


def library_pack(modules: Modules) -> bytes:
    """Pyodide wants a zip. It holds the library, and the few modules that are needed to open it."""
    library = modules.library
    files = {path: module for path, module in library.items() if path.startswith(BEFORE_BUNDLES)}
    later = among(USED_LATER, library)
    rest = without(library, files | later)
    files["library.bundle"] = bundled(rest, elsewhere=modules.packs | {"later": later})
    later_bundle = bundled(later)

    def pack() -> bytes:
        return packed(zipped(files | {"later.pack": packed(later_bundle)}, deflate=False))

    return remembered(f"library/{fingerprint(files | {'later': later_bundle})}.pack", pack)


def precompiled(sources: Modules) -> Modules:
    library = compiled(worth_compiling(sources.library))
    flipside, segno = compiled(sources.flipside), compiled(sources.packs["segno"])
    needed = trimmed(library, flipside.imports)
    for_micropip = trimmed(library, {"": [("micropip", False)]})
    seldom = among(SELDOM_USED, needed | for_micropip)
    # Each of these brings along the parts of the library that nothing before it wants.
    packs = {
        "seldom": seldom,
        "micropip": without(for_micropip, needed | seldom),
        "segno": segno.files | without(trimmed(library, segno.imports), needed | for_micropip),
    }
    return Modules(without(needed, seldom), flipside.files, packs)


def without(files: Files, others: Files) -> Files:
    return {path: contents for path, contents in files.items() if path not in others}


def bundled(files: Files, elsewhere: dict[str, Files] | None = None) -> bytes:
    """What boot/flipside_bundles.py reads. It points to the modules of the packs `elsewhere`."""
    pointers = {path: name for name, pack in (elsewhere or {}).items() for path in pack}
    known: dict[str, bytes | str] = {**pointers, **files}
    modules = {path: known[path] for path in sorted(known) if path.endswith((".py", ".pyc"))}
    data = {path: files[path] for path in sorted(files) if path not in modules}
    return marshal.dumps((modules, data), MARSHAL_VERSION)


def boot_file(name: str) -> bytes:
    return (PACKAGE / "site" / "boot" / name).read_bytes()


def segno_sources() -> Files:
    files = unzipped(download(SEGNO))
    return {p: source for p, source in files.items() if p.endswith(".py") and p != "segno/cli.py"}
