"""A game in progress: its steps so far, its state, and the only place where chance is drawn."""

import copy
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sagetable.core.chance import keyed_number
from sagetable.core.errors import IllegalAction
from sagetable.core.events import Event
from sagetable.core.protocol import View
from sagetable.core.setup import Setup
from sagetable.core.steps import Action, Seat, Step


class Moment(NamedTuple):
    """The game just after a step."""

    number: int  # of that step, from 1
    step: Step
    events: Sequence[Event]
    state: Any


class RunningGame:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = setup.definition.rules
        self.state: Any = self.rules.opening(len(setup.names), setup.options)
        self.steps: list[Step] = []
        self.resigned: Seat | None = None
        self._outcomes = 0

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return self.rules.to_act(self.state) if self.resigned is None else ()

    @property
    def winner(self) -> Seat | None:
        return self.rules.winner(self.state) if self.resigned is None else 1 - self.resigned

    def view(self, seat: Seat | None) -> View:
        view: View = self.rules.view(self.state, seat)
        return view

    def apply(self, step: Step) -> Moment:
        """Take one step, or raise `IllegalAction` and change nothing."""
        if self.resigned is not None:
            name = self.setup.names[self.resigned]
            raise IllegalAction(self.setup.definition.ending_rule, f"{name} has resigned.")
        self.state, events = self.rules.apply(self.state, step)
        self.steps.append(step)
        self._outcomes += step.seat is None
        return Moment(len(self.steps), step, events, self.state)

    def resign(self, seat: Seat) -> None:
        """End a two-player game that is still running, in the other's favour."""
        if len(self.setup.names) != 2 or self.winner is not None:
            raise ValueError("Only a two-player game that is not over can end by resignation.")
        self.resigned = seat

    def next_outcome(self, seed: int) -> Action | None:
        """What chance gives now under this seed; `None` if it is not chance's move."""
        odds = self.rules.odds(self.state) if self.resigned is None else None
        return None if odds is None else odds.pick(keyed_number(seed, self._outcomes))

    def draw_chance(self, seed: int) -> list[Moment]:
        """Draw outcomes until a seat must decide or the game is over."""
        moments = []
        while (outcome := self.next_outcome(seed)) is not None:
            moments.append(self.apply(Step(None, outcome)))
        return moments

    def play(self, seat: Seat, action: Action | str, seed: int) -> list[Moment]:
        """Take a seat's decision, and the chance that follows it."""
        if isinstance(action, str):
            action = self.setup.definition.notation.read_action(action)
        return [self.apply(Step(seat, action)), *self.draw_chance(seed)]

    def history(self) -> Iterator[Moment]:
        """Every moment so far, played again from the opening."""
        return map(RunningGame(self.setup).apply, self.steps)

    def copy(self) -> "RunningGame":
        twin = copy.copy(self)
        twin.steps = self.steps.copy()
        return twin
