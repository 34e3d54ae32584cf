"""A move in a player's words, and what speaks for it."""

from collections.abc import Iterator

from flipside.coach.tutor import Reason, nothing_plain
from flipside.coach.viceversi import facts
from flipside.core.language import _, ngettext
from flipside.core.words import listed
from flipside.games.viceversi.notation import PASS, Move, move_name, parse_move, square_names
from flipside.games.viceversi.rules import MOVE_LIMIT
from flipside.games.viceversi.state import ViceVersiState, ViceVersiView

CRAMPED = 0.85
"""The share of its moves that a side has left, below which it is worth a word."""


def move_words(view: ViceVersiView, step: str) -> str:
    flips = square_names(parse_move(step) or PASS)
    if not flips:
        return _("Pass")
    if view.made and len(flips) == 1:
        return _("Give {square} away", square=step)
    return _("Flip {squares}", squares=listed(flips))


def reason(view: ViceVersiView, step: str) -> str:
    return argument(view, step).words


def argument(view: ViceVersiView, step: str) -> Reason:
    """The most pressing fact: the end of the game, then threats, then the race to one group."""
    state, seat = view.position, view.seat
    after = state.play(step)
    if after.winners == (seat,):
        return Reason(_("It joins all your discs into one group, and wins."), (step,))
    if after.winners:
        return Reason(_("It joins all your rival's discs into one group, and loses."), (step,))
    if step == "pass":
        return Reason(_("You have no sandwich and no gift."), (step,))
    if after.mover is None:
        return Reason(_("It is the last move allowed, and draws the game."), (step,))
    words, line = next(_tactics(state, after, seat), None) or next(_shape(state, after, seat))
    return Reason(words, (step, *line))


def _tactics(state: ViceVersiState, after: ViceVersiState, seat: int) -> Iterator[Reason]:
    if wins := facts.wins_at_once(after.discs(1 - seat)):
        if facts.is_hopeless(state):
            yield Reason(_("No move can stop your rival from connecting."), (move_name(wins[0]),))
        return
    if line := facts.forced_loss(after):
        words = ngettext(
            "It forces the win: whatever your rival does, you connect within {n} more move.",
            "It forces the win: whatever your rival does, you connect within {n} more moves.",
            (len(line) + 1) // 2,
        )
        yield Reason(words, line)
    if state.made and (stopped := facts.wins_at_once(state.discs(1 - seat))):
        words = _(
            "It blocks a threat: your rival was about to connect with {move}.",
            move=move_name(stopped[0]),
        )
        yield Reason(words, ())
    for win in facts.wins_at_once(after.discs(seat)) if after.made + 2 <= MOVE_LIMIT else ():
        if line := _if_ignored(after, win):
            words = _(
                "It makes a threat: unless your rival stops it, you connect with {move}.",
                move=move_name(win),
            )
            yield Reason(words, line)


def _if_ignored(state: ViceVersiState, win: Move) -> tuple[str, ...]:
    """A reply that overlooks the threat, and then the win."""
    for reply in state.legal_moves():
        then = state.after(reply)
        if then.mover is not None and win in facts.wins_at_once(then.discs(then.mover)):
            return move_name(reply), move_name(win)
    return ()


def _shape(state: ViceVersiState, after: ViceVersiState, seat: int) -> Iterator[Reason]:
    """Joining groups comes first only if no move joins more: else it is not the move's point."""
    own, theirs = state.discs(seat), state.discs(1 - seat)
    join = facts.join(own, own ^ after.discs(seat))
    joined = ngettext(
        "It joins up your discs, from {n} group to {fewer}.",
        "It joins up your discs, from {n} groups to {fewer}.",
        join.before,
        fewer=join.after,
    )
    if join.gain > 0 and (not state.made or join.gain >= facts.best_join(own).gain):
        yield Reason(joined, ())
    cut = facts.best_join(theirs)
    if cut.gain > max(0, facts.best_join(after.discs(1 - seat)).gain):
        words = _(
            "It is a cut: your rival's best join was {move}, and now none gains as much.",
            move=move_name(cut.move),
        )
        yield Reason(words, ())
    many, few = facts.choice(theirs), facts.choice(after.discs(1 - seat))
    if few < CRAMPED * many:
        words = _(
            "It cramps your rival, whose choice of moves falls from {many} to {few}.",
            many=many,
            few=few,
        )
        yield Reason(words, ())
    if join.gain > 0:
        yield Reason(joined, ())
    many, few = facts.strays(own), facts.strays(after.discs(seat))
    if few < many:
        words = _(
            "It gathers strays: the discs outside your largest group fall from {many} to {few}.",
            many=many,
            few=few,
        )
        yield Reason(words, ())
    prepared = facts.best_join(after.discs(seat))
    if prepared.gain > max(0, facts.best_join(own).gain):
        words = _(
            "It prepares {move}, a bigger join than any that you have now.",
            move=move_name(prepared.move),
        )
        yield Reason(words, ())
    yield Reason(nothing_plain(), ())
