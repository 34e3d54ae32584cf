"""Writes a site into a folder."""

import shutil
from pathlib import Path

from flipside.site.archives import Files
from flipside.site.errors import SiteError

HASHED_FOLDERS = ("release", "runtime")
# Only a site of ours has this file, so a folder that holds it is safe to write over.
MARK = "licenses/flipside.txt"


def write(site: Files, folder: Path) -> None:
    """Replaces an earlier build in `folder`, and leaves anything else there alone."""
    check_writable(site, folder)
    try:
        for parent in HASHED_FOLDERS:
            shutil.rmtree(folder / parent, ignore_errors=True)
        for old_wheel in folder.glob("flipside-*-py3-none-any.whl"):
            old_wheel.unlink()
        for path in sorted(site, key=lambda path: path != MARK):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(site[path])
    except OSError as error:
        raise SiteError(f"Cannot write {error.filename}: {error.strerror}.") from error


def check_writable(site: Files, folder: Path) -> None:
    if (folder / MARK).exists():
        return
    for path in (*HASHED_FOLDERS, *(path for path in site if site[path])):
        if (folder / path).exists():
            raise SiteError(
                f"{folder} already holds {path}, and is not an earlier build of Flipside.\n"
                "Choose a new or empty folder."
            )
