"""Our own files, whether Flipside runs from a checkout or is installed."""

import re
from pathlib import Path

from flipside.site.archives import Files, under

PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED_PAGE = PACKAGE / "site" / "data"
PAGE = INSTALLED_PAGE if INSTALLED_PAGE.is_dir() else PACKAGE.parents[1]

BUILD_ONLY = re.compile(
    r"(site|arena|adapters)/.*|locale/.*\.pot?|(cli|__main__)\.py"
    r"|relays/(check|defaults|sdk)\.py"
    r"|ui/prerender\.py|ui/tables/(rulebook|\w+/rules)\.py"
)


def read_folder(folder: Path) -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    hidden = re.compile(r"(^|/)(\.|__pycache__)")
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not hidden.search(name)
    }


def package_files() -> Files:
    """The part of the package that can run in a browser."""
    files = read_folder(PACKAGE)
    return under("flipside", {p: data for p, data in files.items() if not BUILD_ONLY.fullmatch(p)})


def page_files() -> Files:
    """index.html, pyscript.toml, LICENSE, the contents of web/, and the translations."""
    top = {name: (PAGE / name).read_bytes() for name in ("index.html", "pyscript.toml", "LICENSE")}
    return top | read_folder(PAGE / "web") | under("locale", read_folder(PACKAGE / "locale"))
