"""Each control as a page's first tap, when no other has fetched a pack for it."""

from tests.ui.crawling import Sighting, beginnings, crawl
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk
from tests.ui.wandering import label


def controls(node, words=""):
    """All that can be tapped, with its label, but for the pieces."""
    if "click" in node.handlers or (
        node.attributes.get("href", "").startswith("#") and node.tag == "a"
    ):
        yield node, label(node) or words
    for child in node.children:
        if not isinstance(child, str) and child.attributes.get("class") != "felt":
            yield from controls(child, node.text() if node.tag == "label" else "")


class FreshPages:
    def open(self, link):
        self.page = FakePage(f"#{link}&speed=instant")
        return self._look()

    def tap(self, index):
        self.page.tap(self._controls[index])
        return self._look()

    def _look(self):
        page = self.page
        page.wait(0)
        root = next((node for node in walk(page.root) if node.tag == "dialog"), page.root)
        self._controls, labels = zip(*controls(root), strict=True)
        return Sighting(page.history[-1], page.app.dialog.title if page.app.dialog else "", labels)


def test_every_control_asks_for_the_packs_that_it_needs():
    tapped = crawl(FreshPages(), beginnings("verso"), always_afresh=True)
    assert {"QR code", "Embed", "Make a puzzle", "Import text", "Settings"} <= tapped
