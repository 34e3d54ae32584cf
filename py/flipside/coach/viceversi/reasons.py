"""A move in a player's words, and what speaks for it."""

from flipside.ai.viceversi.proof import Prover
from flipside.core.words import counted, listed
from flipside.games.viceversi import aids
from flipside.games.viceversi.board import ALL, COLOUR_NAMES
from flipside.games.viceversi.moves import legal_moves
from flipside.games.viceversi.notation import PASS, parse_move, square_names
from flipside.games.viceversi.state import ViceVersiView


def move_words(view: ViceVersiView, step: str) -> str:
    flips = square_names(parse_move(step) or PASS)
    if not flips:
        return "Pass"
    return f"Give {step} away" if view.made and len(flips) == 1 else f"Flip {listed(flips)}"


def reason(view: ViceVersiView, step: str) -> str:
    """The most pressing fact: the end of the game, then threats, then the race to one group."""
    preview = aids.preview(view, step)
    after, enemy = preview.after, 1 - view.seat
    if after.winners:
        whose = "your" if after.winners == (view.seat,) else f"{COLOUR_NAMES[enemy]}'s"
        return f"it leaves all {whose} discs in one group, which ends the game."
    if step == "pass":
        return "you have no sandwich and no gift."
    if after.mover is None:
        return "it is the last move allowed, and draws the game."
    if view.made and aids.moves_left(after) > 1:
        threat = _threat(view, after)
        if threat:
            return threat
    return _progress(view, preview)


def _threat(view: ViceVersiView, after: ViceVersiView) -> str | None:
    enemy = 1 - view.seat
    colour = COLOUR_NAMES[enemy]
    if aids.winning_steps(after, enemy):
        return None
    if Prover().loses(after.position.discs(enemy), 2):
        return f"whatever {colour} replies, you connect by your next move."
    if stopped := aids.winning_steps(view, enemy):
        return f"it stops {colour} from connecting with {listed(stopped[:2], 'or')}."
    if threats := aids.winning_steps(after, view.seat):
        return f"it threatens to connect with {listed(threats[:2], 'or')}."
    return None


def _progress(view: ViceVersiView, preview: aids.Preview) -> str:
    seat, enemy = view.seat, 1 - view.seat
    colour = COLOUR_NAMES[enemy]
    before, after = preview.counts_before, preview.counts_after
    if after[seat] < before[seat]:
        theirs = "stays at" if after[enemy] == before[enemy] else "goes to"
        ours = f"from {before[seat]} groups to {after[seat]}"
        return f"it takes you {ours}, while {colour} {theirs} {after[enemy]}."
    strays = _strays(preview.after)
    if strays < _strays(view):
        return f"it leaves {counted(strays, 'disc')} outside your largest group."
    choice = _mobility(view, enemy), _mobility(preview.after, enemy)
    if choice[1] < choice[0]:
        return f"it cuts {colour}'s choice of moves from {choice[0]} to {choice[1]}."
    return f"it leaves you with {after[seat]} groups, and {colour} with {after[enemy]}."


def _strays(view: ViceVersiView) -> int:
    return view.position.discs(view.seat).bit_count() - view.scores[view.seat]


def _mobility(view: ViceVersiView, seat: int) -> int:
    own = view.position.discs(seat)
    return len(legal_moves(own, ALL ^ own))
