"""No words are cut off or lie on others: in every language, on every screen, all through a game.

Fake pages make the drawings, which is many times quicker than Python in a browser, and Chromium
measures them. `tests/ui/tour.py` says how to add a screen.
"""

import pkgutil
from importlib import import_module
from inspect import isabstract
from pathlib import Path

import pytest

from flipside import ui
from flipside.manifests import MANIFESTS
from flipside.markup import h
from flipside.ui.prerender import rules_dialog
from flipside.ui.shell.dialog import Dialog
from flipside.ui.shell.screen import Screen
from tests.browser.bare_page import show, strip_bare
from tests.browser.hooks import wait_for
from tests.ui.tour import VISITS
from tests.ui.touring import LANGUAGES, Drawing, opened, recording

TROUBLE = Path(__file__).with_name("text_trouble.js").read_text()
PHONE, SIDEWAYS, DESKTOP = (360, 640), (740, 340), (1280, 800)
MORE_SIZES = {"de": [SIDEWAYS], "fr": [DESKTOP]}
BOXES = """() => [...document.querySelectorAll("#app :not(svg *, .side *)")].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [element.tagName, ...[x, y, width, height].map(Math.round)];
})"""


@pytest.fixture
def bare_page(new_page, site_url, site_files):
    def open_page(tag, size):
        page = new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
        return strip_bare(page, site_url, site_files, tag)

    return open_page


def troubles(page, drawings):
    """Each, with the first drawing that has it."""
    found = zip(drawings, show(page, [it.root for it in drawings], TROUBLE), strict=True)
    return {trouble: drawing for drawing, some in reversed([*found]) for trouble in some}


def screens_and_dialogs():
    for module in pkgutil.walk_packages(ui.__path__, "flipside.ui."):
        if not module.name.startswith("flipside.ui.browser"):
            import_module(module.name)
    kinds = [Screen, Dialog]
    for kind in kinds:
        kinds += (it for it in kind.__subclasses__() if it.__module__.startswith("flipside."))
    return {kind for kind in kinds if not isabstract(kind)}


@pytest.mark.parametrize("tag", LANGUAGES)
def test_no_text_is_cut_off_or_overlaps_on_any_screen(bare_page, tag, tmp_path):
    with recording(tag) as record:
        for visit in VISITS:
            visit()
        rules = [h("div", rules_dialog(game, None)) for game in MANIFESTS]
        drawings, found = record.drawings + [Drawing("the rules", root) for root in rules], []
        for size in (PHONE, *MORE_SIZES.get(tag, ())):
            page = bare_page(tag, size)
            for trouble, drawing in troubles(page, drawings).items():
                troubles(page, [drawing])
                page.screenshot(path=(picture := tmp_path / f"{len(found)}.png"))
                found.append(f"{drawing.place}: {trouble} ({picture})")
    assert not found, "\n".join(found)
    unvisited = screens_and_dialogs() - record.kinds
    assert not unvisited, f"Add a visit to tests/ui/tour.py for {unvisited}."


def test_a_fake_pages_drawing_is_laid_out_as_the_real_page_is(bare_page, new_page, site_url):
    link = "puzzle=sunrise-5&speed=instant"
    real = new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    real.goto(f"{site_url}#{link}&lang=de")
    wait_for(real, "html[data-ready] [data-awaiting]")
    with recording("de") as record:
        opened(link)
    troubles(page := bare_page("de", PHONE), record.drawings)
    assert page.evaluate(BOXES) == real.evaluate(BOXES)


@pytest.mark.parametrize(
    ("style", "trouble"),
    [
        (".status-last { width: 20px; overflow: hidden; white-space: nowrap }", "cut off"),
        (".status-last { margin-top: -20px }", "overlap"),
        (".status-last { margin-left: -40px }", "off the screen"),
        (".vv-way { height: 12px; min-height: 0 !important }", "larger than its button"),
    ],
)
def test_words_that_do_not_fit_are_found(bare_page, style, trouble):
    with recording("en") as record:
        opened("puzzle=viceversi-5")
    page = bare_page("en", PHONE)
    assert not troubles(page, record.drawings)
    page.add_style_tag(content=style)
    assert trouble in {found.partition(":")[0] for found in troubles(page, record.drawings)}
