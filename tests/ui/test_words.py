"""In a made-up language with no Latin letters, any that reach the page were never translated."""

import re
from random import Random, SystemRandom

import pytest

from flipside.core import language
from flipside.core.link import encode
from flipside.manifests import MANIFESTS, load
from flipside.markup import h
from flipside.ui.thinking import jobs
from tests.matches import played
from tests.ui.fake_page import FakePage
from tests.ui.letterless import Letterless
from tests.ui.nodes import walk
from tests.ui.wandering import off_the_table, tappable

READ_ALOUD = ("aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt")
# Proper names, squares and files, addresses, and what is quoted back to whoever typed it.
THE_SAME_EVERYWHERE = re.compile(
    r"Flipside|Verso|ViceVersi|Sunrise Sunset|HTML|Markdown|SVG|PNG"
    r"|Jekyll|Hugo|MkDocs|WordPress"
    r"|(?<![A-Za-z])[a-h][1-8]?(?![A-Za-z])|https?:\S+"
)
TAPS = 30


@pytest.fixture(autouse=True)
def made_up_language(monkeypatch):
    # New games draw their deals at random, and a walk should be the same every time.
    monkeypatch.setattr(SystemRandom, "getrandbits", Random(0).getrandbits)
    monkeypatch.setattr(language, "use", lambda _translations: None)
    monkeypatch.setattr(language, "_translations", Letterless())


def bare_strings(root):
    found = set()
    verbatim = [n for n in walk(root) if n.tag == "pre" or n.attributes.get("translate") == "no"]
    code = {id(inner) for node in verbatim for inner in walk(node)}
    for node in walk(root):
        texts = [child for child in node.children if isinstance(child, str)]
        texts += [node.attributes.get(name, "") for name in READ_ALOUD]
        if id(node) not in code and "lang" not in node.attributes:
            found |= {t for t in texts if re.search("[A-Za-z]", THE_SAME_EVERYWHERE.sub("", t))}
    return found


def answer_quickly(page):
    for _ in range(3):
        if page.requests:
            request, done = page.requests.pop(0)
            quick = re.sub(r'"seconds": [\d.]+', '"seconds": 0.005', request)
            done(jobs.run(re.sub(r'"effort": \d+', '"effort": 50', quick)))
    page.wait(1)


def wander(fragment, store=None):
    page, rng, found = FakePage(fragment, store), Random(fragment), set()
    for turn in range(TAPS):
        answer_quickly(page)
        found |= bare_strings(page.root)
        targets = (tappable(page) if turn % 2 else off_the_table(page)) or [None]
        if turn % 10 == 9 or targets == [None]:
            page.visit(fragment)
        else:
            page.tap(rng.choice(targets))
            found |= bare_strings(page.root)
    return found


@pytest.mark.parametrize("fragment", ["#", "#daily", "#library", "#library=statistics"])
def test_no_screen_without_a_table_has_a_bare_string(fragment):
    page = FakePage("#")
    for seats in (("human", "casual"), ("friend", "human"), ("human", "human")):
        for game in MANIFESTS:
            page.app.library.create(played(game), seats)
            page.app.library.create(played(game, moves=3, seed=1), seats)
    page.app.library.create(played("verso", 1), ["human"])
    assert wander(fragment, page.store) == set()


@pytest.mark.parametrize("game", MANIFESTS)
@pytest.mark.parametrize(
    "screen",
    ["game=GAME", "learn=GAME", "puzzle=GAME-3", "puzzles=GAME", "course=GAME&chapter=first"],
)
def test_no_screen_of_a_game_has_a_bare_string(game, screen):
    assert wander("#" + screen.replace("GAME", game)) == set()


@pytest.mark.parametrize("game", MANIFESTS)
@pytest.mark.parametrize("view", ["", "&view=replay", "&view=play"])
def test_no_finished_game_has_a_bare_string(game, view):
    assert wander(f"#record={encode(played(game))}{view}") == set()


@pytest.mark.parametrize("game", MANIFESTS)
def test_no_games_rules_have_a_bare_string(game):
    rules = h("div", load(MANIFESTS[game].rules)())
    notation = {node.text() for node in walk(rules) if node.tag == "code"}
    assert bare_strings(rules) <= notation


def test_a_bare_string_is_noticed(monkeypatch):
    monkeypatch.setattr("flipside.ui.play.frame._", lambda message, **_values: message)
    assert "Menu" in wander("#game=viceversi")
