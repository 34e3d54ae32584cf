"""The words of ViceVersi's course, in the order of its chapters."""

from flipside.core.language import N_
from flipside.courses.chapter import Teaching

TEACHINGS = {
    "cramp": Teaching(
        N_("A sandwich can join several groups at once. A gift gets rid of one at most."),
        N_("Pick the move that leaves your rival the fewest sandwiches."),
        N_("Another move leaves your rival fewer sandwiches."),
    ),
    "race": Teaching(
        N_("When you flip a lone enemy disc, your rival has one group fewer to join."),
        N_("Count both sides’ groups. Pick the move that leaves you furthest ahead."),
        N_("Another move leaves you further ahead in groups."),
    ),
    "centre": Teaching(
        N_("A disc in the middle has four neighbours to join. One in a corner has only two."),
        N_("Gain as many discs as you can in the centre, from c3 to f6."),
        N_("Another move leaves you more discs in the centre."),
    ),
    "main-group": Teaching(
        N_("You win with a single group. Every disc outside your largest is work still to do."),
        N_("Make your largest group as large as you can."),
        N_("Another move leaves you a larger group."),
    ),
    "links": Teaching(
        N_("A sandwich may not split your group unless it wins. So a disc that holds one is safe."),
        N_("Make as many links as you can: discs that are the only nearby join between others."),
        N_("Another move leaves you more links."),
    ),
    "threat": Teaching(
        N_("When you are one move from connecting, your rival must stop you or connect first."),
        N_("Connect if you can. If not, threaten to, without letting your rival connect first."),
        N_("It makes no safe threat to connect."),
    ),
    "block": Teaching(
        N_("Your rival wins as soon as their discs form one group, however near you are."),
        N_("Before you move, check whether your rival could then connect."),
        N_("It lets your rival connect."),
    ),
}
