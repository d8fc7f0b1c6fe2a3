"""A game as a PettingZoo AEC environment."""

import copy
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from sagetable.api import Game, new_game
from sagetable.core.chance import keyed_number, secret_seed
from sagetable.core.errors import quoted
from sagetable.core.messages import listed
from sagetable.extras import needing
from sagetable.interfaces.encoding import VERSION
from sagetable.interfaces.observation_layout import Array
from sagetable.rl.environment_spec import EnvironmentSpec, checked_spec
from sagetable.rl.rendering import FRAMES_A_SECOND, RENDER_MODES, check_render_mode, render_view

with needing("rl"):
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["env"]

_Observation: TypeAlias = dict[str, Array]


def env(
    game: str,
    players: int | Sequence[str] = 2,
    render_mode: str | None = None,
    *,
    max_steps: int | None = None,
    version: int = VERSION,
    **options: object,
) -> "Environment":
    """An environment that is truncated after `max_steps` decisions. Options are keywords.

    >>> env("stones", players=3, wrap="rows").possible_agents
    ['player_0', 'player_1', 'player_2']
    """
    check_render_mode(render_mode)
    spec = checked_spec(game, players, options, version)
    return Environment(spec, spec.encoding.max_steps(max_steps), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """Holds only what can be pickled. Make one with `env`."""

    def __init__(self, spec: EnvironmentSpec, max_steps: int, render_mode: str | None) -> None:
        super().__init__()
        self._spec, self._max_steps, self.render_mode = spec, max_steps, render_mode
        self.metadata = {
            "name": f"sage_{spec.game}_v{spec.version}",
            "render_modes": list(RENDER_MODES),
            "render_fps": FRAMES_A_SECOND,
            "is_parallelizable": False,
        }
        encoding = spec.encoding
        count, high = encoding.action_count, encoding.layout.high
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, high, dtype=high.dtype.type),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._start(secret_seed())

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With no seed, the next game of the series that the last seed began."""
        # Other keys must pass, since PettingZoo's own test sends one.
        for name, value in self._spec.options:
            if options and options.get(name, value) != value:
                raise ValueError(f"reset() cannot change the rules. Give {name} to env().")
        self._start(keyed_number(self._seed, "next game") if seed is None else seed)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> _Observation:
        encoding, view = self._spec.encoding, self._game.view(self._seat(agent))
        may_act = agent == self.agent_selection and not self._has_ended
        mask = encoding.mask(view) if may_act else np.zeros(encoding.action_count, np.int8)
        return {"observation": encoding.observe(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """A masked action raises `sagetable.IllegalAction` and changes nothing."""
        if not self.agents:
            raise ValueError("The game is over. Call reset() to start another.")
        if self._has_ended:
            self._was_dead_step(action)
            return
        game, encoding, seat = self._game, self._spec.encoding, self._seat(self.agent_selection)
        game.play(seat, encoding.action(game.view(seat), action))
        self._steps += 1
        self._update_agents()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Array | str | None:
        """What a spectator sees."""
        return render_view(self._spec.encoding.setup, self._game.view(None), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def action_meaning(self, agent: str, action: int) -> str:
        """What an action's number means when this agent takes it."""
        encoding = self._spec.encoding
        return encoding.meaning(self._seat(agent), encoding.checked_number(action))

    def fields(self, observation: Array) -> dict[str, Array]:
        """An observation vector's parts, by name."""
        return self._spec.encoding.layout.split(observation)

    def record(self) -> str:
        """The game so far, secrets included, as text that `sagetable.load` reads."""
        return self._game.record()

    def __copy__(self) -> "Environment":
        return copy.deepcopy(self)  # A shallow copy would move the original's pieces.

    @property
    def _has_ended(self) -> bool:
        return self._game.is_over or self._steps == self._max_steps

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise ValueError(
                f"There is no agent {quoted(agent)}. Choose {listed(self.possible_agents)}."
            )
        return self.possible_agents.index(agent)

    def _start(self, seed: int) -> None:
        definition, names, options = self._spec.encoding.setup
        self._game: Game = new_game(definition.name, names, seed, **options)
        self._seed, self._steps = seed, 0
        self.agents = self.possible_agents.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._update_agents()

    def _update_agents(self) -> None:
        """Update the fields that agents read. All end together, since one who is out may return."""
        game, agents = self._game, self.agents
        self.rewards = dict(zip(agents, self._spec.encoding.rewards(game.winner), strict=True))
        self._cumulative_rewards = self.rewards.copy()  # Only the last step has any.
        self.terminations = dict.fromkeys(agents, game.is_over)
        self.truncations = dict.fromkeys(agents, self._has_ended and not game.is_over)
        # Sealed choices are made one by one, in seat order.
        self.agent_selection: str = agents[min(game.to_act, default=0)]
