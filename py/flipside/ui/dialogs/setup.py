"""Chooses seats, names, levels and options for a new game."""

from functools import partial

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.match import Match
from flipside.core.registry import find_game
from flipside.core.words import sentences
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, choice, switch
from flipside.ui.saves.people import (
    DEFAULT_LEVEL,
    FRIEND,
    HUMAN,
    LEVEL_NAMES,
    check_distinct,
    is_computer,
    names_of,
    seats_here,
)
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog

MOST_NAME_LETTERS = 24


class SetupDialog(Dialog):
    def __init__(self, app: App, game: str) -> None:
        self._app = app
        self._game = find_game(game)
        most = self._game.players[-1]
        self._players = min(max(2, self._game.players[0]), most)
        self._seats = [HUMAN] + [DEFAULT_LEVEL] * (most - 1)
        self._typed: dict[int, str] = {}
        self._options: set[str] = set()

    @property
    def title(self) -> str:
        return _("New game of {game}", game=self._game.title)

    @property
    def seats(self) -> list[str]:
        return self._seats[: self._players]

    @property
    def names(self) -> list[str]:
        """The remembered name is the owner's, so it goes to the first seat that is here."""
        given = dict.fromkeys(seats_here(self.seats)[:1], self._app.settings.name) | self._typed
        return ["" if is_computer(who) else given.get(s, "") for s, who in enumerate(self.seats)]

    def draw(self) -> Child:
        counts = {str(n): str(n) if n > 1 else _("Solo") for n in self._game.players}
        return h(
            "div.stack",
            len(counts) > 1 and choice(_("Players"), counts, str(self._players), self._set_players),
            h("div.seats", map(self._draw_seat, range(self._players))),
            FRIEND in self.seats and h("p.small", self._link_advice()),
            self._draw_options(),
            h("div.actions.sticky", button(_("Start"), self._start, kind="primary")),
            data_theme_of=self._game.id,
        )

    def _draw_seat(self, seat: int) -> Node:
        roles, who = self._game.seat_titles, self._seats[seat]
        label = roles[seat] if roles else _("Seat {number}", number=seat + 1)
        kinds = {HUMAN: _("Person here"), FRIEND: _("Friend by link")}
        kinds |= {level: _("Computer: {level}", level=_(n)) for level, n in LEVEL_NAMES.items()}
        return h(
            "div.seat",
            h("b", label),
            h(
                "select",
                (h("option", kinds[kind], value=kind, selected=kind == who) for kind in kinds),
                aria_label=_("{seat} is played by", seat=label),
                on_input=partial(self._set_seat, seat),
            ),
            not is_computer(who)
            and h(
                "input",
                type="text",
                value=self.names[seat],
                placeholder=names_of(self._game.id, self.seats)[seat],
                maxlength=MOST_NAME_LETTERS,
                autocomplete="off",
                aria_label=_("{seat}’s name", seat=label),
                on_input=partial(self._typed.__setitem__, seat),
            ),
        )

    def _draw_options(self) -> Child:
        game, chosen = self._game, self._options
        every = {option.id for option in game.options}
        return (
            [
                switch(_(o.title), o.id in chosen, partial(self._toggle, {o.id}), _(o.effect))
                for o in game.options
            ],
            game.all_options_name
            and switch(
                _(game.all_options_name),
                chosen == every,
                partial(self._toggle, every - chosen or every),
                _("All of the options above"),
            ),
        )

    def _link_advice(self) -> str:
        advice = [_("After each of your moves, you send a link. Your friend answers with another.")]
        if self._game.has_chance:
            advice.append(_("A link holds the whole deal, so card games are played on trust."))
        return sentences(advice)

    def _set_players(self, count: str) -> None:
        self._players = int(count)

    def _set_seat(self, seat: int, who: str) -> None:
        # A name was typed for whoever sat here before.
        self._typed.pop(seat, None)
        self._seats[seat] = who

    def _toggle(self, options: set[str]) -> None:
        self._options ^= options

    def _start(self) -> None:
        seats, names = self.seats, [name.strip() for name in self.names]
        here = seats_here(seats)
        if FRIEND in seats and not here:
            raise Refusal(_("A game by link needs a person here too, to send the links."))
        check_distinct(names)
        match = Match(self._game.id, len(seats), self._options, names=names if any(names) else ())
        if len(here) == 1 and names[here[0]] != self._app.settings.name:
            self._app.change_setting("name", names[here[0]])
        self._app.go({"save": self._app.library.create(match, seats).id})
