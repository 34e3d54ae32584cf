"""What every dialog has in common."""

from abc import ABC, abstractmethod

from flipside.ui.markup import Child, h


class Dialog(ABC):
    """The app supplies the frame, the heading and the way to close it."""

    title: str

    @abstractmethod
    def draw(self) -> Child: ...


class Notice(Dialog):
    """Something to read, and nothing more."""

    def __init__(self, title: str, *content: Child) -> None:
        self.title = title
        self._content = h("div.prose", content)

    def draw(self) -> Child:
        return self._content
