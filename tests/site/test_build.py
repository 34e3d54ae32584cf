import gzip
import json
import marshal
import re
import tomllib
from pathlib import Path

import pytest

from flipside.site import build as building
from flipside.site.archives import untarred, unzipped, within
from flipside.site.build import build, write
from flipside.site.cache import remembered
from flipside.site.downloads import download
from flipside.site.errors import SiteError
from flipside.site.hosting import Hosting
from flipside.site.pins import LIBRARIES, PYODIDE, PYSCRIPT
from flipside.site.sources import package_files, page_files, read_folder
from flipside.site.styles import without_light_dark


@pytest.fixture(scope="module")
def sources():
    return package_files(), page_files()


@pytest.fixture(scope="module")
def site(sources):
    return build(*sources)


def page_wheel(site):
    (path,) = tomllib.loads(site["pyscript.toml"].decode())["packages"]
    return unzipped(site[path.removeprefix("./")])


def test_the_same_sources_give_the_same_bytes(sources, site):
    assert build(*sources) == site


def test_a_change_to_the_page_renames_the_release_and_not_the_runtime(sources, site):
    package, page = sources
    changed = build(package, page | {"styles/extra.css": b"p{margin:0}"})
    renamed = {path.partition("/")[0] for path in changed.keys() - site.keys()}
    assert renamed == {"release"}


def test_the_pages_wheel_holds_the_page_and_leaves_the_rest_for_later(site):
    files = page_wheel(site)
    modules, data = marshal.loads(gzip.decompress(files["flipside.pack"]))
    paths = [*files, *data, *modules]
    assert any(path.startswith("flipside/ui/browser/main.") for path in paths)
    later = r"flipside/(ai/verso|online|studies|diagrams|ui/(online|studio))/"
    never = r"flipside/(site|arena|adapters|cli|ui/prerender)\b"
    assert not [path for path in paths if re.match(f"{later}|{never}", path)]


def test_the_engine_wheel_is_plain_python_with_its_learned_data(sources, site):
    (name,) = (path for path in site if re.fullmatch(r"flipside-.*-py3-none-any\.whl", path))
    engine = {path for path in sources[0] if not path.startswith("flipside/ui/")}
    assert {path for path in unzipped(site[name]) if path.startswith("flipside/")} == engine


def test_the_site_carries_every_licence_that_its_notice_names(site):
    named = set(re.findall(r": ([\w.-]+\.txt)", site["licenses/NOTICE.txt"].decode()))
    assert named == within("licenses", site).keys() - {"NOTICE.txt"}
    assert all(len(site[f"licenses/{name}"]) > 1000 for name in named)


def test_each_package_inside_pyscripts_bundle_and_ours_has_its_notice(site):
    dist = within("package/dist", untarred(download(PYSCRIPT)))
    shipped = {path.rpartition("/")[2] for path in site}
    maps = (json.loads(dist[f"{name}.map"]) for name in shipped if f"{name}.map" in dist)
    sources = " ".join(source for each in maps for source in each["sources"])
    inside = set(re.findall(r"node_modules/((?:@[\w-]+/)?[\w-]+)", sources))
    headings = re.findall(r"(?m)^(.+)\n=+$", site["licenses/in-pyscript.txt"].decode())
    assert "polyscript" in inside
    assert inside <= set(headings)
    for pin in LIBRARIES:
        assert f"{pin.name} {pin.version}\n=".encode() in site["licenses/libraries.txt"]


def test_writing_again_replaces_the_old_release_and_keeps_other_files(site, tmp_path):
    write(site | {"release/old/file": b"old"}, tmp_path)
    (tmp_path / "CNAME").write_text("games.example")
    write(site, tmp_path)
    assert read_folder(tmp_path).keys() == site.keys() - {".nojekyll"} | {"CNAME"}


