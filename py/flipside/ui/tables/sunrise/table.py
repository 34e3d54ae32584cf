"""The Sunrise Sunset table: what a tap or a key means, and how long each event is on show."""

from collections.abc import Sequence
from functools import partial

from flipside.core.contract import Event
from flipside.core.language import _
from flipside.games.sunrise import aids, events
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import GODS
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import Phase
from flipside.markup import Node, h
from flipside.ui.kit.reuse import Reused
from flipside.ui.kit.sounds import Cue
from flipside.ui.tables.contract import Controls, Scene, Table
from flipside.ui.tables.sunrise import lanes, seats, tablet, words
from flipside.ui.tables.sunrise.draft import Command, Picks, Spot
from flipside.ui.tables.sunrise.draft_scene import Buttons, DraftScene, lane_in_combat
from flipside.ui.tables.sunrise.pieces import art

# The seconds that each kind of event is on show, and its sound.
STAGING: dict[type[Event], tuple[float, Cue | None]] = {
    events.RoundBegan: (1.2, None),
    events.Dealt: (0.08, None),
    events.Drew: (0.45, Cue.TURN),
    events.Swapped: (0.6, Cue.DISCARD),
    events.Kept: (0.4, None),
    events.CardPlayed: (0.5, Cue.PLACE),
    events.Silenced: (0.7, Cue.TURN),
    events.Revealed: (0.7, Cue.TURN),
    events.Discarded: (0.7, Cue.DISCARD),
    events.Moved: (0.6, Cue.PLACE),
    events.LaneTurnedUp: (0.8, Cue.TURN),
    events.LaneValued: (1.5, None),
    events.LaneTotalled: (1.3, None),
    events.LaneDecided: (1.3, Cue.PLACE),
    events.DamageDealt: (1.2, Cue.HIT),
    events.ControlTaken: (0.8, Cue.SCORE),
    events.Won: (0.5, None),
}
IMPORTANCE: dict[type[Event], int] = {
    events.Won: 4,
    events.DamageDealt: 3,
    events.ControlTaken: 2,
    events.LaneDecided: 1,
    events.Dealt: -1,
    events.Drew: -1,
}
ARROWS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}
LANE_KEYS = {"1": 0, "2": 1, "3": 2}


