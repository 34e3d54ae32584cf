"""The screen that receives a `#record=` link. It shows nothing that any seat may not know."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from flipside.core.link import decode
from flipside.core.words import counted
from flipside.manifests import MANIFESTS
from flipside.ui.dialogs.share import ON_TRUST, name_field
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button, page_header
from flipside.ui.library.summaries import thumbnail
from flipside.ui.play.frame import result_words
from flipside.ui.play.seats import names_of
from flipside.ui.saves.arrival import Arrival
from flipside.ui.saves.save import PEOPLE
from flipside.ui.screens.play import resume
from flipside.ui.shell.screen import Screen

if TYPE_CHECKING:
    from flipside.ui.shell.app import App
    from flipside.ui.shell.route import Link


def open_incoming(app: App, link: Link) -> Screen:
    arrival = Arrival(app.library, decode(link["record"]))
    if arrival.link.challenge:
        return ChallengeScreen(app, arrival)
    if arrival.is_plain_answer and not arrival.link.match.game.has_secret_hands:
        # There is no hand to hide and nothing to point out, so there is nothing to ask.
        saved = {"save": arrival.accept(arrival.known_seats[0]).id}
        app.rename(saved)
        return resume(app, saved)
    return MoveScreen(app, arrival)


class InvitationScreen(Screen):
    """The game's cover, a headline, and how the game stands."""

    def __init__(self, app: App, arrival: Arrival) -> None:
        super().__init__(app)
        self.arrival, self.match = arrival, arrival.link.match
        self.title = self.match.game.title
        roles = self.match.game.seat_names or [f"Player {n + 1}" for n in range(self.match.players)]
        # Nobody is "You" until the reader has said who they are.
        self.names = tuple(
            given if given.strip() else roles[seat] if who in PEOPLE else level
            for seat, (who, level, given) in enumerate(
                zip(arrival.seats, names_of(arrival.seats), arrival.names, strict=True)
            )
        )
        sender = arrival.link.sender
        self.sender = (sender is not None and arrival.names[sender].strip()) or "A friend"

    def frame(self, headline: Child, *content: Child) -> Node:
        return h(
            "main.page.invitation",
            page_header(self.title),
            h(
                "section.box",
                thumbnail(self.match.game.id),
                h("div.stack", h("h2", headline), content),
            ),
            self.match.game.has_chance and h("p.small", ON_TRUST),
            data_theme_of=self.match.game.id,
        )

    def draw_scores(self) -> Node:
        rows = zip(self.names, self.match.state.scores, strict=True)
        return h(
            "ul.standings",
            (h("li", h("b", score), h("bdi", name)) for name, score in rows),
            aria_label=MANIFESTS[self.match.game.id].box().score_name,
        )


class MoveScreen(InvitationScreen):
    def __init__(self, app: App, arrival: Arrival) -> None:
        super().__init__(app, arrival)
        self._name = app.settings.name
        self.is_an_alert = bool(self._warning())

    def draw(self) -> Node:
        arrival, state = self.arrival, self.match.state
        standing = (
            result_words(state, self.names)
            if state.mover is None
            else (h("bdi", self.names[state.mover]), " to play")
        )
        warning = self._warning()
        return self.frame(
            self._headline(),
            h("p.small", standing, f" after {counted(self.match.move_count, 'move')}"),
            self.draw_scores(),
            warning and h("p.notice", warning, role="alert"),
            self._asks_name and name_field(self._name, partial(setattr, self, "_name")),
            h(
                "div.who",
                self._only_watches
                and button("Watch the game", self._watch, kind="primary", glyph="play"),
                map(self._draw_seat, arrival.likely_seats),
                role="group",
                aria_label="Who are you?",
            ),
        )

    @property
    def _only_watches(self) -> bool:
        arrival = self.arrival
        return not arrival.people or (self.match.state.mover is None and not arrival.known_seats)

    @property
    def _asks_name(self) -> bool:
        """Only on joining a game, in a seat that its sender left nameless."""
        arrival = self.arrival
        if arrival.standing != "new" or self._only_watches:
            return False
        seat = arrival.likely_seats[0]
        return seat != arrival.link.sender and not arrival.names[seat].strip()

    def _headline(self) -> Child:
        arrival = self.arrival
        if arrival.standing == "older":
            return "This is an old link"
        if arrival.standing == "rewritten":
            return "This link tells the game differently"
        if arrival.standing == "same" and arrival.link.sender in arrival.known_seats:
            return "This is the link that you sent"
        is_move = self.match.state.mover is not None and len(arrival.people) > 1
        sent = "a move" if is_move and self.match.move_count else "a game"
        return h("bdi", self.sender), f" sent you {sent}"

    def _warning(self) -> str:
        arrival = self.arrival
        if arrival.here and arrival.standing == "older":
            return (
                f"Your game has gone on to move {arrival.here.summary.move_count}. "
                "It stays as it is, and opens there."
            )
        if arrival.standing == "rewritten":
            return (
                f"It rewrites your game from move {arrival.shared_moves + 1}. If you open it, both "
                "versions are kept in your library."
            )
        if arrival.moves_for_reader:
            return "It includes moves for your seat that were not made on this device."
        return ""

    def _draw_seat(self, seat: int) -> Node:
        is_main = seat == self.arrival.likely_seats[0] and not self._only_watches
        is_sender = seat == self.arrival.link.sender
        return button(
            h("span", "I am ", h("bdi", self.names[seat]), is_sender and ", who sent this"),
            partial(self._sit, seat, is_main),
            kind="primary" if is_main else "" if not is_sender else "quiet",
            key=seat,
            data_handover=is_main,
        )

    def _sit(self, seat: int, is_main: bool) -> None:
        name = self._name.strip() if is_main and self._asks_name else ""
        if name:
            self.app.change_setting("name", name)
        self.app.keep_storage()
        self.app.go({"save": self.arrival.accept(seat, name).id}, replace=True)

    def _watch(self) -> None:
        self.app.go({"review": self.arrival.accept(None).id}, replace=True)


class ChallengeScreen(InvitationScreen):
    def draw(self) -> Node:
        link, state = self.arrival.link, self.match.state
        if self.match.players == 1:
            task = f"Can you beat {counted(state.scores[0], 'point')} with the same cards?"
        else:
            result = "won" if (link.sender or 0) in state.winners else "did not win"
            task = f"They {result}. Take their seat, with the same cards, and try to do better."
        return self.frame(
            (h("bdi", self.sender), " challenges you"),
            h("p", task),
            self.draw_scores(),
            bool(link.marks) and h("p.small", "Their game had help, such as a hint or an undo."),
            h("div.who", button("Play the same deal", self._play, kind="primary", glyph="play")),
        )

    def _play(self) -> None:
        self.app.go({"save": self.arrival.take_challenge().id}, replace=True)
