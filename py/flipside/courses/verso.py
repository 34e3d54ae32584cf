"""Verso's course, in the order of its chapters."""

from collections.abc import Iterator
from statistics import fmean

from flipside.coach.ideas.verso import points_of
from flipside.core.language import N_, _, ngettext
from flipside.core.words import decimal, percent
from flipside.courses.teaching import Pointer, Teaching
from flipside.games.verso import aids
from flipside.games.verso.cards import COLOUR_LETTERS, COLOURS, JOKER, NUMBERS, Face
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import SQUARE_POINTS


def _spot(seat: int, face: Face) -> str:
    return f"{seat}:{COLOUR_LETTERS[face.colour]}{'J' if face.value == JOKER else face.value}"


def _sequences(view: VersoView) -> list[Pointer]:
    runs = filter(None, aids.best_runs(view, view.seat))
    return [(_spot(view.seat, card.face),) for run in runs for card in run.cards]


def _gaps(view: VersoView) -> Iterator[Pointer]:
    for face in (Face(colour, value, 0) for colour in COLOURS for value in (*NUMBERS, JOKER)):
        if aids.helps_square(view, aids.fit(view, view.seat, face)):
            yield (_spot(view.seat, face),)


def _landing(view: VersoView, seat: int) -> list[Pointer]:
    """After the move, the pile shows a card that the chapter does not speak of."""
    top = view.table.top
    return [("pile", _spot(seat, top.face))] if top and view.mover == view.seat else []


def _sequence_left(before: VersoView, move: str, after: VersoView) -> str:
    bank = next((bank for bank in aids.banks(before) if bank.step == move), None)
    if bank is None:
        best = max((run.points for run in after.table.runs(after.seat)), default=0)
        return _("It takes a card, and your best sequence is then worth {points}.", points=best)
    if left := aids.next_sequence(before, bank):
        return _(
            "This bank scores {points}, and the best sequence that it leaves is worth {left}.",
            points=bank.points,
            left=left.points,
        )
    return _("This bank scores {points}, and leaves you no sequence.", points=bank.points)


def _square_lacks(_before: VersoView, _move: str, after: VersoView) -> str:
    n = sum(aids.square(after, after.seat).missing)
    return ngettext("Your square now lacks {n} card.", "Your square now lacks {n} cards.", n)


def _both_sides(view: VersoView) -> tuple[aids.Fit, tuple[aids.Fit, ...]]:
    kept = aids.if_kept(view, view.seat)
    assert kept, "A chapter's position has a card on the pile."
    return kept, aids.if_flipped(view, view.seat)


def _points_of_sides(before: VersoView, _move: str, _after: VersoView) -> str:
    kept, backs = _both_sides(before)
    return _(
        "The side that was on show is worth {keep} to you, and the back {flip} on average.",
        keep=points_of(kept),
        flip=decimal(fmean(map(points_of, backs))),
    )


def _odds_of_sides(before: VersoView, _move: str, _after: VersoView) -> str:
    kept, backs = _both_sides(before)
    return _(
        "The chance of adding to a short row was {keep} by keeping, and {flip} by flipping.",
        keep=percent(aids.helps_square(before, kept)),
        flip=percent(fmean(aids.helps_square(before, back) for back in backs)),
    )


def _denied(before: VersoView, move: str, after: VersoView) -> str:
    if move not in ("keep", "flip"):
        return _sequence_left(before, move, after)
    score = before.scores[1 - before.seat]
    return _(
        "That card would have taken your rival’s score from {before} to {after}.",
        before=score,
        after=score + SQUARE_POINTS,
    )


SEQUENCES = N_(
    "The rings mark your best sequence in each row. "
    "Add up its points, and see how many cards are left in the pile."
)
GAPS = N_(
    "The rings mark the free places in your rows of under three cards. "
    "A card in any of them brings the square nearer."
)
TEACHINGS = {
    "patience": Teaching(
        N_("Any bank costs a turn and two cards. A longer sequence pays more for that same price."),
        SEQUENCES,
        N_("While more than four cards are left, take a card rather than bank under 9 points."),
        N_("It banks under 9 points, with many cards still to come."),
        N_(
            "Waiting has a risk. When your rival banks a colour, "
            "you must flip your highest number in it, which can shorten a sequence."
        ),
        _sequences,
        _sequence_left,
    ),
    "square": Teaching(
        N_("The square scores 7 points, and takes no turn. A bank removes two cards from a row."),
        GAPS,
        N_("When your square lacks three cards or fewer, do not bank until the last four cards."),
        N_("It banks while your square is nearly complete."),
        N_(
            "Once you have scored the square, it cannot score again until you bank. "
            "So from then on, it is no reason to wait."
        ),
        _gaps,
        _square_lacks,
    ),
    "threes": Teaching(
        N_("Every card has a 1-point side and a 3-point side. So a 1 on show always hides a 3."),
        N_(
            "The arrow shows where the top card would land if you kept it. "
            "If that place is taken, the card is a duplicate."
        ),
        N_("Take the side that is worth more points on average. A duplicate is worth none."),
        N_("It takes the side that is worth fewer points on average."),
        N_(
            "A card’s points count only when you bank it. "
            "So a 1 that joins a sequence can beat a 3 that stands alone."
        ),
        lambda view: _landing(view, view.seat),
        _points_of_sides,
    ),
    "last-turns": Teaching(
        N_("Once the pile is empty you get one last bank. Any other sequence scores nothing."),
        SEQUENCES,
        N_("In the last four cards, bank only if that leaves a sequence for your last turn."),
        N_("It leaves you no sequence, or passes up a bank that you could spare."),
        N_(
            "A bank takes no card, so it also puts off the end. "
            "Your very last bank scores no square, and flips none of your rival’s cards."
        ),
        _sequences,
        _sequence_left,
    ),
    "short-rows": Teaching(
        N_("The square needs three cards of each colour. A card’s back always has another colour."),
        GAPS,
        N_("Take the side that is likelier to add to a row of under three cards."),
        N_("It takes the side that is less likely to add to a short row."),
        N_(
            "A fourth card in a row brings the square no nearer, "
            "though it can still lengthen a sequence."
        ),
        _gaps,
        _odds_of_sides,
    ),
    "twice": Teaching(
        N_("A bank scores the whole sequence, but discards only its top two. The rest stay."),
        SEQUENCES,
        N_("Pick the bank that scores most together with the best sequence that it leaves."),
        N_("Another bank scores more, together with the sequence that it leaves."),
        N_(
            "A bank of 1-2-3-4 leaves 1-2 to score again. "
            "But each bank takes a turn, and your last turn leaves no time for another."
        ),
        _sequences,
        _sequence_left,
    ),
    "deny": Teaching(
        N_("A bank leaves the top card where it lies, and your rival may take it."),
        N_(
            "The arrow shows where the top card would land for your rival. "
            "It is the last card that their square needs."
        ),
        N_("If the top card would complete your rival’s square, take it instead of banking."),
        N_("It leaves the card that your rival needed for a square."),
        N_(
            "Flipping takes the card away just as keeping does. "
            "So choose the side that suits your own rows."
        ),
        lambda view: _landing(view, 1 - view.seat),
        _denied,
    ),
}
