"""Rock-paper-scissors among several, by chance or played (T12)."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from sagetable.core.events import Secret
from sagetable.core.messages import msg, msg_context
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import ChanceTask, Decision
from sagetable.games.territories.rules.model.actions import Gesture, Throw, ThrowOffResult
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import Secrets
from sagetable.games.territories.rules.model.view import TerritoriesView

MOST_THROWS = 10
_BEATS = {
    Gesture.ROCK: Gesture.SCISSORS,
    Gesture.SCISSORS: Gesture.PAPER,
    Gesture.PAPER: Gesture.ROCK,
}


class Stake(ABC):
    """What a throw-off decides. `settle` gets its winner, or its loser if `finds_a_loser`."""

    purpose: ClassVar[str]  # identifies the stake in an event's JSON; `text` has the sentences
    finds_a_loser: ClassVar[bool] = False

    def winner_of_a_tie(self) -> Seat | None:
        """`None` if a tie is thrown again."""
        return None

    @abstractmethod
    def settle(self, builder: StateBuilder, seat: Seat) -> None: ...


def throw_off(builder: StateBuilder, among: Iterable[Seat], stake: Stake) -> None:
    contenders = tuple(sorted(among))
    if len(contenders) == 1:
        stake.settle(builder, contenders[0])
    elif builder.position.settings.throws_played:
        builder.schedule(Throwing(contenders, stake, yet_to_throw=contenders))
    else:
        builder.schedule(ChanceThrowOff(contenders, stake))


@dataclass(frozen=True)
class ChanceThrowOff(ChanceTask):
    """Chance picks the result at once, with nobody throwing."""

    rule = "T12"
    expected = msg_context("what comes next", "a throw-off's result")
    contenders: tuple[Seat, ...]
    stake: Stake

    def pool(self, position: Position, secrets: Secrets) -> Sequence[Seat]:
        favoured = self.stake.winner_of_a_tie()
        return self.contenders if favoured is None else (*self.contenders, favoured)

    def outcome(self, item: Seat) -> Action:
        return ThrowOffResult(item)

    def resolve(self, builder: StateBuilder, outcome: Action) -> None:
        assert isinstance(outcome, ThrowOffResult)
        _announce(builder, self.stake, outcome.seat)


@dataclass(frozen=True)
class Throwing(Decision):
    """The contenders throw in secret, again and again until one is left."""

    kind = "throw"
    rule = "T12"
    refusal_text = msg("Throw rock, paper or scissors.")
    contenders: tuple[Seat, ...]
    stake: Stake
    yet_to_throw: tuple[Seat, ...]
    attempt: int = 1

    def seats(self) -> tuple[Seat, ...]:
        return self.yet_to_throw

    def candidates(self, view: TerritoriesView) -> Iterable[Action]:
        return map(Throw, Gesture)

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        assert isinstance(action, Throw)
        builder.seal(seat, action.shape)
        builder.emit("sealed", "T12", Secret((seat,), {"shape": str(action.shape)}), seat=seat)
        if others := tuple(each for each in self.yet_to_throw if each != seat):
            builder.schedule(replace(self, yet_to_throw=others))
        else:
            self._reveal(builder)

    def _reveal(self, builder: StateBuilder) -> None:
        thrown = {seat: Gesture(shape) for seat, shape in builder.unseal().items()}
        left, shapes = self.contenders, set(thrown.values())
        if len(shapes) == 2:
            beaten = next(_BEATS[shape] for shape in shapes if _BEATS[shape] in shapes)
            left = tuple(s for s in left if (thrown[s] == beaten) == self.stake.finds_a_loser)
        elif (favoured := self.stake.winner_of_a_tie()) is not None:
            left = (favoured,)
        shown = [{"seat": seat, "shape": str(shape)} for seat, shape in thrown.items()]
        builder.emit("throws", "T12", throws=shown, seats=list(left))
        if len(left) == 1:
            _announce(builder, self.stake, left[0])
        elif self.attempt == MOST_THROWS:
            builder.emit("deadlock", "T12")
            builder.schedule(ChanceThrowOff(left, self.stake))
        else:
            builder.schedule(Throwing(left, self.stake, left, self.attempt + 1))


def _announce(builder: StateBuilder, stake: Stake, seat: Seat) -> None:
    result = "loses" if stake.finds_a_loser else "wins"
    builder.emit("throw-off", "T12", seat=seat, result=result, purpose=stake.purpose)
    stake.settle(builder, seat)
