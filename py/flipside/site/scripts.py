"""Joins the modules of web/ into one file for each moment that they are wanted.

Every request costs a start some milliseconds, even when a cache answers it.
"""

import re

from flipside.site.archives import Files
from flipside.site.page import compact_lines

# Every other script of web/ is a module of the release.
FIXED_SCRIPTS = ("loader.js", "sw.js", "embed.js")
# The later file borrows the earlier one's modules, so that the page has one instance of each.
COMES_AFTER = {"python.js": "opening.js"}
# The only forms that our modules use.
IMPORT = re.compile(r'^import (?:\* as )?(.+) from "\./(\w+\.js)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?(?:function|const) (\w+))", re.MULTILINE)


def scripts(page: Files) -> Files:
    """A file for each module that no other imports at once, with all that it imports."""
    names = [name for name in page if re.fullmatch(r"\w+\.js", name) and name not in FIXED_SCRIPTS]
    modules = {name: compact_lines(page[name].decode()) for name in names}
    imported = {part for name in names for part in parts_of(name, modules)}
    return {name: joined(name, modules).encode() for name in names if name not in imported}


def parts_of(name: str, modules: dict[str, str]) -> list[str]:
    """All that a module imports, each after what it imports itself."""
    direct = (imported for _, imported in IMPORT.findall(modules[name]))
    return list(dict.fromkeys(part for each in direct for part in (*parts_of(each, modules), each)))


def joined(name: str, modules: dict[str, str]) -> str:
    lines, at_hand = [], []
    if earlier := COMES_AFTER.get(name):
        at_hand = parts_of(earlier, modules)
        lines.append(f'import {{ {", ".join(map(variable_for, at_hand))} }} from "./{earlier}";')
    for part in parts_of(name, modules):
        if part not in at_hand:
            exports = ", ".join(export for _, export in EXPORT.findall(modules[part]))
            body = linked(EXPORT.sub(r"\1", modules[part]))
            lines += [f"export const {variable_for(part)} = (() => {{", body]
            lines.append(f"return {{ {exports} }};\n}})();")
    return "\n".join([*lines, linked(modules[name])])


def linked(source: str) -> str:
    return IMPORT.sub(lambda found: f"const {found[1]} = {variable_for(found[2])};", source)


def variable_for(name: str) -> str:
    return name.replace(".", "_")
