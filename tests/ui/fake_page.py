"""The whole page without a browser: a host whose clock and worker the test drives."""

import heapq
from itertools import count

from flipside.ui.saves.store import MemoryStore
from flipside.ui.shell.app import App
from flipside.ui.thinking import jobs
from tests.ui.nodes import walk


class FakePage:
    address = "https://example.org/flipside/"
    can_share = False

    def __init__(self, fragment="", store=None, date="2030-01-31"):
        self.store = MemoryStore() if store is None else store
        self.date = date
        self.history = [fragment]
        self.time = 1_900_000_000.0
        self.timers = []
        self.requests = []
        """What the worker has been asked, and has not yet answered."""
        self.worker_works = True
        self.expects_crash = False
        self.sounds, self.copied, self.downloads = [], [], {}
        self.asked_to_keep = 0
        self._order = count()
        self.app = App(self)
        self.app.start(fragment)

    # The host

    def show(self, page, title):
        self.root, self.title = page, title

    def set_appearance(self, theme, tempo):
        self.theme, self.tempo = theme, tempo

    def set_fragment(self, fragment, *, replace):
        self.history[len(self.history) - replace :] = [fragment]

    def now(self):
        return self.time

    def today(self):
        return self.date

    def later(self, seconds, callback):
        heapq.heappush(self.timers, (self.time + seconds, next(self._order), callback))

    def sound(self, cue):
        self.sounds.append(cue)

    def warm_worker(self, game):
        pass

    def ask_worker(self, request, game, done):
        self.requests.append((request, done))

    def load_extra(self, name, done):
        self.later(0, lambda: done(True))

    def copy(self, text, done):
        self.copied.append(text)
        self.later(0, lambda: done(True))

    def share(self, text, url):
        self.copied.append(f"{text} {url}")

    def download(self, filename, text):
        self.downloads[filename] = text

    def keep_storage(self):
        self.asked_to_keep += 1

    def report(self, details):
        assert self.expects_crash, details

    # The player

    @property
    def screen(self):
        return self.app.screen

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

    def visit(self, fragment):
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

    def reloaded(self):
        return FakePage(self.history[-1], self.store, self.date)

    def press(self):
        """A finger comes down on the table."""
        if press := self.having("data-focus-home")[0].handlers.get("press"):
            self.app.handler(press)()

    def wait(self, seconds):
        end = self.time + seconds
        while self.timers and self.timers[0][0] <= end:
            self.time, _, callback = heapq.heappop(self.timers)
            callback()
        self.time = end

    def answer(self):
        request, done = self.requests.pop(0)
        done(jobs.run(request) if self.worker_works else None)

    def settle(self):
        """Let the worker answer and the animations end. Alerts may time out meanwhile."""
        while self.requests or self.timers:
            if self.requests:
                self.answer()
            else:
                self.wait(self.timers[0][0] - self.time)
