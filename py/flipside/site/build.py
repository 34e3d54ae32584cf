"""Puts the static site together.

Whatever the page loads lives in a folder named after its contents. A release can therefore
never be given a file of another, and the runtime stays cached while releases come and go.
"""

import json
import shutil
from pathlib import Path

from flipside.site.archives import Files, fingerprint, under, within
from flipside.site.errors import SiteError
from flipside.site.hosting import Hosting
from flipside.site.notices import notices
from flipside.site.page import filled, index_html, integrity, prerendered
from flipside.site.python_files import python_files
from flipside.site.runtime import lock_info, relay_library, runtime_files
from flipside.site.sources import package_files, page_files
from flipside.site.styles import stylesheet
from flipside.site.wheels import wheel

PAGE_MODULES = tuple(
    f"{name}.js"
    for name in ("python", "interpreter", "downloads", "webassembly", "offline", "frame")
)
# Every other script of web/ is a module of the release.
FIXED_SCRIPTS = ("loader.js", "sw.js", "embed.js")
HASHED_FOLDERS = ("release", "runtime")
# Only a site of ours has this file, so a folder that holds it is safe to write over.
MARK = "licenses/flipside.txt"


def build(
    package: Files | None = None,
    page: Files | None = None,
    *,
    hosting: Hosting = Hosting(),  # noqa: B008 (immutable)
    require_bytecode: bool = False,
) -> Files:
    """The whole site. By default it is made of this installation's package and page."""
    package, page = package or package_files(), page or page_files()
    python = python_files(package, require_bytecode=require_bytecode)
    runtime_folder, runtime = hashed("runtime", runtime_files())
    library_folder, library = hashed("runtime", {"library.pack": python.library})
    wheel_name, page_wheel = wheel(python.wheel, python.wheel_tag, page["LICENSE"])
    relay_folder, relay = hashed("runtime", {"nostr-tools.js": relay_library()})
    drawn = prerendered(hosting)

    scripts = (name for name in page if name.endswith(".js") and "/" not in name)
    contents = drawn.files | {name: page[name] for name in scripts if name not in FIXED_SCRIPTS}
    contents |= {f"{name}.pack": pack for name, pack in python.extras.items()}
    contents |= {wheel_name: page_wheel, "styles.css": stylesheet(page, drawn.styles)}
    contents["pyscript.toml"] = page["pyscript.toml"]
    contents["release.js"] = module_of(
        {
            "runtime": f"../../{runtime_folder}/",
            "library": f"../../{library_folder}/library.pack",
            "relayLibrary": f"../../{relay_folder}/nostr-tools.js",
            "wheel": wheel_name,
            "extras": sorted(python.extras),
            "lock": {"info": lock_info(), "packages": {}},
            "sizes": {
                "wasm": len(runtime[f"{runtime_folder}/pyodide.asm.wasm"]),
                "library": len(python.library),
                "wheel": len(page_wheel),
            },
        }
    )
    release_folder, release = hashed("release", contents)
    config = filled(
        release.pop(f"{release_folder}/pyscript.toml"), release=release_folder, wheel=wheel_name
    )

    modules = [path for path in runtime if path.endswith("js")]
    modules += [f"{release_folder}/{name}" for name in (*PAGE_MODULES, "release.js")]
    facts: dict[str, object] = {
        "release": f"{release_folder}/",
        "config": integrity(config),
        "modules": modules,
        "titles": drawn.titles,
    }
    site = runtime | library | release | under("licenses", notices(page))
    site |= {"index.html": index_html(page, facts, hosting), "pyscript.toml": config}
    site |= {name: page[name] for name in ("manifest.webmanifest", "embed.js")}
    for folder in ("icons", "example"):
        site |= under(folder, within(folder, page))
    site["sw.js"] = service_worker(page["sw.js"], release_folder, site)
    if hosting.relays:
        site |= relay

    engine = {path: data for path, data in package.items() if not path.startswith("flipside/ui/")}
    engine_name, engine_wheel = wheel(engine, "py3", page["LICENSE"])
    return site | {engine_name: engine_wheel, ".nojekyll": b""}


def hashed(parent: str, files: Files) -> tuple[str, Files]:
    folder = f"{parent}/{fingerprint(files)}"
    return folder, under(folder, files)


def module_of(facts: dict[str, object]) -> bytes:
    return f"export default {json.dumps(facts, indent=2)};\n".encode()


def service_worker(script: bytes, release_folder: str, offline: Files) -> bytes:
    checksums = {path: integrity(data) for path, data in sorted(offline.items())}
    facts = (
        f'const RELEASE = "{release_folder}/";\nconst FILES = {json.dumps(checksums, indent=2)};'
    )
    return f"{facts}\n\n".encode() + script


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
