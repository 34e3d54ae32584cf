"""Runs under the runtime's own Python: turns a zip of sources into a zip of bytecode.

It imports nothing of Flipside's, so that any CPython of that version, or Pyodide, can run it.
Beside the bytecode it writes `imports.json`: what each file imports, at once and lazily.
"""

import ast
import json
import marshal
import sys
import warnings
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER

# Flags for bytecode that is never checked against a source, and the unused hash.
HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
NEVER_RUN = ("__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING")
BLOCKS = ("body", "orelse", "handlers", "finalbody", "cases")
# These have many annotations, and never read them.
ANNOTATED = ("flipside/", "_pyodide/_base.py", "_pyodide/_core_docs.py")


def imports(block: list[ast.stmt], package: list[str], lazy: bool) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module imported in this block, and whether it is lazily so."""
    for node in block:
        if isinstance(node, ast.Import):
            yield from ((alias.name, lazy) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            module = ".".join([*base, node.module] if node.module else base)
            yield from ((f"{module}.{alias.name}", lazy) for alias in node.names)
        elif isinstance(node, ast.If) and not lazy and ast.unparse(node.test) in NEVER_RUN:
            yield from imports(node.orelse, package, lazy)
        elif hasattr(node, "body") or isinstance(node, ast.Match):
            later = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for field in BLOCKS:
                yield from imports(getattr(node, field, []), package, later)


def stub_docstrings(tree: ast.Module) -> None:
    """Without a docstring, `dataclass` writes one from the class's signature, which is slow."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and any(
            "dataclass" in ast.unparse(decorator) for decorator in node.decorator_list
        ):
            node.body += ast.parse(f"__doc__ = {node.name!r}").body


def drop_annotations(tree: ast.Module) -> None:
    """A function's are a second function to load. A field keeps one, for that makes it a field."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and "ClassVar" not in ast.unparse(node.annotation):
            node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node.annotation)


def precompile(sources_zip: str, bytecode_zip: str) -> None:
    warnings.simplefilter("ignore")
    found = {}
    with zipfile.ZipFile(sources_zip) as sources, zipfile.ZipFile(bytecode_zip, "w") as bytecode:
        for path in sources.namelist():
            tree = ast.parse(sources.read(path), path)
            found[path] = sorted(set(imports(tree.body, path.split("/")[:-1], lazy=False)))
            stub_docstrings(tree)
            if path.startswith(ANNOTATED):
                drop_annotations(tree)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
            bytecode.writestr(f"{path}c", HEADER + marshal.dumps(code))
        bytecode.writestr("imports.json", json.dumps(found))


if __name__ == "__main__":
    precompile(*sys.argv[1:])
