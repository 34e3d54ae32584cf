"""Markup as plain values, escaped by construction: there is no way to pass in raw HTML."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeAlias

Child: TypeAlias = "Node | str | int | Iterable[Child] | None"
Handler: TypeAlias = Callable[..., object]

VOID_TAGS = frozenset({"br", "hr", "img", "input", "wbr"})
# The page's security policy forbids style attributes, so the browser layer applies these.
RENAMED = {"style": "data-style", "piece": "data-piece"}


class Node:
    """An element. Treat it as immutable: a node that is reused is never compared again."""

    __slots__ = ("attributes", "children", "handlers", "identity", "tag")

    tag: str
    attributes: dict[str, str]
    children: list[Node | str]
    handlers: dict[str, Handler]
    identity: object
    """Siblings with the same identity in two drawings are the same element."""

    def html(self) -> str:
        attributes = "".join(
            [f' {name}="{_escaped(value)}"' for name, value in self.attributes.items()]
        )
        if self.tag in VOID_TAGS:
            return f"<{self.tag}{attributes}>"
        inside = "".join([_escaped(c) if isinstance(c, str) else c.html() for c in self.children])
        return f"<{self.tag}{attributes}>{inside}</{self.tag}>"

    def text(self) -> str:
        return "".join(c if isinstance(c, str) else c.text() for c in self.children)


def h(
    selector: str,
    *children: Child,
    key: object = None,
    classes: Iterable[str | bool | None] = (),
    **attributes: Any,
) -> Node:
    """An element: `h("button.primary", "Play", aria_pressed=False, on_click=start)`.

    Children may nest, and `None`, booleans and "" among them or among `classes` are skipped.
    In an attribute's name `_` stands for `-`; `None` and `False` leave it out. The selector and
    `key` identify an element between drawings, so classes that change belong in `classes`.

    Handlers are `on_click()`, `on_press()` (any pointer or key going down inside),
    `on_key(key) -> handled`, `on_input(value)` and `on_file(name, content)`.

    Nest elements only as HTML allows (no `div` in a `p`, no `tr` without `tbody`): a browser
    would rearrange them in a still, or in what the build draws.
    """
    node = Node()
    node.tag, names = _split(selector)
    node.identity = selector if key is None else (selector, key)
    node.handlers = {}
    node.attributes = found = {}
    if classes:
        names = " ".join([name for name in (names, *classes) if name and name is not True])
    if names:
        found["class"] = names
    for name, value in attributes.items():
        if value is None:
            continue
        name = _attribute_name(name)
        if name[:3] == "on-":
            node.handlers[name[3:]] = value
        elif value is not True and value is not False:
            found[name] = f"{value:g}" if type(value) is float else str(value)
        elif name[:5] == "aria-":
            found[name] = "true" if value else "false"
        elif value:
            found[name] = ""
    node.children = []
    if children:
        _gather(children, node.children)
    return node


def ignore() -> None:
    """A handler that keeps an event from those round it, and causes no redraw."""


def _escaped(text: str) -> str:
    """Several times quicker than `translate`, and than importing `html`."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    # The parser would drop or rewrite a NUL or a bare carriage return.
    return text.replace('"', "&quot;").replace("\r", "&#13;").replace("\0", "\ufffd")


@cache
def _split(selector: str) -> tuple[str, str]:
    tag, _, names = selector.partition(".")
    return tag, names.replace(".", " ")


@cache
def _attribute_name(name: str) -> str:
    return RENAMED.get(name) or name.rstrip("_").replace("_", "-")


def _gather(children: Iterable[Child], into: list[Node | str]) -> None:
    """Flatten children, joining neighbouring text as the browser does."""
    for child in children:
        if isinstance(child, Node):
            into.append(child)
        elif child is None or child is True or child is False or child == "":
            continue
        elif not isinstance(child, str | int):
            _gather(child, into)
        elif into and isinstance(into[-1], str):
            into[-1] += str(child)
        else:
            into.append(str(child))
