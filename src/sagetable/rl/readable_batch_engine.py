"""A batch engine for any game, on its readable rules. It is slow, but needs no Numba."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from sagetable.core.chance import keyed_number
from sagetable.core.protocol import Rules, View
from sagetable.core.steps import Seat, Step
from sagetable.interfaces.batch_engine import Endings, Results
from sagetable.interfaces.observation_layout import Array
from sagetable.rl.environment_spec import EnvironmentSpec


@dataclass(frozen=True)
class _Game:
    state: Any
    seed: int
    outcomes: int = 0  # of chance, so far
    decisions: int = 0


class ReadableBatchEngine:
    def __init__(self, spec: EnvironmentSpec, max_steps: int) -> None:
        self._spec, self._max_steps = spec, max_steps

    def start(self, size: int, seed: int, out: Results) -> Array:
        games = np.array([self._new_game(keyed_number(seed, index)) for index in range(size)])
        self._observe(games, out)
        return games

    def step(self, games: Array, actions: Array, out: Results, endings: Endings) -> int | None:
        played, encoding = [], self._spec.encoding
        for index, (game, number) in enumerate(zip(games, actions, strict=True)):
            try:
                played.append(self._after(game, number))
            except ValueError:
                return index
        for index, game in enumerate(played):
            winner = self._rules.winner(game.state)
            if winner is None and game.decisions < self._max_steps:
                games[index] = game
                continue
            seat = self._seat(game if winner is None else games[index])
            endings.final_observation[index] = encoding.observe(self._rules.view(game.state, seat))
            endings.final_seat[index] = seat
            out.rewards[index] = encoding.rewards(winner)
            out.terminated[index], out.truncated[index] = winner is not None, winner is None
            games[index] = self._new_game(keyed_number(game.seed, "next game"))
        self._observe(games, out)
        return None

    def position(self, games: Array, index: int) -> tuple[object, View]:
        return games[index].state, self._view(games[index])

    @property
    def _rules(self) -> Rules[Any, Any]:
        return self._spec.encoding.setup.definition.rules

    def _seat(self, game: _Game) -> Seat:
        return min(self._rules.to_act(game.state))  # Sealed choices are made in seat order.

    def _view(self, game: _Game) -> View:
        view: View = self._rules.view(game.state, self._seat(game))
        return view

    def _new_game(self, seed: int) -> _Game:
        _, names, options = self._spec.encoding.setup
        return self._after_chance(_Game(self._rules.opening(len(names), options), seed))

    def _after(self, game: _Game, number: int) -> _Game:
        step = Step(self._seat(game), self._spec.encoding.action(self._view(game), number))
        state = self._rules.advance(game.state, step)
        return self._after_chance(replace(game, state=state, decisions=game.decisions + 1))

    def _after_chance(self, game: _Game) -> _Game:
        rules, state, outcomes = self._rules, game.state, game.outcomes
        while (odds := rules.odds(state)) is not None:
            state = rules.advance(state, Step(None, odds.pick(keyed_number(game.seed, outcomes))))
            outcomes += 1
        return replace(game, state=state, outcomes=outcomes)

    def _observe(self, games: Array, out: Results) -> None:
        encoding = self._spec.encoding
        for index, view in enumerate(map(self._view, games)):
            out.observation[index] = encoding.observe(view)
            out.action_mask[index] = encoding.mask(view)
            out.seat[index] = view.seat
