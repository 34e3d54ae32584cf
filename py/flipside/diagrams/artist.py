"""What a game provides for its diagrams."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from flipside.core.contract import View
from flipside.diagrams.svg import label, panel
from flipside.manifests import MANIFESTS, load
from flipside.markup import Child

ViewT = TypeVar("ViewT", bound=View)


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Drawing(NamedTuple):
    width: int
    height: int
    shapes: Child
    spots: Mapping[str, Area]
    """Where an arrow or a ring may go, by the table's own names in lower case."""


class Artist(ABC, Generic[ViewT]):
    spot_pattern: str
    """Matches the name of every spot, in any position."""

    @abstractmethod
    def draw(self, view: ViewT, names: Sequence[str]) -> Drawing: ...

    @abstractmethod
    def describe(self, view: ViewT, names: Sequence[str]) -> list[str]:
        """All that the drawing shows, in sentences, but for whose move it is."""

    def spot_name(self, spot: str, names: Sequence[str]) -> str:
        """A spot, in a player's words."""
        return spot


class TextArtist(Artist[View]):
    """For a game with no artist of its own: the view as it prints."""

    spot_pattern = "[0-9a-z:]{1,12}"

    def draw(self, view: View, names: Sequence[str]) -> Drawing:
        lines = self.describe(view, names)
        width, height = 32 + 10 * max(map(len, lines)), 28 + 22 * len(lines)
        typed = [
            label(16, 30 + 22 * row, line, 16, "#23262e", "start", font_family="monospace")
            for row, line in enumerate(lines)
        ]
        return Drawing(width, height, [panel(0, 0, width, height, "#f5efe3", 12), typed], {})

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        return str(view).splitlines()


def artist_for(game: str) -> Artist[Any]:
    return load(MANIFESTS[game].artist) or TextArtist()