class SunriseTable(Table[SunriseView]):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._draft_scene_of, self._drawing = Reused(DraftScene), Reused(self._draw)
        self.cancel()

    def cancel(self) -> None:
        self._picks = Picks()
        self._reading: Spot | None = None
        self._cursor: Spot | None = None
        """Where the arrow keys have led. Without it, the keyboard waits at the first choice."""

    def _draft_scene(self, scene: Scene[SunriseView]) -> DraftScene:
        return self._draft_scene_of(scene, self._picks, self._reading)

    def draw(self, scene: Scene[SunriseView]) -> Node:
        drafted = self._draft_scene(scene)
        return self._drawing(drafted, self._focus(drafted))

    def _draw(self, drafted: DraftScene, focus: Spot | None) -> Node:
        inform = self.controls.inform
        button = Buttons(drafted, focus, partial(self._tap, drafted), partial(self._step, drafted))
        exchange = seats.draw_exchange(drafted, button)
        return h(
            "div.ss-table",
            lanes.SCENERY,
            seats.draw_far_edge(drafted, inform),
            lanes.draw_lanes(drafted, button),
            seats.draw_hand(drafted, button),
            exchange,
            tablet.draw_tablet(drafted, button, inform),
            seats.draw_near_edge(drafted),
            _banner(drafted.scene.event),
            classes=[not drafted.table.is_day and "ss-night", bool(exchange) and "ss-exchanging"],
            data_focus_group=True,
            on_key=partial(self._press, drafted),
        )

    def prompt(self, scene: Scene[SunriseView]) -> str:
        return words.prompt(self._draft_scene(scene))

    def caption(self, scene: Scene[SunriseView]) -> str | None:
        if scene.view.table.phase is Phase.DEAL:
            return _("Dealing")
        lane = lane_in_combat(scene.event)
        return None if lane is None else _("Combat in lane {lane}", lane=lane + 1)

    def describe(self, scene: Scene[SunriseView]) -> Sequence[str]:
        return words.position(DraftScene(scene, Picks()))

    def pace(self, event: Event) -> float:
        if isinstance(event, events.LaneValued) and not event.fight.changes:
            return 0
        return STAGING[type(event)][0]

    def cue(self, event: Event) -> Cue | None:
        return STAGING[type(event)][1]

    def importance(self, event: Event, seat: int | None) -> int:
        return IMPORTANCE.get(type(event), 0)

    def picture(self, event: Event) -> Node | None:
        match event:
            case events.CardEvent(card=card) | events.HandEvent(card=card) if (
                type(event) is not events.Kept
            ):
                return art(card or "back")
            case events.DamageDealt():
                return art("hit")
            case (
                events.ControlTaken(seat=seat)
                | events.Won(seat=seat)
                | events.RoundBegan(leader=seat)
            ):
                return art(GODS[seat])
        return None

    # Taps

    def _tap(self, drafted: DraftScene, spot: Spot) -> None:
        if isinstance(spot, Command):
            self._act(drafted, spot)
        elif isinstance(spot, str):
            self._tap_held(drafted, spot)
        elif isinstance(spot, Slot):
            self._tap_slot(drafted, spot)
        else:
            self._tap_lane(drafted, spot)

    def _act(self, drafted: DraftScene, action: Command) -> None:
        draft = drafted.draft
        if action is Command.CANCEL and drafted.reading is not None:
            self._reading = None
        elif action is Command.CANCEL:
            self._pick(drafted, Picks(), cursor=draft.picks.card)
        elif step := draft.swaps.get(None) if action is Command.KEEP else draft.step:
            self.controls.commit(step)
        else:
            why = draft.picks.card and aids.why_not(drafted.view, draft.picks.card)
            self.controls.refuse(why or _("First tap the card in your hand that you want to swap."))

    def _tap_held(self, drafted: DraftScene, card: str) -> None:
        if not drafted.scene.can_move or drafted.view.drawn:
            self._read(drafted, card)
        elif card == drafted.draft.picks.card:
            self._pick(drafted, Picks(), cursor=card)
        else:
            self._pick(drafted, Picks(card), cursor=card)

    def _tap_slot(self, drafted: DraftScene, slot: Slot) -> None:
        if drafted.scene.can_move and (picks := drafted.draft.picking(slot)):
            self._pick(drafted, picks)
        else:
            self._read(drafted, slot)

    def _tap_lane(self, drafted: DraftScene, lane: int) -> None:
        draft = drafted.draft
        card, slot, target, _to = draft.picks
        if card is None or not draft.landings or not drafted.scene.can_move:
            self._read(drafted, lane)
        elif slot and slot.lane == lane:
            self._pick(drafted, draft.picks)
        elif opening := next((each for each in draft.open_slots if each.lane == lane), None):
            self._tap_slot(drafted, opening)
        else:
            parts = (slot.lane, target, lane) if slot and draft.destinations else (lane,)
            self.controls.refuse(aids.why_not(drafted.view, card, *parts) or "")

    def _pick(self, drafted: DraftScene, picks: Picks, cursor: Spot | None = None) -> None:
        self.cancel()
        self._picks, self._cursor = picks, cursor
        self.controls.say(words.preview(self._draft_scene(drafted.scene)))

    def _read(self, drafted: DraftScene, spot: Spot) -> None:
        self._reading = None if spot == self._reading else spot
        self._cursor = spot
        if self._reading is not None:
            self.controls.say(tablet.reading(drafted, spot).text())

    # Keys

    def _focus(self, drafted: DraftScene) -> Spot | None:
        choices = drafted.choices
        if self._cursor is not None and self._cursor in (*choices, drafted.reading):
            return self._cursor
        return choices[0] if choices else None

    def _step(self, drafted: DraftScene, spot: Spot, key: str) -> bool:
        choices = drafted.choices
        if key not in ARROWS or not choices:
            return False
        index = choices.index(spot) + ARROWS[key] if spot in choices else 0
        self._cursor = choices[index % len(choices)]
        return True

    def _press(self, drafted: DraftScene, key: str) -> bool:
        if key in LANE_KEYS:
            self._tap_lane(drafted, LANE_KEYS[key])
        return key in LANE_KEYS


def _banner(event: Event | None) -> Node | None:
    if not isinstance(event, events.RoundBegan):
        return None
    title = _("Sunset") if event.leader else _("Sunrise")
    return h("p.ss-banner", h("b", title), _("Round {round}", round=event.round), aria_hidden=True)
