"""Cuts the standard library down to what the runtime and our own code can import."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from flipside.site.archives import Files
from flipside.site.bytecode import Bytecode, Imports

# Imported from C, from JavaScript or by name, where no import statement shows them.
CODECS = ("ascii", "cp437", "latin_1", "raw_unicode_escape", "unicode_escape")
UNICODE_CODECS = ("8", "8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
UNSEEN = (
    *("site", "sitecustomize", "zipimport"),
    *("traceback", "warnings", "copyreg", "_pylong"),
    *("_pyodide.docstring", "_pyodide.jsbind", "_pyodide._future_helper", "pyodide.ffi"),
    *("pyodide.code", "pyodide.webloop", "pyodide._package_loader", "pyscript"),
    *(f"encodings.{codec}" for codec in CODECS),
    *(f"encodings.utf_{codec}" for codec in UNICODE_CODECS),
)
# The same, for a first visit's installing of the wheel.
FOR_MICROPIP = ("micropip", "tarfile", "_sysconfigdata__emscripten_wasm32-emscripten")

# The library imports these lazily, for command lines, debugging, threads, archives, networks and
# mail. Every other lazy import is followed. An import in our own code is always followed.
DEAD_ENDS = (
    *("_ast_unparse", "_pyio", "argparse", "code", "csv", "ctypes", "difflib", "email", "ftplib"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "concurrent.futures.thread"),
    *("getopt", "getpass", "gettext", "gzip", "http", "importlib.metadata", "importlib.readers"),
    *("mimetypes", "plistlib", "pprint", "py_compile", "rlcompleter", "statistics", "tarfile"),
    *("tracemalloc", "urllib.request", "webbrowser", "xml"),
    *("pyodide._nodesock_transport", "pyodide.console", "pyscript.web"),
)
# Imported only on other systems, or when the C module that they stand in for is missing.
FALLBACKS = (
    *("_py_abc", "_pydatetime", "_threading_local", "asyncio.windows_events"),
    "micropip._compat._compat_not_in_pyodide",
)
# Whatever imports these as Python starts carries on without them, and they are slow to load.
OPTIONAL = ("bz2", "compression.zstd", "lzma", "ssl")
# The interpreter carries these inside itself.
FROZEN = (
    *("_collections_abc", "abc", "codecs", "genericpath", "importlib._bootstrap", "io", "ntpath"),
    *("importlib._bootstrap_external", "os", "posixpath", "site", "stat", "zipimport"),
)
# A game has no use for these, or for other codecs. Not compiling them shortens the first build.
NEVER_USED = (
    *("_pyrepl", "bdb", "doctest", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "poplib", "pydoc", "smtplib", "sqlite3", "unittest", "wsgiref", "xmlrpc"),
)


def worth_compiling(sources: Files) -> Files:
    def is_candidate(module: str) -> bool:
        if module.startswith("encodings."):
            return module in (*UNSEEN, "encodings.aliases")
        return module.partition(".")[0] not in NEVER_USED

    return {path: source for path, source in sources.items() if is_candidate(module_name(path))}


def trimmed(library: Bytecode, users: Imports) -> Files:
    """The library's files that `users` can reach, by any chain of imports."""
    paths = {module_name(path): path for path in library.imports}
    wanted = [*UNSEEN, *(name for imports in users.values() for name, _ in imports)]
    kept: set[str] = set()
    while wanted:
        for module in lineage(wanted.pop()):
            if module in paths and module not in kept:
                kept.add(module)
                imports = library.imports[paths[module]]
                wanted += [name for name, lazy in imports if is_followed(name, lazy)]
    bytecode_paths = (f"{paths[module]}c" for module in kept.difference(FROZEN))
    return {path: library.files[path] for path in bytecode_paths}


def is_followed(name: str, lazy: bool) -> bool:
    return set(lineage(name)).isdisjoint(FALLBACKS + OPTIONAL + (DEAD_ENDS if lazy else ()))


def module_name(path: str) -> str:
    return ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")


def lineage(name: str) -> Iterator[str]:
    """a.b.c, then a.b, then a: importing a module imports its packages too."""
    while name:
        yield name
        name = name.rpartition(".")[0]
