"""Where a seat's next move comes from. Each turn has a source of its own."""

from collections.abc import Callable
from typing import Protocol

from flipside.ai.opponent import DEFAULT_SECONDS
from flipside.ai.scale import LEVELS
from flipside.core.contract import View
from flipside.core.language import _
from flipside.ui.players.rivals import rating_of
from flipside.ui.shell.app import App


class MoveSource(Protocol):
    @property
    def move(self) -> str | None:
        """Its move, once it has one for the table to make."""

    def waiting_words(self, name: str) -> str: ...


class PersonElsewhere:
    """Someone elsewhere: their move arrives in the saved game, by link or through a relay."""

    move = None

    def waiting_words(self, name: str) -> str:
        return _("Waiting for {name}", name=name)


class PersonHere:
    """The table itself takes their move."""

    move = None

    def waiting_words(self, name: str) -> str:
        return ""


class Computer:
    def __init__(
        self, app: App, view: View, who: str, seed: int, on_move: Callable[[], None]
    ) -> None:
        self.move: str | None = None

        def receive(move: str) -> None:
            self.move = move
            on_move()

        moves = view.moves()
        if len(moves) == 1:
            app.later(0, lambda: receive(moves[0]))
        else:
            strength = (
                {"level": who}
                if who in LEVELS
                else {"level": None, "rating": rating_of(view.game, who)}
            )
            asking = {"view": view, "seconds": DEFAULT_SECONDS, "seed": seed}
            app.thinker.ask(view.game, "move", receive, **strength, **asking)

    def waiting_words(self, name: str) -> str:
        return _("{name} is thinking…", name=name)
