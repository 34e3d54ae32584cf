"""What the page does before Python arrives, and when it never does."""

import pytest
from playwright.sync_api import expect

from flipside.site import python_files
from flipside.site.build import build
from flipside.site.bytecode import NoCompiler
from flipside.site.packs import pack_of
from flipside.site.server import GITHUB_PAGES, Server, SiteHandler
from flipside.site.sources import package_files
from tests.browser.hooks import (
    alerts,
    hold_back,
    play_until_the_computer_has_moved,
    wait_for,
)
from tools.bench.browser.stage import Host
from tools.bench.browser.startup import bytes_to_read_the_rules

WASM = "**/*.wasm"


def test_home_and_its_rules_are_readable_within_60_kb_and_before_python(browser, site_files):
    with Host(site_files) as host:
        assert bytes_to_read_the_rules(browser, host) <= 60_000


def test_play_tapped_while_loading_is_acknowledged_and_then_obeyed(page, site_url):
    library = "**/runtime/*/library.pack"
    let_through = hold_back(page, library)
    with page.expect_request(library):
        page.goto(site_url)
    page.locator("#app a[href*='game=viceversi']").first.click()
    expect(page.locator(".loader")).to_contain_text("Opening ViceVersi")
    expect(page.locator("#rules-viceversi")).to_be_visible()
    page.wait_for_function("document.querySelector('.loader progress').value > 0.1")
    assert page.locator(".loader progress").evaluate("bar => bar.value") < 0.8
    let_through()
    wait_for(page, "[data-table][data-game=viceversi]")
    expect(page.locator(".loader, dialog[open]")).to_have_count(0)


def test_whoever_is_reading_the_rules_when_python_arrives_may_finish(page, site_url):
    let_through = hold_back(page, WASM)
    page.goto(f"{site_url}#game=verso")
    rules = page.locator("#rules-verso[open] .sheet-body")
    rules.evaluate("(body) => (body.scrollTop = 300)")
    let_through()
    wait_for(page, "[data-ready] #rules-verso[open]")
    assert rules.evaluate("(body) => body.scrollTop") == 300


def test_a_button_tapped_while_loading_is_pressed_when_python_arrives(page, site_url):
    let_through = hold_back(page, WASM)
    page.goto(site_url)
    page.locator("#app [data-tap]:visible").first.click()
    expect(page.locator(".loader")).to_contain_text("Opening")
    let_through()
    expect(page.locator("#app dialog[open]")).to_be_visible()


def test_every_way_out_closes_the_rules_without_python(page, site_url):
    hold_back(page, "**/runtime/**")
    page.goto(site_url, wait_until="commit")
    opener = page.locator("#app [data-rules]").first
    for leave in (
        page.locator("dialog[open] [aria-label=Close]").click,
        lambda: page.mouse.click(5, 5),
        lambda: page.keyboard.press("Escape"),
        opener.focus,
    ):
        opener.click()
        expect(page.locator("dialog[open]")).to_have_count(1)
        leave()
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(opener).to_be_focused()


def test_the_chosen_theme_applies_before_python(page, site_url):
    page.add_init_script("""localStorage.setItem("flipside:settings", '{"theme": "dark"}')""")
    hold_back(page, "**/runtime/**")
    page.goto(site_url, wait_until="commit")
    wait_for(page, "html[data-theme=dark]")


@pytest.mark.parametrize(
    "lost",
    ["*.wasm", "*.whl", "library.pack", "core-*.js", "toml-*.js", "styles.css", "page.js"],
)
def test_a_failed_download_gets_a_plain_message(page, site_url, faults, lost):
    faults.expect(".")
    page.route(f"**/{lost}", lambda route: route.abort())
    page.goto(f"{site_url}#game=verso&seats=human")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")


def test_trying_again_after_a_failed_download_opens_the_same_link(page, site_url, faults):
    faults.expect(".")
    page.route(WASM, lambda route: route.fulfill(status=503))
    page.goto(f"{site_url}#game=verso&seats=human")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    page.unroute(WASM)
    page.get_by_role("button", name="Try again").click()
    wait_for(page, "[data-table][data-game=verso]")


class Portal(SiteHandler):
    def send_file(self, name, body):
        if self.server.is_captive and "/" in name:
            self.answer(
                200, b"<h1>Sign in", {"Content-Type": "text/html", "Cache-Control": "max-age=600"}
            )
        else:
            super().send_file(name, body)


