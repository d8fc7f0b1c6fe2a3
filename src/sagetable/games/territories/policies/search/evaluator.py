"""Each seat's chance of winning as a round begins, from a small network fitted to self-play.

One network scores every seat, so it serves any number of players and favours none.
`scripts/train_territories.py` makes its weights.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from sagetable.core.steps import Seat
from sagetable.games.territories.policies.search.features import features
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.phases.throw_offs import ChanceThrowOff, Throwing
from sagetable.neural.matrix import Matrix, Vector, dot, relu_of_sum, softmax, vector_sum
from sagetable.neural.npy import read_rows

WEIGHTS = files(__package__) / "weights.npz"


class ValueNetwork(NamedTuple):
    """Two hidden ReLU layers that score each seat. A softmax turns the scores into chances."""

    first: Matrix
    first_bias: Vector
    second: Matrix
    second_bias: Vector
    out: Vector

    def chances(self, by_seat: Sequence[Vector]) -> list[float]:
        """From one state's features. More rows at once would only set NumPy's threads spinning."""
        rows = [relu_of_sum(row, self.first_bias) for row in self.first.times(by_seat)]
        rows = [relu_of_sum(row, self.second_bias) for row in self.second.times(rows)]
        return softmax([dot(row, self.out) for row in rows])


def read_network(npz: bytes) -> ValueNetwork:
    with ZipFile(BytesIO(npz)) as stored:
        first, [first_bias], second, [second_bias], [out] = (
            read_rows(stored.read(f"{name}.npy")) for name in ValueNetwork._fields
        )
    return ValueNetwork(Matrix(first), first_bias, Matrix(second), second_bias, out)


@cache
def network() -> ValueNetwork:
    """The trained network, loaded once."""
    return read_network(WEIGHTS.read_bytes())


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
