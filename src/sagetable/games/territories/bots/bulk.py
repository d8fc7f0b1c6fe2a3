"""Plays many bot games in the kernel, for matches and studies. This implements `BulkSimulator`."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from sagetable.core.chance import keyed_number
from sagetable.core.setup import Setup
from sagetable.core.steps import Seat, Step
from sagetable.games.territories.kernel.bot_games import (
    IS_OVER,
    LEVELS,
    LOG_IS_FULL,
    Table,
    begin,
    play_on,
)
from sagetable.games.territories.kernel.from_kernel import action_of, state_of
from sagetable.games.territories.kernel.policies.evaluator import trained_model
from sagetable.games.territories.kernel.policies.monte_carlo import BUDGET, Search, sage_action
from sagetable.games.territories.kernel.rules.codes import NO_ACTION, NONE, Code
from sagetable.games.territories.kernel.to_kernel import deployment_code, game_of
from sagetable.games.territories.policies.search.deployment import best_spots
from sagetable.games.territories.rules import engine
from sagetable.interfaces.bots import Outcomes
from sagetable.jit.records import new_records


class BotTable:
    """Plays any game of one match. `table` is the kernel's `Table`, as the last game left it."""

    def __init__(self, setup: Setup, levels: Sequence[str], seed: int) -> None:
        opening = engine.opening(len(levels), setup.options)
        self._position, self._openings = opening.position, game_of(opening)
        self._levels = np.array(list(map(LEVELS.index, levels)))
        self._key = keyed_number(seed, "bulk") % 2**63
        self._tables, self._searches = new_records(Table), new_records(Search)
        self.table: Any = self._tables[0]

    def pages(self, index: int) -> Iterator[None]:
        """Play a game, and pause each time that the table holds a new page of its log."""
        begin(self._tables, self._openings, self._levels, self._key, index)
        action = NO_ACTION
        while (stop := play_on(self._tables, action)) != IS_OVER:
            yield
            action = NO_ACTION if stop == LOG_IS_FULL else self._sage_action(stop)
        yield

    def compile(self) -> None:
        """Compile what these bots need, by playing a game as far as a sage's first search."""
        for _ in self.pages(0):
            if self._searches[0]["root"]["round"]:
                return

    def _sage_action(self, seat: Seat) -> Code:
        game = self.table["game"]
        if game["round"] == 0:
            return deployment_code(best_spots(state_of(game, self._position).position.field, seat))
        # Hashed, so that the search learns nothing of the chance to come.
        key = keyed_number(int(game["key"]), int(self.table["decisions"])) % 2**63
        return sage_action(self._tables["game"], key, BUDGET, trained_model(), self._searches)


def outcomes(setup: Setup, levels: Sequence[str], seed: int, indices: range) -> Outcomes:
    bots = BotTable(setup, levels, seed)
    winners, decisions = np.empty(len(indices), np.int8), np.empty(len(indices), np.int32)
    game = bots.table["game"]
    if not indices:
        bots.compile()
    for row, index in enumerate(indices):
        for _ in bots.pages(index):
            pass
        winners[row], decisions[row] = game["winner"], bots.table["decisions"]
    return Outcomes(winners, decisions)


def steps(setup: Setup, levels: Sequence[str], seed: int, index: int) -> list[Step]:
    bots = BotTable(setup, levels, seed)
    table, game = bots.table, bots.table["game"]
    return [
        Step(None if seat == NONE else seat, action_of(game, seat, code))
        for _ in bots.pages(index)
        for seat, code in table["steps"][: table["step_count"]].tolist()
    ]
