"""What is wrong with a move, beside a better one."""

from collections.abc import Iterator

from flipside.ai.budget import Budget
from flipside.coach.hint import best_of, rate
from flipside.coach.tutor import Reason
from flipside.coach.viceversi import facts
from flipside.core.language import _, ngettext
from flipside.games.viceversi.notation import move_name
from flipside.games.viceversi.state import ViceVersiState, ViceVersiView

REPLY_EFFORT = 1000


def objection(view: ViceVersiView, step: str, better: str) -> Reason | None:
    state, seat = view.position, view.seat
    after, instead = state.play(step), state.play(better)
    if after.winners == (1 - seat,):
        return Reason(_("It joins all your rival's discs into one group, and loses."), (step,))
    if after.mover is None:
        return None
    found = next(_objections(state, after, instead, seat), None)
    return found and Reason(found.words, (step, *found.line))


def _objections(
    state: ViceVersiState, after: ViceVersiState, instead: ViceVersiState, seat: int
) -> Iterator[Reason]:
    """The gravest first."""
    if instead.winners == (seat,):
        yield Reason(_("It misses a move that connects at once."), ())
    if wins := facts.wins_at_once(after.discs(1 - seat)):
        win = move_name(wins[0])
        yield Reason(_("It overlooks a threat: your rival connects with {move}.", move=win), (win,))
    reply = best_of(rate(after.view(1 - seat), Budget(effort=REPLY_EFFORT)))
    answered = after.play(reply)
    if line := facts.forced_loss(answered):
        words = _("It walks into a forced loss, which begins with {move}.", move=reply)
        yield Reason(words, (reply, *line))
    if facts.forced_loss(instead) and not facts.forced_loss(after):
        yield Reason(_("It misses a quick forced win."), (reply,))
    if answered.mover is None or instead.mover is None:
        return
    if facts.wins_at_once(answered.discs(1 - seat)):
        yield Reason(_("It lets your rival make a threat with {move}.", move=reply), (reply,))
    yield from _in_the_race(state, after, instead, reply)


def _in_the_race(
    state: ViceVersiState, after: ViceVersiState, instead: ViceVersiState, reply: str
) -> Iterator[Reason]:
    seat, answered = state.mover or 0, after.play(reply)
    own, theirs = state.discs(seat), after.discs(1 - seat)
    slow, quick = (facts.join(own, own ^ each.discs(seat)) for each in (after, instead))
    if slow.after > quick.after:
        words = ngettext(
            "It is slow: it leaves you {n} group, where the better move leaves {fewer}.",
            "It is slow: it leaves you {n} groups, where the better move leaves {fewer}.",
            slow.after,
            fewer=quick.after,
        )
        yield Reason(words, ())
    gained = facts.join(theirs, theirs ^ answered.discs(1 - seat))
    if gained.gain > 0 and gained.after < facts.best_join(instead.discs(1 - seat)).after:
        words = ngettext(
            "It lets your rival join up with {move}, from {n} group to {fewer}.",
            "It lets your rival join up with {move}, from {n} groups to {fewer}.",
            gained.before,
            move=reply,
            fewer=gained.after,
        )
        yield Reason(words, (reply,))
    lost = facts.best_join(after.discs(seat))
    if lost.gain > max(0, facts.best_join(answered.discs(seat)).gain):
        words = _(
            "It allows a cut: after {move}, you have no join as good as {lost}.",
            move=reply,
            lost=move_name(lost.move),
        )
        yield Reason(words, (reply,))
    many, few = (facts.strays(each.discs(seat)) for each in (after, instead))
    if many > few:
        words = ngettext(
            "It leaves {n} disc outside your largest group, where the better move leaves {few}.",
            "It leaves {n} discs outside your largest group, where the better move leaves {few}.",
            many,
            few=few,
        )
        yield Reason(words, ())
