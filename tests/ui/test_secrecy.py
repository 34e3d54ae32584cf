"""Two pages whose games differ only in cards that the player may not see must look the same."""

import re
from collections import Counter
from random import Random, SystemRandom

import pytest

from flipside import Match
from flipside.core.link import encode
from flipside.games.sunrise.cards import CARDS
from flipside.ui.library.game import GameDetails
from flipside.ui.library.games import GameLibrary
from flipside.ui.play.sight import Sight
from tests.matches import played
from tests.ui.fake_page import FakePage
from tests.ui.wandering import label, off_the_table
from tools.memory_store import MemoryStore

NAMES = ("Ada", "Bo")
TAPS = 80
# A link to send holds the deal, on trust, and so does its QR code. Ids are drawn at random.
NOT_FOR_READING = re.compile(r"record=\w+|id=(&quot;)?\w+|save=\w+|<svg class=.qr-code.*?</svg>")


@pytest.fixture
def same_fresh_deal(monkeypatch):
    """The picture of a new game is dealt at random, and must be the same on both pages."""
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _self, _bits: 12345)


def twins(moves, seats):
    """One game, and the same with another card in the hand of the seat that is not to move."""
    match = played("sunrise", moves=moves, names=NAMES)
    rival, words = 1 - match.state.mover, " ".join(match.steps).split()
    drawn = [step.split()[2] for step in match.steps if step.startswith(f"draw {rival}")]
    held = next(card for card in drawn if words.count(card) == 1)
    undealt = next(card for card in CARDS if card not in (*words, "horus", "seth"))
    steps = [step.replace(f" {held}", f" {undealt}") for step in match.steps]
    other = Match("sunrise", seed=match.seed, names=NAMES, steps=steps)
    assert other.state != match.state
    seats = seats[::-1] if match.state.mover else seats
    pages = []
    for game in (match, other):
        library = GameLibrary(MemoryStore(), lambda: 1_900_000_000.0)
        library.create(game, seats, GameDetails(id="ours"))
        pages.append(FakePage("#save=ours&speed=instant", library.storage.store))
    return pages, NAMES[rival]


def seen(page):
    frames = [frame.attributes["src"] for frame in page.having("class", "embed-preview")]
    assert not any("record=" in address for address in frames), "a preview can be played on"
    pictures = [text for name, text in page.downloads.items() if name.endswith((".svg", ".png"))]
    return NOT_FOR_READING.sub("", page.root.html()), pictures


def wander(moves, seats, seed, screen="save"):
    (page, twin), rival = twins(moves, seats)
    for each in (page, twin):
        each.visit(f"#{screen}=ours&speed=instant")
    (own,) = set(NAMES) - {rival}
    rng, visited = Random(seed), Counter()
    for _ in range(TAPS):
        assert seen(page) == seen(twin), page.title
        targets = off_the_table(page)
        # What has been tapped least is likeliest, but the ways in never wear out.
        ways_in = {"Menu": 0.3, "Replay": 2, "Next move": 3, f"I am {own}": 10}
        weights = [ways_in.get(name, 10 ** -visited[name]) for name in map(label, targets)]
        (index,) = rng.choices(range(len(targets)), weights)
        name = label(targets[index])
        visited[name] += 1
        ends_the_game = name == "Resign" and page.app.dialog.title != "Menu"
        if ends_the_game or name in (f"I am {rival}", "New game"):
            continue
        for each in (page, twin):
            each.tap(off_the_table(each)[index])
            if name == "Home":
                each.visit(f"#{screen}=ours&speed=instant")
    return visited


@pytest.mark.usefixtures("same_fresh_deal")
@pytest.mark.parametrize("seats", [("human", "human"), ("human", "friend")])
def test_no_menu_or_dialog_shows_a_card_of_the_other_players(seats):
    walks = (0, "save"), (2, "save"), (3, "save"), (3, "review")
    visited = set().union(*(wander(moves, seats, moves, screen) for moves, screen in walks))
    assert {"Replay", "Embed", "Share", "Describe position", "Next move"} <= visited


@pytest.mark.usefixtures("same_fresh_deal")
@pytest.mark.parametrize(
    ("rule", "broken"), [("allowed_seats", [0, 1]), ("copies", "free"), ("may_print_record", True)]
)
def test_the_walk_finds_a_rule_that_is_broken_on_purpose(monkeypatch, rule, broken):
    monkeypatch.setattr(Sight, rule, broken)
    with pytest.raises(AssertionError, match=r"Sunrise|preview"):
        for seed in range(12):
            wander(3, ("human", "human"), seed)


@pytest.mark.parametrize("view", ["replay", "play"])
def test_a_link_cannot_open_the_hands_of_a_game_in_play_here(view):
    (page, _), _ = twins(3, ("human", "friend"))
    page.visit(f"#record={encode(page.stage.match)}&view={view}")
    assert "hidden cards" in page.alert


def test_going_back_from_a_finished_game_passes_the_device_first():
    page = FakePage("#")
    page.visit(f"#save={page.app.library.create(played('sunrise'), ['human'] * 2).id}")
    page.tap("Undo")
    assert page.stage.scene() is None
    assert "Pass the device" in page.text()


def test_a_crash_prints_no_hidden_card(monkeypatch):
    (page, _), _ = twins(3, ("human", "friend"))
    page.expects_crash = True
    monkeypatch.setattr(page.stage.table, "draw", lambda scene: 1 / 0)
    page.tap("Moves so far")
    assert "draw 1" not in page.root.html()
    assert page.find("Copy the record")
