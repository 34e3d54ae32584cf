"""Chooses seats, names, levels and options for a new game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from flipside.ai.opponent import LEVELS
from flipside.core.match import Match
from flipside.core.registry import find_game
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, choice, switch
from flipside.ui.play.seats import DEFAULT_LEVEL, is_computer, names_of
from flipside.ui.saves.save import FRIEND, HUMAN
from flipside.ui.shell.dialog import Dialog

if TYPE_CHECKING:
    from flipside.ui.shell.app import App

SEAT_KINDS = {
    HUMAN: "Person here",
    FRIEND: "Friend by link",
    **{level: f"Computer: {level}" for level in LEVELS},
}
MOST_NAME_LETTERS = 24


class SetupDialog(Dialog):
    def __init__(self, app: App, game: str) -> None:
        self._app = app
        self._game = find_game(game)
        self.title = f"New game of {self._game.title}"
        most = self._game.players[-1]
        self._players = min(max(2, self._game.players[0]), most)
        self._seats = [HUMAN] + [DEFAULT_LEVEL] * (most - 1)
        self._names = [app.settings.name] + [""] * (most - 1)
        self._options: set[str] = set()

    @property
    def seats(self) -> list[str]:
        return self._seats[: self._players]

    def draw(self) -> Child:
        counts = {str(count): str(count) if count > 1 else "Solo" for count in self._game.players}
        return h(
            "div.stack",
            len(counts) > 1 and choice("Players", counts, str(self._players), self._set_players),
            h("div.seats", map(self._draw_seat, range(self._players))),
            FRIEND in self.seats and h("p.small", self._link_advice()),
            self._draw_options(),
            h("div.actions.sticky", button("Start", self._start, kind="primary")),
            data_theme_of=self._game.id,
        )

    def _draw_seat(self, seat: int) -> Node:
        roles, kind = self._game.seat_names, self._seats[seat]
        label = roles[seat] if roles else f"Seat {seat + 1}"
        return h(
            "div.seat",
            h("b", label),
            h(
                "select",
                (
                    h("option", t, value=value, selected=value == kind)
                    for value, t in SEAT_KINDS.items()
                ),
                aria_label=f"{label} is played by",
                on_input=partial(self._seats.__setitem__, seat),
            ),
            not is_computer(kind)
            and h(
                "input",
                type="text",
                value=self._names[seat],
                placeholder=names_of(self.seats, (), roles)[seat],
                maxlength=MOST_NAME_LETTERS,
                autocomplete="off",
                aria_label=f"{label}’s name",
                on_input=partial(self._names.__setitem__, seat),
            ),
        )

    def _draw_options(self) -> Child:
        every = {option.id for option in self._game.options}
        all_on = self._options == every
        return (
            [
                switch(o.title, o.id in self._options, partial(self._toggle, {o.id}), o.effect)
                for o in self._game.options
            ],
            self._game.all_options_name
            and switch(
                self._game.all_options_name,
                all_on,
                partial(self._toggle, every if all_on else every - self._options),
                "All of the options above",
            ),
        )

    def _link_advice(self) -> str:
        advice = "After each of your moves, you send a link. Your friend answers with another."
        trust = " A link holds the whole deal, so card games are played on trust."
        return advice + trust * self._game.has_chance

    def _set_players(self, count: str) -> None:
        self._players = int(count)

    def _toggle(self, options: set[str]) -> None:
        self._options ^= options

    def _start(self) -> None:
        seats = self.seats
        if FRIEND in seats and HUMAN not in seats:
            self._app.alert("A game by link needs a person here too, to send the links.")
            return
        names = [
            "" if is_computer(seat) else name.strip()
            for seat, name in zip(seats, self._names, strict=False)
        ]
        try:
            match = Match(
                self._game.id, len(seats), self._options, names=names if any(names) else ()
            )
        except ValueError as error:
            self._app.alert(str(error))
            return
        if seats[0] == HUMAN and names[0] != self._app.settings.name:
            self._app.change_setting("name", names[0])
        self._app.go({"save": self._app.library.create(match, tuple(seats)).id})
