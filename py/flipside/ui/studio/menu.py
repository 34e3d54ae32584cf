"""What can be done with the study on show."""

from collections.abc import Callable
from functools import partial

from flipside.core.language import _, ngettext
from flipside.markup import Child, Node, h
from flipside.studies.redeal import OtherCard, draws, redeal
from flipside.ui.kit.widgets import Action, button
from flipside.ui.shell.dialog import Dialog, Sheet
from flipside.ui.studio.author_tools import AuthorTools
from flipside.ui.studio.board import StudyBoard
from flipside.ui.studio.picture import DiagramDialog
from flipside.ui.studio.play_on import PlayOnDialog
from flipside.ui.studio.publishing import ShareStudy, embed_study
from flipside.ui.studio.puzzle_maker import PuzzleMaker
from flipside.ui.studio.saver import StudySaver
from flipside.ui.studio.what_if import WhatIfDialog


class StudyMenu:
    def __init__(self, board: StudyBoard, saver: StudySaver, author_tools: AuthorTools) -> None:
        self._app, self._board = board.app, board
        self._saver, self._author_tools = saver, author_tools

    def readers_actions(self) -> list[Action]:
        study = self._board.study
        if len(self._board.stage.sight.allowed_seats) == 1 or not study.game.has_chance:
            return []
        return [
            self._opening("eye", _("Whose view"), lambda: Sheet(_("Whose view"), self._draw_views))
        ]

    def authors_actions(self) -> list[Action]:
        app, board, saver, author_tools = self._app, self._board, self._saver, self._author_tools
        study, stop = board.study, board.stop
        embed = partial(embed_study, board, saver)
        share = self._opening("share", _("Share"), lambda: ShareStudy(board, saver, author_tools))
        new_board = Action("plus", _("New board"), self._choose_players)
        if board.keeps_secrets:
            diagram = self._opening("picture", _("Diagram"), lambda: DiagramDialog(board))
            return [share, diagram, new_board, *self.readers_actions()]
        actions = [
            share,
            Action("embed", _("Embed"), embed),
            self._opening(
                "picture", _("Diagram"), lambda: DiagramDialog(board, partial(embed, "picture"))
            ),
        ]
        if stop.state.mover is not None:
            play_on = partial(PlayOnDialog, app, study.match_at(stop), board.names())
            actions += [
                self._opening(
                    "puzzle", _("Make a puzzle"), lambda: PuzzleMaker(board, author_tools)
                ),
                self._opening("play", _("Play from here"), play_on),
            ]
        if cards := draws(study, stop, board.names()):
            actions.append(
                self._opening(
                    "again", _("Another card"), lambda: WhatIfDialog(app.taps, cards, self._redeal)
                )
            )
        if position := stop.state.position_text():
            edit = {"analyse": study.game.id, "view": "edit", "position": position}
            actions.append(Action("pencil", _("Set up a position"), partial(app.go, edit)))
        actions += [
            Action(
                "library", _("Rename") if saver.is_in_library else _("Save as a study"), self._name
            ),
            new_board,
        ]
        return actions + self.readers_actions()

    def _opening(self, glyph: str, label: str, dialog: Callable[[], Dialog]) -> Action:
        return Action(glyph, label, lambda: self._app.open_dialog(dialog()))

    def _name(self) -> None:
        def draw() -> Child:
            return (
                h("label.field", _("Title"), self._author_tools.title_input()),
                h("p.small", _("It is in your library, and is saved as you edit.")),
                button(_("Done"), self._app.close_dialog, kind="primary"),
            )

        self._saver.save()
        self._app.open_dialog(Sheet(_("Study"), draw))

    def _choose_players(self) -> None:
        counts = self._board.study.game.players
        if len(counts) == 1:
            self._start_afresh(counts[0])
            return
        buttons = [
            button(ngettext("{n} player", "{n} players", count), partial(self._start_afresh, count))
            for count in counts
        ]
        self._app.open_dialog(Sheet(_("New board"), lambda: h("div.menu", buttons)))

    def _start_afresh(self, players: int) -> None:
        setup = self._board.study.setup
        self._app.go(
            {"analyse": setup.game, "players": str(players), "options": ",".join(setup.options)}
        )

    def _redeal(self, card: OtherCard) -> None:
        board = self._board
        board.go(redeal(board.study, board.stop, card))
        self._saver.moves_changed()
        self._app.close_dialog()

    def _draw_views(self) -> Node:
        def pin(seat: int | None) -> None:
            self._board.pin(seat)
            self._app.close_dialog()

        seats = [(None, _("Whoever moves")), *enumerate(self._board.names())]
        buttons = (
            button(name, partial(pin, seat), glyph="check" if seat == self._board.seat else None)
            for seat, name in seats
        )
        return h("div.menu", buttons)
