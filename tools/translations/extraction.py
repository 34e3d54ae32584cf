"""Finds every message in the page's Python and JavaScript.

Python is read as a syntax tree: Babel's own extractor misses a call inside another's arguments.
"""

import ast
import json
import re
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog

ROOT = Path(__file__).resolve().parents[2]
# What each function's leading arguments are.
SIGNATURES = {
    "_": ("message",),
    "N_": ("message",),
    "pgettext": ("context", "message"),
    "ngettext": ("message", "plural"),
    "npgettext": ("context", "message", "plural"),
}
SCRIPT_CALL = re.compile(r'(?<![\w.])_\(\s*("(?:\\.|[^"\\])*")')
NOTE = "Translators:"
# A note may stand this many lines above its message.
NOTE_REACH = 3


class Found(NamedTuple):
    message: str
    plural: str | None = None
    context: str | None = None
    note: str | None = None


class Untranslatable(Exception):
    """A message is put together as the program runs, so no catalogue can hold it."""


def template(root: Path = ROOT) -> Catalog:
    catalogue = Catalog(project="Flipside", version=version("flipside"), fuzzy=False)
    catalogue.header_comment = "# The words of Flipside. See docs/translating.md."
    for path in (*sorted(root.glob("py/**/*.py")), *sorted(root.glob("web/*.js"))):
        place, source = path.relative_to(root).as_posix(), path.read_text("utf-8")
        for found in in_python(source, place) if path.suffix == ".py" else in_script(source):
            message = catalogue.add(
                (found.message, found.plural) if found.plural else found.message,
                locations=[(place, 0)],
                auto_comments=[found.note] if found.note else [],
                context=found.context,
            )
            # Babel takes "5% of" for a format. Only braces are placeholders here.
            message.flags.discard("python-format")
    return catalogue


def in_script(source: str) -> Iterator[Found]:
    return (Found(json.loads(literal)) for literal in SCRIPT_CALL.findall(source))


def in_python(source: str, place: str) -> Iterator[Found]:
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    noted: set[int] = set()
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        roles = SIGNATURES.get(call.func.id, ()) if isinstance(call.func, ast.Name) else ()
        arguments = dict(zip(roles, call.args, strict=False))
        if any(isinstance(part, ast.JoinedStr | ast.BinOp) for part in arguments.values()):
            raise Untranslatable(f"{place}, line {call.lineno}: use a whole sentence")
        if "message" not in arguments:
            continue
        note = note_above(lines, call.args[0].lineno, noted)
        for parts in literals(arguments):
            yield Found(**parts, note=note)


def literals(arguments: dict[str, ast.expr]) -> Iterator[dict[str, str]]:
    """Nothing for a variable, which `N_` has marked elsewhere. Both sides of `a if x else b`."""
    message = arguments["message"]
    if isinstance(message, ast.IfExp):
        for branch in (message.body, message.orelse):
            yield from literals(arguments | {"message": branch})
        return
    parts = {role: part.value for role, part in arguments.items() if isinstance(part, ast.Constant)}
    if len(parts) == len(arguments) and parts["message"]:
        yield {role: str(text) for role, text in parts.items()}


def note_above(lines: list[str], line: int, noted: set[int]) -> str | None:
    """The nearest note that no earlier message has taken."""
    code_lines = 0
    for start in range(line - 2, -1, -1):
        text = lines[start].strip()
        if text.startswith(f"# {NOTE}") and start not in noted:
            noted.add(start)
            end = next(at for at in range(start, line) if not lines[at].strip().startswith("#"))
            note = " ".join(comment.strip().lstrip("# ") for comment in lines[start:end])
            return note.removeprefix(NOTE).strip()
        code_lines += not text.startswith("#")
        if code_lines >= NOTE_REACH:
            break
    return None
