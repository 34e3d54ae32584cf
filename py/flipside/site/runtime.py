"""The parts of Pyodide, PyScript and micropip that the site uses."""

import json
import re
from functools import cache

from flipside.site.archives import Files, untarred, unzipped, within
from flipside.site.downloads import download
from flipside.site.pins import MICROPIP, PYODIDE, PYSCRIPT, Pin

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# Most of PyScript is editors and terminals, which pyscript.toml switches off.
PYSCRIPT_CHUNKS = re.compile(r"(core|core-.*|error-.*|toml-V4.*)\.js")


@cache
def npm_package(pin: Pin) -> Files:
    return within("package", untarred(download(pin)))


@cache
def runtime_files() -> Files:
    """Just as they are published. They change only with the pins, and so stay cached."""
    pyodide, pyscript = npm_package(PYODIDE), within("dist", npm_package(PYSCRIPT))
    chunks = {name: data for name, data in pyscript.items() if PYSCRIPT_CHUNKS.fullmatch(name)}
    return {name: pyodide[name] for name in PYODIDE_FILES} | chunks


def lock_info() -> dict[str, str]:
    """What Pyodide's lock file says about Pyodide itself."""
    return dict(json.loads(npm_package(PYODIDE)["pyodide-lock.json"])["info"])


def library_sources() -> Files:
    """The standard library, with micropip and PyScript's Python half alongside it."""
    sources = unzipped(npm_package(PYODIDE)["python_stdlib.zip"])
    sources |= unzipped(download(MICROPIP)) | within("src/stdlib", npm_package(PYSCRIPT))
    # A bundle has no folders, so micropip's namespace packages become ordinary ones.
    vendored = ("", "/mousebender", "/packaging", "/packaging/src")
    sources |= {f"micropip/_vendored{folder}/__init__.py": b"" for folder in vendored}
    return {path: source for path, source in sources.items() if path.endswith(".py")}
