"""A dialog that is only a title and a drawing."""

from collections.abc import Callable

from flipside.ui.kit.markup import Child
from flipside.ui.shell.dialog import Dialog


class Sheet(Dialog):
    def __init__(self, title: str, content: Callable[[], Child]) -> None:
        self._title, self._content = title, content

    @property
    def title(self) -> str:
        return self._title

    def draw(self) -> Child:
        return self._content()
