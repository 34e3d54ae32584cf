"""Friends in separate browser profiles, through a real relay on loopback.

Card games end early here, which audits the deal all the same. The fake page plays them out.
"""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from flipside import Match
from flipside.online.invitation import read_invitation
from flipside.online.turn_timer import GRACE_SECONDS
from flipside.relays.event import read_event
from flipside.relays.room import Room
from flipside.site.build import build
from flipside.site.hosting import Hosting
from flipside.site.server import Server
from tests.browser.hooks import moves_made, wait_for
from tools.online.desktop import DesktopTransport
from tools.online.local_relay import LocalRelay

NAMES = ("Annabelle", "Bartholomew")
MOVE = """() => {
    const field = document.querySelector("[data-move-input]");
    const move = field.value = [...field.list.options].at(-1).value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    return move;
}"""

# The timer that nobody can set moves too, unless it is only the system clock that is set.
SKIP = """([seconds, clocks]) => {
    for (const clock of clocks.map((name) => window[name])) {
        const now = clock.now.bind(clock);
        clock.now = () => now() + 1000 * seconds;
    }
}"""
IN_THE_BACKGROUND = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.Notification = class {
        static permission = "default";
        static requestPermission = async () => (this.permission = "granted");
    };
    navigator.serviceWorker.getRegistration = async () => ({
        showNotification: (title, how) => (window.notified = [title, how.body, how.renotify]),
    });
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

    def start(self, game, seats="human,online", clock=""):
        ann, bob = self._new_page(), self._new_page()
        ann.goto(f"{self.url}#game={game}&seats={seats}&clock={clock}&speed=instant")
        ann.get_by_label("Your name").fill(NAMES[0])
        expect(ann.locator(".lobby-seats")).to_contain_text(NAMES[0])
        self.invitation = ann.locator("input[data-invite]").input_value()
        bob.goto(f"{self.invitation}&speed=instant")
        expect(bob.get_by_role("heading", name=NAMES[0])).to_be_visible()
        bob.get_by_label("Your name").fill(NAMES[1])
        bob.locator("[data-join]").click()
        wait_for(bob, "[data-table]")
        expect(ann.locator("input[data-invite]")).to_have_count(0)
        self.pages = [ann, bob]
        self._seats = [str(n) for n, who in enumerate(seats.split(",")) if who != "beginner"]
        return ann, bob

    def mover(self):
        """The page that takes a move, once there is one. None at the end."""
        ann = self.pages[0]
        while mover := ann.get_attribute("[data-table]", "data-mover"):
            page = dict(zip(self._seats, self.pages, strict=True)).get(mover, ann)
            # The seat may only have been waited for to turn a card.
            wait_for(page, f"[data-awaiting], [data-table]:not([data-mover='{mover}'])")
            if page.locator("[data-awaiting]").count():
                return page
        return None

    def play(self, most=1000):
        """Returns the people's moves."""
        moves = []
        while len(moves) < most and (page := self.mover()):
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


def assert_same_game(pages):
    """Each has the whole, ordinary record."""
    records = set()
    for page in pages:
        page.get_by_role("button", name="Share").click()
        page.get_by_role("radio", name="Record").check()
        records.add(page.locator("textarea").input_value())
    (record,) = records
    assert Match.loads(record).is_over


def test_sunrise_sunset_is_won_on_time_and_watched_and_the_relay_can_read_none_of_it(
    friends, new_page
):
    pages = friends.start("sunrise", clock="600+5")
    moves = friends.play(16)
    expect(pages[0].get_by_role("log")).to_contain_text("Round 2")
    slow, waiting = pages if friends.mover() is pages[0] else pages[::-1]
    waiting.evaluate(SKIP, [-3600, ["Date"]])
    expect(waiting.locator(".clock.running")).to_contain_text(re.compile(r"(9|10):\d\d"))
    for page in pages:
        page.evaluate(SKIP, [800, ["Date", "performance"]])
    expect(waiting.get_by_text("You can claim if no move comes")).to_be_visible()
    # The grace begins whenever the device has read its question back.
    while not waiting.locator("[data-claim]").count():
        waiting.evaluate(SKIP, [GRACE_SECONDS, ["Date", "performance"]])
        waiting.wait_for_timeout(100)
    waiting.locator("[data-claim]").click()
    expect(slow.locator(".result")).to_contain_text("You ran out of time.")
    assert_same_game(pages)
    assert "disputed" not in waiting.content()
    watcher = new_page()
    watcher.goto(pages[1].url)
    watcher.locator("[data-watch]").click()
    wait_for(watcher, f"[data-mover=''][data-moves='{len(moves)}']")
    invitation = read_invitation(friends.invitation.partition("join=")[2])
    # Another library reads it, given the invitation.
    room, said = Room(invitation.derive("room"), DesktopTransport()), ""
    for event in friends.relay.stored():
        said += room.open(read_event(event)).text
        content, in_the_clear = event.pop("content"), json.dumps(event)
        assert not any(word in content for word in (*NAMES, *(m for m in moves if len(m) > 6)))
        secrets = (*NAMES, "sunrise", "flipside", invitation.secret, *moves)
        assert not any(word in in_the_clear for word in secrets)
    assert all(name in said for name in NAMES)


def test_viceversi_outlives_a_wiped_relay_and_a_reload(friends):
    ann, bob = pages = friends.start("viceversi")
    bob.evaluate(IN_THE_BACKGROUND)
    bob.get_by_role("button", name="Menu").click()
    bob.get_by_role("button", name="Notify me").last.click()
    friends.play(4)
    assert bob.evaluate("notified") == ["ViceVersi", "Your turn", True]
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


def test_verso_moves_to_another_device_with_one_relay_down_and_one_refusing(friends, new_page):
    friends.refuser.start()
    _, bob = friends.start("verso", "human,beginner,online")
    friends.play(4)
    bob.get_by_role("button", name="Menu").click()
    bob.get_by_role("button", name="Move to another device").click()
    wait_for(bob, ".qr-code")
    friends.pages[1] = new_page()
    friends.pages[1].goto(bob.get_by_label("Link", exact=True).input_value() + "&speed=instant")
    bob.close()
    friends.play(4)
    for page in friends.pages:
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Resign").click()
        # A second click so soon, in the same place, would be taken for a double tap.
        page.get_by_role("dialog", name="Resign this game?").get_by_text(
            "Resign", exact=True
        ).press("Enter")
    assert_same_game(friends.pages)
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
            word for word in ("ws:", "online.pack", "device") if any(word in t for t in touched)
        }

    assert not of_online_play()
    online.click()
    wait_for(page, "[data-delivery=sent]")
    assert len(of_online_play()) == 3
