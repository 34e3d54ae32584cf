"""Importing this registers `flipside_verso`, `flipside_viceversi` and `flipside_sunrise`.

It needs the `open-spiel` extra. Verso's parameters are `players`, and `must_flip`, `lone_joker`
and `reform_square`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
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
Whose = pyspiel.PrivateInfoType


class Scope(NamedTuple):
    """What an observer is told: what is public or not, and whose secrets."""

    is_public: bool = True
    private: Any = Whose.SINGLE_PLAYER

    def seats(self, state: State, player: int) -> Sequence[int]:
        if self.private == Whose.ALL_PLAYERS:
            return range(len(state.scores))
        return [player] if self.private == Whose.SINGLE_PLAYER else []

    def describe(self, state: State, player: int) -> str:
        if self == WHOLE_VIEW:
            return state.view(player).key()
        first = state.view(0)
        if not (split := ENCODINGS[first.game].split):
            return first.key() if self.is_public else ""
        public = [split(first)[0]] if self.is_public else []
        private = [split(state.view(seat))[1] for seat in self.seats(state, player)]
        return " ".join(map(repr, [*public, *private]))


WHOLE_VIEW = Scope()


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
        scope = Scope(wanted.public_info, wanted.private_info)
        return Observer(ENCODINGS[self.id], self.first.view(0), scope, wanted.perfect_recall)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, first: State) -> None:
        super().__init__(game)
        self._id = game.id
        self._trail = Trail((first,))
        self._memories: dict[tuple[int, Scope], tuple[int, str]] = {}
        """By seat and scope: how many steps have been digested, and their digest."""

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

    def memory(self, player: int, scope: Scope = WHOLE_VIEW) -> str:
        """A digest of the player's earlier views and own moves, which makes its recall perfect."""
        done, digest = self._memories.get((player, scope), (0, ""))
        states, steps = self._trail
        for state, step in zip(states[done:], steps[done:], strict=False):
            own_move = step if state.mover in scope.seats(state, player) else ""
            seen = f"{digest} {scope.describe(state, player)} {own_move}"
            digest = blake2b(seen.encode(), digest_size=16).hexdigest()
        self._memories[player, scope] = len(steps), digest
        return digest

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that the player cannot tell from this one. Its `history` starts afresh."""
        other = SpielState(self.get_game(), self.view(player).sample(Random(sampler())))
        other._memories[player, WHOLE_VIEW] = 0, self.memory(player)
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
    """Only a seat's whole view, with no recall, has a tensor. Any other observation is a string."""

    def __init__(
        self, encoding: Encoding[Any], any_view: View, scope: Scope, perfect_recall: bool
    ) -> None:
        self._encoding, self._scope, self._perfect_recall = encoding, scope, perfect_recall
        parts = encoding.parts(any_view) if scope == WHOLE_VIEW and not perfect_recall else {}
        self.tensor = np.zeros(sum(part.size for part in parts.values()), np.float32)
        self.dict, first = {}, 0
        for name, part in parts.items():
            self.dict[name] = self.tensor[first : first + part.size].reshape(part.shape)
            first += part.size

    def set_from(self, state: SpielState, player: int) -> None:
        if self.dict:
            self.tensor[:] = self._encoding.observation(state.view(player))

    def string_from(self, state: SpielState, player: int) -> str:
        now = self._scope.describe(state._now, player)
        return f"{now} after {state.memory(player, self._scope)}" if self._perfect_recall else now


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
