"""Native programs that come in npm tarballs, one for each platform. They need no Node.js."""

import platform
import sys
from functools import cache
from pathlib import Path, PurePosixPath

from flipside.site.archives import untarred
from flipside.site.cache import cache_folder, cached, unusable
from flipside.site.downloads import download
from flipside.site.errors import SiteError
from flipside.site.pins import Pin, Program

PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64"}


def executable(program: Program) -> Path:
    machine = platform.machine().lower()
    here = f"{sys.platform}-{PROCESSORS.get(machine, machine)}"
    if here not in program.sha256:
        raise SiteError(
            f"{program.name} is pinned for {', '.join(program.sha256)}, but this is {here}."
        )
    pin = Pin("npm", program.package + here, program.version, program.sha256[here])
    return cache_folder().resolve() / unpack(pin, program.name, cache_folder())


@cache
def unpack(pin: Pin, name: str, folder: Path) -> str:
    """Its path in the cache."""
    files = {PurePosixPath(path).name: data for path, data in untarred(download(pin)).items()}
    filename = name if name in files else f"{name}.exe"
    path = f"programs/{pin.sha256[:12]}/{filename}"
    cached(path, lambda: files[filename], files[filename].__eq__)
    try:
        (folder / path).chmod(0o755)
    except OSError as error:
        raise unusable(error) from error
    return path
