"""What is wrong with a move, beside a better one."""

from collections.abc import Iterator

from flipside.coach.verso import facts
from flipside.core.language import _, ngettext
from flipside.games.verso import aids
from flipside.games.verso.state import VersoView


def objection(view: VersoView, move: str, better: str) -> str | None:
    bank, better_bank = facts.bank_for(view, move), facts.bank_for(view, better)
    if bank and better_bank:
        return next(_to_the_wrong_bank(view, bank, better_bank), None)
    kept = aids.if_kept(view, view.seat)
    if kept is None:
        return None
    if bank:
        return next(_to_banking(view, bank, kept if better == "keep" else None), None)
    if better_bank:
        return _to_not_banking(view, better_bank)
    objections = _to_keeping if move == "keep" else _to_flipping
    return next(objections(kept, aids.if_flipped(view, view.seat)), None)


def _to_the_wrong_bank(view: VersoView, bank: aids.Bank, better: aids.Bank) -> Iterator[str]:
    if bank.points < better.points:
        yield ngettext(
            "It leaves {n} point on the table.",
            "It leaves {n} points on the table.",
            better.points - bank.points,
        )
    left, kept = (aids.next_sequence(view, each) for each in (bank, better))
    if view.table.top and kept and (not left or left.points < kept.points):
        yield _(
            "It uses up a sequence that you could have banked next: {sequence}.", sequence=kept.name
        )
    if facts.breaks_a_sequence(view, better) and not facts.breaks_a_sequence(view, bank):
        yield _("It misses a chance to flip a card out of a rival's sequence.")


def _to_banking(view: VersoView, bank: aids.Bank, kept: aids.Fit | None) -> Iterator[str]:
    if kept and kept.square:
        yield _("It banks too soon: the top card would have completed your square.")
    if (
        kept
        and kept.run
        and kept.run.colour == bank.run.colour
        and kept.run.points > bank.run.points
    ):
        yield _("It banks too soon: the top card would have made the sequence richer.")
    square = aids.square(view, view.seat)
    if (
        not square.spent
        and 0 < sum(square.missing) <= facts.NEAR_SQUARE
        and facts.thins(view, bank)
    ):
        yield _("It sets your square back, when it was nearly complete.")
    yield ngettext(
        "It banks too soon, and spends a turn and two cards on {n} point.",
        "It banks too soon, and spends a turn and two cards on {n} points.",
        bank.points,
    )


def _to_not_banking(view: VersoView, bank: aids.Bank) -> str:
    if facts.is_at_risk(view, bank):
        return ngettext(
            "It puts off a bank of {n} point, which a forced flip could break up.",
            "It puts off a bank of {n} points, which a forced flip could break up.",
            bank.points,
        )
    return ngettext(
        "It puts off a bank of {n} point.", "It puts off a bank of {n} points.", bank.points
    )


def _to_keeping(kept: aids.Fit, backs: tuple[aids.Fit, ...]) -> Iterator[str]:
    if kept.duplicate:
        yield _("It wastes the card: you already have one like it.")
    if not kept.run:
        yield _("It settles for a card that makes no sequence.")
    if kept.face.points < backs[0].face.points:
        yield _("It settles for the side that is worth fewer points.")


def _to_flipping(kept: aids.Fit, backs: tuple[aids.Fit, ...]) -> Iterator[str]:
    if kept.square and not all(back.square for back in backs):
        yield _("It gambles away a sure square.")
    if kept.run:
        yield _("It gambles away a sure sequence: {sequence}.", sequence=kept.run.name)
    if not kept.duplicate and any(back.duplicate for back in backs):
        yield _("It risks a wasted card, when the side on show would fit.")
    if not kept.duplicate and kept.face.points > backs[0].face.points:
        yield _("It settles for the side that is worth fewer points.")
