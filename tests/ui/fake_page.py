"""The whole page without a browser, and a player's ways of using it."""

import heapq

from flipside.ui import routes
from flipside.ui.shell.app import App
from flipside.ui.shell.taps import Tap
from flipside.ui.thinking import jobs
from tests.ui.fake_host import FakeHost
from tests.ui.late_imports import only_from
from tests.ui.nodes import walk


class StrictApp(App):
    """It can import only from the packs that it has asked for. They arrive as the handler ends."""

    is_running = False

    def background(self, action):
        run = super().background(action)

        def run_strictly(*arguments, **named):
            if self.is_running:
                return run(*arguments, **named)
            self.is_running = True
            try:
                with only_from(self.host.packs):
                    run(*arguments, **named)
            finally:
                self.is_running = False
            return self.host.let_packs_arrive()

        return run_strictly


class FakePage(FakeHost):
    def __init__(self, fragment="", store=None, date="2030-01-31", *, relays=(), device=None):
        super().__init__(fragment, store, date, relays, device)
        self.time = device.now() if device else self.time
        self.worker_works = True
        self.app = StrictApp(self, routes)
        self.app.start(fragment)
        self.let_packs_arrive()

    def let_packs_arrive(self):
        while self.arrivals:
            self.arrivals.pop(0)()

    @property
    def screen(self):
        return self.app.screen

    @property
    def stage(self):
        return self.screen.stage

    @property
    def table(self):
        return self.having("data-table")[0].attributes

    @property
    def alert(self):
        return " ".join(node.text() for node in self.having("role", "alert")).strip()

    def text(self):
        return self.root.text()

    def having(self, attribute, value=None):
        nodes = [node for node in walk(self.root) if attribute in node.attributes]
        return [node for node in nodes if value in (None, node.attributes[attribute])]

    def find(self, label):
        """The first thing to tap whose label or text contains `label`."""
        for node in walk(self.root):
            is_live = "click" in node.handlers or "href" in node.attributes
            if is_live and label in (node.attributes.get("aria-label") or node.text()):
                return node
        raise AssertionError(f"nothing to tap says {label!r} in: {self.text()}")

    def tap(self, target):
        node = self.find(target) if isinstance(target, str) else target
        if "href" in node.attributes:
            self.visit(node.attributes["href"])
        else:
            self.app.handler(node.handlers["click"])()

    def touch(self, target, x=100, y=100):
        """Tap as a finger does: at a place and a time, so perhaps as half of a double tap."""
        if self.app.taps.admit(Tap(x, y, self.time)):
            self.tap(target)

    def fill(self, field, text):
        node = self.having("aria-label", field)[0] if isinstance(field, str) else field
        self.app.handler(node.handlers["input"])(text)

    def key(self, key):
        self.app.handler(self.having("data-table")[0].handlers["key"])(key)

    def visit(self, address):
        fragment = address[address.find("#") :]
        self.history.append(fragment)
        self.app.start(fragment)

    def type_move(self, move):
        (field,) = self.having("data-move-input")
        self.app.handler(field.handlers["input"])(move)
        self.app.handler(field.handlers["key"])("Enter")

    def legal_moves(self):
        return [
            option.attributes["value"] for option in self.having("id", "legal-moves")[0].children
        ]

    def hide(self):
        self.is_visible = False
        self.app.wake()

    def reloaded(self):
        """This page stays usable, as another tab."""
        was_visible = self.is_visible
        self.hide()
        self.is_visible = was_visible
        return FakePage(self.history[-1], self.store, self.date, relays=self.relays)

    def press(self):
        """A finger comes down on the table."""
        if press := self.having("data-focus-home")[0].handlers.get("press"):
            self.app.handler(press)()

    def wait(self, seconds):
        end = self.time + seconds
        while self.timers and self.timers[0][0] <= end:
            self.time, _, callback = heapq.heappop(self.timers)
            callback()
            self.let_packs_arrive()
        self.time = end

    def answer(self):
        request, done = self.requests.pop(0)
        with only_from(self.workers_packs):
            answer = jobs.run(request) if self.worker_works else None
        done(answer)

    def settle(self):
        """Let the worker answer and the animations end. Alerts may time out meanwhile."""
        while self.requests or self.timers:
            if self.requests:
                self.answer()
            else:
                self.wait(self.timers[0][0] - self.time)
