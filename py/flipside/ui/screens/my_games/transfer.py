"""Games in and out: the backup, making room, and importing."""

from functools import partial

from flipside.core.errors import Refusal
from flipside.core.language import _, ngettext
from flipside.markup import Child, Node, h
from flipside.ui.dialogs.confirm import confirm
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import Action, button
from flipside.ui.library.archive import NEARLY_FULL, move_out, old_games
from flipside.ui.library.backup import export_games
from flipside.ui.library.importing import importing
from flipside.ui.library.report import ImportReport
from flipside.ui.screens.my_games.actions import make_change
from flipside.ui.screens.my_games.search import day_of
from flipside.ui.shell.app import App
from flipside.ui.shell.links import fragment_of
from flipside.ui.storage.player_data import PAIRING
from flipside.ui.storage.versions import key_of


class Transfer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._pasted = ""
        self._outcome: Node | None = None
        self._top: Child = None
        self._share_imported: float | None = None

    def refresh(self) -> None:
        self._top = None

    def draw(self) -> Child:
        self._top = self._top or (self._draw_room(), self._draw_backup())
        return self._top, self._draw_import()

    def _draw_backup(self) -> Node:
        game_count = sum(not save.deleted for save in self._app.library.saves())
        keys = _("It also holds the keys to your online seats. Whoever has it can play as you.")
        return h(
            "section.box.stack",
            h("h2", _("Back up")),
            h("p", _("One file keeps your games, your settings and your progress."))
            if self._app.storage.note(PAIRING)
            else h(
                "p",
                ngettext(
                    "This browser holds the only copy of your games, and may clear it. "
                    "One file keeps {n} game, your settings and your progress.",
                    "This browser holds the only copy of your games, and may clear it. "
                    "One file keeps {n} games, your settings and your progress.",
                    game_count,
                ),
            ),
            h("p.small", keys),
            button(_("Export everything"), self._app.export_all, kind="primary", glyph="download"),
            key="backup",
        )

    # Making room

    def _draw_room(self) -> Node | None:
        storage = self._app.storage
        fullness = storage.fullness()
        if fullness < NEARLY_FULL and storage.problem != "full":
            return None
        count = len(old_games(self._app.library))
        offer = ngettext(
            "Your {n} oldest game can move to a file. Your ratings and statistics stay.",
            "Your {n} oldest games can move to a file. Your ratings and statistics stay.",
            count,
        )
        return h(
            "section.box.stack",
            h("h2", _("Storage is {percent}% full", percent=min(int(fullness * 100), 100))),
            (h("p", offer), button(_("Move old games to a file"), self._move, glyph="download"))
            if count
            else h("p", _("Save a backup. Then delete and erase what you can spare.")),
            key="room",
        )

    def _move(self) -> None:
        app = self._app
        if not (saves := old_games(app.library)):
            return
        name = f"flipside-games-until-{day_of(saves[-1].summary.updated)}.json"
        keys = dict.fromkeys(key_of(save.summary.id) for save in saves)
        app.host.download(name, export_games(app.library, keys))
        # A page is never told whether a download arrived.
        consequence = _(
            "Check that you have the file {name}. Importing it brings these games back.", name=name
        )
        move = partial(make_change, app, partial(move_out, app.library, saves), _("Moved."))
        confirm(
            app,
            _("Take them off this browser?"),
            consequence,
            Action("check", _("I have the file"), move),
        )

    # Importing

    def _draw_import(self) -> Node:
        if self._share_imported is not None:
            title = _("Importing…")
            bar = h("progress", value=self._share_imported, aria_label=title)
            return h("section.box.stack", h("h2", title), bar, key="import")
        return h(
            "section.box.stack",
            h("h2", _("Import")),
            h(
                "label.field",
                h("span.small", _("Paste a backup, a record, a study or a link.")),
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

    def _take_in(self, given: str | bytes, *, undelete: bool = False) -> None:
        app, report, screen = self._app, ImportReport(), self._app.screen
        work = importing(app.library, given, report, undelete=undelete)

        def go_on() -> None:
            """To the end, even if the player goes elsewhere."""
            try:
                self._share_imported = next(work, None)
            except Refusal as refusal:
                self._refuse(str(refusal))
                return
            if self._share_imported is not None:
                app.host.later(0, app.background(go_on))
                return
            self._finish(report, given)
            if app.screen is not screen and report.fates:
                app.alert(report.words())

        go_on()

    def _finish(self, report: ImportReport, given: str | bytes) -> None:
        app = self._app
        if len(report.links) == 1 and not (report.fates or report.refusals):
            app.go(report.links[0])
            return
        self._outcome = self._draw_report(report, given)
        if given == self._pasted and report.is_whole:
            self._pasted = ""
        app.messages.calm()
        app.say(report.words())
        app.keep_storage()
        app.storage_changed()

    def _draw_report(self, report: ImportReport, given: str | bytes) -> Node:
        undelete = partial(self._take_in, given, undelete=True)
        # Each opens in a tab of its own, so that the others are still here.
        links = [
            h("a.button", _("Open link {n}", n=n), href=fragment_of(link), target="_blank")
            for n, link in enumerate(report.links, 1)
        ]
        more = [report.left_deleted and button(_("Bring back what I deleted"), undelete), *links]
        return h(
            "div.notice",
            h("p", report.words()),
            any(more) and h("div.actions", more),
            classes=[report.is_whole and not report.fates["damaged"] and "good"],
        )

    def _refuse(self, why: str) -> None:
        # The alert fades, but a line number is needed for as long as the mending takes.
        self._outcome = h("div.notice", h("p", why))
        self._app.alert(why)
