"""Importing this registers `flipside_verso`, `flipside_viceversi` and `flipside_sunrise`.

It needs the `open-spiel` extra. Verso's parameters are `players`, and `must_flip`, `lone_joker`
and `reform_square`.
"""

from __future__ import annotations

from collections.abc import Callable
from hashlib import blake2b
from random import Random
from typing import Any, NamedTuple

import numpy as np
import pyspiel

from flipside.adapters.encodings import ENCODINGS
from flipside.adapters.encodings.encoding import Encoding, Numbering, payoffs
from flipside.core.contract import CHANCE, Game, State, View
from flipside.core.starting import find_game, start

USUAL_PLAYERS = 2
MOST_POINTS = 500.0
"""No solo game comes near it."""
Kind = pyspiel.GameType


class Trail(NamedTuple):
    """Every state so far, and the steps between them."""

    states: tuple[State, ...]
    steps: tuple[str, ...] = ()

    def __deepcopy__(self, memo: object) -> Trail:
        """OpenSpiel clones a state by copying it deeply, which an immutable value can skip."""
        return self


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    id: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        game, encoding = find_game(self.id), ENCODINGS[self.id]
        params = _parameters(game) | (params or {})
        players = params.get("players", USUAL_PLAYERS)
        options = [option.id for option in game.options if params[option.id.replace("-", "_")]]
        first = start(self.id, players, options)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.moves),
            max_chance_outcomes=len(encoding.deals),
            num_players=players,
            min_utility=0.0 if players == 1 else -1.0,
            max_utility=MOST_POINTS if players == 1 else 1.0,
            utility_sum=None if players == 1 else 0.0,
            max_game_length=encoding.most_steps,
        )
        super().__init__(_kind(game, players), info, params)
        self.first = first

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (str(self),)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self.first)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if params:
            raise ValueError(f"Observations take no parameters, but got {params}.")
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        is_one_seats = wanted.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not (wanted.public_info and is_one_seats):
            raise ValueError("An observation is all that one seat knows, public and private.")
        return Observer(ENCODINGS[self.id], self.first.view(0), wanted.perfect_recall)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, first: State) -> None:
        super().__init__(game)
        self._id = game.id
        self._trail = Trail((first,))
        self._memories: dict[int, tuple[int, str]] = {}
        """By seat: how many steps have been digested, and their digest."""

    def view(self, player: int) -> View:
        """What the player's observation is made from, and what our own opponents take."""
        return self._now.view(player)

    def current_player(self) -> Any:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self._now.mover == CHANCE else self._now.mover

    def is_terminal(self) -> bool:
        return self._now.mover is None or len(self._trail.steps) >= ENCODINGS[self._id].most_steps

    def returns(self) -> list[float]:
        return payoffs(self._now)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        actions = self._numbering(CHANCE).numbers(self._now.moves())
        return [(action, 1 / len(actions)) for action in actions]

    def memory(self, player: int) -> str:
        """A digest of the player's earlier views and own moves, which makes its recall perfect."""
        done, digest = self._memories.get(player, (0, ""))
        states, steps = self._trail
        for state, step in zip(states[done:], steps[done:], strict=False):
            seen = f"{digest} {state.view(player).key()} {step if state.mover == player else ''}"
            digest = blake2b(seen.encode(), digest_size=16).hexdigest()
        self._memories[player] = len(steps), digest
        return digest

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that the player cannot tell from this one. Its `history` starts afresh."""
        other = SpielState(self.get_game(), self.view(player).sample(Random(sampler())))
        other._memories[player] = 0, self.memory(player)
        return other

    def __str__(self) -> str:
        return "\n".join(self._trail.steps)

    def _legal_actions(self, player: int) -> list[int]:
        return self._numbering(player).numbers(self._now.moves())

    def _apply_action(self, action: int) -> None:
        states, steps = self._trail
        step = self._numbering(self._now.mover).step(action)
        self._trail = Trail((*states, self._now.play(step)), (*steps, step))

    def _action_to_string(self, player: int, action: int) -> str:
        return self._numbering(player).step(action)

    @property
    def _now(self) -> State:
        return self._trail.states[-1]

    def _numbering(self, mover: int | None) -> Numbering:
        encoding = ENCODINGS[self._id]
        return encoding.deals if mover == CHANCE else encoding.moves


class Observer:
    """With perfect recall it gives a string, and no tensor."""

    def __init__(self, encoding: Encoding[Any], any_view: View, perfect_recall: bool) -> None:
        self._encoding, self._perfect_recall = encoding, perfect_recall
        parts = {} if perfect_recall else encoding.parts(any_view)
        self.tensor = np.zeros(sum(part.size for part in parts.values()), np.float32)
        self.dict, first = {}, 0
        for name, part in parts.items():
            self.dict[name] = self.tensor[first : first + part.size].reshape(part.shape)
            first += part.size

    def set_from(self, state: SpielState, player: int) -> None:
        if not self._perfect_recall:
            self.tensor[:] = self._encoding.observation(state.view(player))

    def string_from(self, state: SpielState, player: int) -> str:
        key = state.view(player).key()
        return f"{key} after {state.memory(player)}" if self._perfect_recall else key


def _load(name: str) -> Any:
    return pyspiel.load_game(name)


def _parameters(game: Game) -> dict[str, Any]:
    players = {"players": USUAL_PLAYERS} if len(game.players) > 1 else {}
    return players | {option.id.replace("-", "_"): False for option in game.options}


def _kind(game: Game, players: int) -> Any:
    chance, information = Kind.ChanceMode.DETERMINISTIC, Kind.Information.PERFECT_INFORMATION
    if game.has_chance:
        chance = Kind.ChanceMode.EXPLICIT_STOCHASTIC
        information = Kind.Information.IMPERFECT_INFORMATION
    return Kind(
        short_name=f"flipside_{game.id}",
        long_name=game.title,
        dynamics=Kind.Dynamics.SEQUENTIAL,
        chance_mode=chance,
        information=information,
        utility=Kind.Utility.GENERAL_SUM if players == 1 else Kind.Utility.ZERO_SUM,
        reward_model=Kind.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )


for _id in ENCODINGS:
    _game = type(f"{_id.title()}Game", (SpielGame,), {"id": _id})
    pyspiel.register_game(_kind(find_game(_id), USUAL_PLAYERS), _game)