def test_a_captive_portal_is_blamed_on_the_connection_and_forgotten_after(page, site_files, faults):
    faults.expect(".")
    with Server(site_files, habits=GITHUB_PAGES, handler=Portal) as host:
        host.is_captive = True
        page.goto(f"{host.url}#game=verso&seats=human")
        expect(page.get_by_role("alert")).to_contain_text("sign in to the Wi-Fi")
        host.is_captive = False
        page.get_by_role("button", name="Try again").click()
        wait_for(page, "[data-table][data-game=verso]")


@pytest.mark.parametrize("lack", ["DecompressionStream", "WebAssembly.Tag"])
def test_an_old_browser_is_told_so_before_any_download(page, site_url, lack):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script(f"delete globalThis.{lack}")
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4")
    wait_for(page, "#app .home")
    assert not [url for url in asked if "/runtime/" in url]


def test_an_extensions_errors_and_elements_do_not_stop_the_page(page, site_url, faults):
    faults.expect("an extension")
    page.add_init_script("setInterval(() => Promise.reject(new Error('an extension')), 200)")
    page.goto(f"{site_url}#game=viceversi&seats=human,beginner&speed=instant")
    wait_for(page, "[data-awaiting]")
    page.evaluate("""() => {
        for (const element of document.querySelectorAll("[data-move-input], .status-now, .bar"))
            element.before(document.createElement("extension-icon"));
    }""")
    play_until_the_computer_has_moved(page)
    expect(page.locator(".loader")).to_have_count(0)
    assert not alerts(page)


def test_a_browser_without_webassembly_is_told_so_and_can_still_read_the_rules(page, site_url):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.locator("#app [data-rules]").first.click()
    expect(page.locator("dialog[open]")).to_be_visible()


def test_a_browser_that_cannot_compile_the_runtime_is_told_so(page, site_url, faults):
    faults.expect(".")
    page.route(
        WASM, lambda route: route.fulfill(body=b"\0asm\x09", content_type="application/wasm")
    )
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("could not start")


def test_the_security_policy_stops_inline_scripts_and_other_origins(page, site_url, faults):
    faults.expect("Content Security Policy")
    hold_back(page, "**/runtime/**")
    page.goto(site_url, wait_until="commit")
    wait_for(page, "#app main")
    with Server({"data": b"reached"}) as other:
        attempts = """async (url) => {
            const script = document.createElement("script");
            document.body.append(Object.assign(script, { text: "window.ran = true" }));
            return [Boolean(window.ran), await fetch(url).then(() => true, () => false)];
        }"""
        assert page.evaluate(attempts, f"{other.url}data") == [False, False]


def test_with_no_compiler_the_site_is_slower_but_plays(page, faults, monkeypatch, capsys):
    def no_compiler(sources):
        raise NoCompiler("Precompiling needs something.")

    monkeypatch.setattr(python_files, "compiled", no_compiler)
    with pytest.raises(NoCompiler):
        build(require_bytecode=True)
    with Server(build()) as server:
        assert "slower to start.\nPrecompiling needs" in capsys.readouterr().err
        faults.allow_origin(server.url)
        page.goto(f"{server.url}#game=viceversi&seats=human,beginner&speed=instant")
        play_until_the_computer_has_moved(page)
        assert not alerts(page)


def test_a_first_game_fetches_no_pack_that_it_does_not_use(page, site_url):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.goto(f"{site_url}#game=sunrise&seats=human,casual&speed=instant")
    play_until_the_computer_has_moved(page)
    packs = {name for name in asked if name.endswith((".pack", "messages.json"))}
    assert packs == {"library.pack", "micropip.pack", "sunrise.pack"}


def test_every_module_of_ours_imports_on_the_trimmed_library(page, site_url, site_files):
    script = next(path for path in site_files if path.endswith("/page.js"))
    packs = sorted({pack_of(path) for path in package_files()} - {None})
    modules = [
        path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for path in package_files()
        if path.endswith(".py")
    ]
    checks = f"""
        import datetime, importlib, pickle, traceback, unicodedata
        import segno
        for name in {modules}:
            importlib.import_module(name)
        for codec in ("utf-16", "utf-16-be", "utf-8-sig", "latin-1"):
            assert "é".encode(codec).decode(codec) == "é"
        try:
            datetime.date(2030, 1, 31).yeer
        except AttributeError:
            report = traceback.format_exc()
        report + segno.make("Flipside").svg_inline()"""
    page.goto(site_url)
    wait_for(page, "html[data-ready]")
    result = page.evaluate(
        """async ([script, packs, checks]) => {
            const pyodide = await (await import(script)).loadPyodide();
            await pyodide.pyimport("flipside_runtime").load_packs(...packs);
            return pyodide.runPythonAsync(checks);
        }""",
        [site_url + script, packs, checks],
    )
    assert "Did you mean: 'year'" in result
    assert "<svg" in result
