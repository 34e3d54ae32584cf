"""What reasons are made of: how lanes stand, what could change them, and wins that are forced."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from flipside.ai.budget import Budget
from flipside.ai.player import player_for
from flipside.ai.sunrise import translate
from flipside.ai.sunrise.beliefs import every_world
from flipside.ai.sunrise.proof import PROVABLE_CARDS, OutOfTime, Prover
from flipside.games.sunrise import rules
from flipside.games.sunrise.aids import forecast
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.combat import Outcome, fight, power
from flipside.games.sunrise.hidden import face_down_guesses, unseen
from flipside.games.sunrise.legal import plays_of
from flipside.games.sunrise.notation import Draw, Exchange, Play
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import SunriseTableau

PROOF_EFFORT = 1500


class Lead(NamedTuple):
    """How a lane stands for one seat, on the cards that it can see."""

    ours: int
    theirs: int
    margin: int
    """Above 0 if the seat is winning the lane, whichever total wins; 0 for any draw."""
    lower_wins: bool
    damage: int
    """What the side that is ahead would deal."""


def lead(table: SunriseTableau, lane: int, seat: int) -> Lead:
    ahead = forecast(table, lane)
    ours, theirs = ahead.fight.totals[seat], ahead.fight.totals[1 - seat]
    sign = {seat: 1, 1 - seat: -1, None: 0}[ahead.fight.winner]
    lower_wins = ahead.fight.verdict is Outcome.LOWER
    return Lead(ours, theirs, sign * abs(ours - theirs), lower_wins, ahead.damage)


def lanes_touched(play: Play) -> list[int]:
    return [play.lane] if play.to_lane is None else [play.lane, play.to_lane]


def winners_if_full(view: SunriseView, table: SunriseTableau, lane: int) -> list[int | None]:
    """Who wins a full lane, for each thing that its unknown cards may be. Empty if it has room."""
    if forecast(table, lane).free:
        return []
    unknown = [(slot, placed) for slot, placed in table.board.cards(lane) if not placed.card]
    slots = {placed.token: slot for slot, placed in view.table.board.cards()}
    winners = {}
    for guess, _ in face_down_guesses(view):
        cards = tuple(guess[slots[placed.token]] for _, placed in unknown)
        board = table.board
        for (slot, placed), card in zip(unknown, cards, strict=True):
            board = board.put(slot, placed._replace(card=card))
        winners[cards] = fight(board, lane, table.values[lane]).winner
    return list(winners.values())


def answers(view: SunriseView, table: SunriseTableau, lane: int) -> list[str] | None:
    """The unseen cards that could undo our lead from the lane's last slot, if that is theirs."""
    enemy, ahead = 1 - view.seat, forecast(table, lane)
    if ahead.free != 1 or ahead.hidden or not table.board.free_slot(enemy, lane):
        return None

    def undoes(play: Play) -> bool:
        after = rules.place(rules.Layout(table), enemy, play)[-1][1].table
        return bool(after.owed) or forecast(after, lane).fight.winner != view.seat

    return [
        card for card in unseen(view) if any(map(undoes, plays_of(table.board, enemy, card, lane)))
    ]


def strength(view: SunriseView, card: str, lane: int) -> int:
    return power(CARDS[card], view.table.values[lane])


def stronger_kept(view: SunriseView, play: Play) -> list[str]:
    """The cards left in hand that have more power in the play's lane, strongest first."""
    played = strength(view, play.card, play.lane)
    kept = [] if view.drawn else [c for c in view.hand if strength(view, c, play.lane) > played]
    return sorted(kept, key=lambda card: -strength(view, card, play.lane))


def wins_by_force(view: SunriseView, play: Play) -> bool | None:
    """None if it would take too long to tell."""
    if len(view.hand) + view.enemy_hand_size <= PROVABLE_CARDS:
        prover = Prover(translate.standing_of(view.table), view.seat, Budget(effort=PROOF_EFFORT))
        move = translate.move_of(translate.board_of(view.table), view.seat, play)
        with suppress(OutOfTime):
            return prover.wins(every_world(view), move)
    return None


def gains(view: SunriseView, card: str) -> list[float]:
    """What each card that might be drawn would add to the seat's chances, if it swaps this one."""
    player, rng = player_for(view.game), Random(0)
    kept = player.estimate(view.sample(rng).play(str(Exchange(None))).view(view.seat), rng)
    drawn: dict[str, float] = {}
    while len(drawn) < sum(other not in GODS for other in unseen(view)):
        swapped = view.sample(rng).play(str(Exchange(card)))
        for other in sorted(set(swapped.layout.deck) - drawn.keys()):
            after = swapped.play(str(Draw(view.seat, other)))
            drawn[other] = player.estimate(after.view(view.seat), rng) - kept
    return list(drawn.values())
