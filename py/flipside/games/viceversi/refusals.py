"""Tells a player why a step is not allowed, in words and as discs to point at."""

from typing import NamedTuple

from flipside.core.language import N_, _, ngettext
from flipside.core.words import listed, quoted, sentences
from flipside.games.viceversi.board import ALL, Bitboard, between, each, groups, largest
from flipside.games.viceversi.notation import move_name, parse_move, spell, square_names
from flipside.games.viceversi.rules import Fault, divided_groups

Squares = tuple[str, ...]


class Objection(NamedTuple):
    fault: Fault
    words: str
    blamed: Squares = ()
    """The discs that are at fault."""
    groups: tuple[Squares, ...] = ()
    """The pieces that a group would split into, or the largest groups that rule out a gift."""


_ONE_LINERS = {
    Fault.GAME_OVER: N_("The game is over."),
    Fault.NOT_AN_OPENING: N_("White opens by flipping one black disc, such as d4."),
    Fault.HAS_A_MOVE: N_("You may pass only when you have no move."),
}


def refuse(fault: Fault, step: str, own: Bitboard, seat: int) -> Objection:
    """Explain the fault in `step`, tried by `seat`, whose discs are `own`."""
    if fault is Fault.UNREADABLE:
        return Objection(fault, _unreadable(step))
    if fault is Fault.GAME_OVER:
        return Objection(fault, _(_ONE_LINERS[fault]))
    move = parse_move(step) or 0
    if fault in _ONE_LINERS:
        return Objection(fault, _(_ONE_LINERS[fault]), square_names(move))
    explain = _refuse_gift if move.bit_count() == 1 else _refuse_sandwich
    words, blamed, shown = explain(fault, move, own, bool(seat))
    return Objection(fault, words, square_names(blamed), tuple(map(square_names, groups(shown))))


def _unreadable(step: object) -> str:
    if isinstance(step, str) and parse_move(spell(step)) is not None:
        return _("Write {typed} as {move}.", typed=quoted(step), move=spell(step))
    return _(
        "{typed} is not a move. Name one disc from a1 to h8, such as d4, "
        "or both ends of a sandwich, such as c3-e3.",
        typed=quoted(step),
    )


def _refuse_sandwich(
    fault: Fault, ends: Bitboard, own: Bitboard, is_black: bool
) -> tuple[str, Bitboard, Bitboard]:
    enemy, move = ALL ^ own, move_name(ends)
    if fault is Fault.NOT_IN_LINE:
        return _("{squares} are not in the same row or column.", squares=_named(ends)), ends, 0
    if fault is Fault.NOTHING_BETWEEN:
        words = (
            N_("{move} needs at least one black disc between its ends.")
            if is_black
            else N_("{move} needs at least one white disc between its ends.")
        )
        return _(words, move=move), ends, 0
    if fault is Fault.END_IS_OWN:
        return _own_ends(move, ends & own, is_black), ends & own, 0
    if fault is Fault.LINE_BROKEN:
        breaks = between(ends) & enemy
        return _broken_line(move, breaks, is_black), breaks, 0
    divided = divided_groups(ends, enemy)
    # A ring falls apart only when it is cut twice, and then both ends are to blame.
    cuts = sum(end for end in each(ends) if divided_groups(end, enemy)) or ends
    return _split(move, cuts, len(groups(divided)), is_black), cuts, divided & ~ends


def _own_ends(move: str, wrong: Bitboard, is_black: bool) -> str:
    count, parts = wrong.bit_count(), {"move": move, "squares": _named(wrong)}
    if is_black:
        return ngettext(
            "{move} needs a white disc at each end, but {squares} is black.",
            "{move} needs a white disc at each end, but {squares} are black.",
            count,
            **parts,
        )
    return ngettext(
        "{move} needs a black disc at each end, but {squares} is white.",
        "{move} needs a black disc at each end, but {squares} are white.",
        count,
        **parts,
    )


def _broken_line(move: str, breaks: Bitboard, is_black: bool) -> str:
    count, parts = breaks.bit_count(), {"move": move, "squares": _named(breaks)}
    if is_black:
        return ngettext(
            "{move} needs an unbroken black line between its ends, but {squares} is white.",
            "{move} needs an unbroken black line between its ends, but {squares} are white.",
            count,
            **parts,
        )
    return ngettext(
        "{move} needs an unbroken white line between its ends, but {squares} is black.",
        "{move} needs an unbroken white line between its ends, but {squares} are black.",
        count,
        **parts,
    )


def _split(move: str, cuts: Bitboard, count: int, is_black: bool) -> str:
    parts = {"move": move, "squares": _named(cuts)}
    if is_black:
        return ngettext(
            "{move} would split White's group at {squares}.",
            "{move} would split White's groups at {squares}.",
            count,
            **parts,
        )
    return ngettext(
        "{move} would split Black's group at {squares}.",
        "{move} would split Black's groups at {squares}.",
        count,
        **parts,
    )


# By whether Black moves, then by whether several groups tie for largest.
_IN_LARGEST = (
    (
        N_("{square} cannot be given away: it is in White's largest group."),
        N_("{square} cannot be given away: it is in one of White's largest groups."),
    ),
    (
        N_("{square} cannot be given away: it is in Black's largest group."),
        N_("{square} cannot be given away: it is in one of Black's largest groups."),
    ),
)
_OUT_OF_REACH = (
    (
        N_("{square} cannot be given away: it is not beside Black's largest group."),
        N_("{square} cannot be given away: it is not beside any of Black's largest groups."),
    ),
    (
        N_("{square} cannot be given away: it is not beside White's largest group."),
        N_("{square} cannot be given away: it is not beside any of White's largest groups."),
    ),
)
_NOT_OWN = (N_("{square} is Black's disc."), N_("{square} is White's disc."))


def _refuse_gift(
    fault: Fault, disc: Bitboard, own: Bitboard, is_black: bool
) -> tuple[str, Bitboard, Bitboard]:
    if fault is Fault.GIFT_NOT_OWN:
        advice = _("Give away one of your own discs, or flip both ends of a sandwich.")
        return sentences([_(_NOT_OWN[is_black], square=_named(disc)), advice]), disc, 0
    if fault is Fault.GIFT_FROM_LARGEST:
        words, shown = _IN_LARGEST, largest(own)[1]
    else:
        words, shown = _OUT_OF_REACH, largest(ALL ^ own)[1]
    return _(words[is_black][len(groups(shown)) > 1], square=_named(disc)), disc, shown


def _named(discs: Bitboard) -> str:
    return listed(square_names(discs))
