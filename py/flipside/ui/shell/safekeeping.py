"""Advice that waits for a screen with no game: storage is nearly full, or may be cleared."""

from flipside.core.language import _
from flipside.markup import Child, Handler, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.library.archive import NEARLY_FULL
from flipside.ui.library.games import GameLibrary
from flipside.ui.shell.host import Host
from flipside.ui.storage.player_data import PAIRING

TOLD_OF_CLEARING = "notices"
MOVES_WORTH_KEEPING = 30
"""About one whole game."""
WRITTEN_BETWEEN_MEASURES = 50_000
"""In characters. Measuring the store reads all of it."""


class Safekeeping:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._has_asked = False
        self._next_measure = 0
        self.advice = ""
        """What is on show: `room`, `clearing` or nothing."""

    def ask_browser(self) -> None:
        """Only once: some browsers put the question to the player."""
        if not self._has_asked:
            self._has_asked = True
            self._host.keep_storage()

    def has_work(self, library: GameLibrary) -> bool:
        storage = library.storage
        return storage.written >= self._next_measure or not storage.note(TOLD_OF_CLEARING)

    def consider(self, library: GameLibrary, may_be_cleared: bool) -> None:
        storage = library.storage
        if storage.problem:
            return
        if storage.written >= self._next_measure:
            self._next_measure = storage.written + WRITTEN_BETWEEN_MEASURES
            if storage.fullness() >= NEARLY_FULL:
                self.advice = "room"
                return
        if may_be_cleared and not storage.note(TOLD_OF_CLEARING):
            moves = sum(save.summary.move_count for save in library.saves() if not save.deleted)
            if moves >= MOVES_WORTH_KEEPING:
                self.advice = "" if storage.note(PAIRING) else "clearing"
                storage.set_note(TOLD_OF_CLEARING, "told")

    def dismiss(self) -> None:
        self.advice = ""

    def draw(self, export: Handler, make_room: Handler) -> Node | None:
        def and_dismiss(action: Handler) -> Handler:
            def act() -> None:
                action()
                self.dismiss()

            return act

        if self.advice == "room":
            way = button(_("Make room"), make_room, kind="primary")
            return self._draw_toast(
                _("This browser’s storage is nearly full."), _("Make room"), way
            )
        if not self.advice:
            return None
        can_pair = bool(self._host.relays)
        return self._draw_toast(
            _("This browser may clear your games if you stay away for long."),
            _("Save a backup"),
            can_pair and h("a.button.primary", _("Pair a device"), href="#devices"),
            button(_("Save a backup"), and_dismiss(export), kind="" if can_pair else "primary"),
            self._host.can_install and button(_("Install"), and_dismiss(self._host.install)),
        )

    def _draw_toast(self, words: str, label: str, *actions: Child) -> Node:
        return h(
            "aside.toast.advice",
            h("p", words, role="status"),
            icon_button("close", _("Dismiss"), self.dismiss),
            h("div.actions", actions),
            aria_label=label,
        )
