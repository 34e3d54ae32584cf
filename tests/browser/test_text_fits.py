"""No words are cut off or lie on others: in every language, on every screen, all through a game."""

import time
from pathlib import Path

import pytest

from flipside.core.link import encode
from flipside.core.match import Match
from flipside.manifests import MANIFESTS
from flipside.studies.study import Study
from flipside.ui.library.game import SavedGame
from tests.browser.hooks import wait_for
from tests.browser.saved_games import new_library
from tests.matches import played
from tools.translations.catalogues import FOLDER

TROUBLE = Path(__file__).with_name("text_trouble.js").read_text()
TOUR = Path(__file__).with_name("text_tour.js").read_text()
LANGUAGES = ["en", *sorted(path.stem for path in FOLDER.glob("*.po"))]
PHONE, SIDEWAYS, DESKTOP = (360, 640), (740, 340), (1280, 800)
TABLES = (("verso", 1, 0), ("verso", 6, 78), ("viceversi", 2, 0), ("sunrise", 2, 0))
"""Each game, its seats, and the moves already made. A whole game for six would take too long."""
MENU = ".bar > button:last-child"
RULES = [".bar [data-rules]", "dialog[open] summary", "dialog[open] [data-rules]"]


def saved_games():
    """Games whose rivals always answer alike."""
    library, ids = new_library(), []
    for game, players, moves in TABLES:
        seats, match = ["human", *["beginner"] * (players - 1)], played(game, players, moves=moves)
        saved = SavedGame(f"{game}{players}", match, seats, time.time())
        saved.opponent_seed = 1
        library.save(saved)
        ids.append(saved.id)
    for loss in range(3):
        lost = Match("viceversi")
        lost.resign(0)
        library.save(SavedGame(f"lost{loss}", lost, ["human", "0"], time.time()))
    return library.storage.store.values, ids


def stops(ids):
    """Each fragment, what shows that it has opened, and what to do there."""
    yield "home", ".unfinished", ["[data-tap=settings]"]
    yield "home", ".home", ["[data-tap=friend-verso]"]
    yield "daily", ".daily-task", []
    for id in ids:
        yield f"save={id}", "[data-awaiting]", ["play", MENU]
    for game in MANIFESTS:
        yield (
            f"rivals={game}",
            ".ladder",
            [f"[data-tap=setup-{game}]", ".segments :last-child input"],
        )
        yield f"game={game}&seats=human,matched&seed=1", "[data-awaiting]", RULES
        yield f"learn={game}", ".lesson", ["learn"]
        yield f"puzzle={game}-5", ".lesson", []
        yield f"course={game}&chapter=first", ".chapter", []
        yield f"analyse={game}", "[data-table]", []
    yield "save=lost2", ".result", []
    study = Study(played("viceversi", moves=4), title="Five ways to save a corner")
    yield f"study={study.code()}", "[data-table]", []
    yield "puzzles=verso", "main.page", []
    yield "course=viceversi", ".banner + p + a[href*=viceversi]", []
    yield f"record={encode(played('viceversi'))}&view=replay", ".timeline", []
    yield "game=sunrise&seats=human,human", ".handover", [MENU]
    yield f"record={encode(played('sunrise', moves=3), sender=0)}", ".invitation", []
    for tab in ("", "statistics", "backup"):
        yield f"library={tab}", ".library", []


@pytest.mark.parametrize(
    ("size", "languages"),
    [(PHONE, LANGUAGES[:4]), (PHONE, LANGUAGES[4:]), (SIDEWAYS, ["de"]), (DESKTOP, ["fr"])],
)
def test_no_text_is_cut_off_or_overlaps(new_page, site_url, size, languages):
    page = new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    page.goto(site_url)
    wait_for(page, "html[data-ready]")
    found = {}
    for tag in languages:
        values, ids = saved_games()
        tour = {"language": tag, "values": values, "stops": list(stops(ids))}
        troubles, moves = page.evaluate(f"(tour) => ({TOUR})(tour, {TROUBLE})", tour)
        assert moves > 40
        found |= {f"{tag} {place}: {trouble}": None for trouble, place in troubles.items()}
    assert not found, "\n".join(found)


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
