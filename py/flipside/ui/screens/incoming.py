"""The screen that receives a `#record=` link. It shows nothing that any seat may not know."""

from functools import partial

from flipside.core.language import _, ngettext
from flipside.core.link import Link
from flipside.markup import Child, Handler, Node, h
from flipside.ui.dialogs.share import ON_TRUST
from flipside.ui.kit.widgets import button, name_field, page_header
from flipside.ui.library.arrival import Arrival
from flipside.ui.play.status import result_words
from flipside.ui.players.marks import marks_on
from flipside.ui.players.people import seats_here
from flipside.ui.screens.game.opening import resume
from flipside.ui.screens.summaries import thumbnail
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen
from flipside.ui.tables.parts import box_of


def open_incoming(app: App, link: Link) -> Screen:
    arrival = Arrival(app.library, link, app.today)
    if link.challenge:
        return ChallengeScreen(app, arrival)
    if arrival.is_plain_answer:
        # This device knows its seat, and there is nothing to point out.
        id = arrival.accept().id
        app.rename({"save": id})
        return resume(app, id)
    return MoveScreen(app, arrival)


def _sender(arrival: Arrival) -> str:
    sender = arrival.link.sender
    return (sender is not None and arrival.given_names[sender].strip()) or _("A friend")


def _draw_invitation(arrival: Arrival, headline: str, lead: str, *content: Child) -> Node:
    """The game's cover, a headline, and how the game stands."""
    match = arrival.link.match
    box = box_of(match.game.id)
    rows = zip(arrival.names, box.tally(match.state.view(0)), strict=True)
    standings = h(
        "ul.standings",
        (h("li", h("b", tally), h("bdi", name)) for name, tally in rows),
        aria_label=_(box.tally_name),
    )
    return h(
        "main.page.invitation",
        page_header(box.title),
        h(
            "section.box",
            thumbnail(match.game.id),
            h("div.stack", h("h2", headline), h("p", lead), standings, content),
        ),
        match.game.has_chance and h("p.small", _(ON_TRUST)),
        data_theme_of=match.game.id,
    )


class MoveScreen(Screen):
    def __init__(self, app: App, arrival: Arrival) -> None:
        self._app, self._arrival, self._match = app, arrival, arrival.link.match
        self._name = app.settings.name
        self.is_an_alert = bool(self._warning())

    @property
    def title(self) -> str:
        return self._match.game.title

    def draw(self) -> Node:
        names, mover, warning = self._arrival.names, self._match.state.mover, self._warning()
        if mover is None or self._match.is_over:
            standing = result_words(self._match, names)
        else:
            number = self._match.move_count + 1
            standing = _("Move {number}: {name} to play", number=number, name=names[mover])
        return _draw_invitation(
            self._arrival,
            self._headline(),
            standing,
            warning and h("p.notice", warning, role="alert"),
            self._draw_opener() if self._arrival.known_seats else self._draw_question(),
        )

    def _draw_opener(self) -> Node:
        label = _("Carry on by link") if self._arrival.leaves_online_play else _("Open the game")
        return h(
            "div.who", button(label, partial(self._sit, []), kind="primary", data_handover=True)
        )

    def _draw_question(self) -> Child:
        arrival, names = self._arrival, self._arrival.names
        choices: list[tuple[str, Handler]] = [
            (_("I am {name}", name=names[seat]), partial(self._sit, [seat]))
            if seat != arrival.link.sender
            else (_("I am {name}, who sent this", name=names[seat]), partial(self._sit, [seat]))
            for seat in arrival.likely_seats
        ]
        if arrival.was_shared_screen:
            here = seats_here(arrival.seats)
            label = _("We are both here") if len(here) == 2 else _("We are all here")
            choices.insert(0, (label, partial(self._sit, here)))
        only_watches = self._match.is_over or not choices
        if only_watches:
            choices.insert(0, (_("Watch the game"), self._watch))
        buttons = (
            button(
                label,
                choose,
                kind="" if index else "primary",
                key=index,
                data_handover=not index and not only_watches,
            )
            for index, (label, choose) in enumerate(choices)
        )
        asks_name = not only_watches and any(map(self._is_nameless, arrival.likely_seats))
        return (
            asks_name and name_field(self._name, partial(setattr, self, "_name")),
            h("div.who", buttons, role="group", aria_label=_("Who are you?")),
        )

    def _is_nameless(self, seat: int) -> bool:
        return seat != self._arrival.link.sender and not self._arrival.given_names[seat].strip()

    def _headline(self) -> str:
        arrival = self._arrival
        if arrival.relation == "older":
            return _("This is an old link")
        if arrival.relation == "rewritten":
            return _("This link tells the game differently")
        if arrival.relation == "same" and arrival.link.sender in arrival.known_seats:
            return _("This is the link that you sent")
        if self._match.move_count and not self._match.is_over and len(arrival.likely_seats) > 1:
            return _("{name} sent you a move", name=_sender(arrival))
        return _("{name} sent you a game", name=_sender(arrival))

    def _warning(self) -> str:
        arrival = self._arrival
        if arrival.leaves_online_play:
            return _("You are playing this game online. If you open this link, it goes on by link.")
        if arrival.here and arrival.relation == "older":
            if arrival.here.summary.mover is None:
                return _("Your game has already ended, and its result stands.")
            return _(
                "Your game has gone on to move {number}. It stays as it is, and opens there.",
                number=arrival.here.summary.move_count,
            )
        if arrival.relation == "rewritten":
            return _(
                "It rewrites your game from move {number}. If you open it, both versions are kept "
                "in your library.",
                number=arrival.shared_moves + 1,
            )
        if arrival.moves_for_reader:
            return _("It includes moves for your seat that were not made on this device.")
        return ""

    def _sit(self, seats: list[int]) -> None:
        is_joining = len(seats) == 1 and self._is_nameless(seats[0]) and not self._match.is_over
        name = self._name.strip() if is_joining else ""
        game = self._arrival.accept(seats, name)
        if name:
            self._app.change_setting("name", name)
        self._app.keep_storage()
        self._app.go({"save": game.id}, replace=True)

    def _watch(self) -> None:
        self._app.go({"review": self._arrival.accept().id}, replace=True)


class ChallengeScreen(Screen):
    def __init__(self, app: App, arrival: Arrival) -> None:
        self._app, self._arrival, self._match = app, arrival, arrival.link.match

    @property
    def title(self) -> str:
        return self._match.game.title

    def draw(self) -> Node:
        seat = self._arrival.link.sender or 0
        if self._match.players == 1:
            task = ngettext(
                "Can you beat {n} point with the same cards?",
                "Can you beat {n} points with the same cards?",
                self._match.state.scores[0],
            )
        else:
            task = _("Take the same seat, with the same cards, and try to do better.")
        return _draw_invitation(
            self._arrival,
            _("{name} challenges you", name=_sender(self._arrival)),
            task,
            bool(marks_on(seat, self._arrival.marks))
            and h("p.small", _("That game had help, such as a hint or an undo.")),
            h("div.who", button(_("Play the same deal"), self._play, kind="primary", glyph="play")),
        )

    def _play(self) -> None:
        self._app.go({"save": self._arrival.take_challenge().id}, replace=True)
