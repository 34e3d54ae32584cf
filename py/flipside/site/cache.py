"""Keeps downloads and slow build steps on disk, named by content, so builds can share them."""

import os
import sys
import tempfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from flipside.site.errors import SiteError

SEAL_BYTES = sha256().digest_size


def cache_folder() -> Path:
    if chosen := os.environ.get("FLIPSIDE_CACHE"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA", Path.home())) / "flipside"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "flipside"


def remembered(name: str, make: Callable[[], bytes]) -> bytes:
    """The result of a slow step. It is kept behind its checksum, so that damage shows."""

    def sealed() -> bytes:
        data = make()
        return sha256(data).digest() + data

    def is_whole(kept: bytes) -> bool:
        return sha256(kept[SEAL_BYTES:]).digest() == kept[:SEAL_BYTES]

    return cached(f"made/{name}", sealed, is_whole)[SEAL_BYTES:]


def cached(name: str, make: Callable[[], bytes], is_sound: Callable[[bytes], bool]) -> bytes:
    """The bytes kept under `name`, made afresh if they are missing or damaged."""
    path = cache_folder() / name
    try:
        if path.is_file() and is_sound(kept := path.read_bytes()):
            return kept
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(error) from error
    data = make()
    try:
        # Renamed into place, so that a build running alongside never reads half a file.
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write(data)
        os.replace(draft.name, path)
    except OSError as error:
        raise unusable(error) from error
    return data


def unusable(error: OSError) -> SiteError:
    return SiteError(
        f"Cannot use the cache in {cache_folder()}: {error.strerror}.\n"
        "Set FLIPSIDE_CACHE to a folder that you can write to."
    )
