"""Friends in separate browser profiles, through a real relay on loopback."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from flipside.online.invitation import read_invitation
from flipside.site.build import build
from flipside.site.hosting import Hosting
from flipside.site.server import Server
from tests.browser import saved_games
from tests.browser.hooks import moves_made, wait_for
from tools.online.desktop import SdkNotary
from tools.online.local_relay import LocalRelay

NAMES = ("Annabelle", "Bartholomew")
MOVE = """() => {
    const field = document.querySelector("[data-move-input]");
    const move = field.value = [...field.list.options].at(-1).value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    return move;
}"""

IN_THE_BACKGROUND = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.Notification = class {
        static permission = "default";
        static requestPermission = async () => (this.permission = "granted");
        constructor(title, { body }) { window.notified = [title, body]; }
    };
}"""


@pytest.fixture(scope="module")
def site():
    """It names three relays. A test starts those that it wants."""
    relays = [LocalRelay(), LocalRelay(), LocalRelay(refuses_writes=True)]
    with Server(build(hosting=Hosting(tuple(r.url for r in relays))), base="/site/") as server:
        yield server.url, relays


class Friends:
    def __init__(self, new_page, url, relays):
        self._new_page, self.url = new_page, url
        self.relay, _down, self.refuser = relays

    def start(self, game, seats="human,online"):
        ann, bob = self._new_page(), self._new_page()
        ann.goto(f"{self.url}#game={game}&seats={seats}&seed=7&speed=instant")
        invitation = ann.locator("input[data-invite]").input_value()
        ann.get_by_label("Your name").fill(NAMES[0])
        bob.goto(f"{invitation}&speed=instant")
        expect(bob.get_by_role("heading", name=NAMES[0])).to_be_visible()
        bob.get_by_label("Your name").fill(NAMES[1])
        bob.locator("[data-join]").click()
        wait_for(bob, "[data-table]")
        expect(ann.locator("input[data-invite]")).to_have_count(0)
        self.pages = [ann, bob]
        self._seats = [seat for seat, who in enumerate(seats.split(",")) if who != "beginner"]
        return ann, bob

    def play(self, most=1000):
        """Returns the people's moves."""
        moves, made = [], -1
        settled = ", ".join(f"[data-mover='{seat}']" for seat in ("", *self._seats))
        ann = self.pages[0]
        while len(moves) < most:
            wait_for(ann, f"[data-table]:is({settled}):not([data-moves='{made}'])")
            mover, made = ann.locator("[data-table]").evaluate(
                "table => [table.dataset.mover, table.dataset.moves]"
            )
            if not mover:
                wait_for(self.pages[1], f"[data-mover=''][data-moves='{made}']")
                break
            page = self.pages[self._seats.index(int(mover))]
            wait_for(page, f"[data-awaiting][data-moves='{made}']")
            moves.append(page.evaluate(MOVE))
        return moves


@pytest.fixture
def friends(site, new_page, faults):
    url, relays = site
    faults.allow_origin(url)
    faults.expect("WebSocket connection to 'ws://127.0.0.1")
    with ExitStack() as running:
        running.enter_context(relays[0])
        running.callback(relays[2].stop)
        yield Friends(new_page, url, relays)


def stored(page, prefix):
    texts = page.evaluate("() => ({ ...localStorage })")
    return [json.loads(text) for key, text in texts.items() if key.startswith(prefix)]


def assert_same_game(pages):
    ours, theirs = ([save.steps for save in saved_games.stored(page).saves()] for page in pages)
    assert len(ours) == 1
    assert ours == theirs


def test_sunrise_sunset_is_finished_and_the_relay_can_read_none_of_it(friends):
    ann, _ = pages = friends.start("sunrise")
    moves = friends.play()
    assert_same_game(pages)
    events = friends.relay.stored()
    assert len(events) == 2
    for event in events:
        assert SdkNotary().verify(json.dumps(event))
        content = event.pop("content")
        assert not any(word in content for word in (*NAMES, *(m for m in moves if len(m) > 6)))
        in_the_clear = json.dumps(event)
        assert not any(word in in_the_clear for word in (*NAMES, "sunrise", "flipside", *moves))
        invitation = read_invitation(stored(ann, "flipside:online:")[0]["records"][0]["invitation"])
        assert invitation.secret not in in_the_clear
        # Another library reads it, given the invitation.
        assert (
            json.loads(SdkNotary().decrypt(content, invitation.derive("encryption")))["name"]
            in NAMES
        )


def test_viceversi_outlives_a_wiped_relay_and_a_reload(friends):
    ann, bob = pages = friends.start("viceversi")
    bob.evaluate(IN_THE_BACKGROUND)
    bob.get_by_role("button", name="Menu").click()
    bob.get_by_role("button", name="Notify me").last.click()
    friends.play(4)
    assert bob.evaluate("notified") == ["ViceVersi", "Your turn"]
    wait_for(ann, "[data-awaiting][data-moves='4']")
    friends.relay.stop()
    ann.evaluate(MOVE)
    expect(ann.get_by_text("Not sent yet")).to_be_visible()
    ann.reload()
    wait_for(ann, "[data-delivery=unsent][data-moves='5']")
    assert moves_made(bob) == 4
    friends.relay.start()
    for page in pages:
        page.evaluate("dispatchEvent(new Event('online'))")
    friends.play()
    assert_same_game(pages)


def test_verso_is_finished_with_one_relay_down_and_one_refusing_writes(friends):
    friends.refuser.start()
    pages = friends.start("verso", "human,beginner,online")
    friends.play()
    assert_same_game(pages)
    assert friends.refuser.stored() == []


def test_no_relay_or_library_is_touched_before_online_play_is_chosen(friends, new_page):
    page, touched = new_page(), []
    page.on("websocket", lambda socket: touched.append(socket.url))
    page.on("request", lambda request: touched.append(request.url))
    page.goto(friends.url)
    wait_for(page, "html[data-ready]")
    page.get_by_role("button", name="Play a friend").first.click()
    online = page.get_by_role("button", name="Online")
    expect(online).to_be_visible()

    def of_online_play():
        return {
            word for word in ("ws:", "online.pack", "carrier") if any(word in t for t in touched)
        }

    assert not of_online_play()
    online.click()
    wait_for(page, "[data-delivery=sent]")
    assert len(of_online_play()) == 3
