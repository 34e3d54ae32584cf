"""Every change that the build makes to Pyodide's own files, each with its reason.

They are written for the pinned version. After changing the pin, run the browser tests and the
`browser.warm` benchmark, and drop a change that no longer pays.
"""

import re

from flipside.site.archives import Files
from flipside.site.wasm import Module

WASM, GLUE = "pyodide.asm.wasm", "pyodide.asm.mjs"
# The glue has a variable for each export, and one function that sets them all.
EXPORT_LIST = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
WORD = re.compile(r"[\w$]+")
SYNTAX = {"Module", "wasmExports", "value", "0"}
# WebAssembly instructions. The main loop's first argument is its thread, which is never null.
IF_NO_THREAD, END = bytes.fromhex("2000 45 0440"), bytes.fromhex("0b")
TRY_THROW_CATCH = bytes.fromhex("0640 4100 0800 19 0b")
COPY_NO_BYTES = bytes.fromhex("2000 2000 2000 fc0a0000")
# About 260 kB once compiled, and next to nothing to download.
BALLAST = COPY_NO_BYTES * 2000


def tuned(runtime: Files) -> Files:
    module = Module(runtime[WASM])
    glue = drop_unused_exports(module, runtime)
    keep_main_loop_optimised(module)
    return runtime | {WASM: bytes(module), GLUE: glue}


def drop_unused_exports(module: Module, runtime: Files) -> bytes:
    """Most exports are for C extensions, and we load none. Yet every start would link them all.

    Returns the glue to match.
    """
    before, variables, assignments, after = EXPORT_LIST.split(runtime[GLUE].decode())
    scripts = (data.decode() for name, data in runtime.items() if name not in (WASM, GLUE))
    used = words(before, after, *scripts) - SYNTAX
    kept = [line for line in assignments.split(";") if not used.isdisjoint(words(line))]
    used |= words(*kept)
    module.keep_exports(used.__contains__)
    declared = ",".join(name for name in variables.split(",") if name in used)
    export_list = f"var {declared};function assignWasmExports(wasmExports){{{';'.join(kept)}}}"
    return (before + export_list + after).encode()


def keep_main_loop_optimised(module: Module) -> None:
    """Gives Python's main loop a branch that never runs, with two things in it for Chromium.

    A `try`: without one, the loop is optimised on guesses about what it calls. Each wrong guess
    throws that code out, even the cached copy, and compiling it again is slow.

    Ballast: code is cached only once a visit has optimised a megabyte, which a brief one does not.
    """
    module.begin_largest_function_with(IF_NO_THREAD + TRY_THROW_CATCH + BALLAST + END)


def words(*scripts: str) -> set[str]:
    return {word for script in scripts for word in WORD.findall(script)}
