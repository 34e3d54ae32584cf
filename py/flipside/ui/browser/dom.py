"""Keeps the real elements in step with the page's drawings, and finds the handler for an event."""

from typing import Any

from js import Array, document, matchMedia

from flipside.ui.browser.travel import Travel
from flipside.ui.kit.diff import Changes, Path
from flipside.ui.kit.markup import Handler, Node, h

NOTHING = h("div")


class Dom:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._drawn = NOTHING
        self._dialog_opener: Any = None
        self._mark: Any = None
        self._range = document.createRange()
        self._index_of = Array.prototype.indexOf
        self._reduced_motion = matchMedia("(prefers-reduced-motion: reduce)")
        self.tempo = 1.0

    def show(self, page: Node) -> None:
        is_first = self._drawn is NOTHING
        if is_first:
            self._root.replaceChildren()
        changes = Changes(self._drawn, page)
        if not changes.edits:
            self._drawn = page
            return
        # Should an edit fail, the elements match no drawing, and the next one starts afresh.
        self._drawn = NOTHING
        focused = document.activeElement
        had_focus = self._root.contains(focused) and document.hasFocus()
        moving = self.tempo and not is_first and not self._reduced_motion.matches
        travel = Travel(self._root, changes.disturbed if moving else [])
        # Edits come parent first, so a path that has been looked up stays true.
        elements = {(): self._root}
        for action, path, first, second in changes.edits:
            EDITS[action](self, self._find(path, elements), first, second)
        self._drawn = page
        self._settle_focus(focused, had_focus)
        travel.start(self.tempo)

    def follow_mark(self) -> None:
        """After an arrow key, go to the mark even if it stayed put: Tab may have left it."""
        mark, focused = self._mark, document.activeElement
        if mark and mark != focused and focused.closest("[data-focus-group]"):
            mark.focus(preventScroll=True)

    def handlers(self, target: Any, event: str) -> list[Handler]:
        """The handlers for an event at an element, innermost first."""
        if not self._root.contains(target):
            return []
        path = []
        while target != self._root:
            parent = target.parentNode
            path.append(self._index_of.call(parent.childNodes, target))
            target = parent
        nodes = [self._drawn]
        for index in reversed(path):
            children = nodes[-1].children
            # Browser extensions and translators add elements of their own.
            if index >= len(children) or isinstance(child := children[index], str):
                break
            nodes.append(child)
        return [node.handlers[event] for node in reversed(nodes) if event in node.handlers]

    def _find(self, path: Path, known: dict[Any, Any]) -> Any:
        if path not in known:
            known[path] = self._find(path[:-1], known).childNodes[path[-1]]
        return known[path]

    def _set_attribute(self, element: Any, name: str, value: str | None) -> None:
        if name == "data-style":
            element.style.cssText = value or ""
        if value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, value)
        # Once someone has used a control, it no longer follows these attributes by itself.
        if name == "value" and element.value != (value or ""):
            element.value = value or ""
        elif name in ("checked", "selected"):
            setattr(element, name, value is not None)

    def _set_text(self, parent: Any, index: int, text: str) -> None:
        parent.childNodes.item(index).textContent = text

    def _insert(self, parent: Any, index: int, child: Node | str) -> None:
        if isinstance(child, str):
            made = document.createTextNode(child)
        else:
            made = self._build(parent, child.html())
        parent.insertBefore(made, parent.childNodes.item(index))
        if isinstance(child, Node) and child.tag == "dialog":
            self._dialog_opener = self._dialog_opener or document.activeElement
            dialog = parent.childNodes.item(index)
            (dialog.showModal if "data-modal" in child.attributes else dialog.show)()

    def _build(self, parent: Any, html: str) -> Any:
        self._range.selectNodeContents(parent)
        made = self._range.createContextualFragment(html)
        if " data-style=" in html:
            for element in made.querySelectorAll("[data-style]"):
                element.style.cssText = element.getAttribute("data-style")
        if "<textarea" in html:
            for element in made.querySelectorAll("textarea[value]"):
                element.value = element.getAttribute("value")
        return made

    def _remove(self, parent: Any, index: int, _child: Node | str) -> None:
        parent.childNodes.item(index).remove()

    def _move(self, parent: Any, position: int, index: int) -> None:
        parent.insertBefore(parent.childNodes.item(position), parent.childNodes.item(index))

    def _settle_focus(self, focused: Any, had_focus: bool) -> None:
        """Keep the keyboard's place through a redraw, but never take focus from elsewhere."""
        if self._dialog_opener:
            if self._root.querySelector("dialog"):
                return
            opener, self._dialog_opener = self._dialog_opener, None
            focused = focused if self._root.contains(focused) else opener
        target = self._focus_target(focused)
        if had_focus and target and target != document.activeElement:
            target.focus(preventScroll=True)

    def _focus_target(self, focused: Any) -> Any:
        """`data-focus` marks where the keyboard should be, and `data-focus-home` the last resort.

        The mark draws focus when it moves, from the last resort or a `data-focus-group`, and
        whenever the focused element has gone.
        """
        mark = self._root.querySelector("[data-focus]")
        has_moved, self._mark = mark != self._mark, mark
        if not self._root.contains(focused) or focused.matches(":disabled"):
            return mark or self._root.querySelector("[data-focus-home]")
        if (
            mark
            and has_moved
            and (focused.closest("[data-focus-group]") or focused.hasAttribute("data-focus-home"))
        ):
            return mark
        return focused


EDITS: dict[str, Any] = {
    "attribute": Dom._set_attribute,
    "text": Dom._set_text,
    "insert": Dom._insert,
    "remove": Dom._remove,
    "move": Dom._move,
}
