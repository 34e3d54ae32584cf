"""Verso's rules of thumb: when to bank, what to bank, and which side of a card to take."""

from collections.abc import Callable, Iterable
from statistics import fmean

from flipside.coach.idea import Idea, Marks
from flipside.core.language import N_
from flipside.games.verso import aids
from flipside.games.verso.state import VersoView

RIPE = 9
"""The points at which a sequence may be worth a turn."""
LAST_CARDS = 4
NEAR_SQUARE = 3
CLEAR_POINTS, CLEAR_ODDS = 1, 0.4
"""By how much one side of a card must lead, for an idea to choose it."""


def _cards_first(view: VersoView, banks: Iterable[aids.Bank]) -> Marks:
    """Taking the card beats these banks."""
    cards = {move: 1 for move in view.moves() if move in ("keep", "flip")}
    return cards | {bank.step: 0 for bank in banks}


def _patience(view: VersoView) -> Marks:
    banks = aids.banks(view)
    is_early = view.table.pile > LAST_CARDS
    return _cards_first(view, [bank for bank in banks if is_early and bank.points < RIPE])


def _square(view: VersoView) -> Marks:
    square = aids.square(view, view.seat)
    is_near = not square.spent and 0 < sum(square.missing) <= NEAR_SQUARE
    return _cards_first(view, aids.banks(view)) if is_near and view.table.pile > LAST_CARDS else {}


def _deny(view: VersoView) -> Marks:
    theirs = aids.if_kept(view, (view.seat + 1) % view.table.players)
    is_a_gift = not view.table.solo and theirs and theirs.square
    return _cards_first(view, aids.banks(view)) if is_a_gift else {}


def _last_turns(view: VersoView) -> Marks:
    if not 0 < view.table.pile <= LAST_CARDS:
        return {}
    banks = aids.banks(view)
    spare = {bank.step: 2 for bank in banks if aids.next_sequence(view, bank)}
    return {**_cards_first(view, banks), **spare}


def _twice(view: VersoView) -> Marks:
    def total(bank: aids.Bank) -> int:
        left = view.table.pile and aids.next_sequence(view, bank)
        return bank.points + (left.points if left else 0)

    return {bank.step: total(bank) for bank in aids.banks(view)}


def _sides(view: VersoView, worth: Callable[[aids.Fit], float], clear: float) -> Marks:
    kept = aids.if_kept(view, view.seat)
    if kept is None or "keep" not in view.moves():
        return {}
    keep, flip = worth(kept), fmean(map(worth, aids.if_flipped(view, view.seat)))
    return {"keep": keep, "flip": flip} if abs(keep - flip) >= clear else {}


def points_of(fit: aids.Fit) -> int:
    return 0 if fit.duplicate else fit.face.points


def _threes(view: VersoView) -> Marks:
    return _sides(view, points_of, CLEAR_POINTS)


def _short_rows(view: VersoView) -> Marks:
    return _sides(view, lambda fit: aids.helps_square(view, fit), CLEAR_ODDS)


# Translators: these name the ideas that the course teaches.
IDEAS = (
    Idea("deny", N_("Take what they need"), _deny),
    Idea("square", N_("Wait for the square"), _square),
    Idea("patience", N_("Let it grow"), _patience),
    Idea("last-turns", N_("Count your last turns"), _last_turns),
    Idea("twice", N_("Score cards twice"), _twice),
    Idea("threes", N_("Take the three"), _threes),
    Idea("short-rows", N_("Fill short rows"), _short_rows),
)
