"""The base of every screen with a table: games, lessons, puzzles and reviews."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from flipside.core.contract import CHANCE, Event
from flipside.core.errors import IllegalMove
from flipside.core.words import YOU
from flipside.manifests import MANIFESTS
from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.play import frame
from flipside.ui.play.log import Log
from flipside.ui.play.playback import Playback
from flipside.ui.shell.screen import Screen
from flipside.ui.tables.contract import Scene

if TYPE_CHECKING:
    from flipside.core.match import Match
    from flipside.ui.dialogs.menu import MenuItem
    from flipside.ui.shell.app import App
    from flipside.ui.shell.dialog import Dialog
    from flipside.ui.shell.route import Link

# After the table changes under a finger, a second tap this soon is not a move.
DOUBLE_TAP_SECONDS = 0.35


class TableScreen(Screen):
    """Also the table's `Controls`."""

    def __init__(self, app: App, match: Match, names: tuple[str, ...], seat: int | None) -> None:
        super().__init__(app)
        self.names = names
        self.title = match.game.title
        self.table = MANIFESTS[match.game.id].table()(self)
        self.playback = Playback(app, match, self.table.pace, self._sound, self.at_rest)
        self.playback.seat = seat
        self.playback.jump()
        self.log = Log(self.table.picture)
        self.suggestion: str | None = None
        self.is_log_open = False
        self.typed = ""
        self._guards = 0
        self._view_of = Reused(type(match.state).view)
        self._details: Dialog | None = None

    @property
    def match(self) -> Match:
        return self.playback.match

    def match_on_show(self) -> Match:
        return self.match

    # What each kind of screen decides

    @abstractmethod
    def takes_move(self) -> bool:
        """Whether the match, as it really stands, is waiting for the person at the screen."""

    @abstractmethod
    def make_move(self, move: str) -> None:
        """Raises `IllegalMove`."""

    def at_rest(self) -> None:
        """Every event has had its time."""

    def status(self, scene: Scene[Any] | None) -> str:
        """The line that says what is going on, or what to do."""
        state = self.playback.state
        if scene and scene.can_move:
            name = self.names[scene.view.seat]
            prompt = self.table.prompt(scene)
            # Someone who has just been passed the device knows that it is their turn.
            is_clear = name == YOU or self.match.game.has_secret_hands
            return prompt if is_clear else f"{name}: {prompt}"
        if scene and (caption := self.table.caption(scene)):
            return caption
        if state.mover is None:
            return frame.result_words(state, self.names)
        mover = self._mover_on_show()
        if mover == CHANCE:
            return "Dealing"
        if self.names[mover] != YOU:
            return f"{self.names[mover]}’s turn"
        return "Your turn" if self.playback.is_at_rest else "Playing it out…"

    def note(self) -> str:
        """Words that stand in for the latest event, such as a hint."""
        return ""

    def tools(self) -> Child:
        """Buttons for the bar."""
        return None

    def menu_items(self) -> Sequence[MenuItem]:
        return ()

    def full_link(self) -> Link:
        """Where an embed leads, to carry on in the full page."""
        return {name: value for name, value in self.app.link.items() if name not in ("embed", "id")}

    def panel(self) -> Node | None:
        """What goes beneath the table, or beside it on a wide screen."""
        return None

    def cover(self) -> Node | None:
        """What lies over the table, or in its place while no seat's view is on show."""
        return None

    # The table's controls

    def commit(self, move: str) -> None:
        if self.is_awaiting:
            self._attempt(move)

    def refuse(self, why: str) -> None:
        self.app.alert(why)

    def say(self, words: str) -> None:
        self.app.say(words)

    def inform(self, title: str, *content: Child) -> None:
        from flipside.ui.shell.dialog import Notice

        self._details = Notice(title, content)
        self.app.open_dialog(self._details)

    # Input

    @property
    def can_move(self) -> bool:
        playback = self.playback
        in_view = playback.is_at_end and playback.seat == self.match.state.mover
        return in_view and self.takes_move()

    @property
    def is_awaiting(self) -> bool:
        return self.can_move and not self.is_guarded

    @property
    def is_guarded(self) -> bool:
        return self._guards > 0

    def guard_against_double_tap(self, seconds: float = DOUBLE_TAP_SECONDS) -> None:
        if self.app.link.get("speed") != "instant":
            self._guards += 1
            self.app.later(seconds, self._lift_guard)

    def _lift_guard(self) -> None:
        self._guards -= 1

    @property
    def can_skip(self) -> bool:
        return not (self.is_guarded or self.can_move or self.playback.is_at_rest)

    def skip(self) -> None:
        """Cut the animations short. A tap that does so may select, but not move unseen."""
        self.guard_against_double_tap()
        self.hurry()

    def hurry(self) -> None:
        self.playback.skip()

    def submit_typed(self) -> None:
        if not self.typed.strip():
            return
        if not self.can_move and not self.playback.is_at_rest:
            self.playback.skip()
        if not self.can_move:
            over = self.match.state.mover is None
            self.refuse("The game is over." if over else "It is not your move just now.")
        elif self._attempt(self.typed):
            self.typed = ""

    def on_key(self, key: str) -> bool:
        if key == "Escape":
            self.is_log_open = False
            self.table.cancel()
        return False

    def _attempt(self, move: str) -> bool:
        self.app.calm()
        try:
            self.make_move(move)
        except IllegalMove as error:
            self.refuse(str(error))
            return False
        self.guard_against_double_tap()
        return True

    def position_changed(self, match: Match) -> None:
        self.playback.load(match)
        self.table.cancel()
        self.suggestion = None

    def hide_hand(self) -> None:
        """Show no seat's view, and leave no trace of the last one."""
        self.playback.seat = None
        self.typed = ""
        self.app.hush()
        if self.app.dialog is self._details:
            self.app.close_dialog()

    def offer_embed(self, match: Match, seats: Sequence[str]) -> None:
        from flipside.ui.dialogs.embed import EmbedDialog

        # The preview of a position shows the mover's hand, which may still be a secret here.
        in_play = match.game.has_secret_hands and self.match.state.mover is not None
        if in_play and match.state.mover != self.playback.seat:
            match = match.until(0)
        self.app.open_dialog(EmbedDialog(self.app, match, seats))

    # Output

    def scene(self) -> Scene[Any] | None:
        playback = self.playback
        if playback.seat is None:
            return None
        return Scene(
            self._view_of(playback.state, playback.seat),
            self.names,
            self.can_move,
            playback.event,
            playback.recent(),
            self.app.settings.aids,
            self.suggestion,
        )

    def describe(self) -> None:
        if scene := self.scene():
            sentences = [self.status(scene), *self.table.describe(scene)]
            self.inform("The position", (h("p", sentence) for sentence in sentences))

    def draw(self) -> Node:
        return frame.draw(self)

    def _sound(self, event: Event) -> None:
        self.app.sound(self.table.cue(event))

    def _mover_on_show(self) -> int:
        """The seat whose move is being shown, or else the one to move next."""
        playback = self.playback
        if playback.is_at_rest or not playback.shown:
            return playback.state.mover or 0
        steps = self.match.history[: playback.moments[playback.shown - 1].step + 1]
        return next((played.mover for played in reversed(steps) if played.mover != CHANCE), CHANCE)
