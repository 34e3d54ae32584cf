"""Every change that the build makes to Pyodide's own files, each with its reason.

They are written for the pinned version. After changing the pin, run the browser tests and the
`browser.warm` benchmark, and drop a change that no longer pays.
"""

import re

from flipside.site.archives import Files
from flipside.site.wasm import END, Module

WASM, GLUE = "pyodide.asm.wasm", "pyodide.asm.mjs"
# The glue has a variable for each export, and one function that sets them all.
EXPORT_LIST = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
# All that the glue offers to WebAssembly, and one of the things that it offers to scripts.
IMPORT_LIST = re.compile(r"(?<=var wasmImports=\{)([^}]+)")
OFFER = re.compile(r'(?<=;)Module\["([\w$]+)"\]=\1;')
PROPERTY = re.compile(r'(?<=[."])[\w$]+')
INDEXING = ("updateGOT(origExports);", "updateTableMap(0,wasmTable.length)")
WORD = re.compile(r"[\w$]+")
SYNTAX = {"Module", "wasmExports", "value", "0"}
# WebAssembly instructions. The main loop's first argument is its thread, which is never null.
IF_NO_THREAD = bytes.fromhex("2000 45 0440")
TRY_THROW_CATCH = bytes.fromhex("0640 4100 0800 19 0b")
COPY_NO_BYTES = bytes.fromhex("2000 2000 2000 fc0a0000")
# About 400 kB once compiled, and next to nothing to download.
BALLAST = COPY_NO_BYTES * 3000


def tuned(runtime: Files) -> Files:
    module, glue = Module(runtime[WASM]), runtime[GLUE].decode()
    scripts = [data.decode() for name, data in runtime.items() if name not in (WASM, GLUE)]
    glue = drop_unused_offers(drop_unused_imports(module, glue), scripts)
    glue = drop_indexing(drop_unused_exports(module, glue, scripts))
    keep_main_loop_optimised(module)
    return runtime | {WASM: bytes(module), GLUE: glue.encode()}


def drop_unused_imports(module: Module, glue: str) -> str:
    """The glue offers C extensions a library of graphics and sound, and we load none.

    The module takes the address of each OpenGL function, which costs a small compilation apiece.
    Python calls none of them, so they all become the one that aborts.
    """
    before, entries, after = IMPORT_LIST.split(glue)
    kept = [
        f"{name}:__abort_js" if name.startswith("emscripten_gl") else entry
        for entry in entries.split(",")
        if module.imports(name := entry.partition(":")[0])
    ]
    return before + ",".join(kept) + after


def drop_unused_offers(glue: str, scripts: list[str]) -> str:
    """It offers the same library to scripts, a property at a time."""
    used = {name for script in (OFFER.sub("", glue), *scripts) for name in PROPERTY.findall(script)}
    return OFFER.sub(lambda offer: offer[0] * (offer[1] in used), glue)


def drop_indexing(glue: str) -> str:
    """It would note the address of every function, in case a C extension asked for one."""
    for call in INDEXING:
        before, after = glue.split(call)
        glue = before + after
    return glue


def drop_unused_exports(module: Module, glue: str, scripts: list[str]) -> str:
    """Most exports are for C extensions too. Yet every start would link them all.

    The code that only they reach goes with them.
    """
    before, variables, assignments, after = EXPORT_LIST.split(glue)
    used = words(before, after, *scripts) - SYNTAX
    kept = [line for line in assignments.split(";") if not used.isdisjoint(words(line))]
    used |= words(*kept)
    module.keep_exports(used.__contains__)
    module.empty_unreachable_functions()
    declared = ",".join(name for name in variables.split(",") if name in used)
    export_list = f"var {declared};function assignWasmExports(wasmExports){{{';'.join(kept)}}}"
    return before + export_list + after


def keep_main_loop_optimised(module: Module) -> None:
    """Gives Python's main loop a branch that never runs, with two things in it for Chromium.

    A `try`: without one, the loop is optimised on guesses about what it calls. Each wrong guess
    throws that code out, even the cached copy, and compiling it again is slow.

    Ballast: code is cached only once a visit has optimised a megabyte, which a brief one does not.
    """
    module.begin_largest_function_with(IF_NO_THREAD + TRY_THROW_CATCH + BALLAST + END)


def words(*scripts: str) -> set[str]:
    return {word for script in scripts for word in WORD.findall(script)}
