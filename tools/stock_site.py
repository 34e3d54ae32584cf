"""Pyodide and PyScript just as they are published: a yardstick, and a stand-in for other pages."""

import json

from playwright.sync_api import Page

from flipside.site.archives import Files, under, within
from flipside.site.downloads import download
from flipside.site.pins import MICROPIP, PYODIDE, PYSCRIPT
from flipside.site.runtime import npm_package

HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Stock</title>'
HELLO_WORLD = f"""{HEAD}
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{{"interpreter": "./pyodide/pyodide.mjs"}}'>
    from pyscript import display, document
    display("Hello, world")
    document.documentElement.setAttribute("data-ready", "")
</script>"""
INSTALL = """async (wheel) => {
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const lockFileURL = new URL("pyodide/micropip-lock.json", location.href).href;
  window.pyodide = await loadPyodide({ lockFileURL });
  await pyodide.loadPackage("micropip");
  await pyodide.pyimport("micropip").install(wheel);
}"""


def stock_site() -> Files:
    """index.html is PyScript's hello world. blank.html is for `open_with_wheel`."""
    pyodide = npm_package(PYODIDE)
    # npm's Pyodide has no micropip, and PyPI's wheel has another checksum than it expects.
    lock = json.loads(pyodide["pyodide-lock.json"])
    lock["packages"] = {"micropip": lock["packages"]["micropip"] | {"sha256": MICROPIP.sha256}}
    micropip = {
        "micropip-lock.json": json.dumps(lock).encode(),
        MICROPIP.filename: download(MICROPIP),
    }
    pages = {"index.html": HELLO_WORLD.encode(), "blank.html": HEAD.encode()}
    pyscript = within("dist", npm_package(PYSCRIPT))
    return pages | under("pyodide", pyodide | micropip) | under("pyscript", pyscript)


def open_with_wheel(page: Page, stock_url: str, wheel_url: str) -> None:
    page.goto(f"{stock_url}blank.html")
    page.evaluate(INSTALL, wheel_url)


def run_python(page: Page, source: str, call: str) -> object:
    """Runs `source` in the page's Pyodide, and returns the value of `call`, by way of JSON."""
    code = f"{source}\nimport json\njson.dumps({call})"
    return json.loads(page.evaluate("(code) => pyodide.runPython(code)", code))


def engine_wheel(site: Files) -> str:
    return next(path for path in site if path.endswith(".whl") and "/" not in path)
