"""Games in and out: the backup, importing, and saves that did not open."""

from flipside.core.errors import Refusal
from flipside.core.language import _, ngettext
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import button
from flipside.ui.saves.importing import import_text
from flipside.ui.shell.app import App


class Transfer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._pasted = ""
        self._outcome: Node | None = None

    def draw(self, game_count: int) -> tuple[Node, Node]:
        return self._draw_backup(game_count), self._draw_import()

    def _draw_backup(self, game_count: int) -> Node:
        return h(
            "section.box.stack",
            h("h2", _("Back up")),
            h(
                "p",
                ngettext(
                    "This browser holds the only copy of your games, and may clear it. "
                    "One file keeps {n} game, your settings and your progress.",
                    "This browser holds the only copy of your games, and may clear it. "
                    "One file keeps {n} games, your settings and your progress.",
                    game_count,
                ),
            ),
            button(_("Export everything"), self._app.export_all, kind="primary", glyph="download"),
            key="backup",
        )

    def _draw_import(self) -> Node:
        return h(
            "section.box.stack",
            h("h2", _("Import")),
            h(
                "label.field",
                h("span.small", _("Paste a backup, a record or a link. Your own games all stay.")),
                h(
                    "textarea",
                    value=self._pasted,
                    rows=3,
                    spellcheck="false",
                    on_input=lambda text: setattr(self, "_pasted", text),
                ),
            ),
            self._outcome,
            h(
                "div.actions",
                button(_("Import text"), self._import_pasted),
                h(
                    "label.button.file-button",
                    icon("upload"),
                    _("Choose a file"),
                    h("input", type="file", on_file=lambda _name, content: self._import(content)),
                ),
            ),
            key="import",
        )

    def _import_pasted(self) -> None:
        # A second tap would find the box empty, and replace the report.
        self._app.taps.page_changed()
        if not self._pasted.strip():
            self._refuse(_("Paste something into the box first, or choose a file."))
        else:
            self._import(self._pasted)

    def _import(self, given: str | bytes) -> None:
        # It may hold a study.
        self._app.packs.need("studio", lambda: self._take_in(given))

    def _take_in(self, given: str | bytes) -> None:
        try:
            report = import_text(self._app.library, given)
        except Refusal as refusal:
            self._refuse(str(refusal))
            return
        if report.code:
            self._app.go({"record": report.code})
        else:
            self._outcome = h("p.notice", report.words(), classes=[report.is_good and "good"])
            self._app.messages.calm()
            self._app.say(report.words())
            self._app.keep_storage()
            self._app.storage_changed()
        if given == self._pasted and not report.fates["no room"]:
            self._pasted = ""

    def _refuse(self, why: str) -> None:
        # The alert fades, but a line number is needed for as long as the mending takes.
        self._outcome = h("p.notice", why)
        self._app.alert(why)
