"""ViceVersi's course, in the order of its chapters."""

from collections.abc import Callable, Iterable

from flipside.coach.ideas.viceversi import CENTRE
from flipside.core.language import N_, _, ngettext
from flipside.courses.teaching import Pointer, Teaching
from flipside.games.viceversi.board import ALL, Bitboard, beside, each, groups, largest
from flipside.games.viceversi.moves import links, sandwiches, winning_moves
from flipside.games.viceversi.notation import move_name
from flipside.games.viceversi.state import ViceVersiView


def _pointers(
    find: Callable[[Bitboard, Bitboard], Iterable[Bitboard]],
) -> Callable[[ViceVersiView], list[Pointer]]:
    """`find` is given both sides' discs. Of what it finds, a sandwich gets an arrow."""

    def pointers(view: ViceVersiView) -> list[Pointer]:
        ends = (move_name(found).partition("-") for found in find(*_sides(view)))
        return [(start, end) if end else (start,) for start, _dash, end in ends]

    return pointers


def _tally(
    say: Callable[[Bitboard, Bitboard], str],
) -> Callable[[ViceVersiView, str, ViceVersiView], str]:
    return lambda _before, _move, after: say(*_sides(after))


def _sides(view: ViceVersiView) -> tuple[Bitboard, Bitboard]:
    own = view.position.discs(view.seat)
    return own, ALL ^ own


def _their_sandwiches(own: Bitboard, enemy: Bitboard) -> str:
    n = len(sandwiches(enemy, own))
    return ngettext(
        "This move leaves your rival {n} sandwich.",
        "This move leaves your rival {n} sandwiches.",
        n,
    )


def _both_groups(own: Bitboard, enemy: Bitboard) -> str:
    return _(
        "The count of groups is now {own} for you, and {theirs} for your rival.",
        own=len(groups(own)),
        theirs=len(groups(enemy)),
    )


def _central_discs(own: Bitboard, _enemy: Bitboard) -> str:
    n = (own & CENTRE).bit_count()
    return ngettext(
        "You now have {n} disc in the centre.", "You now have {n} discs in the centre.", n
    )


def _largest_size(own: Bitboard, _enemy: Bitboard) -> str:
    n = largest(own)[0]
    return ngettext(
        "Your largest group now has {n} disc.", "Your largest group now has {n} discs.", n
    )


def _own_links(own: Bitboard, _enemy: Bitboard) -> str:
    return ngettext("You now have {n} link.", "You now have {n} links.", links(own).bit_count())


def _own_threats(own: Bitboard, enemy: Bitboard) -> str:
    n = len(winning_moves(own, enemy))
    return ngettext("You now have {n} way to connect.", "You now have {n} ways to connect.", n)


def _their_threats(own: Bitboard, enemy: Bitboard) -> str:
    n = len(winning_moves(enemy, own))
    return ngettext(
        "Your rival now has {n} way to connect.", "Your rival now has {n} ways to connect.", n
    )


TEACHINGS = {
    "cramp": Teaching(
        N_("A sandwich can join several groups at once. A gift gets rid of one at most."),
        N_(
            "Each arrow is a sandwich that your rival could make if it were their turn. "
            "Watch how many are left after your move."
        ),
        N_("Pick the move that leaves your rival the fewest sandwiches."),
        N_("Another move leaves your rival fewer sandwiches."),
        N_(
            "Even one sandwich is too many if it connects your rival. "
            "Check for that before you count."
        ),
        _pointers(lambda own, enemy: sandwiches(enemy, own)),
        _tally(_their_sandwiches),
    ),
    "race": Teaching(
        N_("When you flip a lone enemy disc, your rival has one group fewer to join."),
        N_(
            "The rings mark your rival’s lone discs. "
            "Each is a whole group, so flipping one does some of their work for them."
        ),
        N_("Count both sides’ groups. Pick the move that leaves you furthest ahead."),
        N_("Another move leaves you further ahead in groups."),
        N_(
            "The count is only a guide. "
            "Three groups that one sandwich can join are nearer "
            "to a win than two that lie far apart."
        ),
        _pointers(lambda _own, enemy: each(enemy & ~beside(enemy))),
        _tally(_both_groups),
    ),
    "centre": Teaching(
        N_("A disc in the middle has four neighbours to join. One in a corner has only two."),
        N_(
            "The rings mark your discs among the sixteen in the centre. "
            "A sandwich there can add two, and a gift there loses one."
        ),
        N_("Gain as many discs as you can in the centre, from c3 to f6."),
        N_("Another move leaves you more discs in the centre."),
        N_("Do not forget your discs on the edge. You cannot win while one of them stands alone."),
        _pointers(lambda own, _enemy: each(own & CENTRE)),
        _tally(_central_discs),
    ),
    "main-group": Teaching(
        N_("You win with a single group. Every disc outside your largest is work still to do."),
        N_(
            "The rings mark your largest group. "
            "Look for a sandwich that touches both it and another big group."
        ),
        N_("Make your largest group as large as you can."),
        N_("Another move leaves you a larger group."),
        N_(
            "You may never give away a disc of your largest group. "
            "If two groups tie for largest, that goes for both."
        ),
        _pointers(lambda own, _enemy: each(largest(own)[1])),
        _tally(_largest_size),
    ),
    "links": Teaching(
        N_("A sandwich may not split your group unless it wins. So a disc that holds one is safe."),
        N_(
            "The rings mark your links. "
            "Each joins discs that have no other way to each other close by."
        ),
        N_("Make as many links as you can: discs that are the only nearby join between others."),
        N_("Another move leaves you more links."),
        N_(
            "A link is not safe from a sandwich that wins the game, "
            "or if your group also joins up the long way round."
        ),
        _pointers(lambda own, _enemy: each(links(own))),
        _tally(_own_links),
    ),
    "threat": Teaching(
        N_("When you are one move from connecting, your rival must stop you or connect first."),
        N_(
            "The rings mark your discs outside your largest group. "
            "When one sandwich could join them all, an arrow shows it."
        ),
        N_("Connect if you can. If not, threaten to, without letting your rival connect first."),
        N_("It makes no safe threat to connect."),
        N_(
            "A gift can connect you too. "
            "If just one disc is left outside, "
            "and it touches your rival’s largest group, give it away."
        ),
        _pointers(lambda own, enemy: [*each(own ^ largest(own)[1]), *winning_moves(own, enemy)]),
        _tally(_own_threats),
    ),
    "block": Teaching(
        N_("Your rival wins as soon as their discs form one group, however near you are."),
        N_(
            "Each arrow is a sandwich, and each ring a gift, "
            "that would connect your rival if it were their turn."
        ),
        N_("Before you move, check whether your rival could then connect."),
        N_("It lets your rival connect."),
        N_(
            "Take care with your own move too. "
            "If it joins all your rival’s discs and not your own, you lose at once."
        ),
        _pointers(lambda own, enemy: winning_moves(enemy, own)),
        _tally(_their_threats),
    ),
}
