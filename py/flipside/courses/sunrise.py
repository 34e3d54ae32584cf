"""The words of Sunrise Sunset's course, in the order of its chapters."""

from flipside.core.language import N_
from flipside.courses.chapter import Teaching

TEACHINGS = {
    "small-first": Teaching(
        N_("All six of your cards get played. The later one goes down, the more you have seen."),
        N_("Play your weakest card first. To compare cards, think of a lane that is worth 4."),
        N_("It spends a stronger card while you hold a weaker one."),
    ),
    "face-down": Teaching(
        N_("A face-down card fills a slot, but does not show its power."),
        N_("Play a card that goes face down before one that goes face up."),
        N_("It shows them a card when you could hide one."),
    ),
    "last-word": Teaching(
        N_("Each side has two slots in a lane. While yours are full, you cannot answer there."),
        N_("Do not fill your side of a lane while they still have room in it."),
        N_("It fills your side of a lane where they still have room."),
    ),
    "plan": Teaching(
        N_("Your hand exactly fills your free slots. So each play limits where the rest can go."),
        N_(
            "Share out your whole hand to win most lanes, above all controlled ones. "
            "Count a hidden card as 2, and one to come as the lane’s value plus 2."
        ),
        N_("The rest of your hand then fits the lanes less well."),
    ),
    "tricks": Teaching(
        N_("Anubis and Isis act once, as they land. A card that comes later is out of reach."),
        N_("Keep Anubis and Isis for a lane where your rival has no room left."),
        N_("It spends a trick in a lane where they still have room."),
    ),
    "seal": Teaching(
        N_("Nobody can play to a full lane. If you control it already, winning it deals damage."),
        N_(
            "Fill a lane if that wins it, above all for damage. "
            "Do not fill one that you are losing."
        ),
        N_("It misses the best lane to seal, or fills one that you are losing."),
    ),
    "give-up": Teaching(
        N_("A big loss in a lane costs no more than a narrow one. Your god has a power of just 1."),
        N_("Play your god to a lane that you are losing."),
        N_("It passes up the chance to drop your god in a losing lane."),
    ),
}
