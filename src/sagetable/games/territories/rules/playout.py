"""Playouts for the plain sage's search.

A playout resolves the same tasks as `engine.apply`. It is faster because it makes no events, builds
no state for a chance outcome, and does not check the actions that the rules themselves proposed.
"""

from collections.abc import Callable
from random import Random
from typing import TypeAlias, cast

from sagetable.core.steps import Action, Seat, Step
from sagetable.games.territories.rules import knowledge
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import ChanceTask, Decision
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.model.view import TerritoriesView

Policy: TypeAlias = Callable[[TerritoriesView, Random], Action]  # trusted to be legal


class Playout:
    """One game played onward from a state. `decisions` counts what the seats have decided."""

    def __init__(self, state: State, random: Random, log: list[Step] | None = None) -> None:
        """Every step taken is added to the log, if there is one."""
        self.decisions = 0
        self._builder = StateBuilder(state, emit_events=False)
        self._random = random
        self._log = log

    def decide(self, seat: Seat, action: Action) -> None:
        """Take a decision that is known to be legal."""
        cast(Decision, self._builder.pop_task()).resolve(self._builder, seat, action)
        self.decisions += 1
        if self._log is not None:
            self._log.append(Step(seat, action))

    def play(self, policy: Policy, until_round: int | None = None) -> State:
        """Play every seat to the end of the game.

        Given a round, stop as it begins, or else before a throw-off for the game takes its place.
        """
        builder, random = self._builder, self._random
        while task := builder.run_until_waiting():
            position = builder.position
            if until_round and (position.round == until_round or position.phase == "end"):
                break
            if seats := task.seats():
                self.decide(seats[0], policy(knowledge.view(builder.state(), seats[0]), random))
            else:
                self._draw()
        return builder.state()

    def _draw(self) -> None:
        builder = self._builder
        task = cast(ChanceTask, builder.pop_task())
        pool = task.pool(builder.position, builder.secrets)
        # Use exactly one random number, so that playouts from one seed keep the same luck.
        outcome = task.outcome(pool[int(self._random.random() * len(pool))])
        task.resolve(builder, outcome)
        if self._log is not None:
            self._log.append(Step(None, outcome))
