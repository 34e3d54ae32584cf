"""What happens in a game of Verso. Everything here is seen by every seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from flipside.core.contract import Event
from flipside.core.language import N_, _, ngettext
from flipside.core.words import is_reader, listed, sentences
from flipside.games.telling import about
from flipside.games.verso.cards import Card, colour_name, value_name
from flipside.games.verso.sequences import Run
from flipside.games.verso.table import SQUARE_POINTS


@dataclass(frozen=True)
class Shown(Event):
    """The pile shows a new face: a card was dealt or, if its back is known, flipped in place."""

    card: Card

    def words(self, names: Sequence[str]) -> str:
        return ""


@dataclass(frozen=True)
class Took(Event):
    """The top card went to a row, or to the discards. If its back is known, it was flipped."""

    seat: int
    card: Card
    duplicate: bool

    def words(self, names: Sequence[str]) -> str:
        return _with_fate(self.headline(names), self.duplicate and bool(self.card.back))

    def headline(self, names: Sequence[str]) -> str:
        card = self.card.face.name
        if self.card.back:
            as_you = N_("You flipped the {back} into the {card}.")
            by_name = N_("{name} flipped the {back} into the {card}.")
            return about(names, self.seat, as_you, by_name, back=self.card.back.name, card=card)
        if self.duplicate:
            as_you = N_("You discarded the {card}, a duplicate.")
            by_name = N_("{name} discarded the {card}, a duplicate.")
        else:
            as_you, by_name = N_("You kept the {card}."), N_("{name} kept the {card}.")
        return about(names, self.seat, as_you, by_name, card=card)


@dataclass(frozen=True)
class Banked(Event):
    """A sequence was scored, and its two highest cards were discarded."""

    seat: int
    run: Run

    def headline(self, names: Sequence[str]) -> str:
        run, points = self.run.name, self.run.points
        return (
            ngettext(
                "You banked {run} for {n} point.",
                "You banked {run} for {n} points.",
                points,
                run=run,
            )
            if is_reader(names, self.seat)
            else ngettext(
                "{name} banked {run} for {n} point.",
                "{name} banked {run} for {n} points.",
                points,
                name=names[self.seat],
                run=run,
            )
        )

    def words(self, names: Sequence[str]) -> str:
        banked = self.headline(names)
        if self.run.cards == self.run.discarded:
            return sentences([banked, _("Both cards were discarded.")])
        low, high = (value_name(card.face.value) for card in self.run.discarded)
        # Translators: each is a card's number, or "joker".
        return sentences([banked, _("The {low} and {high} were discarded.", low=low, high=high)])


@dataclass(frozen=True)
class Forced(Event):
    """A card in a row was flipped, and went to its new row or to the discards."""

    seat: int
    card: Card
    """As it lies now: its back is the face that it showed before."""
    duplicate: bool
    banker: int | None
    """Whose bank caused it, or `None` for the solo rival's card."""

    def words(self, names: Sequence[str]) -> str:
        return _with_fate(self.headline(names), self.duplicate)

    def headline(self, names: Sequence[str]) -> str:
        assert self.card.back
        if self.banker is None:
            as_you = N_("The rival's {colour} card made you flip the {back} into the {card}.")
            by_name = N_("The rival's {colour} card made {name} flip the {back} into the {card}.")
        else:
            as_you = N_("{banker}'s {colour} bank made you flip the {back} into the {card}.")
            by_name = (
                N_("Your {colour} bank made {name} flip the {back} into the {card}.")
                if is_reader(names, self.banker)
                else N_("{banker}'s {colour} bank made {name} flip the {back} into the {card}.")
            )
        return about(
            names,
            self.seat,
            as_you,
            by_name,
            banker="" if self.banker is None else names[self.banker],
            colour=colour_name(self.card.back.colour),
            back=self.card.back.name,
            card=self.card.face.name,
        )


@dataclass(frozen=True)
class Squared(Event):
    seat: int
    points: int = SQUARE_POINTS

    def words(self, names: Sequence[str]) -> str:
        as_you = N_("You scored {points} for a square: three cards in each colour.")
        by_name = N_("{name} scored {points} for a square: three cards in each colour.")
        return about(names, self.seat, as_you, by_name, points=self.points)


@dataclass(frozen=True)
class RivalDiscarded(Event):
    card: Card

    def words(self, names: Sequence[str]) -> str:
        return ngettext(
            "The rival discarded the {card}, worth {n} point.",
            "The rival discarded the {card}, worth {n} points.",
            self.card.face.points,
            card=self.card.face.name,
        )


@dataclass(frozen=True)
class PileEmptied(Event):
    def words(self, names: Sequence[str]) -> str:
        if len(names) > 1:
            return _("The pile ran out, leaving one last turn each.")
        return _("The pile ran out, leaving one last turn.")


@dataclass(frozen=True)
class Passed(Event):
    seat: int

    def words(self, names: Sequence[str]) -> str:
        as_you = N_("You had nothing to bank, and passed.")
        return about(names, self.seat, as_you, N_("{name} had nothing to bank, and passed."))


@dataclass(frozen=True)
class Ended(Event):
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    def words(self, names: Sequence[str]) -> str:
        best, *rest = sorted(self.scores, reverse=True)
        others = listed([names[seat] for seat in self.winners if not is_reader(names, seat)])
        reader_won = any(is_reader(names, seat) for seat in self.winners)
        if len(self.winners) > 1:
            return _shared(best, others, reader_won)
        if rest:
            return _won(best, best - rest[0], others, reader_won)
        if reader_won:
            return ngettext("You finished with {n} point.", "You finished with {n} points.", best)
        return ngettext(
            "{name} finished with {n} point.", "{name} finished with {n} points.", best, name=others
        )


def _won(points: int, lead: int, name: str, by_reader: bool) -> str:
    if by_reader:
        return ngettext(
            "You won with {n} point, ahead by {lead}.",
            "You won with {n} points, ahead by {lead}.",
            points,
            lead=lead,
        )
    return ngettext(
        "{name} won with {n} point, ahead by {lead}.",
        "{name} won with {n} points, ahead by {lead}.",
        points,
        name=name,
        lead=lead,
    )


def _shared(points: int, others: str, with_reader: bool) -> str:
    if with_reader:
        return ngettext(
            "You shared the win with {names}, on {n} point each.",
            "You shared the win with {names}, on {n} points each.",
            points,
            names=others,
        )
    return ngettext(
        "{names} shared the win with {n} point each.",
        "{names} shared the win with {n} points each.",
        points,
        names=others,
    )


def _with_fate(flipped: str, duplicate: bool) -> str:
    return sentences([flipped, _("It was discarded as a duplicate.") if duplicate else ""])
