"""Puts the static site together.

Whatever the page loads lives in a folder named after its contents. A release can therefore
never be given a file of another, and the runtime stays cached while releases come and go.
"""

import json
import tomllib
from importlib.metadata import version

from flipside.site.archives import Files, fingerprint, under, within
from flipside.site.esbuild import bundled_scripts
from flipside.site.hosting import Hosting
from flipside.site.languages import ENGLISH, Language, compact, languages
from flipside.site.notices import notices
from flipside.site.output import write as write
from flipside.site.packs import PACKS, WORDY, files_of, with_needs
from flipside.site.page import filled, integrity, pages
from flipside.site.pins import MICROPIP
from flipside.site.prerendering import Prerendered, prerendered
from flipside.site.python_files import python_files
from flipside.site.runtime import lock_info, runtime_files
from flipside.site.sources import package_files, page_files
from flipside.site.styles import stylesheet
from flipside.site.wheels import wheel

# Other people's pages install the engine from an address with one of these in it.
RELEASED_VERSIONS = ("1.0.0",)
SCRIPTS = ("page.js", "poster.js", "worker.js")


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
    spoken = languages(page)
    drawn = prerendered(hosting, spoken)
    wasm = f"{runtime_folder}/pyodide.asm.wasm"
    pack_start = page_wheel.index(python.wheel["flipside.pack"])
    chunks = sorted(within(runtime_folder, runtime))

    contents = drawings(drawn, spoken)
    modules = [f"../../{path}" for path in runtime if path.endswith("js") and "/toml-" not in path]
    contents |= {f"{name}.pack": pack for name, pack in python.packs.items()}
    contents |= {wheel_name: page_wheel, "styles.css": stylesheet(page, drawn.styles)}
    release = release_module(
        {
            "runtime": f"../../{runtime_folder}/",
            "library": f"../../{library_folder}/library.pack",
            "wheel": wheel_name,
            "packInWheel": [pack_start, pack_start + len(python.wheel["flipside.pack"])],
            "modules": modules,
            "packs": {name: files_of(name) for name in sorted(python.packs)},
            "wordy": {name: [p for p in with_needs(name) if p in WORDY] for name in PACKS},
            "languages": {tag: language.name for tag, language in spoken.items()},
            "config": tomllib.loads(page["pyscript.toml"].decode()),
            "errorPlugin": next(name for name in chunks if name.startswith("error-")),
            "tomlParser": next(name for name in chunks if name.startswith("toml-")),
            "lock": lock_file(),
            "sizes": {
                "wasm": len(runtime[wasm]),
                "library": len(python.library),
                "wheel": len(page_wheel),
            },
        }
    )
    late = (script for pack in PACKS.values() for script in pack.scripts)
    contents |= bundled_scripts(page | {"release.js": release}, (*SCRIPTS, *late))
    # The pages are part of a release too, although they cannot live in its folder.
    shells = {name: page[name] for name in ("index.html", "loader.js", "styles/loader.css")}
    release_folder = f"release/{fingerprint(contents | shells)}"
    config = filled(page["pyscript.toml"], release=release_folder, wheel=wheel_name)

    facts = {
        "release": f"{release_folder}/",
        "config": integrity(config),
        "wasm": wasm,
        "titles": drawn.titles,
        "languages": list(spoken),
    }
    site = runtime | library | under(release_folder, contents) | under("licenses", notices(page))
    site |= pages(page, drawn, facts, hosting) | {"pyscript.toml": config}
    site |= {name: page[name] for name in ("manifest.webmanifest", "embed.js")}
    for folder in ("icons", "example"):
        site |= under(folder, within(folder, page))

    optional = {tag: language_paths(tag, release_folder, site) for tag in spoken if tag != ENGLISH}
    site["sw.js"] = service_worker(page["sw.js"], release_folder, site, optional)
    site |= under("previews", within("previews", page))
    return site | engine_wheels(package, page["LICENSE"]) | {".nojekyll": b""}


def hashed(parent: str, files: Files) -> tuple[str, Files]:
    folder = f"{parent}/{fingerprint(files)}"
    return folder, under(folder, files)


def drawings(drawn: Prerendered, spoken: dict[str, Language]) -> Files:
    texts = {f"poster-{game}.svg": svg for game, svg in drawn.posters.items()}
    texts["art.svg"] = drawn.art
    for tag, edition in drawn.editions.items():
        texts[f"{tag}/screens.json"] = compact({"home": edition.home, "rules": edition.rules})
        if tag != ENGLISH:
            texts[f"{tag}/messages.json"] = spoken[tag].messages
            texts |= {f"{tag}/{pack}.json": text for pack, text in spoken[tag].by_pack.items()}
            texts[f"{tag}/words.json"] = compact(spoken[tag].words)
    return {name: text.encode() for name, text in texts.items()}


def lock_file() -> dict[str, object]:
    """Pyodide's list of packages. It has micropip alone, which is never loaded from here."""
    micropip = {"name": "micropip", "version": MICROPIP.version, "imports": [], "depends": []}
    return {"info": lock_info(), "packages": {"micropip": micropip}}


def release_module(facts: dict[str, object]) -> bytes:
    return f"export const release = {json.dumps(facts)};\n".encode()


def language_paths(tag: str, release_folder: str, site: Files) -> list[str]:
    return [path for path in site if path.startswith((f"{release_folder}/{tag}/", f"{tag}/"))]


def service_worker(
    script: bytes, release_folder: str, site: Files, optional: dict[str, list[str]]
) -> bytes:
    checksums = {path: integrity(site[path]) for path in sorted(site) if path != "404.html"}
    constants = {"RELEASE": f"{release_folder}/", "FILES": checksums, "OPTIONAL": optional}
    lines = (
        f"const {name} = {json.dumps(value, indent=2)};\n" for name, value in constants.items()
    )
    return "".join(lines).encode() + script


def engine_wheels(package: Files, licence: bytes) -> Files:
    """Today's engine, under today's version and under each that was released before."""
    engine = {path: data for path, data in package.items() if not path.startswith("flipside/ui/")}
    versions = dict.fromkeys((*RELEASED_VERSIONS, version("flipside")))
    return dict(wheel(engine, "py3", licence, release) for release in versions)
