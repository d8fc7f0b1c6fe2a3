"""Steps many games at once. A game may supply one as `BATCH_ENGINE` in `rl/batch_engine.py`."""

from functools import cached_property
from typing import Any, NamedTuple, Protocol, Self

import numpy as np

from sagetable.core.protocol import View
from sagetable.interfaces.encoding import Encoding
from sagetable.interfaces.observation_layout import Array


class Results(NamedTuple):
    """A row for each game. A game that has just ended already shows the start of its successor."""

    observation: Array  # as `seat` sees it
    action_mask: Array  # int8
    seat: Array  # int8: who is to act
    rewards: Array  # float32, by seat
    terminated: Array  # bool
    truncated: Array  # bool


class Endings(NamedTuple):
    """Where each game stopped. An engine writes only the rows of those that did."""

    final_observation: Array  # as `final_seat` sees it
    final_seat: Array  # int8: who made the last decision, or in a truncated game who was to act


class Timestep(Results):
    """A tuple of six arrays. The two final ones are only attributes, so that it unpacks as six."""

    final_seat: Array
    _stopped: Array  # the final observations of only the games that stopped

    @staticmethod
    def _from(out: Results, endings: Endings) -> "Timestep":
        timestep = Timestep(*out)
        timestep.final_seat = endings.final_seat
        timestep._stopped = endings.final_observation.compress(endings.final_seat >= 0, axis=0)
        return timestep

    @cached_property
    def final_observation(self) -> Array:
        """Made when it is first read, since clearing it would slow a step of Stones by a tenth."""
        observations = np.zeros_like(self.observation)
        observations[self.final_seat >= 0] = self._stopped
        return observations

    def _replace(self, /, **arrays: Array) -> Self:
        changed = super()._replace(**arrays)
        if "final_seat" in vars(self):  # A user may have made it from six arrays.
            changed.final_seat, changed.final_observation = self.final_seat, self.final_observation
        return changed


class BatchEngine(Protocol):
    """`games` is one array with an element for each game, of a dtype that the engine chooses."""

    def __init__(self, encoding: Encoding[Any], max_steps: int) -> None: ...

    def start(self, size: int, seed: int, out: Results) -> Array:
        """Return new games, and write their first timestep to `out`."""

    def step(self, games: Array, actions: Array, out: Results, endings: Endings) -> int | None:
        """Play an action in each game. If one is illegal, play none and return its index."""

    def position(self, games: Array, index: int) -> tuple[object, View]:
        """A game's state in the readable rules, and the view of its seat to act."""
