"""Every screen, in both themes and at every size, for everyone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import flipside
from flipside.core.link import encode
from flipside.manifests import MANIFESTS
from tests.browser.bare_page import show, strip_bare
from tests.browser.saved_games import visit
from tests.matches import played
from tests.ui.tour import visit_a_club_and_its_round_robin, visit_open_tables
from tests.ui.touring import recording

PHONE = {"width": 360, "height": 640}
CRAMPED = [(375, 553), (568, 320)]
"""Here all must be in view, but a piece need only be as large as WCAG AA asks."""
SIZES = [(360, 640), *CRAMPED, (640, 360), (768, 1024), (1440, 900)]
FULLEST = {"verso": (6, 66), "viceversi": (2, 10), "sunrise": (2, 8)}
"""The players and moves that make each game's most crowded table."""
DETAILS = {"verso": ".vs-enlarge", "viceversi": ".until-focused", "sunrise": ".ss-piles"}

MEASURE_TARGETS = """(root) => [...root.querySelectorAll('button, a, select, summary, input')]
    .filter((e) => e.checkVisibility() && !e.closest('.unseen, .side, p'))
    .map((e) => [e.ariaLabel || e.textContent, e.getBoundingClientRect().toJSON()])"""

SMALL_FIELDS = """() => [...document.querySelectorAll('input[type=text], select, textarea')]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => field.ariaLabel || field.outerHTML.slice(0, 60))"""


class Tour:
    """Walks through screens in one page, and gathers what is wrong with each."""

    def __init__(self, page, site_url=None):
        self.page, self.faults = page, []
        if site_url:
            visit(page, site_url)

    def visit(self, fragment):
        self.page.evaluate(
            """(fragment) => new Promise((opened) => {
                addEventListener('hashchange', opened, {once: true});
                location.hash = fragment + '&speed=instant';
            })""",
            fragment,
        )
        expect(self.page).not_to_have_title(re.compile("^Loading…"))

    def crowded_table(self, game):
        players, moves = FULLEST[game]
        match = played(
            game, players, moves=moves, names=["Wolfeschlegelsteinhausen " * 4] * players
        )
        seats = ",".join(
            "human" if seat == match.state.mover else "casual" for seat in range(players)
        )
        self.visit(f"record={encode(match)}&view=play&seats={seats}")

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def check(self, screen):
        # A theme changes nothing but colours.
        for theme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            self.page.emulate_media(color_scheme=theme)
            options = {"resultTypes": ["violations"], **rules}
            for violation in Axe().run(self.page, options=options).response["violations"]:
                nodes = [(node["target"], node["failureSummary"]) for node in violation["nodes"]]
                self.faults.append(f"{screen}, {theme}: {violation['id']} at {nodes[:3]}")
        self.check_targets(screen)

    def check_targets(self, screen):
        least = 40 if self.page.locator("[data-game=viceversi]").count() else 44
        if tuple(self.page.viewport_size.values()) in CRAMPED:
            least = 24
        for name, box in self.page.locator("body").evaluate(MEASURE_TARGETS):
            if min(box["width"], box["height"]) < least - 0.5:
                self.faults.append(
                    f"{screen}: {name!r} is {box['width']:.0f} by {box['height']:.0f}"
                )
        for name in self.page.evaluate(SMALL_FIELDS):
            self.faults.append(f"{screen}: Safari would zoom in on {name!r}")
        if self.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            self.faults.append(f"{screen} scrolls sideways")

    def check_fit(self, screen):
        size = self.page.viewport_size
        for name, box in self.page.locator("[data-table]").evaluate(MEASURE_TARGETS):
            overhang = (
                -box["left"],
                -box["top"],
                box["right"] - size["width"],
                box["bottom"] - size["height"],
            )
            if max(overhang) > 1:
                self.faults.append(f"{screen}: {name!r} is out of view")
        self.check_targets(screen)


@pytest.fixture
def tour(new_page, site_url):
    tour = Tour(new_page(viewport=PHONE, reduced_motion="reduce"), site_url)
    yield tour
    assert not tour.faults, "\n".join(tour.faults)


def test_the_screens_around_the_games_are_accessible(tour):
    tour.crowded_table("verso")
    for fragment in (
        "home",
        "daily",
        "puzzles=verso",
        "rivals=verso",
        "library",
        "library=statistics",
        "library=backup",
        "game=chess",
    ):
        tour.visit(fragment)
        tour.check(fragment)
    for fragment, dialog in (("home", "Settings"), ("rivals=viceversi", "Set up ViceVersi")):
        tour.visit(fragment)
        tour.tap(dialog)
        tour.check(dialog)
        tour.page.keyboard.press("Escape")
    tour.visit("game=sunrise&seats=human,human")
    tour.check("handover")
    tour.tap("Menu")
    tour.check("menu")
    tour.tap("Embed")
    tour.check("embed")
    tour.visit("game=verso&seats=human,friend")
    tour.tap("Menu")
    tour.tap("Share")
    tour.check("share")
    for kind, challenge in (("move", False), ("challenge", True)):
        match = played("sunrise", moves=None if challenge else 3)
        code = encode(match, sender=0, seats=("human", "friend"), challenge=challenge)
        tour.visit(f"record={code}")
        tour.check(f"a friend's {kind}")


