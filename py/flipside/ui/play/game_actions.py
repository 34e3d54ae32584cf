"""What can be done with a game besides playing it. Not needed until the menu or the end."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from flipside.core.link import encode
from flipside.core.match import Match
from flipside.core.words import counted
from flipside.ui.dialogs.menu import MenuItem
from flipside.ui.kit.markup import Node
from flipside.ui.kit.widgets import button
from flipside.ui.play.log import latest_words
from flipside.ui.play.result import draw_result
from flipside.ui.saves.preferences import load_progress, save_progress
from flipside.ui.saves.save import FRIEND, HUMAN

if TYPE_CHECKING:
    from flipside.ui.play.game_screen import GameScreen
    from flipside.ui.shell.route import Link

WHY_NO_RECORD = {
    "undo": "an undo crossed a revealed card",
    "hint": "it had a hint or a look ahead",
    "branch": "it began from a given position",
    "imported": "it was imported",
}


class GameActions:
    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._app = screen.app
        self._saved = screen.saved
        self._match = screen.match

    def menu_items(self) -> list[MenuItem]:
        is_over = self._match.state.mover is None
        items = [
            MenuItem("again", "Rematch" if is_over else "New game", self._rematch),
            MenuItem("review", "Review" if is_over else "Replay", self._review),
        ]
        if self._app.embed is None:
            items += [
                MenuItem("share", "Share", self._share),
                MenuItem("embed", "Embed", self._embed),
            ]
        return items

    def full_link(self) -> Link:
        seats = ",".join(self._saved.seats)
        return {"record": encode(self._match), "view": "play", "seats": seats}

    def send_button(self) -> Node:
        return button("Send your move", self._share, kind="primary", glyph="share", data_focus=True)

    def record_daily(self) -> None:
        if self._saved.daily:
            progress = load_progress(self._app.host.store)
            progress.record_daily(
                self._saved.daily, self._match.game.id, self._match.state.scores[0]
            )
            save_progress(self._app.host.store, progress)

    def draw_result(self) -> Node:
        screen = self._screen
        return draw_result(
            self._match,
            screen.names,
            celebrate=screen.is_a_win,
            remarks=self._remarks(),
            actions=self._next_steps(),
            close=partial(setattr, screen, "shows_result", False),
        )

    def _next_steps(self) -> list[Node]:
        steps = [
            MenuItem(
                "again", "Rematch" if self._match.players > 1 else "Play again", self._rematch
            ),
            MenuItem("review", "Review", self._review),
        ]
        if self._saved.daily:
            steps.insert(
                0, MenuItem("daily", "Today’s three", partial(self._app.go, {"daily": ""}))
            )
        elif FRIEND in self._saved.seats:
            steps.insert(0, MenuItem("share", "Send the result", self._share))
        elif self._app.embed is None:
            steps.append(MenuItem("share", "Share", self._share))
        return [
            button(step.label, step.action, glyph=step.glyph, kind="" if index else "primary")
            for index, step in enumerate(steps)
        ]

    def _remarks(self) -> list[str]:
        saved, scores = self._saved, self._match.state.scores
        remarks = (
            latest_words(self._screen.playback, self._screen.names)[-1:] if len(scores) > 1 else []
        )
        if challenge := saved.challenge:
            theirs = counted(challenge.scores[challenge.seat], "point")
            ending = (
                ""
                if len(scores) == 1
                else " and won"
                if challenge.seat in challenge.winners
                else " and did not win"
            )
            remarks.append(
                f"With the same deal, {challenge.name or 'your friend'} scored {theirs}{ending}."
            )
        if reasons := [why for mark, why in WHY_NO_RECORD.items() if mark in saved.marks]:
            remarks.append(f"This game sets no record: {reasons[0]}.")
        elif saved.seats == (HUMAN,) and (best := self._screen.best_before) is not None:
            remarks.append("A new best!" if scores[0] > best else f"Your best is {best}.")
        return remarks

    def _rematch(self) -> None:
        old, seats = self._match, self._saved.seats
        # After a finished game, the next player starts.
        turn = old.state.mover is None
        seats, names = seats[turn:] + seats[:turn], old.names[turn:] + old.names[:turn]
        match = Match(old.game.id, old.players, old.options, names=names)
        self._app.go({"save": self._app.library.create(match, seats).id}, replace=True)

    def _review(self) -> None:
        self._app.go({"review": self._saved.id}, replace=True)

    def _share(self) -> None:
        from flipside.ui.dialogs.share import ShareDialog

        self._app.open_dialog(ShareDialog(self._app, self._saved))

    def _embed(self) -> None:
        self._screen.offer_embed(self._match, self._saved.seats)
