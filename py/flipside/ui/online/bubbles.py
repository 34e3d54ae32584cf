"""Reactions, and news that is no move, shown over the table for a few seconds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from flipside.core.language import N_, _
from flipside.online.message import Verb
from flipside.online.standing import Standing
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.widgets import button
from flipside.ui.online.game import OnlineGame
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

    def __init__(self, app: App, game: OnlineGame) -> None:
        self._app, self._game = app, game
        self._shown: dict[int | None, Node] = {}
        self._numbers = count()
        self._standing = game.room.standing

    def follow(self, names: Sequence[str]) -> None:
        for seat, kind in self._game.take_reactions():
            self._show(seat, h("bdi", names[seat]), " ", h("b", _(REACTION_WORDS[kind])))
        before, self._standing = self._standing, self._game.room.standing
        for words in self._news(before, self._standing, names):
            self._show(None, words)

    def _news(self, before: Standing, now: Standing, names: Sequence[str]) -> Iterator[str]:
        own = self._game.player.seat
        refused = {(motion.act, seat) for motion in before.motions for seat in motion.declined}
        for motion in now.motions:
            for seat in motion.declined:
                if own in motion.agreed and (motion.act, seat) not in refused:
                    yield _("{name} said no.", name=names[seat])
        for entry in now.agreements:
            if entry not in before.agreements and entry.act.verb == Verb.TAKE_BACK:
                yield _("Move taken back.")
        for seat, name in enumerate(names):
            is_new = now.level_of(seat) and not before.level_of(seat) and not before.is_halted
            if is_new and seat != own and not now.is_over and before.has_begun:
                yield _("A computer now plays for {name}.", name=name)

    def _show(self, speaker: int | None, *content: Child) -> None:
        bubble = self._shown[speaker] = h("p.bubble", content, key=next(self._numbers))

        def fade() -> None:
            if self._shown.get(speaker) is bubble:
                del self._shown[speaker]

        self._app.later(SECONDS, fade)

    def draw(self) -> Node:
        return h("div.bubbles", self._shown.values(), aria_live="polite")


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
