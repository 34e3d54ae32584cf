"""Compiles Python ahead of time, which is most of why the page starts quickly."""

import json
import sys
from functools import partial
from typing import NamedTuple

from flipside.site.archives import Files, fingerprint, unzipped, zipped
from flipside.site.cache import remembered
from flipside.site.compilers import ENVIRONMENT, SCRIPT, CompilerFailed, compilers
from flipside.site.errors import SiteError
from flipside.site.pins import BYTECODE_MAGIC, PYTHON

Imports = dict[str, list[tuple[str, bool]]]
"""For each source file, the names that it imports and whether it does so lazily."""


class Bytecode(NamedTuple):
    files: Files
    imports: Imports


class NoCompiler(SiteError):
    """Nothing on this machine can write the runtime's bytecode."""


def compiled(sources: Files) -> Bytecode:
    recipe = SCRIPT.read_bytes() + BYTECODE_MAGIC + repr(ENVIRONMENT).encode()
    key = fingerprint(sources | {"recipe": recipe})
    files = unzipped(remembered(f"bytecode/{key}.zip", partial(compile_afresh, sources)))
    imports = json.loads(files.pop("imports.json"))
    return Bytecode(files, imports)


def compile_afresh(sources: Files) -> bytes:
    for path, source in sources.items():
        if path.startswith("flipside/"):
            check_syntax(path, source)
    failures = ""
    for compiler in compilers():
        if "site.py" in sources:
            print("Precompiling Python's library (once)", file=sys.stderr)
        try:
            return compiler(zipped(sources, deflate=False))
        except CompilerFailed as failure:
            failures += f"\n  Tried {failure}"
    raise NoCompiler(
        f"Precompiling needs python{PYTHON}, Node.js, Chromium or Firefox on PATH.{failures}"
    )


def check_syntax(path: str, source: bytes) -> None:
    """A slip in our own code must not pass for a broken compiler."""
    try:
        compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise SiteError(f"{path}, line {error.lineno}: {error.msg}") from error
