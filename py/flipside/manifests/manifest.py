"""All that a game brings, in one place. Each method imports its part, so none loads early."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flipside.ai.player import Player
    from flipside.coach.tutor import Tutor
    from flipside.core.contract import Game
    from flipside.diagrams.artist import Artist
    from flipside.studies.proof import Prover
    from flipside.studies.redeal import Redealer
    from flipside.ui.kit.markup import Child, Node
    from flipside.ui.tables.contract import Box, Lesson, Rival, Table


class Manifest(ABC):
    id: str
    player: Callable[..., Player[Any]] | None = None
    """A method, for a game that has its own. The generic player knows only the rules."""
    tutor: Callable[..., Tutor[Any]] | None = None
    """A method, for a game whose hints give reasons."""
    artist: Callable[..., Artist[Any]] | None = None
    """A method, for a game whose diagrams are more than its printed view."""
    prover: Callable[..., Prover] | None = None
    """A method, for a game in which an author's puzzle can be proved."""
    redealer: Callable[..., Redealer] | None = None
    """A method, for a game that has words for the other cards that might have come."""

    @abstractmethod
    def game(self) -> Game: ...

    @abstractmethod
    def box(self) -> Box:
        """The cover and facts on the home screen."""

    @abstractmethod
    def table(self) -> type[Table[Any]]: ...

    @abstractmethod
    def lesson(self) -> Lesson: ...

    @abstractmethod
    def rules(self) -> Child:
        """The illustrated rules. The build draws them, as it does the two kinds of artwork."""

    def rivals(self) -> Sequence[Rival]:
        """The characters whom the computer plays, weakest first."""
        return ()

    def symbols(self) -> Child:
        """Shapes for the page's shared sprite."""
        return None

    def backgrounds(self) -> Mapping[str, Node]:
        """A picture for each CSS selector."""
        return {}
