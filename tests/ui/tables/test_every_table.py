"""What holds for all three tables: their words, their named places, their rules and rivals."""

import re
from importlib import import_module
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

import flipside
from flipside.core import language
from flipside.core.words import Names
from flipside.manifests import MANIFESTS, load
from flipside.markup import h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.parts import new_table
from flipside.ui.tables.rulebook import with_corrections
from flipside.ui.tables.worded import emphasised
from tests.ui.letterless import Letterless
from tests.ui.nodes import walk

GAMES = ("verso", "viceversi", "sunrise")
NAMES = Names(("甲", "乙", "丙", "丁"), reader=0)
SPOKEN = ("aria-label", "title")


@pytest.fixture
def in_english_again():
    yield
    language.use(None)


class Listener:
    """A table's controls, which keep all that they are told."""

    def __init__(self):
        self.heard = []
        self.refuse = self.say = self.heard.append

    def commit(self, move):
        pass

    def inform(self, *content):
        self.heard += content


def words_in(*content):
    for node in walk(h("div", content)):
        yield from (child for child in node.children if isinstance(child, str))
        yield from (node.attributes[name] for name in SPOKEN if name in node.attributes)


def english_in(*content):
    return {words for words in words_in(*content) if re.search("[A-Za-z]{2}", words)}


def scenes(game, players, options=()):
    match, rng = flipside.Match(game, players, options, seed=4), Random(4)
    while match.state.mover is not None:
        match.play(rng.choice(match.state.moves()))
    beats = [beat for played in match.history for beat in played.beats]
    for event, state in beats[:: 1 + len(beats) // 40] + beats[-1:]:
        seen = event.seen_by(0)
        names = Names(NAMES[:players], reader=0)
        yield Scene(state.view(0), names, state.mover == 0, seen, (seen,), rng.random() < 0.8, None)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("verso", 1, ()), ("verso", 4, ("must-flip",)), ("viceversi", 2, ()), ("sunrise", 2, ())],
)
def test_no_english_is_left_when_the_language_changes_in_mid_game(
    game, players, options, in_english_again
):
    listener, rng = Listener(), Random(0)
    table = new_table(game, listener)
    for scene in scenes(game, players, options):
        language.use(None)
        table.cancel()
        assert english_in(table.draw(scene))
        language.use(Letterless())
        shown = [table.describe(scene), table.caption(scene), table.picture(scene.event)]
        for _ in range(5 if scene.can_move else 1):
            drawn = table.draw(scene)
            shown += drawn, scene.can_move and table.prompt(scene)
            taps = [node.handlers["click"] for node in walk(drawn) if "click" in node.handlers]
            if taps:
                rng.choice(taps)()
        heard = [part(scene) if callable(part) else part for part in listener.heard]
        assert not english_in(shown, heard)
        listener.heard.clear()


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_translated_throughout(game, in_english_again):
    assert english_in(load(MANIFESTS[game].rules)())
    language.use(Letterless())
    assert not english_in(
        with_corrections(load(MANIFESTS[game].rules)(), game, "https://example.org")
    )


def test_emphasis_is_marked_inside_a_whole_message():
    marked = h("p", emphasised("Make a *group*, or type `c3-e3` <now>."))
    assert marked.html() == "<p>Make a <b>group</b>, or type <code>c3-e3</code> &lt;now&gt;.</p>"


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("verso", {"pile", "keep", "flip", "bank", "0:B", "0:B3", "1:OJ"}),
        ("viceversi", {"a1", "h8"}),
        ("sunrise", {"lane1", "lane3", "0:1a", "1:3b", "horus"}),
    ],
)
def test_each_place_has_a_name_of_its_own(game, expected):
    scene = Scene(
        flipside.Match(game, 2, seed=1).state.view(0), NAMES[:2], True, None, (), True, None
    )
    drawn = walk(new_table(game, Listener()).draw(scene))
    spots = [node.attributes["data-spot"] for node in drawn if "data-spot" in node.attributes]
    assert len(spots) == len(set(spots))
    assert expected <= set(spots)


def corrections(game, source):
    page = h("div", with_corrections(load(MANIFESTS[game].rules)(), "Title", source))
    rulings = [node for node in walk(page) if node.attributes.get("class") == "ruling"]
    assert rulings
    return [[a.attributes["href"] for a in walk(each) if a.tag == "a"] for each in rulings]


@pytest.mark.parametrize("game", GAMES)
def test_each_ruling_invites_a_correction_only_on_a_site_with_a_source(game):
    assert not any(corrections(game, None))
    source = "https://example.org/flipside"
    assert all(links == [source] for links in corrections(game, source))


def test_a_correction_opens_an_issue_that_quotes_the_ruling():
    (address,) = corrections("sunrise", "https://github.com/someone/flipside.git")[0]
    assert address.startswith("https://github.com/someone/flipside/issues/new?")
    assert "discard in round 1 is secret" in parse_qs(urlsplit(address).query)["body"][0]


@pytest.mark.parametrize("game", GAMES)
def test_rivals_are_distinct_and_their_portraits_small(game):
    rivals = import_module(f"flipside.ui.tables.{game}.rivals").RIVALS
    pictures = {rival.portrait().html() for rival in rivals}
    assert len({r.id for r in rivals}) == len({r.name for r in rivals}) == len(pictures) == 8
    assert max(map(len, pictures)) < 1600
