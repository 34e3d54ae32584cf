"""The rules of Verso: what each legal step does."""

from itertools import chain

from flipside.core.contract import Event
from flipside.games.verso import events
from flipside.games.verso.cards import Card, Face, Sides, other_side
from flipside.games.verso.sequences import Run, bank_steps
from flipside.games.verso.table import REFORM_SQUARE, RIVAL_STRIKES_ON, SQUARE_POINTS, VersoTableau


def legal_moves(table: VersoTableau) -> tuple[str, ...]:
    """The moves of the seat whose turn it is."""
    banks = sorted(chain.from_iterable(map(bank_steps, table.rows[table.turn])))
    if table.top is None:
        return tuple(banks) or ("pass",)
    if table.may_keep(table.turn, table.top.face):
        return (*banks, "flip", "keep")
    return (*banks, "flip")


class Step:
    """Carries out one legal step, and notes each consequence with the table just after it."""

    def __init__(self, table: VersoTableau, dealt: tuple[Sides, ...]) -> None:
        self.table = table
        self.dealt = dealt
        self.seat = table.turn
        self.consequences: list[tuple[Event, VersoTableau]] = []

    def deal(self, card: Sides, face: Face) -> None:
        top = Card(len(self.dealt), face)
        self.dealt += (card,)
        self._note(events.Shown(top), self.table._replace(top=top))
        if self.table.rival_waits:
            self._rival_discards(top)
            self._announce_empty_pile()

    def keep(self, top: Card) -> None:
        took = events.Took(self.seat, top, self.table.is_duplicate(self.seat, top.face))
        self._note(took, self.table.without_top().given(self.seat, top))
        self._check_square(self.seat)
        self._end_turn()

    def flip(self, top: Card) -> None:
        flipped = self._flipped(top)
        self._note(events.Shown(flipped), self.table._replace(top=flipped))
        self.keep(flipped)

    def bank(self, run: Run) -> None:
        self._score(run)
        if REFORM_SQUARE not in self.table.options:
            self.table = self.table.with_square_spent(self.seat, False)
        self._check_square(self.seat)
        for neighbour in self.table.neighbours(self.seat):
            self._force_flip(neighbour, run.colour, banker=self.seat)
        self._end_turn()

    def last_turn(self, run: Run | None) -> None:
        """A last turn causes no flips, and scores no square."""
        if run:
            self._score(run)
        else:
            self._note(events.Passed(self.seat), self.table)
        self._pass_the_turn()
        self.table = self.table._replace(last_turns=self.table.last_turns - 1)
        if not self.table.last_turns:
            self._note(events.Ended(self.table.scores, self.table.winners), self.table)

    def _score(self, run: Run) -> None:
        table = self.table.scoring(self.seat, run.points)
        table = table.without(self.seat, *run.discarded).discarding(*run.discarded)
        self._note(events.Banked(self.seat, run), table)

    def _force_flip(self, seat: int, colour: int, banker: int | None) -> None:
        card = self.table.exposed(seat, colour)
        if card:
            flipped = self._flipped(card)
            duplicate = self.table.is_duplicate(seat, flipped.face)
            table = self.table.without(seat, card).given(seat, flipped)
            self._note(events.Forced(seat, flipped, duplicate, banker), table)
            self._check_square(seat)

    def _check_square(self, seat: int) -> None:
        if not self.table.has_square(seat):
            if REFORM_SQUARE in self.table.options:
                self.table = self.table.with_square_spent(seat, False)
        elif not self.table.square_spent[seat]:
            table = self.table.scoring(seat, SQUARE_POINTS).with_square_spent(seat, True)
            self._note(events.Squared(seat), table)

    def _end_turn(self) -> None:
        self._pass_the_turn()
        if self.table.solo and self.table.top:
            self._rival_discards(self.table.top)
        elif self.table.solo and self.table.pile:
            self.table = self.table._replace(rival_waits=True)
        self._announce_empty_pile()

    def _rival_discards(self, top: Card) -> None:
        table = self.table.without_top().discarding(top)._replace(rival_waits=False)
        self._note(events.RivalDiscarded(top), table)
        if top.face.points == RIVAL_STRIKES_ON:
            self._force_flip(self.seat, top.face.colour, banker=None)

    def _announce_empty_pile(self) -> None:
        if not self.table.pile:
            self._note(events.PileEmptied(), self.table)

    def _pass_the_turn(self) -> None:
        self.table = self.table._replace(turn=(self.seat + 1) % self.table.players)

    def _flipped(self, card: Card) -> Card:
        return Card(card.id, other_side(self.dealt[card.id], card.face), back=card.face)

    def _note(self, event: Event, table: VersoTableau) -> None:
        self.table = table
        self.consequences.append((event, table))
