"""A move in a player's words, and the facts that speak for it."""

from flipside.core.words import counted
from flipside.games.sunrise.aids import Forecast, forecast, preview, unseen
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import CARDS, GODS, Ability
from flipside.games.sunrise.combat import Verdict, power
from flipside.games.sunrise.events import card_names, signed
from flipside.games.sunrise.notation import Exchange, Play
from flipside.games.sunrise.state import SunriseView


def name(view: SunriseView, step: str) -> str:
    move = view.choices()[step]
    if isinstance(move, Exchange):
        return f"Swap {CARDS[move.card].name}" if move.card else "Keep your hand"
    played = f"{CARDS[move.card].name} to lane {move.lane + 1}"
    if move.target is None:
        return played
    target = _card_in(view, move.target)
    match CARDS[move.card].on_play:
        case Ability.SILENCE:
            return f"{played}, silencing {target or 'himself'}"
        case Ability.REPLACE:
            return f"{played}, throwing out {target or 'herself'}"
        case Ability.REVEAL:
            return f"{played}, exposing {target} in lane {move.target.lane + 1}"
    return f"{played}, sending {target} to lane {(move.to_lane or 0) + 1}"


def reason(view: SunriseView, step: str) -> str:
    move = view.choices()[step]
    if isinstance(move, Exchange):
        return _exchange_reason(view, move.card)
    return _play_reason(view, step, move)


def _card_in(view: SunriseView, slot: Slot) -> str | None:
    """None for the slot that the card being played will take."""
    placed = view.table.board.at(slot)
    if placed is None:
        return None
    if placed.card:
        return f"{'your' if slot.seat == view.seat else 'their'} {CARDS[placed.card].name}"
    beside = view.table.board.at(slot._replace(place=1 - slot.place))
    which = ("first ", "second ")[slot.place] if beside and beside.card is None else ""
    return f"their {which}face-down card"


def _exchange_reason(view: SunriseView, card: str | None) -> str:
    def best_power(card: str) -> int:
        return max(power(CARDS[card], value) for value in view.table.values)

    pool = [other for other in unseen(view) if other not in GODS]
    if card is None:
        return (
            f"a swap would bring any of {len(pool)} unseen cards, and keeping shows them nothing."
        )
    stronger = sum(best_power(other) > best_power(card) for other in pool)
    useful = sum(bool(CARDS[other].on_play or CARDS[other].stealth) for other in pool)
    return (
        f"of the {len(pool)} cards you might draw, {stronger} can top its power of "
        f"{best_power(card)}, and {useful} go face down or act when played."
    )


def _play_reason(view: SunriseView, step: str, play: Play) -> str:
    table = preview(view, step)
    lane = forecast(table, play.lane)
    if table.owed:
        who = "you" if table.owed.seat == view.seat else "they"
        return (
            f"{who} must play a card from the deck there, and until then {_standing(view, lane)}."
        )
    facts = _standing(view, lane)
    if lane.fight.winner == view.seat and lane.damage:
        facts += f", and winning it deals {lane.damage} damage"
    elif CARDS[play.card].stealth and view.hand != (play.card,):
        facts += ", and they cannot see which card it is"
    elif lane.fight.winner != view.seat and (kept := _kept(view, play)):
        facts += f", and you keep {card_names(kept)} for later"
    return f"{facts}."


def _kept(view: SunriseView, play: Play) -> list[str]:
    """The two strongest cards left in hand."""
    left = [card for card in view.hand if card != play.card and card not in GODS]
    return sorted(left, key=lambda card: -power(CARDS[card], max(view.table.values)))[:2]


def _standing(view: SunriseView, lane: Forecast) -> str:
    result = lane.fight
    score = f"{signed(result.totals[view.seat])} to {signed(result.totals[1 - view.seat])}"
    if result.verdict is Verdict.TIED:
        standing = f"the lane is level at {score}"
    elif result.verdict is Verdict.ECLIPSED:
        standing = f"Eclipse makes {score} a draw"
    else:
        leads = "you lead" if result.winner == view.seat else "you trail"
        under = " under Osiris" if result.verdict is Verdict.LOWER else ""
        standing = f"{leads} there {score}{under}"
    if lane.hidden:
        return f"{standing}, not counting {counted(lane.hidden, 'face-down card')}"
    return f"{standing}, with the lane full" if lane.is_whole else standing