def test_clubs_and_open_tables_are_accessible(new_page, site_url, site_files):
    """As fake pages draw them, which needs no relay."""
    with recording("en") as record:
        visit_a_club_and_its_round_robin()
        visit_open_tables()
    latest = {it.place.partition(" #")[0]: it.root for it in record.drawings}
    tour = Tour(strip_bare(new_page(viewport=PHONE, reduced_motion="reduce"), site_url, site_files))
    for kind in (
        *("TogetherScreen", "JoinClubScreen", "ClubScreen", "ClubScreen RobinDialog", "TvScreen"),
        *("TablesScreen", "OnlineScreen"),
    ):
        show(tour.page, [latest[kind]])
        tour.check(kind)
    assert not tour.faults, "\n".join(tour.faults)


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_games_screens_are_accessible(tour, game):
    tour.crowded_table(game)
    tour.check("table")
    tour.page.locator(DETAILS[game]).first.press("Enter")
    expect(tour.page.get_by_role("dialog")).to_be_visible()
    tour.check("details")
    tour.page.keyboard.press("Escape")
    tour.tap("Rules")
    tour.check("rules")
    tour.page.keyboard.press("Escape")
    tour.visit(f"record={encode(played(game))}&view=play")
    tour.check("result")
    tour.visit(f"learn={game}")
    tour.check("lesson")
    tour.page.set_viewport_size({"width": 1440, "height": 900})
    tour.visit(f"puzzle={game}-1")
    tour.check("puzzle")


def test_the_screen_for_a_fault_of_ours_is_accessible(tour, faults):
    faults.expect("Broken on purpose")
    tour.page.evaluate(
        "() => { history.replaceState = () => { throw Error('Broken on purpose') } }"
    )
    tour.visit("game=verso")
    expect(tour.page.get_by_role("alert")).to_contain_text("our fault")
    tour.check("crash")


def test_a_review_is_accessible_and_steps_by_its_graph(tour):
    page = tour.page
    tour.visit(f"record={encode(played('verso', 1))}&view=replay")
    tour.tap("Findings")
    tour.check("findings")
    page.locator("dialog .moment").first.click()
    expect(page.locator(".comparison .better")).to_contain_text("Better")
    tour.check("review")
    page.set_viewport_size({"width": 390, "height": 780})
    slider = page.get_by_role("slider")
    slider.click(position={"x": slider.bounding_box()["width"] - 10, "y": 30})
    expect(slider).to_have_value(slider.get_attribute("max"))


@pytest.mark.parametrize("game", MANIFESTS)
def test_the_fullest_table_fits_every_size(tour, game):
    for screen in ("table", "lesson"):
        tour.crowded_table(game) if screen == "table" else tour.visit(f"learn={game}")
        for width, height in SIZES:
            tour.page.set_viewport_size({"width": width, "height": height})
            tour.check_fit(f"{screen} at {width} by {height}")


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_lesson_and_a_puzzle_are_done_by_clicking_what_is_marked(tour, game):
    page = tour.page
    tour.visit(f"learn={game}")
    panel = page.get_by_role("region", name="Tutorial")
    for _ in range(80):
        if panel.get_by_role("button", name="Play").count():
            break
        page.locator("[data-suggested]").or_(panel.get_by_role("button")).first.click()
    panel.get_by_role("button", name="Play").click()
    expect(page.locator(f"[data-game={game}][data-awaiting]")).to_have_attribute("data-moves", "0")

    puzzle = flipside.puzzles(game)[-1]
    tour.visit(f"puzzle={game}-{puzzle.number}")
    for _move in range(puzzle.plies // 2 + 1):
        made = page.locator("[data-awaiting]").get_attribute("data-moves")
        tour.tap("Show the answer")
        while page.locator(f"[data-awaiting][data-moves='{made}']").count():
            page.locator("[data-suggested]").first.click()
    expect(page.locator(".lesson .right")).to_contain_text("Correct. ")


@pytest.mark.parametrize("size", [(640, 360), (320, 256)], ids=["200%", "400%"])
def test_zoomed_in_on_a_laptop_no_screen_scrolls_sideways(tour, size):
    tour.page.set_viewport_size({"width": size[0], "height": size[1]})
    for fragment in ("home", "daily", "library", *(f"game={game}" for game in MANIFESTS)):
        tour.visit(fragment)
        assert tour.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), fragment


def test_with_a_32_px_default_font_nothing_overlaps_or_scrolls_sideways(tour):
    devtools = tour.page.context.new_cdp_session(tour.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    spills = """() => [...document.querySelectorAll("html, .masthead > *, .status-words, .bar h1")]
        .filter((e) => e.scrollWidth > e.clientWidth + 1
            || (e.matches(".frame *") && e.scrollHeight > e.clientHeight + 4))
        .map((e) => e.className || e.localName)"""
    for fragment in ("home", "library", "learn=verso", "game=verso&seats=human,human"):
        tour.visit(fragment)
        assert tour.page.evaluate(spills) == [], fragment


def test_versos_colours_differ_in_shape_for_those_who_cannot_tell_them_apart(tour):
    tour.crowded_table("verso")
    shapes = {
        tour.page.locator(f"[data-table] .vs-face.vs-{colour} b").first.evaluate(
            "(badge) => getComputedStyle(badge).borderRadius + getComputedStyle(badge).clipPath"
        )
        for colour in ("blue", "green", "orange")
    }
    assert len(shapes) == 3
