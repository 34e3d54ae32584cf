"""A move's name, and one sentence of facts that speak for it."""

from collections.abc import Iterator

from flipside.coach.tutor import nothing_plain
from flipside.coach.verso import facts
from flipside.core.language import _, ngettext, pgettext
from flipside.games.verso import aids
from flipside.games.verso.cards import JOKER
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import RIVAL_STRIKES_ON


def name(view: VersoView, move: str) -> str:
    if bank := facts.bank_for(view, move):
        return _("Bank {sequence}", sequence=bank.run.name)
    if move == "pass":
        return _("Pass")
    return pgettext("move", "Keep") if move == "keep" else pgettext("move", "Flip")


def reason(view: VersoView, move: str) -> str:
    if bank := facts.bank_for(view, move):
        return next(_for_banking(view, bank))
    kept = aids.if_kept(view, view.seat)
    if kept is None:
        return _("You have no sequence to bank.")
    reasons = _for_keeping if move == "keep" else _for_flipping
    return next(reasons(view, kept, aids.if_flipped(view, view.seat)), None) or nothing_plain()


def _for_keeping(view: VersoView, kept: aids.Fit, backs: tuple[aids.Fit, ...]) -> Iterator[str]:
    if kept.duplicate:
        yield _("It is a waiting move: the card is a duplicate, so it changes none of your rows.")
    if kept.square:
        yield _("The card completes your square.")
    if kept.run:
        yield ngettext(
            "The card makes a sequence worth {n} point: {sequence}.",
            "The card makes a sequence worth {n} points: {sequence}.",
            kept.run.points,
            sequence=kept.run.name,
        )
    if kept.face.value == JOKER:
        yield _("A joker makes a sequence with any number of its colour.")
    if facts.shields(view, kept):
        yield _("The card shields a sequence: a forced flip would now turn it instead.")
    if wasted := sum(back.duplicate for back in backs):
        yield ngettext(
            "The card fits, while a flip would waste it: you have the only possible back.",
            "The card fits, while a flip may waste it: you have {some} of the {n} possible backs.",
            len(backs),
            some=wasted,
        )
    if kept.face.points > backs[0].face.points:
        yield _("This side of the card is worth more points than its back.")
    if aids.helps_square(view, kept):
        yield ngettext(
            "The card brings your square nearer, with {n} more to find.",
            "The card brings your square nearer, with {n} more to find.",
            sum(aids.square(view, view.seat).missing) - 1,
        )


def _for_flipping(view: VersoView, kept: aids.Fit, backs: tuple[aids.Fit, ...]) -> Iterator[str]:
    """Only what the back may do better than the side on show speaks for a flip."""
    fitting = [back for back in backs if not back.duplicate]
    if not fitting:
        yield _("It is a waiting move: the back is a duplicate, so it changes none of your rows.")
    if not kept.square and (squares := sum(back.square for back in backs)):
        yield ngettext(
            "Your square is completed by the only possible back.",
            "Your square is completed by {some} of the {n} possible backs.",
            len(backs),
            some=squares,
        )
    if richer := facts.richer_backs(kept, backs):
        yield ngettext(
            "You get a better sequence from the only possible back.",
            "You get a better sequence from {some} of the {n} possible backs.",
            len(backs),
            some=richer,
        )
    if kept.duplicate:
        yield ngettext(
            "Keeping would waste the card, while the only possible back fits your rows.",
            "Keeping would waste the card, while your rows take {some} of the {n} possible backs.",
            len(backs),
            some=len(fitting),
        )
    if backs[0].face.points > kept.face.points:
        yield _("The back of the card is worth more points than this side.")
    if runs := sum(back.run is not None for back in backs):
        yield ngettext(
            "A sequence in another colour comes from the only possible back.",
            "A sequence in another colour comes from {some} of the {n} possible backs.",
            len(backs),
            some=runs,
        )
    helping = sum(aids.helps_square(view, back) for back in backs)
    if helping and not aids.helps_square(view, kept):
        yield ngettext(
            "Your square comes nearer with the only possible back, not with this side.",
            "Your square comes nearer with {some} of the {n} possible backs, not with this side.",
            len(backs),
            some=helping,
        )


def _for_banking(view: VersoView, bank: aids.Bank) -> Iterator[str]:
    table, points = view.table, bank.run.points
    if table.top is None:
        if bank.points == aids.banks(view)[0].points:
            yield ngettext(
                "It scores {n} point, the most that your last turn can.",
                "It scores {n} points, the most that your last turn can.",
                points,
            )
    else:
        yield from _beyond_points(
            view, bank, rival_strikes=table.top.face.points == RIVAL_STRIKES_ON
        )
    yield ngettext("It scores {n} point.", "It scores {n} points.", points)


def _beyond_points(view: VersoView, bank: aids.Bank, *, rival_strikes: bool) -> Iterator[str]:
    points = bank.run.points
    if bank.square:
        yield ngettext(
            "It scores {n} point, and your square stands to score again.",
            "It scores {n} points, and your square stands to score again.",
            points,
        )
    if facts.breaks_a_sequence(view, bank):
        yield ngettext(
            "It scores {n} point, and forces a rival to flip a card out of a sequence.",
            "It scores {n} points, and forces a rival to flip a card out of a sequence.",
            points,
        )
    if left := aids.next_sequence(view, bank):
        yield ngettext(
            "It scores {n} point, and leaves you another sequence: {sequence}.",
            "It scores {n} points, and leaves you another sequence: {sequence}.",
            points,
            sequence=left.name,
        )
    if facts.is_at_risk(view, bank):
        yield ngettext(
            "It scores {n} point before a forced flip can break up the sequence.",
            "It scores {n} points before a forced flip can break up the sequence.",
            points,
        )
    if bank.flips and not view.table.solo:
        yield ngettext(
            "It scores {n} point, and forces a rival to flip a card.",
            "It scores {n} points, and forces a rival to flip a card.",
            points,
        )
    if view.table.solo and not rival_strikes:
        yield ngettext(
            "It scores {n} point, and leaves the rival a card that flips nothing.",
            "It scores {n} points, and leaves the rival a card that flips nothing.",
            points,
        )
