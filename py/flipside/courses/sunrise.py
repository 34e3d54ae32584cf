"""Sunrise Sunset's course, in the order of its chapters."""

from collections.abc import Iterable

from flipside.coach.ideas.sunrise import TRICKS, USUAL_VALUE
from flipside.coach.ideas.sunrise_plan import best_sharing
from flipside.core.language import N_, _, ngettext
from flipside.core.words import decimal
from flipside.courses.teaching import Pointer, Teaching
from flipside.games.sunrise.aids import forecast, preview
from flipside.games.sunrise.board import LANES, SLOTS, Slot
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.notation import Play
from flipside.games.sunrise.state import SunriseView


def _rings(*spots: Iterable[object]) -> list[Pointer]:
    return [(str(spot),) for some in spots for spot in some]


def _lane_spot(lane: int) -> str:
    return f"lane{lane + 1}"


def _room(view: SunriseView, seat: int, lane: int) -> list[Slot]:
    return [it for it in SLOTS if it[:2] == (seat, lane) and not view.table.board.at(it)]


def _last_slots(view: SunriseView) -> list[Slot]:
    return [free[0] for lane in LANES if len(free := _room(view, view.seat, lane)) == 1]


def _weakest(view: SunriseView) -> list[Pointer]:
    powers = {card: CARDS[card].power(USUAL_VALUE) for card in view.hand}
    return _rings(card for card, power in powers.items() if power == min(powers.values()))


def _hidden(view: SunriseView) -> list[Slot]:
    return [at for at, it in view.table.board.cards() if at.seat == view.seat and it.face_down]


def _stealthy(view: SunriseView) -> list[Pointer]:
    return _rings((card for card in view.hand if CARDS[card].stealth), _hidden(view))


def _answers_kept(view: SunriseView) -> list[Pointer]:
    return _rings(slot for slot in _last_slots(view) if _room(view, 1 - view.seat, slot.lane))


def _plan(view: SunriseView) -> list[Pointer]:
    """Before the move, the plan would be the answer."""
    if view.mover == view.seat:
        return _rings(*(_room(view, view.seat, lane) for lane in LANES))
    _total, shares = best_sharing(view.table, view.seat, frozenset(view.hand))
    return [
        (card, str(slot))
        for lane, cards in zip(LANES, shares, strict=True)
        for card, slot in zip(cards, _room(view, view.seat, lane), strict=False)
    ]


def _tricks(view: SunriseView) -> list[Pointer]:
    shut = (_lane_spot(lane) for lane in LANES if not _room(view, 1 - view.seat, lane))
    return _rings((card for card in view.hand if card in TRICKS), shut)


def _lost_causes(view: SunriseView) -> list[Pointer]:
    lost = (lane for lane in LANES if forecast(view.table, lane).fight.winner == 1 - view.seat)
    return _rings((card for card in view.hand if card in GODS), map(_lane_spot, lost))


def _play(view: SunriseView, move: str) -> Play:
    play = view.choices()[move]
    assert isinstance(play, Play), "A chapter's position comes after the exchange."
    return play


def _power(before: SunriseView, move: str, _after: SunriseView) -> str:
    power = CARDS[_play(before, move).card].power(USUAL_VALUE)
    return _("In a lane that is worth 4, this card has a power of {power}.", power=power)


def _face_down(_before: SunriseView, _move: str, after: SunriseView) -> str:
    return ngettext(
        "You now have {n} face-down card on the table.",
        "You now have {n} face-down cards on the table.",
        len(_hidden(after)),
    )


def _free_slots(before: SunriseView, move: str, after: SunriseView) -> str:
    lane = _play(before, move).lane
    return _(
        "That lane’s count of free slots is now {own} for you, and {theirs} for your rival.",
        own=len(_room(after, after.seat, lane)),
        theirs=len(_room(after, 1 - after.seat, lane)),
    )


def _their_room(before: SunriseView, move: str, _after: SunriseView) -> str:
    return ngettext(
        "Your rival had {n} free slot in that lane.",
        "Your rival had {n} free slots in that lane.",
        len(_room(before, 1 - before.seat, _play(before, move).lane)),
    )


def _totals(before: SunriseView, move: str, after: SunriseView) -> str:
    totals = forecast(after.table, _play(before, move).lane).fight.totals
    return _(
        "By the cards that you know, that lane’s total is now {own} for you, "
        "and {theirs} for your rival.",
        own=totals[after.seat],
        theirs=totals[1 - after.seat],
    )


