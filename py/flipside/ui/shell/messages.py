"""What the page tells the player outside any screen: alerts, speech, and that saving fails."""

from collections.abc import Callable
from itertools import count

from flipside.core.language import N_, _
from flipside.markup import Handler, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.shell.taps import Taps
from flipside.ui.storage.collection import Database, Obstacle

ALERT_SECONDS = 7
LETTERS_A_SECOND = 20
NOT_SAVING: dict[Obstacle, str] = {
    "full": N_("This browser’s storage is full, so what you do is not being saved."),
    "blocked": N_("This browser does not let the page store anything, so nothing is being saved."),
    "newer": N_("A newer Flipside has been used here, so this is not being saved. Reload."),
}


class Messages:
    def __init__(self, later: Callable[[float, Callable[[], None]], None]) -> None:
        self._later = later
        # Each message is a new element, so that the same words are spoken again.
        self._keys = count()
        self._alert: Node | None = None
        self._speech: Node | None = None
        self._dismissed_failure: int | None = None

    def alert(self, words: str) -> None:
        shown = self._alert = h("p.toast", words, key=next(self._keys))
        seconds = ALERT_SECONDS + len(words) / LETTERS_A_SECOND
        self._later(seconds, lambda: self.calm() if self._alert is shown else None)

    def say(self, words: str) -> None:
        self._speech = h("p", words, key=next(self._keys))

    def calm(self) -> None:
        self._alert = None

    def hush(self) -> None:
        """Take away all that was said: it may name a card that the next player must not see."""
        self._alert = self._speech = None

    def remind(self) -> None:
        """Whoever leaves a screen is told again of anything that is still not saved."""
        self._dismissed_failure = None

    def draw(self, storage: Database, export: Handler, taps: Taps, *, is_the_alert: bool) -> Node:
        role = "alert" if is_the_alert else None
        return h(
            "div.messages",
            h("div.alerts", self._draw_not_saving(storage, export, taps), self._alert, role=role),
            h("div.unseen", self._speech, aria_live="polite"),
        )

    def _draw_not_saving(self, storage: Database, export: Handler, taps: Taps) -> Node | None:
        if storage.problem is None or storage.failures == self._dismissed_failure:
            return None

        def dismiss() -> None:
            self._dismissed_failure = storage.failures
            taps.page_changed()

        return h(
            "div.toast.lasting",
            h("p", _(NOT_SAVING[storage.problem])),
            button(_("Export"), export),
            icon_button("close", _("Dismiss"), dismiss),
        )
