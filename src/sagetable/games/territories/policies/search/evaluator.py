"""Each seat's chance of winning as a round begins, from a small network fitted to self-play.

One network scores every seat, so it serves any number of players and favours none.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sagetable.core.steps import Seat
from sagetable.games.territories.policies.search.features import features
from sagetable.games.territories.policies.search.weights import Weights, trained
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.phases.throw_offs import ChanceThrowOff, Throwing
from sagetable.neural.matrix import Matrix, Vector, dot, relu_of_sum, softmax, vector_sum


class ValueNetwork(NamedTuple):
    """Two hidden ReLU layers that score each seat. A softmax turns the scores into chances."""

    first: Matrix
    first_bias: Vector
    second: Matrix
    second_bias: Vector
    out: Vector
    sharpness: Vector

    def chances(self, by_seat: Sequence[Vector]) -> list[float]:
        """From one state's features. More rows at once would only set NumPy's threads spinning."""
        rows = [relu_of_sum(row, self.first_bias) for row in self.first.times(by_seat)]
        rows = [relu_of_sum(row, self.second_bias) for row in self.second.times(rows)]
        return softmax([self.sharpness[len(rows) - 2] * dot(row, self.out) for row in rows])


def network_of(weights: Weights) -> ValueNetwork:
    first, [first_bias], second, [second_bias], [out], [sharpness], *_ = weights
    return ValueNetwork(Matrix(first), first_bias, Matrix(second), second_bias, out, sharpness)


@cache
def network() -> ValueNetwork:
    """The trained network, loaded once."""
    return network_of(trained())


def evaluate(state: State) -> list[float]:
    """Chances by seat. The state must be at the start of a round, or at the end."""
    if state.position.phase == "end":
        left = _possible_winners(state.position)
        return [(seat in left) / len(left) for seat in state.position.seats]
    return network().chances(features(state))


def mean_chances(states: Sequence[State]) -> list[float]:
    return [total / len(states) for total in vector_sum(list(map(evaluate, states)))]


def _possible_winners(position: Position) -> tuple[Seat, ...]:
    """The winner, or those who are throwing off for the game."""
    if position.winner is not None:
        return (position.winner,)
    throw_off = position.agenda[0]
    assert isinstance(throw_off, ChanceThrowOff | Throwing)
    return throw_off.contenders
