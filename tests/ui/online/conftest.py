import pytest

from tests.ui.fake_page import FakePage
from tools.memory_store import MemoryStore
from tools.online.groups import ToyGroup
from tools.online.network import Network, ToyTransport


class FakeDevice(ToyTransport):
    def __init__(self, network, clock_error=0):
        super().__init__(network, clock_error)
        self.group, self.model = ToyGroup(), "Toy"
        self.is_hidden, self.has_network = False, True
        self.notifications = "default"
        self.notified = []

    def on_return(self, callback):
        self._on_return = *getattr(self, "_on_return", ()), callback

    def come_back(self):
        for callback in self._on_return:
            callback()

    def ask_to_notify(self, done):
        self.notifications = "granted"

    def notify(self, title, body, tag):
        self.notified.append((title, body))


class Friends:
    """Pages in browsers of their own, and one relay between them."""

    def __init__(self):
        self.network = Network()
        (self.relay,) = self.network.relays.values()
        self.pages = []

    def open(self, address="", store=None, *, is_online=True, has_relays=True, clock_error=0):
        device = FakeDevice(self.network, clock_error)
        device.is_online = is_online
        fragment = address[address.find("#") :] if "#" in address else ""
        relays = list(self.network.relays) if has_relays else []
        page = FakePage(fragment, store or MemoryStore(), relays=relays, device=device)
        self.pages.append(page)
        self.wait()
        return page

    def close(self, page):
        page.device.close()
        self.pages.remove(page)

    def reload(self, page, **how):
        self.close(page)
        return self.open(page.history[-1], page.store, **how)

    def home_of(self, page, **how):
        if page in self.pages:
            self.close(page)
        return self.open("", page.store, **how)

    def wait(self, seconds=1, step=0.25):
        for _ in range(round(seconds / step)):
            self.network.wait(step)
            for page in self.pages:
                page.wait(step)
                page.let_packs_arrive()
                while page.requests:
                    page.answer()

    def leap(self, seconds):
        """With every page closed."""
        assert not self.pages
        self.network.wait(seconds)

    def tap(self, page, *labels):
        """Of several buttons with exactly that label, the last: a dialog's."""
        for label in labels:
            exact = [node for node in page.having("type", "button") if node.text() == label]
            page.tap(exact[-1] if exact else label)
            self.wait()

    def host(
        self,
        game="viceversi",
        seats="human,online",
        speed="instant",
        store=None,
        name="Ann",
        **more,
    ):
        terms = "".join(f"&{name}={value}" for name, value in more.items())
        page = self.open(f"#game={game}&seats={seats}&speed={speed}{terms}", store)
        if name and "human" in seats:
            self.name(page, name)
        self.invitation = f"{page.having('data-invite')[0].attributes['value']}&speed={speed}"
        return page

    def name(self, page, name):
        page.fill(page.having("autocomplete", "nickname")[0], name)
        self.wait()

    def join(self, name="Bob", **how):
        page = self.open(self.invitation, **how)
        self.name(page, name)
        self.tap(page, page.having("data-join")[0])
        return page

    def watch(self):
        page = self.open(self.invitation)
        self.tap(page, page.having("data-watch")[0])
        return page

    def pair(self, *arguments, **named):
        return self.host(*arguments, **named), self.join()

    def move(self, count=1):
        for _ in range(count):
            page = next(page for page in self.pages if page.having("data-awaiting"))
            page.type_move(page.legal_moves()[-1])
            self.wait(1.5)

    def finish(self):
        while any(page.having("data-awaiting") for page in self.pages):
            self.move()
        self.wait(3)

    def resign(self, page):
        self.tap(page, "Menu", "Resign", "Resign")

    def cut_off(self, page):
        page.device.go_offline()
        self.wait(4)

    def restore(self, page):
        page.device.is_online = True
        page.device.come_back()
        self.wait()


@pytest.fixture
def friends():
    return Friends()
