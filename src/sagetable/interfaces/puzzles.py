"""What puzzles need of one game, which supplies it in its folder `puzzles/`.

A position is a seat's view, for two players under the usual rules. An *answer* is a short text that
all actions of the same effect share: a cell, a declaration, or an area to which a piece moves.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from sagetable.core.steps import Action, Json

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Solving(Protocol):
    """The module `puzzles/solving.py`. It needs only the standard library."""

    @property
    def THEMES(self) -> Mapping[str, str]:  # noqa: N802
        """The title of each theme, by its name in the data, from the simplest on."""

    def read_position(self, text: str) -> Any:
        """The view that a puzzle stores."""

    def note(self, view: Any) -> str | None:
        """A sentence on anything that the player would know, but the table does not show."""

    def answer_of(self, view: Any, action: Action) -> str:
        """The answer that a legal action gives."""

    def idea_of(self, action: Action) -> object:
        """What all of a puzzle's right actions must share, such as the piece that moves."""

    @property
    def estimate_cost(self) -> Callable[[Any, Action, Action, Random], float] | None:
        """Given a view, the best action and another. `None` if puzzles store every answer."""

    def drawback(self, view: Any, played: Action, best: Action) -> str | None:
        """A sentence on a danger that the best action avoids. It must allow for house rules."""

    def region(self, view: Any, answers: Sequence[str]) -> Json:
        """What the page needs to shade these answers on the table; `None` if they have no area."""


class Budget(NamedTuple):
    """The size of a search, in which a network judges the end of each playout."""

    playouts: int  # for each action
    depth: int  # of a playout: turns or rounds, as the game counts


class Mining(Protocol):
    """The module `puzzles/mining.py`, for `scripts/mine_puzzles`. Importing it needs Numba."""

    @property
    def FINDING(self) -> Budget: ...  # noqa: N802

    @property
    def CONFIRMING(self) -> Budget: ...  # noqa: N802

    def write_position(self, view: Any) -> str | None:
        """As `read_position` reads it; `None` if such a decision makes no puzzle."""

    def probes(self, view: Any, is_thorough: bool) -> Sequence[Action]:
        """The actions to search. If thorough, they give every answer, and cover each area."""

    def play_out(
        self, view: Any, actions: Sequence[Action], budget: Budget, key: int
    ) -> "NDArray[np.float64]":
        """The seat's chances, by action and playout. All actions meet the same cards and luck."""

    def is_easy_to_enter(self, view: Any, answers: Sequence[str]) -> bool:
        """Whether someone who knows the answer can give it with a finger."""

    def theme_of(self, view: Any, best: Action) -> str | None:
        """`None` if this best action makes no puzzle."""
