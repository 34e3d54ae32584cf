"""Works out the few edits that turn one drawing of the page into the next."""

import json
from operator import attrgetter
from typing import Any

from flipside.markup import Node

Path = tuple[int, ...]
"""Child positions from the root, text included."""


class Changes:
    """Edits to make in order. Each is an action, the path of its element, and two arguments:

    - `"attribute"`: its name, and its value or None
    - `"text"`: a child's position, and its new text
    - `"insert"`: a position, and a node or text
    - `"remove"`: a child's position, and the node or text that was there
    - `"move"`: a child's position, and the earlier one that it takes
    """

    def __init__(self, old: Node, new: Node) -> None:
        self.edits: list[tuple[str, Path, Any, Any]] = []
        self.disturbed: list[Node] = []
        """Nodes of the new drawing that arrived, or may have been shifted."""
        self._compare(old, new, ())

    def as_json(self) -> str:
        """For `web/elements.js`, which has no use for what was removed."""
        edits = [(*edit[:3], None) if edit[0] == "remove" else edit for edit in self.edits]
        return json.dumps(edits, default=attrgetter("tag", "attributes", "children"))

    def _compare(self, old: Node, new: Node, path: Path) -> None:
        if old.attributes != new.attributes:
            self._compare_attributes(old, new, path)
        before, after = old.children, new.children
        # Lists compare their nodes by identity, so this passes over whatever was reused.
        if before == after:
            return
        if not _same_places(before, after):
            before = self._rearrange(before, after, path)
        for index, now in enumerate(after):
            if (was := before[index]) is now:
                continue
            if isinstance(was, Node) and isinstance(now, Node):
                self._compare(was, now, (*path, index))
            elif was != now:
                self.edits.append(("text", path, index, now))

    def _compare_attributes(self, old: Node, new: Node, path: Path) -> None:
        for name in old.attributes | new.attributes:
            value = new.attributes.get(name)
            if value != old.attributes.get(name):
                self.edits.append(("attribute", path, name, value))
                if name == "data-piece" or (
                    name == "data-style" and "data-piece" in new.attributes
                ):
                    self.disturbed.append(new)

    def _rearrange(
        self, old: list[Node | str], new: list[Node | str], path: Path
    ) -> list[Node | str]:
        """Put the children in their new order, and return what now stands at each position."""
        kept, wanted = _by_identity(old), _by_identity(new)
        order = list(kept)
        for index in reversed(range(len(order))):
            if order[index] not in wanted:
                self.edits.append(("remove", path, index, kept[order.pop(index)]))
        for index, (identity, child) in enumerate(wanted.items()):
            is_new = identity not in kept
            if is_new:
                self.edits.append(("insert", path, index, child))
                order.insert(index, identity)
            elif order[index] != identity:
                position = order.index(identity)
                self.edits.append(("move", path, position, index))
                order.insert(index, order.pop(position))
            if isinstance(child, Node) and (is_new or "data-piece" in child.attributes):
                self.disturbed.append(child)
        return [kept.get(identity, child) for identity, child in wanted.items()]


def _same_places(old: list[Node | str], new: list[Node | str]) -> bool:
    if len(old) != len(new):
        return False
    for index, now in enumerate(new):
        was = old[index]
        if was is not now and getattr(was, "identity", None) != getattr(now, "identity", None):
            return False
    return True


def _by_identity(children: list[Node | str]) -> dict[object, Node | str]:
    """Siblings that share an identity are told apart by their order."""
    counts: dict[object, int] = {}
    found: dict[object, Node | str] = {}
    for child in children:
        identity = getattr(child, "identity", None)
        count = counts[identity] = counts.get(identity, 0) + 1
        found[identity, count] = child
    return found
