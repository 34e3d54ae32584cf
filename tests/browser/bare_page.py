"""Lays out a fake page's drawings with the site's styles, and through its script for edits."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from flipside.markup import Node, h
from flipside.ui.kit.diff import Changes

WEB = Path(__file__).parents[2] / "web"
SHOW = """async (steps) => {
  const elements = await import("./elements.js"), root = document.getElementById("app");
  elements.clear(root);
  return steps.map((edits) => {
    elements.edit(root, edits);
    const dialog = root.querySelector("dialog:not([open])");
    dialog?.[dialog.hasAttribute("data-modal") ? "showModal" : "show"]();
    for (const details of root.querySelectorAll("details")) details.open = true;
    return (MEASURE)();
  });
}"""


def strip_bare(page, site_url, site_files, tag="en"):
    """Opens the site's styles, with none of its scripts."""
    styles = next(path for path in site_files if path.endswith("/styles.css"))
    html = f"""<!doctype html><html lang="{tag}" data-shows="app" data-ready>
        <meta charset="utf-8"><title>Flipside</title><link rel="icon" href="data:,">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'self' data: 'unsafe-inline' 'unsafe-eval'">
        <style>{(WEB / "styles" / "loader.css").read_text()}</style>
        <link rel="stylesheet" href="{styles}"><div id="app"></div>"""
    page.route("**/bare", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.route("**/elements.js", lambda route: route.fulfill(path=WEB / "elements.js"))
    page.goto(f"{site_url}bare")
    return page


def show(page, roots, measure="() => null"):
    """Each in turn. Returns what that script makes of each."""

    @cache
    def outline(node):
        """Without what is inside its pictures, previews and closed log, which changes no layout."""
        twin = Node()
        twin.tag, twin.identity, twin.attributes = node.tag, node.identity, node.attributes
        is_closed_log = node.attributes.get("class") == "side"
        children = () if node.tag == "svg" or is_closed_log else node.children
        twin.children = [it if isinstance(it, str) else outline(it) for it in children]
        if node.tag == "iframe":
            twin.attributes = node.attributes | {"src": ""}
        return twin

    drawings = [h("div"), *map(outline, roots)]
    steps = [Changes(old, new).as_json() for old, new in pairwise(drawings)]
    return page.evaluate(SHOW.replace("MEASURE", measure), steps)
