"""What every screen has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from flipside.ui.kit.markup import Node

if TYPE_CHECKING:
    from flipside.core.match import Match
    from flipside.ui.shell.app import App


class Screen(ABC):
    title = ""
    is_an_alert = False
    """Whether the screen holds the page's one `role=alert` itself."""

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def draw(self) -> Node:
        """A `main` element."""

    def match_on_show(self) -> Match | None:
        """The game whose record to offer if something goes wrong."""
        return None

    def opened(self) -> None:
        """This has become the screen on show, so it may start timers and jobs."""
        return

    def storage_changed(self) -> None:
        """Another tab has saved something."""
        return
