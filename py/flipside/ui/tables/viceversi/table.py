"""ViceVersi's table: tap both ends of a sandwich, or one disc, and confirm what is previewed."""

from collections.abc import Sequence

from flipside.core.contract import Event
from flipside.core.language import _
from flipside.games.viceversi.aids import Preview
from flipside.games.viceversi.events import Ended, Kind, Moved
from flipside.games.viceversi.state import ViceVersiView
from flipside.markup import Node, h
from flipside.ui.kit.sounds import Cue
from flipside.ui.tables.contract import Controls, Scene, Table
from flipside.ui.tables.viceversi import marks, speech
from flipside.ui.tables.viceversi.board import draw_board, suggested_flips
from flipside.ui.tables.viceversi.choice import (
    Choice,
    DeadEnd,
    FirstEnd,
    Refused,
    after_tap,
    loses,
    next_tap,
    survey,
)
from flipside.ui.tables.viceversi.dock import DockActions, draw_dock, draw_key
from flipside.ui.tables.viceversi.figures import figure
from flipside.ui.tables.viceversi.grid import Grid
from flipside.ui.tables.viceversi.plates import draw_plates

CUES = {"opening": Cue.TURN, "sandwich": Cue.TURN, "gift": Cue.DISCARD, "pass": Cue.PLACE}


class ViceVersiTable(Table[ViceVersiView]):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._grid = Grid(self._tap)
        self._choice: Choice = None
        self._shown: Kind | None = None
        """The kind of move that the player has asked to see marked. It outlasts the turn."""
        self._scene: Scene[ViceVersiView] | None = None
        """The one last drawn, to which a tap refers."""

    def draw(self, scene: Scene[ViceVersiView]) -> Node:
        if not scene.can_move or (self._scene and self._scene.view != scene.view):
            self.cancel()
        self._scene, choice = scene, self._choice
        preview = choice if isinstance(choice, Preview) else None
        grid = self._grid.draw(
            speech.square_labels(scene, choice),
            self._chosen(),
            next_tap(choice, suggested_flips(scene)),
            holds_focus=not preview and scene.mover is not None,
        )
        return h(
            "div.vv-table",
            draw_plates(scene, preview.after if preview else None),
            draw_board(scene, choice, self._shown, grid),
            scene.aids and not scene.is_familiar and draw_key(),
            draw_dock(
                scene,
                choice,
                self._shown,
                DockActions(self.controls.commit, self.cancel, self._show),
            ),
            data_focus_group=True,
            on_key=self._steer,
        )

    def prompt(self, scene: Scene[ViceVersiView]) -> str:
        if isinstance(self._choice, Preview):
            return (
                _("This move would lose") if loses(self._choice) else _("Confirm, or try another")
            )
        if isinstance(self._choice, FirstEnd):
            return _("Choose the other end")
        if not scene.view.made:
            return _("Flip any black disc")
        facts = survey(scene.view)
        if facts.allows("sandwich") and facts.allows("gift"):
            return _("Take two discs, or give one away")
        if facts.allows("sandwich"):
            return _("Take two discs that flank yours")
        if facts.allows("gift"):
            return _("Give one of your discs away")
        return _("You have no move, so pass")

    def describe(self, scene: Scene[ViceVersiView]) -> Sequence[str]:
        return speech.position(scene)

    def cancel(self) -> None:
        self._choice = None

    def pace(self, event: Event) -> float:
        if isinstance(event, Ended):
            return 1.0 if event.winner is None else 2.4
        return 0.7

    def cue(self, event: Event) -> Cue | None:
        if isinstance(event, Ended):
            return None if event.winner is None else Cue.SCORE
        return CUES[event.kind] if isinstance(event, Moved) else None

    def picture(self, event: Event) -> Node | None:
        if isinstance(event, Ended):
            return None if event.winner is None else figure(["wb"[event.winner] * 2] * 2)
        if not isinstance(event, Moved):
            return None
        symbol = {"gift": "gift", "pass": "barred"}.get(event.kind, "turned")
        return figure(["wb"[event.seat]], marks.stamp(symbol, "a8", event.seat))

    def _chosen(self) -> tuple[str, ...]:
        if isinstance(self._choice, Preview):
            return self._choice.offer.flips
        return (self._choice.square,) if isinstance(self._choice, FirstEnd) else ()

    def _tap(self, square: str) -> None:
        scene = self._scene
        if scene is None or not scene.can_move:
            return
        advised = suggested_flips(scene)
        if square in advised and not set(self._chosen()).intersection(advised):
            # Turning to the advice is a fresh start, not the far end of what was chosen before.
            self.cancel()
        choice = self._choice = after_tap(scene.view, self._choice, square)
        if isinstance(choice, Preview):
            self.controls.say(speech.outcome(choice, scene.aids))
        elif isinstance(choice, FirstEnd):
            self.controls.say(speech.first_end(choice, scene.aids))
        elif isinstance(choice, Refused):
            self.controls.refuse(choice.refusal.words)
        elif isinstance(choice, DeadEnd):
            self.controls.refuse(speech.dead_end(choice, scene.view.seat))
        else:
            self.controls.say(_("Nothing chosen."))

    def _show(self, kind: Kind) -> None:
        self._shown = None if kind == self._shown else kind
        scene = self._scene
        if self._shown and scene and scene.can_move and not survey(scene.view).allows(kind):
            self.controls.refuse(_("You have no move of that kind just now."))

    def _steer(self, key: str) -> bool:
        if not self._grid.steer(key):
            return False
        # Only a sandwich that waits for its other end outlasts a step across the board.
        if not isinstance(self._choice, FirstEnd):
            self.cancel()
        return True
