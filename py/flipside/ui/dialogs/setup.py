"""Chooses seats, names, rivals and options for a new game."""

from functools import partial

from flipside.ai.scale import ratings
from flipside.core.errors import Refusal
from flipside.core.language import _, pgettext
from flipside.core.match import Match
from flipside.core.starting import find_game
from flipside.core.words import sentences
from flipside.markup import Child, Node, h
from flipside.ui.dialogs.clock_choice import clock_choice
from flipside.ui.dialogs.friend import what_relays_see
from flipside.ui.dialogs.portraits import portrait, rival_choices, rival_words
from flipside.ui.kit.widgets import button, choice, switch
from flipside.ui.players.people import (
    FRIEND,
    HUMAN,
    ONLINE,
    PEOPLE,
    check_distinct,
    check_online_seats,
    is_computer,
    lone_seat,
    names_of,
    seats_here,
)
from flipside.ui.players.rivals import MATCHED, ladder, rating_of, rung_of
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog
from flipside.ui.storage.usual import Usual, remember_setup, usual_setup

MOST_NAME_LETTERS = 24
NAMED_HERE = (HUMAN, FRIEND)
NONE = "none"


class SetupDialog(Dialog):
    def __init__(self, app: App, game: str) -> None:
        self._app = app
        self._game = find_game(game)
        most = self._game.players[-1]
        seats, options, names = usual_setup(app.storage, game)
        self._players = len(seats)
        self._seats = [who if who in (*PEOPLE, MATCHED) else rung_of(game, who) for who in seats]
        self._seats += [MATCHED] * (most - len(seats))
        self._typed: dict[int, str] = {}
        self._last_names = {
            s: name for s, name in enumerate(names) if name and s != lone_seat(seats)
        }
        self._options, self._clock = set(options), ""
        self._head_start, self._favoured = NONE, str(lone_seat(seats) or 0)
        [self._matched] = app.library.seated(game, [MATCHED])

    @property
    def title(self) -> str:
        return _("New game of {game}", game=self._game.title)

    @property
    def seats(self) -> list[str]:
        seats = self._seats[: self._players]
        return list(map(self._as_level, seats)) if ONLINE in seats else seats

    @property
    def names(self) -> list[str]:
        """The remembered name is the owner's, so it goes to the first seat that is here."""
        given = dict.fromkeys(seats_here(self.seats)[:1], self._app.settings.name)
        given |= self._last_names | self._typed
        return [given.get(s, "") if who in NAMED_HERE else "" for s, who in enumerate(self.seats)]

    def draw(self) -> Child:
        counts = {str(n): str(n) if n > 1 else _("Solo") for n in self._game.players}
        return h(
            "div.stack",
            len(counts) > 1 and choice(_("Players"), counts, str(self._players), self._set_players),
            h("div.seats", map(self._draw_seat, range(self._players))),
            FRIEND in self.seats and h("p.small", self._link_advice()),
            ONLINE in self.seats and clock_choice(self._clock, partial(setattr, self, "_clock")),
            ONLINE in self.seats and h("p.small", what_relays_see()),
            MATCHED in self.seats
            and h(
                "p.small", _("A matched rival gets stronger as you win, and gentler as you lose.")
            ),
            self._draw_options(),
            self._draw_head_start() if self._game.head_starts else None,
            h("div.actions.sticky", button(_("Start"), self._start, kind="primary")),
            data_theme_of=self._game.id,
        )

    def _draw_seat(self, seat: int) -> Node:
        label, who, kinds = self._seat_title(seat), self.seats[seat], self._kinds()
        return h(
            "div.seat",
            h("b", label),
            h(
                "select",
                (h("option", kinds[kind], value=kind, selected=kind == who) for kind in kinds),
                aria_label=_("{seat} is played by", seat=label),
                on_input=partial(self._set_seat, seat),
            ),
            is_computer(who) and portrait(self._game.id, self._matched if who == MATCHED else who),
            who in NAMED_HERE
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

    def _kinds(self) -> dict[str, str]:
        game = self._game.id
        kinds = {HUMAN: _("Person here"), FRIEND: _("Friend by link")}
        if self._app.host.relays and self._app.embed is None:
            kinds[ONLINE] = _("Friend online")
            # A link cannot hide the deal.
            if self._game.has_chance and FRIEND not in self.seats:
                del kinds[FRIEND]
        own = self._app.library.rating(game)
        kinds[MATCHED] = _("Matched: {rival}", rival=rival_words(game, self._matched, own))
        kinds |= rival_choices(game, ladder(game), own)
        if ONLINE in self.seats:
            return {who: words for who, words in kinds.items() if who == self._as_level(who)}
        return kinds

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

    def _draw_head_start(self) -> Child:
        starts, chosen = dict(enumerate(self._game.head_starts)), self._head_start
        sizes = {NONE: pgettext("head start", "None")}
        sizes |= {str(size): _(start.title) for size, start in starts.items()}
        seats = {str(seat): self._seat_title(seat) for seat in range(self._players)}
        return (
            choice(_("Head start"), sizes, chosen, partial(setattr, self, "_head_start")),
            chosen != NONE
            and (
                choice(
                    _("Who gets it"), seats, self._favoured, partial(setattr, self, "_favoured")
                ),
                h(
                    "p.small",
                    sentences(
                        [_(starts[int(chosen)].effect), _("A game with a head start is not rated.")]
                    ),
                ),
            ),
        )

    def _seat_title(self, seat: int) -> str:
        roles = self._game.seat_titles
        return roles[seat] if roles else _("Seat {number}", number=seat + 1)

    @property
    def _position(self) -> str | None:
        if self._head_start == NONE:
            return None
        return self._game.head_starts[int(self._head_start)].positions[int(self._favoured)]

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
        self._last_names.pop(seat, None)
        self._seats[seat] = who

    def _toggle(self, options: set[str]) -> None:
        self._options ^= options

    def _start(self) -> None:
        seats, names = self.seats, [name.strip() for name in self.names]
        here = seats_here(seats)
        if FRIEND in seats and not here:
            raise Refusal(_("A game by link needs a person here too, to send the links."))
        if ONLINE in seats:
            check_online_seats(seats)
        check_distinct(names)
        if len(here) == 1 and here[0] in self._typed:
            self._app.change_setting("name", names[here[0]])
        game, options = self._game.id, tuple(sorted(self._options))
        if ONLINE in seats:
            link = {"game": game, "seats": ",".join(seats), "options": ",".join(options)}
            terms = {"position": self._position, "clock": self._clock}
            self._app.go(link | {name: value for name, value in terms.items() if value})
            return
        usual = Usual(tuple(seats), options, tuple(names) if any(names) else ())
        remember_setup(self._app.storage, game, usual, self._app.host.now())
        match = Match(game, len(seats), options, names=usual.names, position=self._position)
        self._app.go({"save": self._app.library.start(match, seats).id})

    def _as_level(self, who: str) -> str:
        """An online table seats the four levels alone, since every device must play them alike."""
        if not is_computer(who):
            return who
        levels = ratings(self._game.id)
        rating = rating_of(self._game.id, self._matched if who == MATCHED else who)
        return min(levels, key=lambda level: abs(levels[level] - rating))
