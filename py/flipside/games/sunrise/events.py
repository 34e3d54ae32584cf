"""What a step did: the facts for the table to show, and the words for the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from flipside.core.contract import Event
from flipside.core.language import N_, _, ngettext, pgettext
from flipside.core.words import is_reader, listed, sentences
from flipside.games.sunrise.board import SEATS, Slot
from flipside.games.sunrise.cards import CARDS, ECLIPSE_GAP, GODS, Ability
from flipside.games.sunrise.combat import Fight, Outcome
from flipside.games.sunrise.table import CARDS_DEALT, DAMAGE_TO_WIN, LANE_VALUES
from flipside.games.telling import about


def signed(number: int) -> str:
    """With a real minus sign, which screen readers speak."""
    return str(number).replace("-", "−")


def card_names(cards: Sequence[str], joiner: Literal["and", "or"] = "and") -> str:
    return listed([CARDS[card].name for card in cards], joiner)


def _about_card(
    names: Sequence[str], seat: int, card: str | None, as_you: str, by_name: str, **values: object
) -> str:
    if card is None:
        # Translators: stands where a card's name would.
        what = pgettext("card", "face-down card")
    elif card in GODS and not is_reader(names, seat):
        # A player with no name is called after this very card.
        what = pgettext("card", "god card")
    else:
        what = CARDS[card].name
    return about(names, seat, as_you, by_name, card=what, **values)


def _drew(names: Sequence[str], seat: int, cards: Sequence[str]) -> str:
    as_you, by_name = N_("You drew {cards}."), N_("{name} drew {cards}.")
    return about(names, seat, as_you, by_name, cards=card_names(cards))


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    leader: int

    def headline(self, names: Sequence[str]) -> str:
        if self.leader:
            began = N_("Round {round} began by night, with lanes worth {values}.")
        else:
            began = N_("Round {round} began by day, with lanes worth {values}.")
        values = listed([str(value) for value in LANE_VALUES[self.leader]])
        return _(began, round=self.round, values=values)

    def words(self, names: Sequence[str]) -> str:
        leads = about(names, self.leader, N_("You lead."), N_("{name} leads."))
        return sentences([self.headline(names), leads])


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
        if self.cards:
            return _drew(names, self.seat, self.cards)
        name = names[self.seat]
        return ngettext("{name} drew {n} card.", "{name} drew {n} cards.", self.number, name=name)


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
        return CARDS[self.card].name if self.card else _("a card")


class Drew(HandEvent):
    """After a swap, or for Isis."""

    def words(self, names: Sequence[str]) -> str:
        if self.card:
            return _drew(names, self.seat, [self.card])
        return _("{name} drew a card.", name=names[self.seat])


class Swapped(HandEvent):
    def words(self, names: Sequence[str]) -> str:
        if not self.card:
            return _("{name} swapped a card in secret.", name=names[self.seat])
        if self.secret:
            as_you = N_("You swapped {card} in secret.")
            by_name = N_("{name} swapped {card} in secret.")
        else:
            as_you, by_name = N_("You swapped {card}."), N_("{name} swapped {card}.")
        return about(names, self.seat, as_you, by_name, card=self.what)


class Kept(HandEvent):
    def words(self, names: Sequence[str]) -> str:
        as_you, by_name = N_("You kept the same hand."), N_("{name} kept the same hand.")
        return about(names, self.seat, as_you, by_name)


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

    def _told(self, names: Sequence[str], as_you: str, by_name: str) -> str:
        lane = (self.to or self.slot).lane + 1
        return _about_card(names, self.slot.seat, self.card, as_you, by_name, lane=lane)


class CardPlayed(CardEvent):
    def words(self, names: Sequence[str]) -> str:
        seat, lane = self.slot.seat, self.slot.lane + 1
        if not self.card:
            return _("{name} played a card face down in lane {lane}.", name=names[seat], lane=lane)
        if self.face_down:
            as_you = N_("You played {card} face down in lane {lane}.")
            by_name = N_("{name} played {card} face down in lane {lane}.")
        else:
            as_you = N_("You played {card} in lane {lane}.")
            by_name = N_("{name} played {card} in lane {lane}.")
        if self.card in GODS:
            by_name = N_("{name} played the god card face down in lane {lane}.")
        return about(names, seat, as_you, by_name, card=CARDS[self.card].name, lane=lane)


@dataclass(frozen=True)
class Silenced(CardEvent):
    turned_up: bool = False
    """Whether the card lay face down until now."""

    def words(self, names: Sequence[str]) -> str:
        if self.card and CARDS[self.card].on_play is Ability.SILENCE:
            return _("Anubis silenced himself.")
        as_you = N_("Anubis silenced your {card}.")
        return self._told(names, as_you, N_("Anubis silenced {name}'s {card}."))


class Revealed(CardEvent):
    def words(self, names: Sequence[str]) -> str:
        as_you = N_("Ra exposed your {card} in lane {lane}.")
        return self._told(names, as_you, N_("Ra exposed {name}'s {card} in lane {lane}."))


class Discarded(CardEvent):
    def words(self, names: Sequence[str]) -> str:
        if self.card and CARDS[self.card].on_play is Ability.REPLACE:
            return _("Isis threw herself out.")
        as_you = N_("Isis threw out your {card}.")
        return self._told(names, as_you, N_("Isis threw out {name}'s {card}."))


class Moved(CardEvent):
    def words(self, names: Sequence[str]) -> str:
        as_you = N_("Heka sent your {card} to lane {lane}.")
        return self._told(names, as_you, N_("Heka sent {name}'s {card} to lane {lane}."))


@dataclass(frozen=True)
class LaneEvent(Event):
    """One stage in resolving a lane. They come in the order of the classes below."""

    fight: Fight

    @property
    def lane_name(self) -> str:
        return _("lane {lane}", lane=self.lane_number)

    @property
    def lane_number(self) -> int:
        return self.fight.lane + 1


@dataclass(frozen=True)
class LaneTurnedUp(LaneEvent):
    slots: tuple[Slot, ...]
    """Those that were face down. A lane with none skips this stage."""

    def words(self, names: Sequence[str]) -> str:
        cards = [fighter.card for fighter in self.fight.fighters if fighter.slot in self.slots]
        return ngettext(
            "In lane {lane}, {cards} was turned face up.",
            "In lane {lane}, {cards} were turned face up.",
            len(cards),
            lane=self.lane_number,
            cards=card_names(cards),
        )


class LaneValued(LaneEvent):
    def headline(self, names: Sequence[str]) -> str:
        value = signed(self.fight.value)
        return _("Lane {lane} was worth {value}.", lane=self.lane_number, value=value)

    def words(self, names: Sequence[str]) -> str:
        worth = _("Lane {lane} was worth {value}.", lane=self.lane_number, value=self.fight.base)
        changes = [
            # Translators: "it" is the lane's value.
            _("{card} made it {value}.", card=CARDS[card].name, value=signed(value))
            for card, value in self.fight.changes
        ]
        return sentences([worth, *changes])


class LaneTotalled(LaneEvent):
    def headline(self, names: Sequence[str]) -> str:
        """The sums are on the lane."""
        return ""

    def words(self, names: Sequence[str]) -> str:
        # Translators: {sum} is such as "Ra 5 + Heka 4 = 9".
        as_you, by_name = N_("You had {sum}."), N_("{name} had {sum}.")
        return sentences(about(names, seat, as_you, by_name, sum=self._sum(seat)) for seat in SEATS)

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
        parts = {"lane": self.lane_number, "low": low, "high": high, "gap": ECLIPSE_GAP}
        if self.fight.verdict is Outcome.TIED:
            return _("Lane {lane} was drawn, {low} each.", **parts)
        if self.fight.winner is None:
            return _(
                "Eclipse made lane {lane} a draw: {high} and {low} were {gap} or more apart.",
                **parts,
            )
        if self.fight.verdict is Outcome.LOWER:
            as_you = N_("You won lane {lane}, {low} to {high}: Osiris gave it to the weaker side.")
            by_name = N_(
                "{name} won lane {lane}, {low} to {high}: Osiris gave it to the weaker side."
            )
        else:
            as_you = N_("You won lane {lane}, {high} to {low}.")
            by_name = N_("{name} won lane {lane}, {high} to {low}.")
        return about(names, self.fight.winner, as_you, by_name, **parts)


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
            as_you = N_("You dealt 1 damage by holding lane {lane}, making {total} of {goal}.")
            by_name = N_("{name} dealt 1 damage by holding lane {lane}, making {total} of {goal}.")
        elif CARDS[self.card].in_combat is Ability.BACKFIRE:
            as_you = N_("You dealt 1 damage by beating {card}, making {total} of {goal}.")
            by_name = N_("{name} dealt 1 damage by beating {card}, making {total} of {goal}.")
        else:
            as_you = N_("You dealt 1 damage with {card}, making {total} of {goal}.")
            by_name = N_("{name} dealt 1 damage with {card}, making {total} of {goal}.")
        card = CARDS[self.card].name if self.card else ""
        parts = {"lane": self.lane + 1, "card": card, "total": self.total, "goal": DAMAGE_TO_WIN}
        return about(names, self.seat, as_you, by_name, **parts)


@dataclass(frozen=True)
class ControlTaken(Event):
    seat: int
    lane: int

    def words(self, names: Sequence[str]) -> str:
        as_you = N_("You took control of lane {lane}.")
        by_name = N_("{name} took control of lane {lane}.")
        return about(names, self.seat, as_you, by_name, lane=self.lane + 1)


@dataclass(frozen=True)
class Won(Event):
    seat: int

    def words(self, names: Sequence[str]) -> str:
        as_you = N_("You won the game, as the first to deal {goal} damage.")
        by_name = N_("{name} won the game, as the first to deal {goal} damage.")
        return about(names, self.seat, as_you, by_name, goal=DAMAGE_TO_WIN)
