"""On a small phone, no words are cut off or lie on others, in the hardest languages."""

import os
from pathlib import Path

import pytest

from flipside.core.link import encode
from flipside.manifests import MANIFESTS
from tests.browser.hooks import wait_for
from tests.matches import played
from tools.translations.catalogues import FOLDER, read

TROUBLE = Path(__file__).with_name("text_trouble.js").read_text()
OPEN = """(fragment) => new Promise((opened) => {
    addEventListener("hashchange", opened, { once: true });
    location.hash = fragment;
})"""
CROWDED = {"verso": (6, 66), "viceversi": (2, 10), "sunrise": (2, 8)}


def length(tag):
    return sum(len(str(message.string)) for message in read(FOLDER / f"{tag}.po"))


def hardest_languages():
    """LANGUAGES=pl,fr picks others."""
    if chosen := os.environ.get("LANGUAGES"):
        return chosen.split(",")
    return ["ja", max((path.stem for path in FOLDER.glob("*.po")), key=length)]


def stops():
    """Each fragment, what shows that it has opened, and what to tap there."""
    yield "home", ".home", []
    yield "home", ".home", ["[data-tap=settings]"]
    yield "home", ".home", ["[data-tap=setup-verso]"]
    yield "home", ".home", ["[data-tap=friend-verso]"]
    yield "daily", ".daily-task", []
    for game in MANIFESTS:
        players, moves = CROWDED[game]
        match = played(game, players, moves=moves)
        seats = ",".join("human" if s == match.state.mover else "casual" for s in range(players))
        finished = encode(played(game))
        yield f"game={game}&seats=human,matched&seed=1", "[data-awaiting]", []
        yield f"record={encode(match)}&view=play&seats={seats}", "[data-awaiting]", []
        yield f"record={finished}&view=play&seats=human,casual", ".result", []
        yield f"learn={game}", ".lesson", []
        yield f"puzzle={game}-5", ".lesson", []
        yield f"analyse={game}", "[data-table]", []
    yield f"record={encode(played('viceversi'))}&view=replay", ".timeline", []
    yield "game=sunrise&seats=human,human", ".handover", [".bar > button:last-child"]
    yield f"record={encode(played('sunrise', moves=3), sender=0)}", ".invitation", []
    for tab in ("", "statistics", "backup"):
        yield f"library={tab}", ".library", []
    yield "home", ".unfinished", []


@pytest.mark.parametrize("tag", hardest_languages())
def test_no_text_is_cut_off_or_overlaps(new_page, site_url, tag):
    page = new_page(viewport={"width": 360, "height": 640}, locale=tag, reduced_motion="reduce")
    page.goto(site_url)
    wait_for(page, f"html[lang={tag}][data-ready]")
    found = {}
    for number, (fragment, sign, taps) in enumerate(stops()):
        page.evaluate(OPEN, f"{fragment}&speed=instant&stop={number}")
        wait_for(page, sign)
        for selector in taps:
            page.click(selector)
        for trouble in page.evaluate(TROUBLE):
            found.setdefault(trouble, fragment[:24])
    assert not found, "\n".join(f"{place}: {trouble}" for trouble, place in found.items())


def test_words_that_do_not_fit_are_found(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(site_url)
    wait_for(page, "html[data-ready]")
    page.evaluate("""() => {
        document.querySelector(".masthead h1").style.cssText =
            "max-width: 20px; overflow: hidden; white-space: nowrap";
        document.querySelector(".box-words p").style.marginTop = "-24px";
    }""")
    assert {trouble.partition(":")[0] for trouble in page.evaluate(TROUBLE)} == {
        "cut off",
        "overlap",
    }
