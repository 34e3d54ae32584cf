"""Chooses and rates moves at each level."""

from random import Random

from flipside.ai.budget import Budget
from flipside.ai.contract import Player, Ponder, Rating, final_value
from flipside.ai.sunrise import compact, levels, translate
from flipside.ai.sunrise.expert import Thought
from flipside.ai.sunrise.lanes import standings
from flipside.ai.sunrise.network import Judge, expert_knowledge
from flipside.ai.sunrise.reading import LIKELY_AN_EXPERT
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import Phase


class SunrisePlayer(Player[SunriseView]):
    def choose(self, view: SunriseView, level: str, budget: Budget, rng: Random) -> str:
        options = translate.options_of(view)
        if len(options) == 1:
            chosen = options[0]
        elif level != "expert":
            chosen = levels.choose(view, options, level, budget, rng)
        else:
            thought = Thought(expert_knowledge(), view, options, budget, rng, LIKELY_AN_EXPERT)
            chosen = options[thought.choose()]
        return translate.step_of(view, chosen[0])

    def ponder(self, view: SunriseView, rng: Random) -> Ponder:
        options, thought = translate.options_of(view), None
        steps = _steps(view, options)

        def carry_on(budget: Budget) -> dict[str, Rating]:
            nonlocal thought
            thought = thought or Thought(expert_knowledge(), view, options, budget, rng)
            ratings = thought.rate(budget)
            return {step: ratings[index] for step, index in steps.items()}

        return carry_on

    def estimate(self, view: SunriseView, rng: Random) -> float:
        if view.mover is None:
            return final_value(view, view.seat)
        if view.table.phase is Phase.DEAL:
            chance = expert_knowledge().chances[standings()[translate.standing_of(view.table)]]
            return 1 - chance if view.seat else chance
        if view.table.drawing is not None:
            state = view.sample(rng)
            return self.estimate(state.play(rng.choice(state.moves())).view(view.seat), rng)
        if view.mover == view.seat:
            return max(_judge(view).chances(translate.options_of(view)))
        waiting = (compact.KEEP, translate.board_of(view.table), translate.mind_of(view))
        return _judge(view).chances([waiting])[0]


def _steps(view: SunriseView, options: list[compact.Option]) -> dict[str, int]:
    """Of steps that do the same, the plainest comes first, and so is the one that hints name."""
    plainest = {translate.step_of(view, move): index for index, (move, _, _) in enumerate(options)}
    return plainest | translate.steps_of(view, options)


def _judge(view: SunriseView) -> Judge:
    return Judge(expert_knowledge(), translate.standing_of(view.table), view.seat)
