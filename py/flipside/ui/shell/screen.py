"""What the shell needs of a screen."""

from abc import ABC, abstractmethod

from flipside.markup import Node


class Screen(ABC):
    game: str | None = None
    """The game whose colours its dialogs take."""
    is_an_alert = False
    """Whether the screen holds the page's one `role=alert` itself."""
    is_a_stand_in = False
    """Whether it only waits for another, which is then to show what was said meanwhile."""

    @property
    def title(self) -> str:
        return ""

    @abstractmethod
    def draw(self) -> Node:
        """A `main` element."""

    def opened(self) -> None:
        """This has become the screen on show, so it may start timers and jobs."""
        return

    def refresh(self) -> None:
        """Another tab has saved something, or the date has changed."""
        return

    def put_down(self) -> None:
        """Store whatever is waiting to be: the screen or the page may go, or a backup be made."""
        return

    def record(self) -> str:
        """The game to offer if something goes wrong."""
        return ""

    def note_record_copied(self) -> None:
        return
