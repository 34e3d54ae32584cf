"""Games that were stored before there was a hidden deal."""

import json
from pathlib import Path

import pytest

from flipside import Match
from flipside.relays.sdk import SdkCryptography
from flipside.ui.library.game import GameDetails
from flipside.ui.library.games import GameLibrary
from tools.memory_store import MemoryStore

FIXTURE = json.loads((Path(__file__).parents[2] / "fixtures" / "online-1.json").read_text("utf-8"))
ID, STORED, WHOLE = FIXTURE["identity"], FIXTURE["stored"], Match.loads(FIXTURE["record"])
SEATS = ("human", "casual", "online", "beginner")


def browser_with(friends, match=None, stored=STORED):
    friends.network.crypto = SdkCryptography()
    store = MemoryStore()
    if match:
        library = GameLibrary(store, lambda: friends.network.time)
        library.create(match, SEATS, GameDetails(id=ID, identity=ID))
    store.set(f"flipside:online:{ID}", json.dumps(stored))
    return store


@pytest.mark.parametrize("save", [None, WHOLE.until(5), WHOLE], ids=["no save", "behind", "whole"])
@pytest.mark.parametrize(
    "address", [f"#save={ID}", f"#join={STORED['invitation']}"], ids=["id", "invitation"]
)
def test_one_in_play_goes_on_by_link_with_every_move_and_a_word_on_how(friends, save, address):
    page = friends.open(address, browser_with(friends, save))
    saved = page.app.library.open(ID)
    assert saved.match.steps[: len(WHOLE.steps)] == WHOLE.steps
    assert (saved.seats[0], saved.seats[2]) == ("human", "friend")
    assert "goes on by link" in page.text()
    assert not page.app.storage.online.ids()
    assert not page.device.wires


def test_until_it_is_opened_home_says_so_and_no_relay_is_asked(friends):
    page = friends.open("", browser_with(friends, WHOLE))
    assert "Now goes on by link" in page.text()
    assert not page.device.wires


def finished():
    match = WHOLE.until(len(WHOLE.steps))
    while not match.is_over:
        match.play(match.state.moves()[0])
    return match


def test_a_finished_one_whose_end_never_left_offers_to_send_the_result(friends):
    store = browser_with(friends, finished())
    store.set("flipside:unsent", json.dumps({"format": 1, "games": [ID]}))
    assert friends.open(f"#save={ID}&speed=instant", store).find("Send the result")


def test_a_finished_one_stays_as_it_is(friends):
    match = finished()
    page = friends.open(f"#save={ID}", browser_with(friends, match))
    assert (page.screen.saved.match.steps, page.screen.saved.seats) == (match.steps, SEATS)
    assert "by link" not in page.text()


def test_an_unused_invitation_asks_for_a_new_one(friends):
    assert "Ask for a new one" in friends.open(f"#join={STORED['invitation']}").alert
