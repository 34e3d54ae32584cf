"""One step of a study, and the ways from it to its neighbours.

Chance's steps are nodes too. A reader never rests on one that leaves chance to move: the other
nodes are the *stops*, and they alone carry notes.
"""

from __future__ import annotations

from collections.abc import Iterator

from flipside.core.contract import CHANCE, State
from flipside.core.match import Played
from flipside.studies.notes import NO_NOTES, Notes


class StudyNode:
    __slots__ = (
        "branch",
        "children",
        "depth",
        "mark",
        "notes",
        "number",
        "parent",
        "played",
        "state",
    )

    def __init__(
        self, state: State, parent: StudyNode | None = None, played: Played | None = None
    ) -> None:
        self.state = state
        """The position just after this step."""
        self.parent = parent
        self.played = played
        self.children: list[StudyNode] = []
        """The main line's step first, then the variations."""
        self.branch: StudyNode | None = parent and (self if parent.children else parent.branch)
        """The first step of the variation that this is in. The main line has none."""
        self.depth: int = parent.depth + 1 if parent else 0
        """How many steps lead here."""
        self.number: int = (parent.number if parent else 0) + self.is_move
        """How many moves the seats have made."""
        self.mark = ""
        self.notes: Notes = NO_NOTES

    def __repr__(self) -> str:
        return f"<Node {self.number}. {self.step}{self.mark}>"

    @property
    def step(self) -> str:
        return self.played.step if self.played else ""

    @property
    def comment(self) -> str:
        return self.notes.comment

    @property
    def is_move(self) -> bool:
        """Whether a seat chose this step."""
        return self.played is not None and self.played.mover != CHANCE

    @property
    def is_stop(self) -> bool:
        return self.state.mover != CHANCE

    def child(self, step: str) -> StudyNode | None:
        return next((child for child in self.children if child.step == step), None)

    def ancestry(self) -> Iterator[StudyNode]:
        """This node, its parent, and so on up to the root."""
        node: StudyNode | None = self
        while node:
            yield node
            node = node.parent

    def path(self) -> list[StudyNode]:
        """Every step that leads here, in order."""
        return list(self.ancestry())[-2::-1]

    def main_line(self) -> Iterator[StudyNode]:
        """The steps after this one, never turning into a variation."""
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def walk(self) -> Iterator[StudyNode]:
        """This node and all below it, each before its children."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)

    @property
    def move(self) -> StudyNode | None:
        """The latest step that a seat chose."""
        node: StudyNode | None = self
        while node and not node.is_move:
            node = node.parent
        return node

    @property
    def stop(self) -> StudyNode:
        """This node if it is a stop, and else the one that its cards lead to."""
        node = self
        while not node.is_stop and node.children:
            node = node.children[0]
        return node

    @property
    def previous(self) -> StudyNode | None:
        """The stop before this one."""
        return move.parent if (move := self.move) else None

    def onward(self) -> list[StudyNode]:
        """The stops that come next, the main line's first: other moves, and other cards."""
        stops, waiting = [], self.children[::-1]
        while waiting:
            node = waiting.pop()
            if node.is_stop:
                stops.append(node)
            else:
                waiting += reversed(node.children)
        return stops

    def reorder(self, children: list[StudyNode]) -> None:
        """Keep these children alone, in this order."""
        self.children = children
        for at, child in enumerate(children):
            if child.branch is not (branch := child if at else self.branch):
                for node in (child, *child.main_line()):
                    node.branch = branch

    def put_first(self, child: StudyNode) -> None:
        self.reorder([child, *(other for other in self.children if other is not child)])
