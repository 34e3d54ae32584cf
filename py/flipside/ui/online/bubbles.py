"""Reactions, and news that is no move, shown over the table for a few seconds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from flipside.core.language import N_, _
from flipside.markup import Child, Node, h
from flipside.online.status import GamePhase, GameStatus
from flipside.ui.kit.widgets import button
from flipside.ui.online.followed import FollowedGame
from flipside.ui.online.news import refusal_words
from flipside.ui.shell.app import App
from flipside.ui.shell.dialog import Dialog

SECONDS = 5
REACTION_WORDS = {
    "hello": N_("Hello!"),
    "nice": N_("Nice move!"),
    "oops": N_("Oops!"),
    "wow": N_("Wow!"),
    "thanks": N_("Thanks!"),
    "good-game": N_("Good game!"),
}


class Bubbles:
    """Each speaker has one at most, however much they send."""

    def __init__(self, app: App, followed: FollowedGame) -> None:
        self._app, self._followed = app, followed
        self._shown: dict[int | None, Node] = {}
        self._numbers = count()
        self._status, self._moves = followed.status, followed.saved.match.move_count

    def follow(self, names: Sequence[str]) -> None:
        before, now = self._status, self._followed.status
        moves = self._followed.saved.match.move_count
        # To a watcher who has just come, nothing is news.
        if before.has_heard_host:
            for seat, reaction in now.reactions.items():
                if reaction != before.reactions.get(seat):
                    words = _(REACTION_WORDS[reaction[1]])
                    self._show(seat, h("bdi", names[seat]), " ", h("b", words))
            if moves < self._moves and not now.dispute:
                self._show(None, _("Move taken back."))
            for words in _news(before, now, names):
                self._show(None, words)
        self._status, self._moves = now, moves

    def _show(self, speaker: int | None, *content: Child) -> None:
        bubble = self._shown[speaker] = h("p.bubble", content, key=next(self._numbers))

        def fade() -> None:
            if self._shown.get(speaker) is bubble:
                del self._shown[speaker]

        self._app.later(SECONDS, fade)

    def draw(self) -> Node:
        return h("div.bubbles", self._shown.values(), aria_live="polite")


def _news(before: GameStatus, now: GameStatus, names: Sequence[str]) -> Iterator[str]:
    yield from (
        each for each in refusal_words(now, names) if each not in refusal_words(before, names)
    )
    if before.phase is now.phase is GamePhase.PLAYING:
        for seat, name in enumerate(names):
            if now.seats[seat].level and not before.seats[seat].level and seat != now.seat:
                yield _("A computer now plays for {name}.", name=name)


class ReactionDialog(Dialog):
    is_modal = False

    def __init__(self, app: App, react: Callable[[str], None]) -> None:
        self._app, self._react = app, react

    @property
    def title(self) -> str:
        return _("Say something")

    def draw(self) -> Child:
        choices = REACTION_WORDS.items()
        return h("div.reactions", (button(_(w), partial(self._pick, kind)) for kind, w in choices))

    def _pick(self, kind: str) -> None:
        self._app.close_dialog()
        self._react(kind)
