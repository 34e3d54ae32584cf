import pytest

from tests.ui.fake_page import FakePage
from tools.memory_store import MemoryStore
from tools.online.network import Network, ToyCarrier


class FakeCarrier(ToyCarrier):
    def __init__(self, network):
        super().__init__(network)
        self.is_hidden = False
        self.notifications = "default"
        self.notified = []

    def on_return(self, callback):
        self.come_back = callback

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

    def open(self, address="", store=None, *, is_online=True):
        carrier = FakeCarrier(self.network)
        carrier.is_online = is_online
        fragment = address[address.find("#") :] if "#" in address else ""
        page = FakePage(
            fragment, store or MemoryStore(), relays=list(self.network.relays), carrier=carrier
        )
        page.time = self.network.time
        self.pages.append(page)
        self.wait()
        return page

    def close(self, page):
        page.carrier.close()
        self.pages.remove(page)

    def reload(self, page, **how):
        self.close(page)
        return self.open(page.history[-1], page.store, **how)

    def wait(self, seconds=1, step=0.25):
        for _ in range(round(seconds / step)):
            self.network.wait(step)
            for page in self.pages:
                page.wait(step)
                while page.requests:
                    page.answer()

    def tap(self, page, *labels):
        for label in labels:
            page.tap(label)
            self.wait()

    def host(self, game="viceversi", seats="human,online", speed="instant"):
        page = self.open(f"#game={game}&seats={seats}&seed=7&speed={speed}")
        self.invitation = f"{page.having('data-invite')[0].attributes['value']}&speed={speed}"
        self.name(page, "Ann")
        return page

    def name(self, page, name):
        page.fill(page.having("autocomplete", "nickname")[0], name)
        self.wait()

    def join(self, name="Bob", **how):
        page = self.open(self.invitation, **how)
        self.name(page, name)
        self.tap(page, page.having("data-join")[0])
        return page

    def pair(self, *arguments, **named):
        return self.host(*arguments, **named), self.join()

    def move(self, count=1):
        for _ in range(count):
            page = next(page for page in self.pages if page.having("data-awaiting"))
            page.type_move(page.legal_moves()[-1])
            self.wait(1.5)

    def cut_off(self, page):
        page.carrier.go_offline()
        self.wait(4)

    def restore(self, page):
        page.carrier.is_online = True
        page.carrier.come_back()
        self.wait()


@pytest.fixture
def friends():
    return Friends()
