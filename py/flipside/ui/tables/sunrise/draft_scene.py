"""One drawing's worth of facts: the scene, with the move in the making laid over it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from flipside.core.contract import Event
from flipside.games.sunrise import aids, events
from flipside.games.sunrise.board import LANES, Placed, Slot
from flipside.games.sunrise.cards import CARDS, DECK
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import Phase
from flipside.markup import Child, Node, h
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.sunrise.draft import Command, Draft, Picks, Spot


def lane_in_combat(event: Event | None) -> int | None:
    if isinstance(event, events.LaneEvent):
        return event.fight.lane
    return event.lane if isinstance(event, events.DamageDealt | events.ControlTaken) else None


def _lingering(view: SunriseView) -> SunriseView:
    """A round stays on the table until a card of the next is dealt: a puzzle may stop there."""
    table, recap = view.table, view.table.last_round
    if recap is None or table.phase is not Phase.DEAL or view.deck_size < len(DECK):
        return view
    ended = table._replace(round=recap.round, board=recap.board, fights=recap.fights)
    return replace(view, table=ended, hand=(), enemy_hand_size=0)


class DraftScene:
    def __init__(
        self, scene: Scene[SunriseView], picks: Picks, reading: Spot | None = None
    ) -> None:
        view = _lingering(scene.view)
        self.backs_held = len(view.hand) if scene.is_onlooker else 0
        """How many cards of the near hand an onlooker sees the backs of."""
        if scene.is_onlooker:
            view = replace(view, table=view.table.seen_by(None), hand=(), drawn=None)
            # Counting unseen cards takes a hand to count from.
            scene = scene._replace(view=view, aids=False)
        self.scene, self.view = scene, view
        self.table = table = view.table
        self.draft = draft = Draft(view, picks if scene.can_move else Picks())

        self.board = table.board
        """With the picked card in its slot. Its ability is only marked, until it is confirmed."""
        card, slot, _, _ = draft.picks
        if card and slot:
            self.board = self.board.put(slot, Placed(card, len(table.plays), CARDS[card].stealth))
        after = table._replace(board=self.board)
        if draft.offer:
            after = aids.preview(view, draft.offer.step)
        self.forecasts = [aids.forecast(after, lane) for lane in LANES]

        readable = (*LANES, *view.hand, *dict(self.board.cards()))
        self.reading = reading if reading in readable else None
        """The card or lane whose text is on show. A card may leave while it is being read."""

        self.fighting = lane_in_combat(scene.event)
        self.suggested = draft.wanted(scene.suggestion) if scene.suggestion else Picks()
        self.next_tap = draft.next_towards(scene.suggestion) if scene.suggestion else None
        if self.next_tap is Command.CONFIRM and self.reading is not None:
            self.next_tap = Command.CANCEL

    @property
    def is_exchanging(self) -> bool:
        return bool(self.draft.swaps)

    @property
    def choices(self) -> list[Spot]:
        """What the arrow keys step through, beginning with where the keyboard should wait."""
        draft = self.draft
        if draft.offer and self.reading is None:
            return [Command.CONFIRM, *[Command.CANCEL] * self.can_cancel]
        if draft.awaited:
            return [*draft.awaited]
        if self.is_exchanging:
            return [*self.view.hand, Command.KEEP, *[Command.CONFIRM] * bool(draft.step)]
        if draft.offer:
            return [Command.CANCEL]
        if self.table.phase is Phase.OVER:
            return []
        # While a hand is empty or being dealt, the keyboard waits on the pyramids.
        if not self.view.hand or self.table.phase is Phase.DEAL:
            return [*LANES]
        return [*self.view.hand]

    @property
    def can_cancel(self) -> bool:
        """Whether anything was the player's own choice, as a card drawn for Isis is not."""
        if self.reading is not None:
            return True
        if self.view.drawn:
            return self.draft.picks != Draft(self.view, Picks()).picks
        return self.draft.picks.card is not None

    def shows_sums(self, lane: int) -> bool:
        """Combat is worked out for everyone. Before it, the sums are an aid."""
        is_forecast = self.scene.aids and self.table.phase is not Phase.OVER
        return is_forecast or lane == self.fighting or self.is_decided(lane)

    def is_decided(self, lane: int) -> bool:
        return lane < len(self.table.fights)

    def sign_of_leader(self, lane: int) -> str | None:
        """The side that is ahead wears a crown, or a burst if winning would deal damage."""
        forecast = self.forecasts[lane]
        if forecast.fight.winner is None:
            return None
        return "hit" if forecast.damage and not self.is_decided(lane) else "ahead"

    def power_at(self, slot: Slot) -> int | None:
        if not self.shows_sums(slot.lane):
            return None
        picks = self.draft.picks
        slot = picks.to if picks.to and slot == picks.target else slot
        fighters = self.forecasts[slot.lane].fight.fighters
        return next((fighter.power for fighter in fighters if fighter.slot == slot), None)

    def piece(self, seat: int, card: str | None, token: int | None) -> str:
        """A name that follows a card around. The enemy's cards go by the order of their play."""
        return f"ss-{card}" if seat == self.scene.own_seat else f"ss-enemy-{token}"

    def hand_of(self, seat: int) -> str:
        """Where a card that was not on show comes from."""
        is_near = self.scene.is_onlooker and seat == self.view.seat
        return "ss-near-hand" if is_near else "ss-enemy-hand"

    @property
    def seat_to_move(self) -> int | None:
        if self.scene.is_over or self.table.phase not in (Phase.EXCHANGE, Phase.PLAY):
            return None
        return self.table.owed.seat if self.table.owed else self.table.turn


class Buttons:
    """Makes the table's buttons, so that each is focused, suggested and tapped in one way."""

    def __init__(
        self,
        drafted: DraftScene,
        focus: Spot | None,
        tap: Callable[[Spot], None],
        step_from: Callable[[Spot, str], bool],
    ) -> None:
        self._draft_scene = drafted
        self._focus = focus
        self.tap = tap
        self._step_from = step_from

    def __call__(
        self,
        spot: Spot,
        selector: str,
        *children: Child,
        classes: Iterable[str | bool | None] = (),
        **attributes: Any,
    ) -> Node:
        drafted = self._draft_scene
        on_the_way = spot in drafted.suggested.made and spot not in drafted.draft.picks.made
        return h(
            f"button{selector}",
            children,
            classes=[*classes, on_the_way and "ss-on-the-way"],
            type="button",
            data_focus=spot == self._focus,
            data_suggested=spot == drafted.next_tap,
            on_click=partial(self.tap, spot),
            on_key=partial(self._step_from, spot),
            **attributes,
        )
