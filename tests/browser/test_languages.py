"""Choosing, fetching and switching a language, with a made-up one that marks every message."""

import re

import pytest
from playwright.sync_api import expect

from flipside.site.build import build
from flipside.site.server import Server, ServerHabits
from flipside.site.sources import page_files
from tests.browser.hooks import hold_back, take_turn, wait_for
from tests.pseudo_language import TAG, pseudo_catalogue

GAME = "#game=viceversi&seats=human,beginner&speed=instant"
RECORD_TEXT = """window.shown = new Set();
new MutationObserver(() => {
    for (const part of document.querySelectorAll(".daily-link, #app .status-now, .loader span"))
        shown.add(part.textContent);
}).observe(document, { subtree: true, childList: true, characterData: true });"""


@pytest.fixture(scope="module")
def files():
    return build(page=page_files() | pseudo_catalogue())


@pytest.fixture
def host(files, faults):
    with Server(dict(files), base="/site/", habits=ServerHabits(cache_control=None)) as host:
        faults.allow_origin(host.url)
        yield host


def test_the_browsers_language_is_spoken_from_the_first_paint_and_offline(new_page, host):
    page = new_page(locale=f"{TAG}-XX-variant", service_workers="allow")
    page.add_init_script(RECORD_TEXT)
    page.goto(host.url)
    wait_for(page, f"html[lang={TAG}][data-offline]")
    kept = page.evaluate(
        "caches.open('flipside:/site/').then(async (c) => (await c.keys()).map((r) => r.url))"
    )
    assert {url.split("/")[-2] for url in kept if url.endswith("messages.json")} == {TAG}
    assert all(text.startswith("⟦") for text in page.evaluate("[...shown]"))
    host.files = {}
    page.goto("about:blank")
    page.goto(f"{host.url}viceversi/{GAME}")
    expect(page.locator("[data-table] .status-now")).to_contain_text("⟦")


def test_settings_switch_the_page_its_rules_and_its_worker_or_say_why_not(page, host, faults):
    faults.expect("ERR_FAILED")
    page.goto(host.url + GAME)
    take_turn(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.route(f"**/{TAG}/*.json", lambda route: route.abort())
    page.get_by_label("Language").select_option(TAG)
    expect(page.get_by_role("alert")).to_contain_text("Esperanto could not be downloaded")
    expect(page.get_by_label("Language")).to_have_value("auto")
    page.unroute(f"**/{TAG}/*.json")
    page.get_by_label("Language").select_option(TAG)
    wait_for(page, f"html[lang={TAG}] [aria-label='⟦Close⟧']")
    page.keyboard.press("Escape")
    page.locator("[data-rules=viceversi]:visible").first.click()
    expect(page.locator("#rules-viceversi h2")).to_contain_text("⟦How to play")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="⟦Hint⟧").click()
    expect(page.locator(".status-note")).to_contain_text(re.compile("⟦.*⟦"))


def test_a_packs_messages_arrive_with_it_and_with_a_change_of_language(page, host):
    page.goto(f"{host.url}#library")
    expect(page.get_by_role("heading", level=1)).to_have_text("Library")
    page.goto(f"{host.url}#library&lang={TAG}")
    expect(page.get_by_text("⟦Statistics⟧")).to_be_visible()
    page.goto(f"{host.url}#course=verso&lang={TAG}")
    expect(page.get_by_text("⟦Let it grow⟧")).to_be_visible()
    assert all(line.count("⟦") for line in page.locator("main p").all_inner_texts())


def test_a_poster_and_a_games_page_speak_the_language_without_python(new_page, host):
    page = new_page(locale=TAG)
    hold_back(page, "**/runtime/**")
    page.goto(f"{host.url}verso/", wait_until="commit")
    expect(page.locator(".game-page article h2")).to_have_text("⟦How to play Verso⟧")
    assert page.url == f"{host.url}{TAG}/verso/"
    page.locator("footer a[hreflang=en]").click()
    expect(page.locator(".game-page article h2")).to_have_text("How to play Verso")
    page.get_by_role("link", name="Play Verso").click()
    expect(page).to_have_url(f"{host.url}#game=verso&seats=usual&lang=en")

    page = new_page()
    page.goto(f"{host.url}#game=verso&embed=1&lang={TAG}")
    expect(page.locator("[data-start]")).to_have_text("⟦Play Verso⟧")


def test_each_page_names_its_twin_in_every_language(files):
    for folder in ("", "sunrise/"):
        html = files[f"{TAG}/{folder}index.html"].decode()
        twins = dict(re.findall(r'<link rel="alternate" hreflang="(.*?)" href="[./]*(.*?)"', html))
        assert f'<html lang="{TAG}">' in html
        assert twins.items() >= {"en": folder, "x-default": folder, TAG: f"{TAG}/{folder}"}.items()
        assert all(f"{address}index.html" in files for address in twins.values())
