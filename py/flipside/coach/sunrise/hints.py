"""A move in a player's words, and the facts that speak for it."""

from contextlib import suppress

from flipside.ai.budget import Budget
from flipside.ai.sunrise import compact, translate
from flipside.ai.sunrise.beliefs import every_world
from flipside.ai.sunrise.compact import NUMBER
from flipside.ai.sunrise.network import Judge, shipped_knowledge
from flipside.ai.sunrise.proof import PROVABLE_CARDS, OutOfTime, Prover
from flipside.core.words import counted
from flipside.games.sunrise import rules
from flipside.games.sunrise.aids import Forecast, forecast, preview, unseen
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import CARDS, GODS, Ability
from flipside.games.sunrise.combat import Verdict, fight, power
from flipside.games.sunrise.events import card_names, signed
from flipside.games.sunrise.hidden import face_down_guesses
from flipside.games.sunrise.legal import plays_of
from flipside.games.sunrise.notation import Exchange, Play
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import Table

PROOF_EFFORT = 1500
MOST_NAMED = 3


def name(view: SunriseView, step: str, reader: int) -> str:
    """The view is the mover's, and the reader is the seat that is called "you"."""
    move = view.choices()[step]
    if isinstance(move, Exchange):
        return f"Swap {CARDS[move.card].name}" if move.card else "Keep your hand"
    played = f"{CARDS[move.card].name} to lane {move.lane + 1}"
    if move.target is None:
        return played
    target = _card_in(view, move.target, reader)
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


def _card_in(view: SunriseView, slot: Slot, reader: int) -> str | None:
    """None for the slot that the card being played will take."""
    placed = view.table.board.at(slot)
    if placed is None:
        return None
    whose = "your" if slot.seat == reader else "their"
    if placed.card:
        return f"{whose} {CARDS[placed.card].name}"
    beside = view.table.board.at(slot._replace(place=1 - slot.place))
    which = ("first ", "second ")[slot.place] if beside and beside.card is None else ""
    return f"{whose} {which}face-down card"


def _exchange_reason(view: SunriseView, card: str | None) -> str:
    """A hand is improved if the network gives it better chances."""
    judge = Judge(shipped_knowledge(), translate.standing_of(view.table), view.seat)
    if card:
        gains = _gains(view, judge, card)
        better = f"{sum(gain > 0 for gain in gains)} of the {len(gains)} cards you might draw"
        return f"{better} would improve your hand, and you learn a card that they lack."
    if all(sum(_gains(view, judge, held)) < 0 for held in view.hand if held not in GODS):
        return "on average, swapping any of your five cards would weaken it."
    return "they then see no discard of yours to narrow down your hand."


def _gains(view: SunriseView, judge: Judge, card: str) -> list[float]:
    """What each draw would add to the seat's chances, after it swaps that card."""
    _, _, kept = translate.options_of(view)[0]
    pool = [NUMBER[other] for other in unseen(view) if other not in GODS]
    minds = [kept, *(compact.swapped(kept, NUMBER[card], drawn) for drawn in pool)]
    now, *after = judge.chances([(compact.KEEP, 0, mind) for mind in minds])
    return [chance - now for chance in after]


def _play_reason(view: SunriseView, step: str, play: Play) -> str:
    if _wins_by_force(view, play):
        return "it wins the game this round, whatever they hold."
    table = preview(view, step)
    lane = forecast(table, play.lane)
    if table.owed:
        who = "you" if table.owed.seat == view.seat else "they"
        pool = sum(card not in GODS for card in unseen(view))
        return f"{who} must refill that slot from the deck, with one of {pool} unseen cards."
    if lane.hidden and not lane.free:
        return _against_face_down(view, table, play.lane)
    standing = _standing(view, lane)
    leads = lane.fight.winner == view.seat
    if (
        leads
        and lane.free == 1
        and not lane.hidden
        and not table.board.free_slot(view.seat, play.lane)
    ):
        threats = _threats(view, table, play.lane)
        cards = f"only {card_names(threats, 'or')}" if threats else "no unseen card"
        cards = cards if len(threats) <= MOST_NAMED else f"{len(threats)} unseen cards"
        return f"{standing}, and {cards} could undo that from their last slot."
    if leads and lane.damage:
        return f"{standing}, and winning the lane deals {lane.damage} damage."
    if CARDS[play.card].stealth and len(view.hand) > 1:
        return f"{standing}, and your card stays face down."
    if kept := _strongest_kept(view, play):
        return f"{standing}, and you keep {card_names(kept)} for later."
    return f"{standing}."


def _wins_by_force(view: SunriseView, play: Play) -> bool:
    if len(view.hand) + view.enemy_hand_size <= PROVABLE_CARDS:
        prover = Prover(translate.standing_of(view.table), view.seat, Budget(effort=PROOF_EFFORT))
        move = translate.move_of(translate.board_of(view.table), view.seat, play)
        with suppress(OutOfTime):
            return prover.wins(every_world(view), move)
    return False


def _against_face_down(view: SunriseView, table: Table, lane: int) -> str:
    """For a full lane: how it ends for each thing that its unknown cards may be."""
    unknown = [(slot, placed) for slot, placed in table.board.cards(lane) if not placed.card]
    slots = {placed.token: slot for slot, placed in view.table.board.cards()}
    winners = {}
    for guess, _ in face_down_guesses(view):
        cards = tuple(guess[slots[placed.token]] for _, placed in unknown)
        board = table.board
        for (slot, placed), card in zip(unknown, cards, strict=True):
            board = board.put(slot, placed._replace(card=card))
        winners[frozenset(cards)] = fight(board, lane, table.values[lane]).winner
    wins, draws = (list(winners.values()).count(winner) for winner in (view.seat, None))
    if wins == len(winners):
        return "it fills the lane, and you lead there whatever they have face down."
    drawn = f" and draw against {draws}" if draws else ""
    cases = counted(len(winners), "card" if len(unknown) == 1 else "pair")
    return f"of the {cases} they may have face down there, you beat {wins or 'none'}{drawn}."


def _threats(view: SunriseView, table: Table, lane: int) -> list[str]:
    """The unseen cards that, played to the enemy's last slot, could leave us without the lead."""
    enemy = 1 - view.seat

    def undoes(play: Play) -> bool:
        after = rules.place(rules.Layout(table), enemy, play)[-1][1].table
        return bool(after.owed) or forecast(after, lane).fight.winner != view.seat

    return [
        card for card in unseen(view) if any(map(undoes, plays_of(table.board, enemy, card, lane)))
    ]


def _strongest_kept(view: SunriseView, play: Play) -> list[str]:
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
        return f"{standing}, not counting {counted(lane.hidden, 'hidden card')}"
    return f"{standing}, with the lane full" if lane.is_whole else standing