@pytest.mark.parametrize("theirs", ["index.html", "release/notes.txt"])
def test_someone_elses_files_are_never_written_over(site, tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_text("mine")
    with pytest.raises(SiteError, match="Choose a new or empty folder"):
        write(site, tmp_path)
    assert read_folder(tmp_path) == {theirs: b"mine"}


def test_a_file_in_the_folders_place_is_named(site, tmp_path):
    (tmp_path / "out").write_text("")
    with pytest.raises(SiteError, match=r"Cannot write .*out"):
        write(site, tmp_path / "out")


def test_light_dark_is_rewritten_for_browsers_that_lack_it(site):
    css = "a{b:light-dark(rgb(1,2,3),var(--c,rgb(0 0 0))) 4px}"
    switched = "a{b:var(--if-light,rgb(1,2,3)) var(--if-dark,var(--c,rgb(0 0 0))) 4px}"
    assert without_light_dark(css) == switched
    assert not [path for path, data in site.items() if b"light-dark(" in data]


def test_pyodide_and_pyscript_are_shipped_byte_for_byte_as_published(site):
    published = within("package", untarred(download(PYODIDE)))
    published |= within("package/dist", untarred(download(PYSCRIPT)))
    shipped = {path.split("/")[2]: site[path] for path in site if path.startswith("runtime/")}
    del shipped["library.pack"]
    assert shipped.keys() > {"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "core.js"}
    assert [name for name in shipped if shipped[name] != published[name]] == []


def test_pyodide_keeps_wasm_gc_off_iphones_and_ipads(site):
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        (script,) = (data for path, data in site.items() if path.endswith(f"/{name}"))
        assert b"/iPad|iPhone|iPod/.test(navigator.userAgent)" in script


def test_the_engine_stays_at_its_first_address_whatever_the_version(sources, monkeypatch):
    monkeypatch.setattr(building, "version", lambda name: "2.5.0")
    wheels = building.engine_wheels(sources[0], b"")
    assert set(wheels) == {f"flipside-{number}-py3-none-any.whl" for number in ("1.0.0", "2.5.0")}
    first = unzipped(wheels["flipside-1.0.0-py3-none-any.whl"])
    assert b"Version: 1.0.0" in first["flipside-1.0.0.dist-info/METADATA"]


def test_a_cache_file_that_was_cut_short_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPSIDE_CACHE", str(tmp_path))
    remembered("step", lambda: b"the whole result")
    (kept,) = (path for path in tmp_path.rglob("*") if path.is_file())
    assert remembered("step", lambda: b"not asked for") == b"the whole result"
    kept.write_bytes(kept.read_bytes()[:-1])
    assert remembered("step", lambda: b"made again") == b"made again"


def test_previews_have_whole_addresses_once_the_sites_own_is_known(sources):
    site = build(*sources, hosting=Hosting(url="https://a.example/b/"))
    for folder, picture in (("", "flipside"), ("verso/", "verso")):
        html = site[f"{folder}index.html"].decode()
        assert f'"og:image" content="https://a.example/b/previews/{picture}.png"' in html
        assert f"previews/{picture}.png" in site


def test_nothing_of_ours_is_newer_than_safari_16_4_or_chrome_112(sources):
    newer = re.compile(
        rb"subgrid|@starting-style|@scope|[{;]\s*&|(rgb|hsl|oklch)\(from|popover|field-sizing"
        rb"|withResolvers|\.groupBy\(|\.(to|from)Base64\(|fromAsync|AbortSignal\.any"
    )
    # The libraries look for such features before they use them.
    ours = {path: data for path, data in sources[1].items() if path.endswith((".css", ".js"))}
    assert {path: found[0] for path in ours if (found := newer.search(ours[path]))} == {}


def reachable(site):
    return re.search(r"connect-src ([^;]*)", site["index.html"].decode())[1].split()


def test_a_site_may_reach_the_relays_that_it_was_given_and_no_others(sources, site):
    relays = ("ws://127.0.0.1:7001", "ws://127.0.0.1:7002/path")
    online = build(*sources, hosting=Hosting(relays))
    assert (reachable(site), reachable(online)) == (["'self'"], ["'self'", *relays])


def test_the_loader_comes_last_since_cached_scripts_can_run_before_the_rest_is_parsed():
    page = (Path(__file__).parents[2] / "index.html").read_text(encoding="utf-8")
    assert page.partition("<script>$script</script>")[2].split() == ["</body>", "</html>"]
