"""What every dialog has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from flipside.core.language import _
from flipside.markup import Child, Node, h
from flipside.ui.kit.widgets import icon_button


class Dialog(ABC):
    is_modal = True
    """A modal dialog makes the browser restyle every piece as it opens, and again as it closes.
    Any other closes when a tap or the keyboard goes elsewhere."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw(self) -> Child:
        """What goes under the heading."""

    def draw_sheet(self, game: str | None, messages: Node, close: Callable[[], None]) -> Child:
        def on_key(key: str) -> bool:
            if key == "Escape":
                close()
            return key == "Escape"

        sheet = h(
            "dialog.sheet",
            h(
                "header",
                h("h2", self.title, id="dialog-title"),
                icon_button("close", _("Close"), close),
            ),
            h("div.sheet-body", self.draw(), tabindex=0),
            # A modal dialog silences all that is outside it, so the messages move in with it.
            self.is_modal and messages,
            key=self,
            data_modal=self.is_modal,
            data_theme_of=game,
            aria_labelledby="dialog-title",
            # A phone's Back closes it.
            closedby="closerequest",
            on_close=close,
            # Only a modal dialog obeys Escape by itself.
            on_key=None if self.is_modal else on_key,
        )
        return sheet if self.is_modal else (messages, h("div.scrim", on_click=close), sheet)


class Sheet(Dialog):
    """A dialog that is only a title and a drawing."""

    def __init__(self, title: str, content: Callable[[], Child]) -> None:
        self._title, self._content = title, content

    @property
    def title(self) -> str:
        return self._title

    def draw(self) -> Child:
        return self._content()


class Notice(Sheet):
    """Something to read, and nothing more."""

    is_modal = False

    def draw(self) -> Child:
        return h("div.prose", super().draw())
