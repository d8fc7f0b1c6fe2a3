"""What the bots know of one game. Its package under `bots` supplies this as `mind.MIND`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol

from sagetable.core.protocol import ViewT
from sagetable.core.setup import Setup
from sagetable.core.steps import Action, Step

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Outcomes(NamedTuple):
    """An entry for each game played."""

    winners: "NDArray[np.int8]"  # a seat, or -1 where the bots gave up on an endless game
    decisions: "NDArray[np.int32]"


class Bulk(Protocol):
    """Whole games among our own levels, far faster than the readable rules play them.

    A game follows from `seed` and its index alone. In game `index`, `levels[entry]` has the seat
    `(entry + index) % len(levels)`.
    """

    def outcomes(
        self, setup: Setup, levels: Sequence[str], seed: int, indices: range
    ) -> Outcomes: ...

    def steps(self, setup: Setup, levels: Sequence[str], seed: int, index: int) -> list[Step]:
        """That game as the readable rules take it."""


@dataclass(frozen=True, kw_only=True)
class Mind(Generic[ViewT]):
    levels: Mapping[str, Callable[[ViewT, Random], Action]]  # all but `random`
    chances: Callable[[ViewT, Random], Sequence[float]] | None = None  # of winning, by seat
    bulk: Bulk | None = None
