"""Browsers may clear a site's storage. A player who has games to lose is told so, once."""

from flipside.core.language import _
from flipside.ui.kit.markup import Handler, Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.saves.library import Library
from flipside.ui.saves.store import PREFIX
from flipside.ui.shell.host import Host

NOTICES_KEY = f"{PREFIX}notices"
NOTICES_VERSION = 1
MOVES_WORTH_KEEPING = 30
"""About one whole game."""


class Safekeeping:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._has_asked = False
        self.is_showing = False

    def ask_browser(self) -> None:
        """Only once: some browsers put the question to the player."""
        if not self._has_asked:
            self._has_asked = True
            self._host.keep_storage()

    def has_told(self, library: Library) -> bool:
        return bool(library.storage.read(NOTICES_KEY).get("clearing"))

    def consider(self, library: Library, may_be_cleared: bool) -> None:
        if not may_be_cleared or library.storage.problem or self.has_told(library):
            return
        saves = (save for save in library.listing().saves if not save.deleted)
        if sum(save.summary.move_count for save in saves) >= MOVES_WORTH_KEEPING:
            self.is_showing = True
            library.storage.change(
                NOTICES_KEY, NOTICES_VERSION, lambda told: told | {"clearing": True}
            )

    def dismiss(self) -> None:
        self.is_showing = False

    def draw(self, export: Handler) -> Node | None:
        if not self.is_showing:
            return None

        def and_dismiss(action: Handler) -> Handler:
            def act() -> None:
                action()
                self.dismiss()

            return act

        return h(
            "aside.toast.advice",
            h(
                "p",
                _("This browser may clear your games if you stay away for long."),
                role="status",
            ),
            icon_button("close", _("Dismiss"), self.dismiss),
            h(
                "div.actions",
                button(_("Save a backup"), and_dismiss(export), kind="primary"),
                self._host.can_install and button(_("Install"), and_dismiss(self._host.install)),
            ),
            aria_label=_("Save a backup"),
        )
