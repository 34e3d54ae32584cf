"""A study: a game's tree of variations, with a title, comments, marks, arrows and puzzles."""

from __future__ import annotations

from typing import Any

from flipside.studies.link import decode, encode
from flipside.studies.node import StudyNode
from flipside.studies.notebook import study_figure
from flipside.studies.notes import NO_NOTES
from flipside.studies.reading import read_study
from flipside.studies.tree import Tree
from flipside.studies.writing import StudyText


class Study(Tree):
    def dumps(self) -> str:
        """The study as readable, versioned text."""
        return str(StudyText(self))

    @classmethod
    def loads(cls, text: str | bytes) -> Study:
        """The study in a text, or in any record. Raises `BadRecord`, naming the line and cause."""
        return read_study(text, cls)

    def code(self) -> str:
        """What follows `#study=` in a link."""
        return encode(self)

    @classmethod
    def from_link(cls, text: str | bytes) -> Study:
        """The study in a link, or in its code alone. Raises `BadRecord`."""
        return decode(text, cls)

    def excerpt(self, stop: StudyNode) -> Study:
        """A separate study of one stop and all that follows it, led up to by bare steps."""
        part = Study(self.match_at(stop), self.title)
        copies = {stop: part.end}
        for node in stop.walk():
            for child in node.children:
                copies[child] = part.add(copies[node], child.step)
                copies[child].mark = child.mark
        for node, copy in copies.items():
            if node.notes != NO_NOTES:
                part.annotate(copy, **node.notes._asdict())
        return part

    def _repr_html_(self) -> str:
        return study_figure(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # A long line is nested too deep for pickle to follow.
        return Study.loads, (self.dumps(),)
