"""What every game's illustrated rules are made of. Only the build draws them."""

from urllib.parse import urlencode, urlsplit

from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.tables.worded import emphasised

FORGES = ("github.com", "codeberg.org")
"""These open a new issue, filled in, from a link."""


def paragraph(message: str) -> Node:
    return h("p", emphasised(message))


def points(*messages: str, tag: str = "ul") -> Node:
    return h(tag, (h("li", emphasised(message)) for message in messages))


def ruling(message: str) -> Node:
    """Our answer to a question that the published rules leave open."""
    return h("p.ruling", h("b", _("Our ruling:")), " ", h("span", message))


def with_corrections(rules: Child, title: str, source: str | None) -> Child:
    """The rules, with a link to the site's source after each ruling."""
    if source is None:
        return rules

    def corrected(part: Node | str) -> Node | str:
        if isinstance(part, str) or part.attributes.get("class") != "ruling":
            return part
        address = _report_address(source, title, part.text())
        link = h("a", _("My box says otherwise"), href=address, target="_blank", rel="noopener")
        return h("p.ruling", part.children, " ", link)

    return [corrected(part) for part in h("div", rules).children]


def _report_address(source: str, title: str, disputed: str) -> str:
    address = urlsplit(source)
    repository = address.path.strip("/").removesuffix(".git")
    if address.hostname not in FORGES or repository.count("/") != 1:
        return source
    query = urlencode({"title": f"{title}: {_('My box says otherwise')}", "body": f"> {disputed}"})
    return address._replace(path=f"/{repository}/issues/new", query=query, fragment="").geturl()
