"""Cuts the standard library down to what the runtime and our own code can import."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from flipside.site.archives import Files
from flipside.site.bytecode import Bytecode, Imports

# Imported from C, from JavaScript or by name, where no import statement shows them.
CODECS = ("ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape")
UNICODE_CODECS = ("8", "8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
UNSEEN = (
    *("site", "sitecustomize", "zipimport"),
    *("traceback", "warnings", "copyreg", "_pylong", "_strptime"),
    *("_pyodide.docstring", "_pyodide.jsbind", "_pyodide._future_helper", "pyodide.ffi"),
    *("pyodide.code", "pyodide.webloop", "pyodide._package_loader"),
    "_sysconfigdata__emscripten_wasm32-emscripten",
    *(f"encodings.{codec}" for codec in CODECS),
    *(f"encodings.utf_{codec}" for codec in UNICODE_CODECS),
)

# The library imports these lazily for command lines, debugging, networks and mail. Every other
# lazy import is followed. An import in our own code is always followed.
DEAD_ENDS = (
    *("_pyio", "argparse", "code", "concurrent.futures.process", "csv", "ctypes"),
    *("concurrent.futures.interpreter", "email.generator", "email.policy", "ftplib"),
    *("getopt", "getpass", "gettext", "http", "mimetypes"),
    *("plistlib", "py_compile", "rlcompleter", "statistics", "tracemalloc"),
    *("urllib.request", "webbrowser", "xml", "pyodide.console"),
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

# These are reached, but hardly ever run. They wait in a pack, which their first use fetches.
SELDOM_USED = (
    *("_ast_unparse", "_pylong", "_strptime", "calendar", "difflib", "gzip"),
    *("ipaddress", "locale", "pprint", "tarfile", "email", "quopri", "queue"),
    *("concurrent.futures.thread", "importlib.resources", "pyodide._nodesock_transport"),
)
# Half of the library. Only installing a wheel and awaiting a promise need it, so it stays packed.
USED_LATER = (
    *("asyncio", "concurrent", "importlib.metadata", "logging", "pickle", "selectors", "shutil"),
    *("socket", "subprocess", "tempfile", "threading", "zipfile"),
    *("_sysconfigdata__emscripten_wasm32-emscripten", "pyodide.webloop", "pyodide._package_loader"),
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


def among(packages: tuple[str, ...], files: Files) -> Files:
    return {
        path: contents
        for path, contents in files.items()
        if not set(lineage(module_name(path))).isdisjoint(packages)
    }


def is_followed(name: str, lazy: bool) -> bool:
    return set(lineage(name)).isdisjoint(FALLBACKS + OPTIONAL + (DEAD_ENDS if lazy else ()))


def module_name(path: str) -> str:
    return ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")


def lineage(name: str) -> Iterator[str]:
    """a.b.c, then a.b, then a: importing a module imports its packages too."""
    while name:
        yield name
        name = name.rpartition(".")[0]
