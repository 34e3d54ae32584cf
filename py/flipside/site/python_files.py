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
from flipside.site.stdlib import module_name, trimmed, worth_compiling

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
    """Packs fetched on demand: those of packs.py, and segno."""


class Modules(NamedTuple):
    library: Files
    flipside: Files
    segno: Files


def python_files(package: Files, *, require_bytecode: bool) -> PythonFiles:
    code = {path: source for path, source in package.items() if path.endswith(".py")}
    data = {path: contents for path, contents in package.items() if path not in code}
    hooks = {name: boot_file(name) for name in ("sitecustomize.py", "flipside_bundles.py")}
    modules, tag = Modules(library_sources() | hooks, code, segno_sources()), "py3"
    try:
        modules, tag = precompiled(modules), f"py{PYTHON.replace('.', '')}"
    except NoCompiler as lack:
        if require_bytecode:
            raise
        print(f"Note: this site works, but is much slower to start.\n{lack}", file=sys.stderr)

    parts: dict[str, Files] = defaultdict(dict, segno=modules.segno)
    for path, contents in (modules.flipside | data).items():
        # Data waits in a pack only behind a module there, whose import can fetch it.
        pack = pack_of(path) if pack_of(path) in map(pack_of, code) else None
        parts[pack or "flipside"][path] = contents
    elsewhere = {module_name(path): pack for path in sorted(code) if (pack := pack_of(path))}
    wheel = {
        "flipside.pack": packed(bundled(parts.pop("flipside"), elsewhere)),
        "flipside/__init__.py": boot_file("package.py"),
        "flipside_bundles.py": hooks["flipside_bundles.py"],
    }
    extras = {name: packed(bundled(files)) for name, files in parts.items()}
    return PythonFiles(library_pack(modules.library), wheel, tag, extras)


def library_pack(modules: Files) -> bytes:
    """Pyodide wants a zip. It holds the bundle, and the few modules that are needed to open it."""
    files = {path: module for path, module in modules.items() if path.startswith(BEFORE_BUNDLES)}
    files["library.bundle"] = bundled({path: modules[path] for path in modules.keys() - files})
    name = f"library/{fingerprint(files)}.pack"
    return remembered(name, lambda: packed(zipped(files, deflate=False)))


def precompiled(sources: Modules) -> Modules:
    library = compiled(worth_compiling(sources.library))
    flipside, segno = compiled(sources.flipside), compiled(sources.segno)
    needed = trimmed(library, flipside.imports)
    # Segno brings along the parts of the library that nothing else wants.
    for_segno = trimmed(library, segno.imports)
    only_for_segno = {path: for_segno[path] for path in for_segno.keys() - needed}
    return Modules(needed, flipside.files, segno.files | only_for_segno)


def bundled(files: Files, elsewhere: dict[str, str] | None = None) -> bytes:
    """What boot/flipside_bundles.py reads. `elsewhere` names the pack of each other module."""
    modules = {path: files[path] for path in sorted(files) if path.endswith((".py", ".pyc"))}
    data = {path: files[path] for path in sorted(files) if path not in modules}
    return marshal.dumps((modules, data, elsewhere or {}), MARSHAL_VERSION)


def boot_file(name: str) -> bytes:
    return (PACKAGE / "site" / "boot" / name).read_bytes()


def segno_sources() -> Files:
    files = unzipped(download(SEGNO))
    return {p: source for p, source in files.items() if p.endswith(".py") and p != "segno/cli.py"}
