"""All that is settled before a match's first step, and the checks on it.

A value of the wrong type can only come from a program, so those messages stay in English.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from flipside.core.errors import Refusal
from flipside.core.language import _, ngettext
from flipside.core.limits import MAX_NAME_LENGTH, MAX_SEED_DIGITS, MAX_STACKED, grouped
from flipside.core.words import quoted

Texts = Iterable[str] | None
"""Several texts, one alone, or `None` for none."""


class Setup(NamedTuple):
    """`Match.from_setup` checks it."""

    game: str
    players: int
    options: tuple[str, ...]
    seed: int
    names: tuple[str, ...]
    rules: int
    stacked: tuple[str, ...] = ()
    """Deal keys that come before the seed's: cards of a scripted deal that were taken back."""
    position: str | None = None


def texts(given: Texts, argument: str) -> tuple[str, ...]:
    """One text is a list of one, never a list of its letters."""
    if given is None or given == "":
        return ()
    if isinstance(given, str):
        return (given,)
    if not isinstance(given, Iterable):
        raise Refusal(f"{argument} takes a list of texts, not {quoted(given)}.")
    return tuple(given)


def check_whole_number(value: object, what: str) -> None:
    if type(value) is not int:
        raise Refusal(f"{what} is a whole number, not {quoted(value)}.")


def check_seed(seed: int) -> None:
    check_whole_number(seed, "A seed")
    if abs(seed) >= 10**MAX_SEED_DIGITS:
        raise Refusal(_("A seed has at most {limit} digits.", limit=MAX_SEED_DIGITS))


def check_name(name: str) -> None:
    if not isinstance(name, str):
        raise Refusal(f"A name is text, not {quoted(name)}.")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(_("A name has at most {limit} characters.", limit=MAX_NAME_LENGTH))


def check_seat(seat: int, players: int) -> None:
    if seat not in range(players) or isinstance(seat, float):
        raise Refusal(
            ngettext(
                "There is no seat {seat}. The game has {n} seat, numbered from 0.",
                "There is no seat {seat}. The game has {n} seats, numbered from 0.",
                players,
                seat=seat if isinstance(seat, int) else quoted(seat),
            )
        )


def checked_names(given: Texts, players: int) -> tuple[str, ...]:
    """A name for each seat, or none at all."""
    names = texts(given, "names")
    if len(names) > players:
        raise Refusal(
            ngettext(
                "There are {names} names for {n} seat.",
                "There are {names} names for {n} seats.",
                players,
                names=len(names),
            )
        )
    for name in names:
        check_name(name)
    return (*names, *[""] * (players - len(names))) if names else ()


def checked_stack(keys: Sequence[str]) -> tuple[str, ...]:
    if len(keys) > MAX_STACKED:
        raise Refusal(_("At most {limit} cards can be stacked.", limit=grouped(MAX_STACKED)))
    return tuple(keys)
