"""Refuses, as a browser would, an import from a pack that has not been loaded."""

import ast
import builtins
from contextlib import contextmanager
from functools import cache
from importlib import import_module

from flipside import manifests
from flipside.site.packs import pack_of
from flipside.site.precompile import imports
from flipside.site.sources import PACKAGE
from flipside.site.stdlib import lineage, module_name

FILES = (path.relative_to(PACKAGE.parent).as_posix() for path in PACKAGE.rglob("*.py"))
PATHS = {module_name(path): path for path in FILES}
IMPORT = builtins.__import__


@cache
def imported_at_the_top(module):
    tree = ast.parse((PACKAGE.parent / PATHS[module]).read_bytes())
    return [name for name, is_lazy in imports(tree.body, [], lazy=False) if not is_lazy]


@cache
def packs_behind(name):
    """Each pack that importing this takes, with a module in it.

    They are read from the source, since a module's own imports run only once in a process.
    """
    reached, waiting = set(), [name]
    while waiting:
        for module in (PATHS.keys() & lineage(waiting.pop())) - reached:
            reached.add(module)
            waiting += imported_at_the_top(module)
    return {pack: module for module in reached if (pack := pack_of(PATHS[module]))}


@contextmanager
def only_from(packs):
    """It sees every import statement of ours that runs, and every part named by a manifest."""

    def check(name):
        for pack, module in packs_behind(name).items():
            if pack not in packs:
                raise ImportError(f"{name} takes {module}: first call app.packs.need({pack!r})")
        return name

    def checked_import(name, globals=None, locals=None, fromlist=(), level=0):
        if (globals or {}).get("__name__", "").startswith("flipside"):
            for module in (name, *(f"{name}.{part}" for part in fromlist or ())):
                check(module)
        return IMPORT(name, globals, locals, fromlist, level)

    manifests.load.cache_clear()
    before = builtins.__import__, manifests.import_module
    builtins.__import__ = checked_import
    manifests.import_module = lambda name: import_module(check(name))
    try:
        yield
    finally:
        builtins.__import__, manifests.import_module = before
