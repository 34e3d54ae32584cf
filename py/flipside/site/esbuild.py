"""Bundles and minifies the page's scripts and styles."""

import subprocess
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from flipside.site.archives import Files, under
from flipside.site.errors import SiteError
from flipside.site.pins import ESBUILD, LIBRARIES
from flipside.site.programs import executable
from flipside.site.runtime import npm_package
from flipside.site.sources import read_folder

FLAGS = (
    *("--minify", "--target=safari16.4,chrome112,firefox121", "--charset=utf8"),
    *("--legal-comments=none", "--log-level=error"),
)


def bundled_scripts(page: Files, entries: Iterable[str]) -> Files:
    """Each entry as one module, with all that it imports from web/ and from `LIBRARIES`."""
    files = dict(page)
    for pin in LIBRARIES:
        files |= under(f"node_modules/{pin.name}", npm_package(pin))
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            if name.endswith((".js", ".mjs", ".json")):
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(data)
        run([*entries, "--bundle", "--format=esm", "--outdir=out"], folder=folder)
        return read_folder(Path(folder, "out"))


@cache
def minified(source: bytes, kind: Literal["js", "css"]) -> str:
    return run([f"--loader={kind}"], source).decode().strip()


def run(arguments: list[str], given: bytes = b"", folder: str | None = None) -> bytes:
    command = [str(executable(ESBUILD)), *FLAGS, *arguments]
    try:
        done = subprocess.run(command, input=given, cwd=folder, capture_output=True)
    except OSError as error:
        raise SiteError(f"Cannot run {command[0]}: {error.strerror}.") from error
    if done.returncode:
        raise SiteError(f"esbuild failed:\n{done.stderr.decode(errors='replace')}")
    return done.stdout
