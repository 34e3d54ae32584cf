"""Tells a player why a step is not allowed, in words and as discs to point at."""

from typing import NamedTuple

from flipside.core.words import listed, quoted
from flipside.games.viceversi.board import (
    ALL,
    COLOUR_NAMES,
    Bitboard,
    between,
    each,
    groups,
    largest,
)
from flipside.games.viceversi.notation import parse_move, spell, square_names
from flipside.games.viceversi.rules import Fault, divided_groups

Squares = tuple[str, ...]


class Refusal(NamedTuple):
    fault: Fault
    words: str
    blamed: Squares = ()
    """The discs that are at fault."""
    groups: tuple[Squares, ...] = ()
    """The pieces that a group would split into, or the largest groups that rule out a gift."""


_ONE_LINERS = {
    Fault.GAME_OVER: "The game is over.",
    Fault.NOT_AN_OPENING: "White opens by flipping one black disc, such as d4.",
    Fault.HAS_A_MOVE: "You may pass only when you have no move.",
}


def refuse(fault: Fault, step: str, own: Bitboard, seat: int) -> Refusal:
    """Explain the fault in `step`, tried by `seat`, whose discs are `own`."""
    if fault is Fault.UNREADABLE:
        return Refusal(fault, _unreadable(step))
    if fault is Fault.GAME_OVER:
        return Refusal(fault, _ONE_LINERS[fault])
    move = parse_move(step) or 0
    if fault in _ONE_LINERS:
        return Refusal(fault, _ONE_LINERS[fault], square_names(move))
    explain = _refuse_gift if move.bit_count() == 1 else _refuse_sandwich
    words, blamed, shown = explain(fault, move, own, seat)
    return Refusal(fault, words, square_names(blamed), tuple(map(square_names, groups(shown))))


def _unreadable(step: object) -> str:
    if isinstance(step, str) and parse_move(spell(step)) is not None:
        return f"Write {quoted(step)} as {spell(step)}."
    return (
        f"{quoted(step)} is not a move. Name one disc from a1 to h8, such as d4, "
        "or both ends of a sandwich, such as c3-e3."
    )


def _refuse_sandwich(
    fault: Fault, ends: Bitboard, own: Bitboard, seat: int
) -> tuple[str, Bitboard, Bitboard]:
    enemy, ours, theirs = ALL ^ own, COLOUR_NAMES[seat], COLOUR_NAMES[1 - seat]
    step = "-".join(square_names(ends))
    if fault is Fault.NOT_IN_LINE:
        return f"{_named(ends)} are not in the same row or column.", ends, 0
    if fault is Fault.NOTHING_BETWEEN:
        return f"{step} needs at least one {ours.lower()} disc between its ends.", ends, 0
    if fault is Fault.END_IS_OWN:
        needs = f"{step} needs a {theirs.lower()} disc at each end"
        return f"{needs}, but {_are(ends & own)} {ours.lower()}.", ends & own, 0
    if fault is Fault.LINE_BROKEN:
        breaks = between(ends) & enemy
        needs = f"{step} needs an unbroken {ours.lower()} line between its ends"
        return f"{needs}, but {_are(breaks)} {theirs.lower()}.", breaks, 0
    divided = divided_groups(ends, enemy)
    # A ring falls apart only when it is cut twice, and then both ends are to blame.
    cuts = sum(end for end in each(ends) if divided_groups(end, enemy)) or ends
    noun = "group" if len(groups(divided)) == 1 else "groups"
    return f"{step} would split {theirs}'s {noun} at {_named(cuts)}.", cuts, divided & ~ends


def _refuse_gift(
    fault: Fault, disc: Bitboard, own: Bitboard, seat: int
) -> tuple[str, Bitboard, Bitboard]:
    square, ours, theirs = _named(disc), COLOUR_NAMES[seat], COLOUR_NAMES[1 - seat]
    if fault is Fault.GIFT_NOT_OWN:
        advice = "Give away one of your own discs, or flip both ends of a sandwich."
        return f"{square} is {theirs}'s disc. {advice}", disc, 0
    if fault is Fault.GIFT_FROM_LARGEST:
        shown = largest(own)[1]
        where = f"in {_largest_of(ours, shown, 'one')}"
    else:
        shown = largest(ALL ^ own)[1]
        where = f"not beside {_largest_of(theirs, shown, 'any')}"
    return f"{square} cannot be given away: it is {where}.", disc, shown


def _largest_of(colour: str, tied: Bitboard, which: str) -> str:
    if len(groups(tied)) == 1:
        return f"{colour}'s largest group"
    return f"{which} of {colour}'s largest groups"


def _named(discs: Bitboard) -> str:
    return listed(square_names(discs))


def _are(discs: Bitboard) -> str:
    return f"{_named(discs)} {'is' if discs.bit_count() == 1 else 'are'}"
