"""Where each card is drawn, and how it is marked.

An event's view shows its outcome. To show its cause as well, banked and flipped cards stay where
they were for as long as the event lasts, and travel only afterwards.
"""

from typing import NamedTuple

from flipside.games.verso import aids, events
from flipside.games.verso.cards import JOKER, Card
from flipside.games.verso.sequences import Run
from flipside.games.verso.state import VersoView
from flipside.ui.tables.contract import Scene
from flipside.ui.tables.verso.choice import Choice

DISCARDS_DRAWN = 3
"""The two that a bank sends, and one for them to land on."""


class Placed(NamedTuple):
    card: Card
    colour: int
    column: int
    marks: tuple[str, ...] = ()


class CardPlacement:
    def __init__(self, scene: Scene[VersoView], choice: Choice | None) -> None:
        table = scene.view.table
        self._seats = [
            {card.id: Placed(card, *card.face[:2]) for row in rows for card in row}
            for rows in table.rows
        ]
        self._discards = list(table.discards[-DISCARDS_DRAWN - 2 :])
        self.rivals_card: Card | None = None
        self._recall(scene)
        if choice:
            self._preview(scene, choice)
        else:
            self._act_out(scene)

    def cards_of(self, seat: int) -> tuple[Placed, ...]:
        """In reading order, sky first. A joker's place in it stays put, and so keeps the focus."""
        return tuple(sorted(self._seats[seat].values(), key=_reading_order))

    @property
    def discards(self) -> tuple[Card, ...]:
        return tuple(self._discards[-DISCARDS_DRAWN:])

    def _recall(self, scene: Scene[VersoView]) -> None:
        for event in scene.recent:
            if isinstance(event, events.Took):
                self._mark(event.seat, event.card, "vs-new")
            elif isinstance(event, events.Forced):
                self._mark(event.seat, event.card, "vs-flipped")
            elif isinstance(event, events.RivalDiscarded):
                self.rivals_card = event.card
                self._hold_back(event.card)

    def _preview(self, scene: Scene[VersoView], choice: Choice) -> None:
        seat, bank = scene.view.seat, choice.bank
        for card in choice.cards:
            self._mark(seat, card, "vs-chosen")
        if bank:
            self._line_up(seat, bank.run)
        if bank and scene.aids:
            for card in bank.run.discarded:
                self._mark(seat, card, "vs-lost")
            for struck, card in bank.flips:
                self._mark(struck, card, "vs-struck")

    def _act_out(self, scene: Scene[VersoView]) -> None:
        event = scene.event
        if isinstance(event, events.Banked):
            for card in event.run.cards:
                self._hold_back(card)
                self._seats[event.seat][card.id] = Placed(card, *card.face[:2], ("vs-chosen",))
            self._line_up(event.seat, event.run)
        elif isinstance(event, events.Forced) and (was := event.card.back):
            self._hold_back(event.card)
            self._seats[event.seat][event.card.id] = Placed(event.card, *was[:2], ("vs-turning",))
        elif isinstance(event, events.Took) and event.duplicate:
            for placed in list(self._seats[event.seat].values()):
                if placed.card.face[:2] == event.card.face[:2]:
                    self._mark(event.seat, placed.card, "vs-twin")

    def _line_up(self, seat: int, run: Run) -> None:
        """Put a joker in the place that it fills. A card that lies there swaps with it."""
        if (number := aids.joker_stands_for(run)) is None:
            return
        swap = {JOKER: number, number: JOKER}
        cards = self._seats[seat]
        for placed in list(cards.values()):
            if placed.colour == run.colour and placed.column in swap:
                cards[placed.card.id] = placed._replace(column=swap[placed.column])

    def _mark(self, seat: int, card: Card, mark: str) -> None:
        if placed := self._seats[seat].get(card.id):
            self._seats[seat][card.id] = placed._replace(marks=(*placed.marks, mark))

    def _hold_back(self, card: Card) -> None:
        if card in self._discards:
            self._discards.remove(card)


def _reading_order(placed: Placed) -> tuple[int, int]:
    face = placed.card.face if placed.colour == placed.card.face.colour else placed.card.back
    return -placed.colour, face.value if face else placed.column


def acting_seat(scene: Scene[VersoView]) -> int | None:
    """Whose turn the table shows. It lags behind the view's while their move plays out."""
    view = scene.view
    if scene.event and not scene.can_move and not isinstance(scene.event, events.Shown):
        for event in scene.recent:
            if isinstance(event, events.Took | events.Banked | events.Passed):
                return event.seat
    return None if scene.mover is None else view.table.turn
