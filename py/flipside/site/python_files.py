"""All the Python that a browser gets: the library, the page's wheel and the on-demand extras."""

import sys
from collections import defaultdict
from typing import NamedTuple

from flipside.site.archives import Files, fingerprint, packed, unzipped
from flipside.site.bytecode import NoCompiler, compiled
from flipside.site.cache import cached
from flipside.site.downloads import download
from flipside.site.library import trimmed
from flipside.site.pins import PYTHON, SEGNO
from flipside.site.runtime import library_sources
from flipside.site.sources import LEARNED_DATA


class PythonFiles(NamedTuple):
    library: bytes
    page: Files
    page_tag: str
    """The Pythons that can run `page`, as a wheel's name says it."""
    extras: dict[str, bytes]
    """Archives fetched on demand: each game's learned data under its id, and segno."""


def python_files(package: Files, *, require_bytecode: bool) -> PythonFiles:
    code = {path: data for path, data in package.items() if path.endswith(".py")}
    page = {path: data for path, data in package.items() if path not in code}
    extras: dict[str, Files] = defaultdict(dict)
    for learned in filter(None, map(LEARNED_DATA.fullmatch, list(page))):
        extras[learned["game"]][learned.string] = page.pop(learned.string)

    library, segno, tag = library_sources(), segno_sources(), "py3"
    try:
        whole_library, ours, theirs = compiled(library), compiled(code), compiled(segno)
    except NoCompiler as lack:
        if require_bytecode:
            raise
        print(
            f"Note: this site works, but starts about four times slower.\n{lack}", file=sys.stderr
        )
    else:
        library, tag = trimmed(whole_library, ours.imports), f"py{PYTHON.replace('.', '')}"
        # Segno brings the parts of the library that nothing else wants.
        for_segno = trimmed(whole_library, theirs.imports)
        segno = theirs.files | {path: for_segno[path] for path in for_segno.keys() - library}
        code = ours.files

    packs = {name: packed(files) for name, files in (extras | {"segno": segno}).items()}
    library_pack = cached(f"library/{fingerprint(library)}.pack", lambda: packed(library))
    return PythonFiles(library_pack, page | code, tag, packs)


def segno_sources() -> Files:
    files = unzipped(download(SEGNO))
    return {p: source for p, source in files.items() if p.endswith(".py") and p != "segno/cli.py"}
