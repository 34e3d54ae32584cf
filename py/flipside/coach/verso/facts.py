"""What reasons are made of: what a card or a bank does for sequences and the square."""

from flipside.games.verso import aids
from flipside.games.verso.cards import JOKER, Card
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_SIDE, VersoTableau

NEAR_SQUARE = 2
"""With at most this many cards to find, a square is nearly complete."""


def bank_for(view: VersoView, move: str) -> aids.Bank | None:
    return next((bank for bank in aids.banks(view) if bank.step == move), None)


def richer_backs(kept: aids.Fit, backs: tuple[aids.Fit, ...]) -> int:
    """How many backs would be in a sequence worth more than any with the side on show."""
    to_beat = kept.run.points if kept.run else 0
    return sum(back.run is not None and back.run.points > to_beat for back in backs)


def shields(view: VersoView, fit: aids.Fit) -> bool:
    """Whether the face would take a forced flip in place of a card in a sequence."""
    exposed = view.table.exposed(view.seat, fit.face.colour)
    if exposed is None or not exposed.face.value < fit.face.value < JOKER:
        return False
    return _is_in_a_sequence(view.table, view.seat, exposed)


def thins(view: VersoView, bank: aids.Bank) -> bool:
    """Whether the bank leaves its row too short for a square."""
    return len(view.table.rows[view.seat][bank.run.colour]) - len(bank.run.discarded) < SQUARE_SIDE


def breaks_a_sequence(view: VersoView, bank: aids.Bank) -> bool:
    flips = ((seat, card) for seat, card in bank.flips if seat != view.seat)
    return any(_is_in_a_sequence(view.table, seat, card) for seat, card in flips)


def is_at_risk(view: VersoView, bank: aids.Bank) -> bool:
    """Whether the next forced flip in this colour would hit the sequence, and can come soon."""
    table, colour = view.table, bank.run.colour
    if table.pile < 2 or table.exposed(view.seat, colour) not in bank.run.cards:
        return False
    runs = (run for seat in table.neighbours(view.seat) for run in table.runs(seat))
    return table.solo or any(run.colour == colour for run in runs)


def _is_in_a_sequence(table: VersoTableau, seat: int, card: Card) -> bool:
    return any(card in run.cards for run in table.runs(seat))
