"""Action numbers and observations, for reinforcement learning. All come from a seat's view.

A game supplies its subclass as `ENCODING` in `rl/encoding.py`.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic

import numpy as np

from sagetable.core.errors import quoted
from sagetable.core.options import Options
from sagetable.core.protocol import ViewT
from sagetable.core.setup import Setup
from sagetable.core.steps import Action, Seat
from sagetable.interfaces.observation_layout import Array, Layout

# The default version of the action numbers and layouts. A change to either is a new version.
VERSION = 1


class Encoding(ABC, Generic[ViewT]):
    """The numbers for one game, number of players, set of options and version. It never changes."""

    has_secrets: ClassVar[bool]
    versions: ClassVar[tuple[int, ...]] = (VERSION,)
    setup: Setup
    layout: Layout
    action_count: int
    outcomes: Sequence[Action]  # all that chance can do, by number
    usual_max_steps: int

    def __init__(self, setup: Setup, version: int = VERSION) -> None:
        """Raises `ValueError` if the version cannot describe a game with these options."""
        self.setup, self.version = setup, version
        self.players = len(setup.names)

    @staticmethod
    @abstractmethod
    def players_and_options(view: ViewT) -> tuple[int, Options]:
        """Those of the view's game, as they would be in the `setup` of an encoding for it."""

    @abstractmethod
    def meaning(self, seat: Seat, number: int) -> str:
        """What the number means for this seat, in any position."""

    @abstractmethod
    def _action(self, view: ViewT, number: int) -> Action: ...

    @abstractmethod
    def legal(self, view: ViewT) -> list[int]:
        """The numbers whose actions the rules accept from the view's seat, in rising order."""

    @abstractmethod
    def observe(self, view: ViewT) -> Array: ...

    @cached_property
    def outcome_numbers(self) -> dict[Action, int]:
        return {outcome: number for number, outcome in enumerate(self.outcomes)}

    def action(self, view: ViewT, number: object) -> Action:
        """The number's action here, which may be illegal. Raises `IllegalAction` if it has none."""
        return self._action(view, self.checked_number(number))

    def checked_number(self, number: object) -> int:
        return checked_int(number, "An action", 0, self.action_count - 1)

    def mask(self, view: ViewT) -> Array:
        mask = np.zeros(self.action_count, np.int8)
        mask[self.legal(view)] = 1
        return mask

    def max_steps(self, given: object) -> int:
        """The number of decisions after which a game is truncated."""
        return self.usual_max_steps if given is None else checked_int(given, "max_steps", 1, 10**8)

    def rewards(self, winner: Seat | None) -> list[float]:
        """By seat. They sum to zero, whatever the number of players."""
        if winner is None:
            return [0.0] * self.players
        return [1.0 if seat == winner else -1 / (self.players - 1) for seat in range(self.players)]


def checked_seed(given: Any) -> int:
    try:
        return operator.index(given)
    except TypeError:
        raise ValueError(f"A seed is a whole number, not {quoted(given)}.") from None


def checked_int(given: Any, subject: str, least: int, most: int) -> int:
    try:
        number = operator.index(given)  # NumPy's integers pass too
    except TypeError:
        number = None
    if number is None or isinstance(given, bool) or not least <= number <= most:
        raise ValueError(
            f"{subject} must be a whole number from {least} to {most}, not {quoted(given)}."
        )
    return number
