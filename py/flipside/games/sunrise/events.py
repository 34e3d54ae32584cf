"""What a step did: the facts for the table to show, and the words for the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from flipside.core.contract import Event
from flipside.core.words import listed, whom, whose
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import CARDS, ECLIPSE_GAP, Ability
from flipside.games.sunrise.combat import Fight, Verdict
from flipside.games.sunrise.table import CARDS_DEALT, DAMAGE_TO_WIN, LANE_VALUES


def signed(number: int) -> str:
    """With a real minus sign, which screen readers speak."""
    return str(number).replace("-", "−")


def card_names(cards: Sequence[str], joiner: str = "and") -> str:
    return listed([CARDS[card].name for card in cards], joiner)


def _owned(owner: str, card: str | None) -> str:
    what = CARDS[card].name if card else "face-down card"
    # Players without names of their own are called after their gods.
    return f"{whose(owner)} {'god card' if what == owner else what}"


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    leader: int

    def words(self, names: Sequence[str]) -> str:
        time = ("day", "night")[self.leader]
        values = listed([str(value) for value in LANE_VALUES[self.leader]])
        return (
            f"Round {self.round} began by {time}, with lanes worth {values} "
            f"and {whom(names[self.leader])} to lead."
        )


@dataclass(frozen=True)
class Dealt(Event):
    """One card of the deal. The log speaks once, when the hand is whole."""

    seat: int
    number: int
    """How many cards this seat has now been dealt."""
    cards: tuple[str, ...]
    """Those cards; none for whoever may not see them."""

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else replace(self, cards=())

    def words(self, names: Sequence[str]) -> str:
        if self.number < CARDS_DEALT:
            return ""
        return f"{names[self.seat]} drew {card_names(self.cards) or f'{self.number} cards'}."


@dataclass(frozen=True)
class HandEvent(Event):
    """A card entered or left a hand."""

    seat: int
    card: str | None
    """None for whoever may not see it."""
    secret: bool

    def seen_by(self, seat: int | None) -> Event:
        return replace(self, card=None) if self.secret and seat != self.seat else self

    @property
    def what(self) -> str:
        return CARDS[self.card].name if self.card else "a card"


class Drew(HandEvent):
    """After a swap, or for Isis."""

    def words(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} drew {self.what}."


class Swapped(HandEvent):
    def words(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} swapped {self.what}{' in secret' if self.secret else ''}."


class Kept(HandEvent):
    def words(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} kept the same hand."


@dataclass(frozen=True)
class CardEvent(Event):
    """Something happened to the card in `slot`."""

    slot: Slot
    token: int
    card: str | None
    """None for whoever may not see it."""
    face_down: bool = False
    """Whether the card is face down afterwards."""
    to: Slot | None = None
    """Where it went, if it moved."""

    def seen_by(self, seat: int | None) -> Event:
        return replace(self, card=None) if self.face_down and seat != self.slot.seat else self

    def owned(self, names: Sequence[str]) -> str:
        return _owned(names[self.slot.seat], self.card)


class Played(CardEvent):
    def words(self, names: Sequence[str]) -> str:
        what = CARDS[self.card].name if self.card else "a card"
        how = " face down" if self.face_down else ""
        return f"{names[self.slot.seat]} played {what}{how} in lane {self.slot.lane + 1}."


@dataclass(frozen=True)
class Silenced(CardEvent):
    turned_up: bool = False
    """Whether the card lay face down until now."""

    def words(self, names: Sequence[str]) -> str:
        if self.card and CARDS[self.card].on_play is Ability.SILENCE:
            return "Anubis silenced himself."
        return f"Anubis silenced {self.owned(names)}."


class Revealed(CardEvent):
    def words(self, names: Sequence[str]) -> str:
        return f"Ra exposed {self.owned(names)} in lane {self.slot.lane + 1}."


class Discarded(CardEvent):
    def words(self, names: Sequence[str]) -> str:
        if self.card and CARDS[self.card].on_play is Ability.REPLACE:
            return "Isis threw herself out."
        return f"Isis threw out {self.owned(names)}."


class Moved(CardEvent):
    def words(self, names: Sequence[str]) -> str:
        return f"Heka sent {self.owned(names)} to lane {(self.to or self.slot).lane + 1}."


@dataclass(frozen=True)
class LaneEvent(Event):
    """One stage in resolving a lane. They come in the order of the classes below."""

    fight: Fight

    @property
    def lane_name(self) -> str:
        return f"lane {self.fight.lane + 1}"


@dataclass(frozen=True)
class LaneTurnedUp(LaneEvent):
    slots: tuple[Slot, ...]
    """Those that were face down. A lane with none skips this stage."""

    def words(self, names: Sequence[str]) -> str:
        cards = [
            _owned(names[fighter.slot.seat], fighter.card)
            for fighter in self.fight.fighters
            if fighter.slot in self.slots
        ]
        return f"In {self.lane_name}, {listed(cards)} turned face up."


class LaneValued(LaneEvent):
    def words(self, names: Sequence[str]) -> str:
        changes = [f"{CARDS[card].name} made it {signed(to)}" for card, to in self.fight.changes]
        worth = f"{self.lane_name.capitalize()} was worth {self.fight.base}"
        return f"{worth}, but {', then '.join(changes)}." if changes else f"{worth}."


class LaneTotalled(LaneEvent):
    def words(self, names: Sequence[str]) -> str:
        return f"{names[0]} had {self._sum(0)}, and {whom(names[1])} had {self._sum(1)}."

    def _sum(self, seat: int) -> str:
        terms = [
            f"{CARDS[fighter.card].name} {signed(fighter.power)}"
            for fighter in self.fight.fighters
            if fighter.slot.seat == seat
        ]
        return f"{' + '.join(terms)} = {signed(self.fight.totals[seat])}"


class LaneDecided(LaneEvent):
    def words(self, names: Sequence[str]) -> str:
        low, high = map(signed, sorted(self.fight.totals))
        if self.fight.verdict is Verdict.TIED:
            return f"{self.lane_name.capitalize()} was drawn, {low} each."
        if self.fight.winner is None:
            apart = f"{high} and {low} were {ECLIPSE_GAP} or more apart"
            return f"Eclipse made {self.lane_name} a draw: {apart}."
        won = f"{names[self.fight.winner]} won {self.lane_name}"
        if self.fight.verdict is Verdict.LOWER:
            return f"{won}, {low} to {high}: Osiris gave it to the weaker side."
        return f"{won}, {high} to {low}."


@dataclass(frozen=True)
class DamageDealt(Event):
    seat: int
    """Who dealt it."""
    lane: int
    card: str | None
    """Apophis or Bastet, or None for winning a lane that the seat already controlled."""
    total: int

    def words(self, names: Sequence[str]) -> str:
        if self.card is None:
            why = f"by holding lane {self.lane + 1}"
        elif CARDS[self.card].in_combat is Ability.BACKFIRE:
            why = f"by beating {CARDS[self.card].name}"
        else:
            why = f"with {CARDS[self.card].name}"
        return f"{names[self.seat]} dealt 1 damage {why}, making {self.total} of {DAMAGE_TO_WIN}."


@dataclass(frozen=True)
class ControlTaken(Event):
    seat: int
    lane: int

    def words(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} took control of lane {self.lane + 1}."


@dataclass(frozen=True)
class Won(Event):
    seat: int

    def words(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} won the game, as the first to deal {DAMAGE_TO_WIN} damage."
