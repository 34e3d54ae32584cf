"""The table's bookkeeping, and the moves that it can offer. All come from one seat's view."""

from collections import Counter
from typing import NamedTuple

from flipside.core.language import _
from flipside.games.sunrise import legal, rules
from flipside.games.sunrise.board import LANES, Placed, Slot
from flipside.games.sunrise.cards import CARDS, Ability
from flipside.games.sunrise.combat import Fight, fight
from flipside.games.sunrise.hidden import face_down_guesses
from flipside.games.sunrise.notation import Exchange, Play
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import Phase, SunriseTableau


class Forecast(NamedTuple):
    """A lane as it stands, counting only the cards that can be seen."""

    fight: Fight
    """Its value, each card's power, the totals, and who is ahead."""
    hidden: int
    """Face-down cards that are not counted."""
    free: int
    """Slots still to be filled."""
    damage: int
    """What the side that is ahead would deal by winning it."""

    @property
    def is_whole(self) -> bool:
        """Whether all four cards are down and counted."""
        return self.hidden == self.free == 0


class Offer(NamedTuple):
    """A legal play, in the order that a player picks its parts."""

    step: str
    card: str
    lane: int
    slot: Slot
    """Where the card lands. Anubis and Isis may have this as their target."""
    target: Slot | None
    to: Slot | None
    """Where Heka's target lands; None if it has nowhere to go."""


def forecast(table: SunriseTableau, lane: int) -> Forecast:
    """Give it a view's table, a preview, or an onlooker's `table.seen_by(None)`."""
    cards = [placed.card for _slot, placed in table.board.cards(lane)]
    result = fight(table.board, lane, table.values[lane])
    holds = result.winner is not None and table.control[lane] == result.winner
    return Forecast(result, cards.count(None), 4 - len(cards), len(result.strikes) + holds)


def power_by_lane(view: SunriseView, card: str) -> tuple[int | None, ...]:
    """The power that a card would have in each lane now; None where this seat has no room."""
    table = view.table
    powers: list[int | None] = [None] * len(LANES)
    for lane in LANES:
        if slot := table.board.free_slot(view.seat, lane):
            result = fight(table.board.put(slot, Placed(card, token=0)), lane, table.values[lane])
            powers[lane] = next(each.power for each in result.fighters if each.slot == slot)
    return tuple(powers)


def face_down_odds(view: SunriseView) -> dict[Slot, dict[str, float]]:
    """What each of the enemy's face-down cards may be, by counting the cards alone."""
    guesses = face_down_guesses(view)
    counts: dict[Slot, Counter[str]] = {slot: Counter() for slot in guesses[0][0]}
    for face_down, hands in guesses:
        for slot, card in face_down.items():
            counts[slot][card] += hands
    return {
        slot: {card: count[card] / count.total() for card in sorted(count)}
        for slot, count in counts.items()
    }


def swaps(view: SunriseView) -> dict[str | None, str]:
    """In this seat's exchange: the step that swaps each card, and under None the one that keeps."""
    return {move.card: step for step, move in view.choices().items() if isinstance(move, Exchange)}


def offers(view: SunriseView) -> tuple[Offer, ...]:
    """Every legal play. Heka's step with no target is offered once for each card that is stuck."""
    found = []
    for step, play in view.choices().items():
        if isinstance(play, Play) and (slot := view.table.board.free_slot(view.seat, play.lane)):
            board = view.table.board.put(slot, Placed(play.card, token=0))
            targets, to = [play.target], None
            if play.target and play.to_lane is not None:
                to = board.free_slot(play.target.seat, play.to_lane)
            elif CARDS[play.card].on_play is Ability.MOVE:
                face_down = [place for place, placed in board.cards(play.lane) if placed.face_down]
                targets = [each for each in face_down if not legal.ways_out(board, each)] or [None]
            found += [Offer(step, play.card, play.lane, slot, target, to) for target in targets]
    return tuple(found)


def preview(view: SunriseView, step: str) -> SunriseTableau:
    """The table just after a legal play, before any draw or combat.

    An enemy's card that the play would expose lies face up, but its `card` is still None.
    """
    play = view.choices().get(step)
    if not isinstance(play, Play):
        return view.table
    layout = rules.Layout(view.table, (view.hand, view.hand), (), view.drawn)
    return rules.place(layout, view.seat, play)[-1][1].table


def why_not(
    view: SunriseView,
    card: str,
    lane: int | None = None,
    target: Slot | None = None,
    to_lane: int | None = None,
) -> str | None:
    """Why the parts picked so far begin no legal move, or None if they do."""
    if view.mover != view.seat:
        return _("The game is over.") if view.mover is None else _("It is not your turn.")
    table, picked = view.table, (card, lane, target, to_lane)
    if table.phase is Phase.EXCHANGE:
        return legal.refusal(table, view.seat, view.hand, None, Exchange(card))
    for offer in offers(view):
        parts = (offer.card, offer.lane, offer.target, offer.to and offer.to.lane)
        if all(mine in (None, part) for mine, part in zip(picked, parts, strict=True)):
            return None
    play = Play(card, lane or 0, target, to_lane)
    return legal.refusal(table, view.seat, view.hand, view.drawn, play)
