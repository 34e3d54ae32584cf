"""An author at the Embed dialog."""

from flipside import Match, Study
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk


def embed_dialog(title="A study", names=(), site=None, store=None):
    """Open on a study of one move, so that its title is the caption."""
    match = Match("viceversi", names=names)
    match.play("d4")
    page = FakePage(f"#study={Study(match, title).code()}&move=1&speed=instant", store)
    page.address = site or page.address
    page.tap("Menu")
    page.tap("Embed")
    return page


def blog_menu(page):
    [menu] = [node for node in walk(page.root) if node.tag == "select"]
    return menu


def snippets_for(page, blog):
    page.fill(blog_menu(page), blog)
    return [node.text() for node in walk(page.root) if node.tag == "code"]
