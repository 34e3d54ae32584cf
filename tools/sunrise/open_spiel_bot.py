"""OpenSpiel's ISMCTSBot as a yardstick, playing through our public engine."""

from __future__ import annotations

from contextlib import suppress
from random import Random
from time import process_time
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from flipside import CHANCE, State, View

UCT_C = 2**0.5
_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME = SimpleNamespace(get_type=lambda: _TYPE)


class SpielState:
    """As much of `pyspiel.State` as the bot uses. An action is an index into the legal steps."""

    def __init__(self, state: State) -> None:
        self._enter(state)

    def _enter(self, state: State) -> None:
        self._state, self._steps = state, state.moves()

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def clone(self) -> SpielState:
        return SpielState(self._state)

    def current_player(self) -> int | None:
        return self._state.mover

    def is_terminal(self) -> bool:
        return self._state.mover is None

    def is_chance_node(self) -> bool:
        return self._state.mover == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        return list(range(len(self._steps)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(action, 1 / len(self._steps)) for action in self.legal_actions()]

    def apply_action(self, action: int) -> None:
        self._enter(self._state.play(self._steps[action]))

    def returns(self) -> list[float]:
        return [1.0 if seat in self._state.winners else -1.0 for seat in (0, 1)]

    def information_state_string(self) -> View:
        """The bot only compares these, and a view is quicker than its text."""
        return self._state.view(self._state.mover or 0)


class TimeIsUp(Exception):
    pass


class OpenSpielBot:
    """Random rollouts, worlds sampled from the view alone, and a clock in place of a count."""

    def __init__(self, seed: int, seconds: float) -> None:
        self._rng, self._seconds = Random(seed), seconds
        self._numpy_rng = np.random.RandomState(seed)

    def choose(self, view: View) -> str:
        steps, deadline = view.moves(), process_time() + self._seconds
        if len(steps) == 1:
            return steps[0]

        def resample(state: SpielState, player: int) -> SpielState:
            if process_time() > deadline:
                raise TimeIsUp
            return SpielState(view.sample(self._rng))

        evaluator = RandomRolloutEvaluator(1, self._numpy_rng)
        bot = ISMCTSBot(_GAME, evaluator, UCT_C, 10**9, random_state=self._numpy_rng)
        bot.set_resampler(resample)
        root = SpielState(view.sample(self._rng))
        with suppress(TimeIsUp):
            bot.run_search(root)
        actions, shares = zip(*bot.get_final_policy(root, bot.lookup_node(root)), strict=True)
        return steps[int(self._numpy_rng.choice(actions, p=shares))]
