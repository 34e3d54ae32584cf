"""Combat on a compact board, and what a finished round is worth."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import permutations, product
from typing import Generic, NamedTuple, TypeVar

from flipside.ai.sunrise.compact import (
    CARD,
    GOD,
    LANE,
    LANE_BITS,
    NUMBERED,
    OWED,
    SIDE,
    SIDE_BITS,
    SILENCED,
    SLOT,
    SLOT_BITS,
    cards_in,
    face_down,
    unseen_in,
)
from flipside.games.sunrise.cards import APIS_CALM, APIS_FURY, BOOK_DROP, ECLIPSE_GAP, Ability
from flipside.games.sunrise.table import DAMAGE_TO_WIN, LANE_VALUES

_BIT = {ability: 1 << place for place, ability in enumerate(Ability)}
_ZERO, _RAISE, _LOWER = (_BIT[Ability[f"{way}_VALUE"]] for way in ("ZERO", "RAISE", "LOWER"))
_BACKFIRE, _POUNCE, _FURY = _BIT[Ability.BACKFIRE], _BIT[Ability.POUNCE], _BIT[Ability.FURY]
LOWER_WINS, BIG_GAP_DRAWS = _BIT[Ability.LOWER_WINS], _BIT[Ability.BIG_GAP_DRAWS]
STEALTHY = sum(1 << number for number, card in NUMBERED.items() if card.stealth)

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value], Generic[Key, Value]):
    """A dictionary that works out what it lacks. A hit costs no call."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


class HalfLane(NamedTuple):
    """One seat's half of a lane, summed up."""

    times_value: int
    plus: int
    abilities: int
    slots: tuple[int, ...]
    """What each slot that is not empty holds."""
    filled: int
    unknown: int


class RoundStart(NamedTuple):
    """All that carries over from one round to the next."""

    leader: int
    control: tuple[int | None, ...]
    scores: tuple[int, ...]


def _sum_up(bits: int) -> HalfLane:
    slots = tuple(held for held in (bits & SLOT, bits >> SLOT_BITS) if held)
    cards = [(NUMBERED[held & CARD], held & SILENCED) for held in slots if held & CARD]
    filled = len(slots) - slots.count(OWED)
    return HalfLane(
        sum(card.times_value for card, _ in cards),
        sum(card.plus for card, _ in cards),
        sum(_BIT[card.in_combat] for card, silenced in cards if card.in_combat and not silenced),
        slots,
        filled,
        filled - len(cards),
    )


# Bounded by the pairs of cards there are: a few thousand.
SIDES = Memo(_sum_up)


def weigh(ours: HalfLane, theirs: HalfLane, value: int) -> tuple[int, int, int]:
    """A lane's final value, our lead in power, and 1, 0 or -1 as we win, draw or lose it."""
    abilities = ours.abilities | theirs.abilities
    if abilities & _ZERO:
        value = 0
    if abilities & _RAISE:
        value += 1
    if abilities & _LOWER:
        value -= BOOK_DROP
    lead = (ours.times_value - theirs.times_value) * value + ours.plus - theirs.plus
    if abilities & _FURY and value not in APIS_CALM:
        lead += APIS_FURY - value if ours.abilities & _FURY else value - APIS_FURY
    if not lead or (abilities & BIG_GAP_DRAWS and abs(lead) >= ECLIPSE_GAP):
        return value, lead, 0
    return value, lead, 1 if (lead > 0) != bool(abilities & LOWER_WINS) else -1


def result(lane: int, value: int) -> int:
    """0 for a draw; else 1 plus the extra damage, positive if seat 0 wins and negative if not."""
    first, second = SIDES[lane & SIDE], SIDES[lane >> SIDE_BITS]
    won = weigh(first, second, value)[2]
    winner, loser = (first, second) if won > 0 else (second, first)
    return won * (1 + bool(winner.abilities & _POUNCE) + bool(loser.abilities & _BACKFIRE))


def settle(standing: RoundStart, results: Sequence[int]) -> RoundStart:
    """The standing after a combat with these results, or when it ends the game."""
    control, scores = list(standing.control), list(standing.scores)
    for lane, won in enumerate(results):
        if won:
            winner = int(won < 0)
            struck = scores[winner] + abs(won) - 1
            scores[winner] = min(struck + (control[lane] == winner), DAMAGE_TO_WIN)
            if struck < DAMAGE_TO_WIN:
                control[lane] = winner
            if scores[winner] == DAMAGE_TO_WIN:
                break
    return RoundStart(1 - standing.leader, tuple(control), tuple(scores))


@cache
def standings() -> dict[RoundStart, int]:
    """Every standing that a round can start from, numbered."""
    controls = product((None, 0, 1), repeat=3)
    every = product((0, 1), controls, product(range(DAMAGE_TO_WIN), repeat=2))
    return {RoundStart(*parts): number for number, parts in enumerate(every)}


class Stakes:
    """What each ending of one round is worth to seat 0, given its chances from each standing."""

    def __init__(self, standing: RoundStart, chances: Sequence[float]) -> None:
        self._left, self._middle, self._right = map(_results, LANE_VALUES[standing.leader])
        self._worths = Memo(partial(_worth, standing, chances))

    def worth(self, board: int) -> float:
        return self._worths[
            self._left[board & LANE],
            self._middle[board >> LANE_BITS & LANE],
            self._right[board >> 2 * LANE_BITS],
        ]

    def guessed_worth(self, seen: int, seat: int, mind: int) -> float:
        """The mean worth of a full board, over all that the seat's enemy may have face down."""
        slots = face_down(seen, 1 - seat)
        suspects = cards_in(unseen_in(mind) & STEALTHY)
        # With no hand left, a god that is still unseen must be among them.
        needed = {card for card in suspects if card == GOD}
        worths = [
            self.worth(seen | sum(card << slot for card, slot in zip(guess, slots, strict=True)))
            for guess in permutations(suspects, len(slots))
            if needed.issubset(guess)
        ]
        return sum(worths) / len(worths)


def _worth(standing: RoundStart, chances: Sequence[float], results: tuple[int, int, int]) -> float:
    following = settle(standing, results)
    if DAMAGE_TO_WIN in following.scores:
        return float(following.scores[0] == DAMAGE_TO_WIN)
    return chances[standings()[following]]


def _results(value: int) -> Memo[int, int]:
    return Memo(lambda lane: result(lane, value))
