"""What a player who taps at random can reach."""

from tests.ui.nodes import walk


def tappable(page):
    """A dialog, modal or not, hides all else from a finger."""
    root = next((node for node in walk(page.root) if node.tag == "dialog"), page.root)
    return [
        node
        for node in walk(root)
        if "click" in node.handlers or (node.tag == "a" and node.attributes["href"].startswith("#"))
    ]


def off_the_table(page):
    on_table = {id(node) for felt in page.having("class", "felt") for node in walk(felt)}
    return [node for node in tappable(page) if id(node) not in on_table]


def label(node):
    return node.attributes.get("aria-label") or node.text()
