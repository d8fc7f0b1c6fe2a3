"""What the bots know of one game. A game supplies it as `BOT_SUITE` in `bots/suite.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from sagetable.core.chance import Odds
from sagetable.core.protocol import ViewT
from sagetable.core.setup import Setup
from sagetable.core.steps import Action, Json, Step

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Some house rules make a game that never ends, and bots alone would play it for ever.
LONGEST_BOT_GAME = 5000  # steps


class Outcomes(NamedTuple):
    """The results of simulated games, with an entry for each."""

    winners: "NDArray[np.int8]"  # a seat, or -1 where the bots gave up on an endless game
    decisions: "NDArray[np.int32]"


class BulkSimulator(Protocol):
    """Plays whole games between the built-in bots, far faster than the readable rules can.

    A game follows from `seed` and its index alone. In game `index`, `levels[entry]` has the seat
    `(entry + index) % len(levels)`.
    """

    def outcomes(
        self, setup: Setup, levels: Sequence[str], seed: int, indices: range
    ) -> Outcomes: ...

    def steps(self, setup: Setup, levels: Sequence[str], seed: int, index: int) -> list[Step]:
        """One of those games, as steps that the readable rules can replay."""


class Evaluation(NamedTuple):
    """How an action that was played compares with the best one."""

    best: Action
    loss: float  # the chance of winning that was given up


class Coach(Protocol):
    """What reviews and hints need. Each method takes the game's own states and views."""

    def win_chances(self, state: Any, random: Random) -> Sequence[float]:
        """Each seat's chance of winning, judged with every secret in sight."""

    def chance_outcomes(self, state: Any) -> Odds | None:
        """The outcomes that chance can give now, even if a player types them in."""

    def evaluate_action(self, view: Any, played: Action, random: Random) -> Evaluation | None:
        """Judge an action by what its seat could know; `None` if it had no real choice."""

    def reason(self, view: Any, action: Action, names: Sequence[str]) -> str:
        """A sentence on what a good action does.

        If it begins by naming the action, the rest must be the message's argument `reason`.
        """

    def risks(self, view: Any) -> Json:
        """What the page draws to show danger; `None` if the game has no such overlay."""


@dataclass(frozen=True, kw_only=True)
class BotSuite(Generic[ViewT]):
    """A game's bots: a policy for each level, and the judgement behind hints and reviews.

    `BOT_SUITE` needs only the standard library, so that it runs in a browser and never compiles.
    """

    levels: Mapping[str, Callable[[ViewT, Random], Action]]  # all but `random`
    chances: Callable[[ViewT, Random], Sequence[float]]  # of winning, by seat
    coach: Coach
    bulk: BulkSimulator | None = None
    # Loads a faster twin of this suite, which needs Numba. It is for programs and matches.
    compiled: "Callable[[], BotSuite[ViewT]] | None" = None
    # Studies store both of these with their games, so a released value never changes.
    edition: str = ""  # tells a suite from its twin
    revisions: Mapping[str, int] = field(default_factory=dict)  # of levels that were trained again
