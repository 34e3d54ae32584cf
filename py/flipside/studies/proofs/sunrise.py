"""The moves that win Sunrise Sunset in this round, whatever the hidden cards are."""

from flipside.ai.budget import Budget
from flipside.ai.sunrise import translate
from flipside.ai.sunrise.beliefs import every_world
from flipside.ai.sunrise.proof import PROVABLE_CARDS, OutOfTime, Prover
from flipside.games.sunrise.state import SunriseView
from flipside.studies.proof import WIN_THIS_ROUND, Proof


def prove(view: SunriseView, budget: Budget) -> Proof | None:
    if len(view.hand) + view.enemy_hand_size > PROVABLE_CARDS:
        return None
    prover = Prover(translate.standing_of(view.table), view.seat, budget)
    worlds, options = every_world(view), translate.options_of(view)
    try:
        wins = [prover.wins(worlds, move) for move, _board, _mind in options]
    except OutOfTime:
        return None
    answers = sorted(step for step, at in translate.steps_of(view, options).items() if wins[at])
    return Proof(tuple(answers), WIN_THIS_ROUND) if answers else None
