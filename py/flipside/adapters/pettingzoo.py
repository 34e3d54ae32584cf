"""Each game as a PettingZoo environment. It needs the `pettingzoo` extra."""

from collections.abc import Iterable
from operator import attrgetter
from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from flipside.adapters.encodings import ENCODINGS
from flipside.adapters.encodings.encoding import payoffs
from flipside.core.contract import CHANCE, View
from flipside.core.dealer import Dealer
from flipside.core.match import RANDOM_SEED_BITS, Match

RENDER_MODES = ("ansi", "human")


def env(
    game: str, players: int = 2, options: Iterable[str] = (), render_mode: str | None = None
) -> Any:
    """An `AECEnv` whose agents are `player_0` and up. An illegal action raises `IllegalMove`."""
    return InOrder(Environment(game, players, options, render_mode))


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's own wrapper finds these by a lookup that fails first, at every step."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))
    terminations = property(attrgetter("env.terminations"))
    truncations = property(attrgetter("env.truncations"))
    infos = property(attrgetter("env.infos"))
    _cumulative_rewards = property(attrgetter("env._cumulative_rewards"))


class Environment(AECEnv):  # type: ignore[misc]
    """`actions` turns moves into numbers and back."""

    def __init__(
        self, game: str, players: int, options: Iterable[str], render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is one of {RENDER_MODES} or None, not {render_mode!r}.")
        self._begin(Match(game, players, options))
        self.render_mode = render_mode
        self.metadata = {
            "name": f"flipside_{game}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._encoding = ENCODINGS[game]
        self.actions = self._encoding.moves
        self._seeds = Random()
        self.action_spaces = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    name: spaces.Box(0, 1, part.shape, part.dtype)
                    for name, part in self.observe(agent).items()
                }
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals as it does in a `Match`, and fixes the deals of later resets too."""
        if seed is None:
            seed = self._seeds.getrandbits(RANDOM_SEED_BITS)
        else:
            self._seeds = Random(int(seed))
        self._begin(Match.from_setup(self._setup._replace(seed=int(seed))))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._state.mover or 0]

    def _begin(self, match: Match) -> None:
        self._setup, self._state, self._steps = match.setup, match.state, list(match.steps)
        self._dealer = Dealer(match.seed)
        self._deal()

    def _play(self, step: str) -> None:
        self._state = self._state.play(step)
        self._steps.append(step)

    def _deal(self) -> None:
        while self._state.mover == CHANCE:
            self._play(self._dealer.deal(self._state))

    @property
    def match(self) -> Match:
        """The game so far. It is made when asked for, since a learner needs no events."""
        return Match.from_setup(self._setup, self._steps)

    def view(self, agent: str) -> View:
        """What the agent's observation is made from, and what our own opponents take."""
        return self._state.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        mask = self.actions.mask(view.moves())
        return {"observation": self._encoding.observation(view), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._play(self.actions.step(action))
        self._deal()
        state = self._state
        if state.mover is None:
            self.rewards = dict(zip(self.agents, payoffs(state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif len(self._steps) >= self._encoding.most_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.agents[state.mover or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table, as the agent to move sees it."""
        text = str(self.view(self.agent_selection))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
