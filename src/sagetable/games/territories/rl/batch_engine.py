"""Territories' batch engine, on the bots' kernel."""

import numpy as np

from sagetable.core.chance import keyed_number
from sagetable.games.territories.kernel import from_kernel, to_kernel
from sagetable.games.territories.kernel.rules.listing import Actions
from sagetable.games.territories.rl.compiled import steps, tables
from sagetable.games.territories.rl.encoding import TerritoriesEncoding
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.interfaces.batch_engine import Endings, Results
from sagetable.interfaces.observation_layout import Array
from sagetable.jit.records import new_records


class TerritoriesBatchEngine:
    def __init__(self, encoding: TerritoriesEncoding, max_steps: int) -> None:
        self._opening, self._scratch = encoding.opening, new_records(Actions)
        opening = new_records(steps.Row)
        opening["game"] = to_kernel.opening(encoding.setup)
        self._shared = steps.Shared(
            opening=opening,
            tables=tables.action_tables(encoding),
            starts=tables.field_starts(encoding),
            blanks=tables.blank_observations(encoding),
            payoffs=np.array([*map(encoding.rewards, range(encoding.players))], np.float32),
            max_steps=max_steps,
        )

    def start(self, size: int, seed: int, out: Results) -> Array:
        games = new_records(steps.Row, size)
        steps.start_games(self._shared, games, keyed_number(seed, "batch") % 2**63)
        steps.observe_games(self._shared, games, self._scratch, out)
        return games

    def step(self, games: Array, actions: Array, out: Results, endings: Endings) -> int | None:
        refused = steps.step_games(self._shared, games, actions, self._scratch, out, endings)
        if refused != steps.ALL_LEGAL:
            return refused
        steps.observe_games(self._shared, games, self._scratch, out)
        return None

    def position(self, games: Array, index: int) -> tuple[State, TerritoriesView]:
        state = from_kernel.state_of(games[index]["game"], self._opening)
        return state, engine.view(state, min(engine.to_act(state)))


BATCH_ENGINE = TerritoriesBatchEngine
