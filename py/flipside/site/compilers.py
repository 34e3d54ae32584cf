"""Finds something on this machine that can run the runtime's version of Python.

Bytecode must come from that version. A CPython of it is quickest; failing that, Pyodide
itself does the work, in Node.js or in a headless browser.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from flipside.site.archives import Files
from flipside.site.pins import BYTECODE_MAGIC, PYODIDE, PYTHON
from flipside.site.runtime import PYODIDE_FILES, npm_package
from flipside.site.server import Server, SiteHandler

Compiler = Callable[[bytes], bytes]
"""From a zip of sources to precompile.py's zip of bytecode. Raises CompilerFailed."""

SCRIPT = Path(__file__).with_name("precompile.py")
PATIENCE_SECONDS = 300
BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "microsoft-edge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
    *("firefox", "firefox-esr"),
)
CHROMIUM_FLAGS = (
    *("--disable-gpu", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--use-mock-keychain"),
    # Root may not use the sandbox, and Ubuntu denies it to others. Only our own page is opened.
    "--no-sandbox",
)

# Repeatable output, and no column numbers: they are a fifth of the bytes. Line numbers stay.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}

# Follows a line that defines read(name) and deliver(bytes) for Node.js or for a browser.
IN_PYODIDE = f"""
const {{ loadPyodide }} = await import("./pyodide.mjs");
const python = await loadPyodide({{ env: {json.dumps(ENVIRONMENT)} }});
for (const name of ["precompile.py", "sources.zip"]) python.FS.writeFile(name, await read(name));
python.pyimport("precompile").precompile("sources.zip", "bytecode.zip");
await deliver(python.FS.readFile("bytecode.zip"));
"""
IN_NODE = f"""
import {{ readFile as read, writeFile }} from "node:fs/promises";
const deliver = (bytes) => writeFile("bytecode.zip", bytes);
{IN_PYODIDE}"""
IN_BROWSER = f"""<!doctype html><script type="module">
const read = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
const deliver = (body) => fetch("bytecode.zip", {{ method: "POST", body }});
try {{ {IN_PYODIDE} }} catch {{ deliver(""); }}
</script>"""


class CompilerFailed(Exception):
    """This compiler did not work. Another may."""


def compilers() -> Iterator[Compiler]:
    """The ways that look possible here, quickest first."""
    for python in (shutil.which(f"python{PYTHON}"), sys.executable):
        if python and writes_our_bytecode(python):
            yield partial(with_cpython, python)
    if node := shutil.which("node"):
        yield partial(with_node, node)
    for browser in filter(None, map(shutil.which, BROWSERS)):
        yield partial(with_browser, browser)


def writes_our_bytecode(python: str) -> bool:
    ask = "import importlib.util as util; print(util.MAGIC_NUMBER.hex())"
    try:
        return run([python, "-Sc", ask]).strip() == BYTECODE_MAGIC.hex()
    except CompilerFailed:
        return False


def with_cpython(python: str, sources: bytes) -> bytes:
    command = [python, "-S", "precompile.py", "sources.zip", "bytecode.zip"]
    return run_among(command, job(sources))


def with_node(node: str, sources: bytes) -> bytes:
    return run_among([node, "run.mjs"], job(sources) | pyodide() | {"run.mjs": IN_NODE.encode()})


def with_browser(browser: str, sources: bytes) -> bytes:
    delivered = []

    class Receiver(SiteHandler):
        def do_POST(self) -> None:
            delivered.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.answer(200, b"")

    files = job(sources) | pyodide() | {"index.html": IN_BROWSER.encode()}
    with (
        Server(files, handler=Receiver) as server,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        command = [browser, "--headless", *browser_flags(browser, profile), server.url]
        deadline = time.monotonic() + PATIENCE_SECONDS
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as running:
            try:
                while not delivered and running.poll() is None and time.monotonic() < deadline:
                    time.sleep(0.1)
            finally:
                running.terminate()
                with suppress(subprocess.TimeoutExpired):
                    running.wait(5)
                running.kill()
    if not any(delivered):
        raise CompilerFailed(f"{browser} did not run Pyodide")
    return delivered[0]


def browser_flags(browser: str, profile: str) -> list[str]:
    if "firefox" in Path(browser).name:
        return ["--no-remote", "--profile", profile]
    return [*CHROMIUM_FLAGS, f"--user-data-dir={profile}"]


def job(sources: bytes) -> Files:
    return {"precompile.py": SCRIPT.read_bytes(), "sources.zip": sources}


def pyodide() -> Files:
    names = (*PYODIDE_FILES, "python_stdlib.zip", "pyodide-lock.json")
    return {name: npm_package(PYODIDE)[name] for name in names}


def run_among(command: list[str], files: Files) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        run(command, folder)
        return Path(folder, "bytecode.zip").read_bytes()


def run(command: list[str], folder: str | None = None) -> str:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | ENVIRONMENT,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CompilerFailed(f"{command[0]}: {error}") from error
    if done.returncode:
        raise CompilerFailed(f"{command[0]}: {done.stderr.strip()[-400:]}")
    return done.stdout