def _leads(before: SunriseView, move: str, _after: SunriseView) -> str:
    rest = frozenset(before.hand) - {_play(before, move).card}
    total, _shares = best_sharing(preview(before, move), before.seat, rest)
    return _(
        "With the best plan from here, your three leads add up to {total}.", total=decimal(total, 0)
    )


TEACHINGS = {
    "small-first": Teaching(
        N_("All six of your cards get played. The later one goes down, the more you have seen."),
        N_(
            "A ring marks the weakest card in your hand. "
            "Most cards’ power depends on the lane’s value, so compare them in the same lane."
        ),
        N_("Play your weakest card first. To compare cards, think of a lane that is worth 4."),
        N_("It spends a stronger card while you hold a weaker one."),
        N_(
            "Power is not everything. With Osiris in a lane the lower total wins, "
            "so a weak card can be worth saving for it."
        ),
        _weakest,
        _power,
    ),
    "face-down": Teaching(
        N_("A face-down card fills a slot, but does not show its power."),
        N_(
            "The rings mark your cards that go face down. "
            "Your rival has to answer them without seeing what they are."
        ),
        N_("Play a card that goes face down before one that goes face up."),
        N_("It shows them a card when you could hide one."),
        N_(
            "Ra and Anubis can turn a hidden card face up, and Heka can move it to another lane. "
            "Isis cannot touch it."
        ),
        _stealthy,
        _face_down,
    ),
    "last-word": Teaching(
        N_("Each side has two slots in a lane. While yours are full, you cannot answer there."),
        N_(
            "A ring marks your last free slot in a lane where your rival still has room. "
            "While it is empty, you can still answer there."
        ),
        N_("Do not fill your side of a lane while they still have room in it."),
        N_("It fills your side of a lane where they still have room."),
        N_(
            "You cannot wait in every lane, since you must play on each turn. "
            "Whoever goes second in a round has its very last turn."
        ),
        _answers_kept,
        _free_slots,
    ),
    "plan": Teaching(
        N_("Your hand exactly fills your free slots. So each play limits where the rest can go."),
        N_(
            "The rings mark your free slots. "
            "After a move, arrows show the best plan for the rest of your hand."
        ),
        N_(
            "Share out your whole hand to win most lanes, above all controlled ones. "
            "Count a hidden card as 2, and one to come as the lane’s value plus 2."
        ),
        N_("The rest of your hand then fits the lanes less well."),
        N_(
            "In that sum, a lead or a deficit counts for 3 at most, "
            "and double in a controlled lane. "
            "It is a guess, so plan again after each of their cards."
        ),
        _plan,
        _leads,
    ),
    "tricks": Teaching(
        N_("Anubis and Isis act once, as they land. A card that comes later is out of reach."),
        N_(
            "The rings mark Anubis and Isis in your hand, "
            "and each lane where your rival has no room left."
        ),
        N_("Keep Anubis and Isis for a lane where your rival has no room left."),
        N_("It spends a trick in a lane where they still have room."),
        N_(
            "Anubis takes away a card’s ability, but not its printed power. "
            "Isis makes the card’s owner draw another, which may be stronger."
        ),
        _tricks,
        _their_room,
    ),
    "seal": Teaching(
        N_("Nobody can play to a full lane. If you control it already, winning it deals damage."),
        N_(
            "A ring marks each slot that would fill your side of a lane. "
            "Add up both sides before you play there."
        ),
        N_(
            "Fill a lane if that wins it, above all for damage. "
            "Do not fill one that you are losing."
        ),
        N_("It misses the best lane to seal, or fills one that you are losing."),
        N_(
            "A face-down card may upset your sum. "
            "Eclipse even turns a lead of 4 or more into a draw."
        ),
        lambda view: _rings(_last_slots(view)),
        _totals,
    ),
    "give-up": Teaching(
        N_("A big loss in a lane costs no more than a narrow one. Your god has a power of just 1."),
        N_(
            "The rings mark your god, and each lane that you are losing by the cards that you know."
        ),
        N_("Play your god to a lane that you are losing."),
        N_("It passes up the chance to drop your god in a losing lane."),
        N_(
            "A lost lane is not always cheap. "
            "You take damage if your rival controls it, "
            "and from your Apophis or their Bastet in it."
        ),
        _lost_causes,
        _totals,
    ),
}
