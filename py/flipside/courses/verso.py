"""The words of Verso's course, in the order of its chapters."""

from flipside.core.language import N_
from flipside.courses.chapter import Teaching

TEACHINGS = {
    "patience": Teaching(
        N_("Any bank costs a turn and two cards. A longer sequence pays more for that same price."),
        N_("While more than four cards are left, take a card rather than bank under 9 points."),
        N_("It banks under 9 points, with many cards still to come."),
    ),
    "square": Teaching(
        N_("The square scores 7 points, and takes no turn. A bank removes two cards from a row."),
        N_("When your square lacks three cards or fewer, do not bank until the last four cards."),
        N_("It banks while your square is nearly complete."),
    ),
    "threes": Teaching(
        N_("Every card has a 1-point side and a 3-point side. So a 1 on show always hides a 3."),
        N_("Take the side that is worth more points on average. A duplicate is worth none."),
        N_("It takes the side that is worth fewer points on average."),
    ),
    "last-turns": Teaching(
        N_("Once the pile is empty you get one last bank. Any other sequence scores nothing."),
        N_("In the last four cards, bank only if that leaves a sequence for your last turn."),
        N_("It leaves you no sequence, or passes up a bank that you could spare."),
    ),
    "short-rows": Teaching(
        N_("The square needs three cards of each colour. A card’s back always has another colour."),
        N_("Take the side that is likelier to add to a row of under three cards."),
        N_("It takes the side that is less likely to add to a short row."),
    ),
    "twice": Teaching(
        N_("A bank scores the whole sequence, but discards only its top two. The rest stay."),
        N_("Pick the bank that scores most together with the best sequence that it leaves."),
        N_("Another bank scores more, together with the sequence that it leaves."),
    ),
    "deny": Teaching(
        N_("A bank leaves the top card where it lies, and your rival may take it."),
        N_("If the top card would complete your rival’s square, take it instead of banking."),
        N_("It leaves the card that your rival needed for a square."),
    ),
}
