"""The kinds of task. A task is plain data that every seat sees, so it never holds a secret."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, cast

from sagetable.core.chance import Odds
from sagetable.core.errors import IllegalAction
from sagetable.core.messages import Message
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.model.position import AgendaItem, Position
from sagetable.games.territories.rules.model.state import Secrets, State
from sagetable.games.territories.rules.model.view import TerritoriesView


class Task(AgendaItem):
    """Something that is still to happen. By default it runs at once, without waiting."""

    def waits(self, position: Position) -> bool:
        """Whether the game stops here for a seat or for chance. No secret may decide that."""
        return False

    def run(self, builder: StateBuilder) -> None:
        """What happens if it does not wait."""


class WaitingTask(Task, ABC):
    """A task that waits for a step. A wrong step is refused under its `rule`."""

    rule: ClassVar[str]

    def waits(self, position: Position) -> bool:
        return True


class ChanceTask(WaitingTask):
    """A task that waits for a random outcome."""

    expected: ClassVar[Message]  # a noun phrase, for refusing a record that has something else

    @abstractmethod
    def pool(self, position: Position, secrets: Secrets) -> Sequence[Any]:
        """The cards, seats or pieces to draw from, each equally likely. Repeats add weight."""

    @abstractmethod
    def outcome(self, item: Any) -> Action: ...

    def odds(self, state: State) -> Odds:
        pool = self.pool(*state)
        return Odds([(self.outcome(item), pool.count(item)) for item in dict.fromkeys(pool)])

    @abstractmethod
    def resolve(self, builder: StateBuilder, outcome: Action) -> None: ...


class Decision(WaitingTask):
    """A task that waits for one or more seats to act."""

    refusal_text: ClassVar[Message]  # says what the seat must do instead

    @abstractmethod
    def candidates(self, view: TerritoriesView) -> Iterable[Action]:
        """The legal actions, or a varied sample if there are too many. Doing nothing is first."""

    def check(self, view: TerritoriesView, action: Action) -> None:
        """Raise `IllegalAction` unless the view's seat may do this."""
        if action not in self.candidates(view):
            raise self.refusal(view.position)

    def refusal(self, position: Position) -> IllegalAction:
        return IllegalAction(self.rule, self.refusal_text)

    @abstractmethod
    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        """Carry out an action that has passed `check`."""


@dataclass(frozen=True)
class SeatDecision(Decision):
    """A decision that one seat owes."""

    seat: Seat

    def seats(self) -> tuple[Seat, ...]:
        return (self.seat,)


@dataclass(frozen=True)
class Selection(SeatDecision):
    """A choice among public options. A single option is taken without asking; none is skipped."""

    @abstractmethod
    def options(self, position: Position) -> list[Action]: ...

    def waits(self, position: Position) -> bool:
        return len(self.options(position)) > 1

    def run(self, builder: StateBuilder) -> None:
        for only in self.options(builder.position):
            self.resolve(builder, self.seat, only)

    def candidates(self, view: TerritoriesView) -> Iterable[Action]:
        return self.options(view.position)


def pending_decision(position: Position) -> Decision:
    """The decision that the game waits for. There must be one."""
    return cast(Decision, position.agenda[0])
