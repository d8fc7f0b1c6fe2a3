"""Importing this registers each game with OpenSpiel, as `python_sage_<game>`."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np

from sagetable.core.options import Value
from sagetable.core.steps import Seat
from sagetable.extras import needing
from sagetable.games.registry import GAMES, encoding_class, games_with
from sagetable.interfaces.encoding import checked_int
from sagetable.interfaces.observation_layout import Array, Layout
from sagetable.render.terminal import to_text
from sagetable.rl.episode import Episode, EpisodeLimits
from sagetable.rl.openspiel_parameters import default_parameters, read_parameters
from sagetable.rl.recall import Recall, recall_layout

with needing("rl"):
    import pyspiel

__all__: list[str] = []

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class _Game(pyspiel.Game):  # type: ignore[misc]
    game_name: ClassVar[str]

    def __init__(self, parameters: Mapping[str, Value]) -> None:
        spec, max_steps, recall = read_parameters(GAMES[self.game_name], parameters)
        # Far more outcomes than chance has in any likely game.
        self._opening = Episode.opening(spec, EpisodeLimits(max_steps, 1000 + 10 * max_steps))
        self._recall = Recall(recall, {})
        encoding = spec.encoding
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.action_count,
            max_chance_outcomes=len(encoding.outcomes),
            num_players=encoding.players,
            min_utility=min(encoding.rewards(winner=0)),
            max_utility=max(encoding.rewards(winner=0)),
            utility_sum=0.0,
            max_game_length=max_steps,
        )
        super().__init__(_game_type(self.game_name), info, parameters)

    def new_initial_state(self) -> "_State":
        return _State(self, self._opening, self._recall)

    def max_chance_nodes_in_history(self) -> int:
        return self._opening.left.outcomes

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if isinstance(iig_obs_type, dict):  # With no type, OpenSpiel passes the parameters first.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"Observers take no parameters, but were given {params}.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        encoding = self._opening.encoding
        is_a_seats = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not kind.public_info or (encoding.has_secrets and not is_a_seats):
            raise ValueError("An observer sees what is public together with one player's secrets.")
        depth = self._recall.depth if kind.perfect_recall else 0
        return _Observer(recall_layout(encoding, depth), kind.perfect_recall)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _load, (str(self),)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, episode: Episode, recall: Recall) -> None:
        super().__init__(game)
        self.episode, self.recall = episode, recall

    def current_player(self) -> int:
        if self.episode.is_over:
            return _TERMINAL
        return _CHANCE if self.episode.seat is None else self.episode.seat

    def is_terminal(self) -> bool:
        return self.episode.is_over

    def returns(self) -> list[float]:
        return self.episode.encoding.rewards(self.episode.winner)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.episode.odds()

    def resample_from_infostate(self, player: Seat, sampler: Callable[[], float]) -> "_State":
        seat = checked_int(player, "A player", 0, self.episode.encoding.players - 1)
        if not self.episode.encoding.has_secrets:
            clone: _State = self.clone()
            return clone
        # A new state, since a clone's `history()` would hold the real draws.
        episode = self.episode.resampled(seat, Random(sampler()))
        return _State(self.get_game(), episode, self.recall.of_one_seat(seat))

    def _legal_actions(self, player: Seat) -> list[int]:
        return self.episode.legal

    def _apply_action(self, number: int) -> None:
        before, self.episode = self.episode, self.episode.after(number)
        self.recall = self.recall.after(before, number)

    def _action_to_string(self, player: int, number: int) -> str:
        if player == _CHANCE:
            return str(self.episode.outcome(number))
        encoding = self.episode.encoding
        seat = checked_int(player, "A player", 0, encoding.players - 1)
        return encoding.meaning(seat, encoding.checked_number(number))

    def __str__(self) -> str:
        definition, names, _ = self.episode.encoding.setup
        return to_text(definition.drawing.diagram(self.episode.view(None), names)).plain


class _Observer:
    """Gives information states if it `recalls`, and otherwise observations."""

    def __init__(self, layout: Layout, recalls: bool) -> None:
        self._recalls = recalls
        self.tensor: Array = layout.blank().astype(np.float32)
        self.dict = layout.split(self.tensor)

    def set_from(self, state: _State, player: Seat) -> None:
        observation = state.episode.encoding.observe(state.episode.view(player))
        self.tensor.fill(0)
        self.tensor[: len(observation)] = observation
        if self._recalls:
            state.recall.write(player, self.dict)

    def string_from(self, state: _State, player: Seat) -> str:
        episode = state.episode
        if self._recalls:
            return episode.information_state(player)
        return episode.observation_text(player)


def _game_type(name: str) -> Any:
    game, kinds = GAMES[name], pyspiel.GameType
    return kinds(
        short_name=f"python_sage_{name}",
        long_name=f"Python {game.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION
        if encoding_class(name).has_secrets
        else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=default_parameters(game),
    )


def _load(description: str) -> Any:
    """Unpickling through this module registers the games in a new process."""
    return pyspiel.load_game(description)


for _name in games_with("rl/encoding.py"):
    # A class, not a function: OpenSpiel would free a function after Python has exited, and crash.
    pyspiel.register_game(_game_type(_name), type("Game", (_Game,), {"game_name": _name}))
