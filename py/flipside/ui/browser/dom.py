"""Keeps the real elements in step with the page's drawings, and finds the handler for an event."""

import json
from math import isfinite
from typing import Any

from flipside_runtime import elements
from js import document, matchMedia, requestAnimationFrame
from pyodide.ffi import create_once_callable

from flipside.markup import Handler, Node, h
from flipside.ui.browser.travel import Travel
from flipside.ui.kit.diff import Changes

NOTHING = h("div")
OUT_OF_REACH = ":disabled, [data-covered] *"


class Dom:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._drawn = NOTHING
        self._dialog_opener: Any = None
        self._mark: Any = None
        self._in_view: Any = None
        self._reduced_motion = matchMedia("(prefers-reduced-motion: reduce)")
        self.tempo = 1.0

    def show(self, page: Node) -> None:
        is_first = self._drawn is NOTHING
        if is_first:
            elements.clear(self._root)
        changes = Changes(self._drawn, page)
        if not changes.edits:
            self._drawn = page
            return
        edits, focused = changes.edits, document.activeElement
        had_focus = self._root.contains(focused) and document.hasFocus()
        removed = [node for action, *_where, node in edits if action == "remove"]
        inserted = [node for action, *_where, node in edits if action == "insert"]
        loses_focus = removed and any(node in removed for node in self._nodes_to(focused))
        # Should an edit fail, the elements match no drawing, and the next one starts afresh.
        self._drawn = NOTHING
        is_unseen = is_first or any(name == "data-covered" for *_where, name, _value in edits)
        moving = self.tempo and not is_unseen and not self._reduced_motion.matches
        travel = Travel(self._root, changes.disturbed if moving else [])
        if loses_focus:
            # Losing the focus makes Chromium lay the page out, which is cheap before any edit.
            focused.blur()
        elements.edit(self._root, changes.as_json())
        self._drawn = page
        if any(getattr(node, "tag", "") == "dialog" for node in inserted):
            self._open_dialog(focused)
        self._settle_focus(focused, had_focus)
        self._bring_into_view()
        travel.start(self.tempo)

    def follow_mark(self) -> None:
        """After an arrow key, go to the mark even if it stayed put: Tab may have left it."""
        mark, focused = self._mark, document.activeElement
        if mark and mark != focused and focused.closest("[data-focus-group]"):
            mark.focus(preventScroll=True)

    def handlers(self, target: Any, event: str) -> list[Handler]:
        """The handlers for an event at an element, innermost first."""
        nodes = reversed(self._nodes_to(target))
        return [node.handlers[event] for node in nodes if event in node.handlers]

    def _nodes_to(self, element: Any) -> list[Node]:
        """From the whole drawing down to an element of it."""
        path = json.loads(elements.pathTo(self._root, element))
        if path is None or self._drawn is NOTHING:
            return []
        nodes = [self._drawn]
        for index in path:
            if not isinstance(child := nodes[-1].children[index], str):
                nodes.append(child)
        return nodes

    def skip_entrances(self) -> None:
        """What a still has shown already must not arrive a second time."""

        def finish(_time: float) -> None:
            for animation in document.getAnimations():
                if isfinite(animation.effect.getComputedTiming().endTime):
                    animation.finish()

        # Asking any sooner would make the browser lay the page out twice.
        requestAnimationFrame(create_once_callable(finish))

    def _bring_into_view(self) -> None:
        """Scroll to the `data-in-view` element, once. After Back, a browser cannot find its place
        in a list that was not drawn yet."""
        element = self._root.querySelector("[data-in-view]")
        if element and element != self._in_view:
            element.scrollIntoView(block="center")
        self._in_view = element

    def _open_dialog(self, opener: Any) -> None:
        self._dialog_opener = self._dialog_opener or opener
        dialog = self._root.querySelector("dialog:not([open])")
        (dialog.showModal if dialog.hasAttribute("data-modal") else dialog.show)()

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
        mark = self._root.querySelector(f"[data-focus]:not({OUT_OF_REACH})")
        has_moved, self._mark = mark != self._mark, mark
        if not self._root.contains(focused) or focused.matches(OUT_OF_REACH):
            return mark or self._root.querySelector("[data-focus-home]")
        if (
            mark
            and has_moved
            and (focused.closest("[data-focus-group]") or focused.hasAttribute("data-focus-home"))
        ):
            return mark
        return focused
