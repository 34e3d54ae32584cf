"""The table's bookkeeping: what a player could work out from the cards in sight."""

from typing import NamedTuple

from flipside.core.language import _
from flipside.games.verso.backs import possible_backs
from flipside.games.verso.cards import COLOURS, JOKER, Card, Face
from flipside.games.verso.refusals import why_not
from flipside.games.verso.sequences import Run, runs_in
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import (
    REFORM_SQUARE,
    RIVAL_STRIKES_ON,
    SQUARE_POINTS,
    SQUARE_SIDE,
    VersoTableau,
)

DESIGNERS_BEST = 64
"""The designers' solo record. It was set under the printed rules, which may differ from ours."""


class Fit(NamedTuple):
    """What a face would do for a seat's rows."""

    face: Face
    duplicate: bool
    run: Run | None
    """The best sequence that it would be part of, if any."""
    square: bool
    """Whether it would score the square."""


class Bank(NamedTuple):
    """A legal bank, and all that it would do."""

    step: str
    run: Run
    """Has the `cards`, `colour`, `points`, `discarded` and `name`."""
    square: bool
    """Whether the square would still stand, and score again."""
    flips: tuple[tuple[int, Card], ...]
    """Each seat that would have to flip, with its card. In solo, the rival's doing."""

    @property
    def points(self) -> int:
        """With the square, if it scores."""
        return self.run.points + SQUARE_POINTS * self.square


class Square(NamedTuple):
    """How near a seat is to the square."""

    missing: tuple[int, ...]
    """How many more cards each colour needs."""
    spent: bool
    """Scored already: a bank renews it or, with `reform-square`, breaking it does."""


def fit(view: VersoView, seat: int, face: Face) -> Fit:
    table = view.table
    if table.is_duplicate(seat, face):
        return Fit(face, duplicate=True, run=None, square=False)
    card = Card(-1, face)
    after = table.given(seat, card)
    runs = [run for run in runs_in(after.rows[seat][face.colour]) if card in run.cards]
    square = after.has_square(seat) and not table.square_spent[seat]
    return Fit(face, False, max(runs, key=_worth, default=None), square)


def if_kept(view: VersoView, seat: int) -> Fit | None:
    """What the top card would do for a seat as it lies, if there is one."""
    return fit(view, seat, view.table.top.face) if view.table.top else None


def if_flipped(view: VersoView, seat: int) -> tuple[Fit, ...]:
    """What each possible back of the top card would do for a seat. All count as equally likely."""
    top = view.table.top
    return tuple(fit(view, seat, face) for face in backs_of(view, top)) if top else ()


def backs_of(view: VersoView, card: Card) -> tuple[Face, ...]:
    """What may be under any card of the view."""
    return possible_backs(view.table, card)


def banks(view: VersoView) -> tuple[Bank, ...]:
    """The banks that the view's seat may make now, the most points first."""
    if view.mover != view.seat:
        return ()
    found = (_bank(view.table, view.seat, run) for run in view.table.runs(view.seat))
    return tuple(sorted(found, key=lambda bank: (-bank.points, len(bank.run.cards), bank.step)))


def best_runs(view: VersoView, seat: int) -> tuple[Run | None, ...]:
    """For each of a seat's rows, the sequence worth most, if it has one."""
    return tuple(max(runs_in(row), key=_worth, default=None) for row in view.table.rows[seat])


def joker_stands_for(run: Run) -> int | None:
    values = [card.face.value for card in run.cards]
    if JOKER not in values:
        return None
    place = values.index(JOKER)
    return values[place - 1] + 1 if place else values[1] - 1


def square(view: VersoView, seat: int) -> Square:
    missing = tuple(max(0, SQUARE_SIDE - len(row)) for row in view.table.rows[seat])
    return Square(missing, view.table.square_spent[seat])


def helps_square(view: VersoView, fit: Fit) -> bool:
    """Whether the face fills a gap in a square that could score."""
    near = square(view, view.seat)
    return not (fit.duplicate or near.spent) and near.missing[fit.face.colour] > 0


def next_sequence(view: VersoView, bank: Bank) -> Run | None:
    """The best sequence still held after the bank, and after any flip by the solo rival."""
    after = view.table.without(view.seat, *bank.run.discarded)
    for seat, card in bank.flips:
        after = after.without(seat, card)
    return max(after.runs(view.seat), key=lambda run: run.points, default=None)


def exposed(view: VersoView, seat: int) -> tuple[Card | None, ...]:
    """For each of a seat's rows, the card that a forced flip would turn over."""
    return tuple(view.table.exposed(seat, colour) for colour in COLOURS)


def refusal(view: VersoView, step: str) -> str | None:
    """Why the view's seat may not make this step now, or `None` if it may."""
    if step in view.moves():
        return None
    if view.mover is not None and view.mover != view.seat:
        return _("It is not your turn.")
    return why_not(view.table, step)


def _worth(run: Run) -> tuple[int, int]:
    return run.points, len(run.cards)


def _bank(table: VersoTableau, seat: int, run: Run) -> Bank:
    if table.top is None:
        return Bank(run.step, run, square=False, flips=())
    after = table.without(seat, *run.discarded)
    renewed = REFORM_SQUARE not in table.options
    struck = [(neighbour, run.colour) for neighbour in table.neighbours(seat)]
    if table.solo and table.top.face.points == RIVAL_STRIKES_ON:
        struck = [(seat, table.top.face.colour)]
    flips = tuple((who, card) for who, colour in struck if (card := after.exposed(who, colour)))
    return Bank(run.step, run, renewed and after.has_square(seat), flips)
