"""Information-state tensors: an observation, and then the seat's own latest decisions.

Each decision is kept as what the seat observed and the number that it chose. Nothing else goes in,
so a tensor cannot hold a secret that the seat never saw.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from sagetable.core.steps import Seat
from sagetable.interfaces.encoding import Encoding
from sagetable.interfaces.observation_layout import Array, Field, Layout
from sagetable.rl.episode import Episode


class _Decision(NamedTuple):
    observation: Array
    number: int


@dataclass(frozen=True, eq=False)
class Recall:
    """Each seat's last `depth` decisions, newest first. Like an `Episode`, it is immutable."""

    depth: int
    decisions: dict[Seat, tuple[_Decision, ...]]

    def after(self, episode: Episode, number: int) -> "Recall":
        """What is recalled once this legal number has been played in the episode."""
        seat = episode.seat
        if seat is None or not self.depth:
            return self
        latest = _Decision(episode.encoding.observe(episode.view(seat)), number)
        kept = (latest, *self.decisions.get(seat, ())[: self.depth - 1])
        return replace(self, decisions={**self.decisions, seat: kept})

    def of_one_seat(self, seat: Seat) -> "Recall":
        """Without the others' decisions, whose observations hold their secrets."""
        return replace(self, decisions={seat: self.decisions.get(seat, ())})

    def write(self, seat: Seat, fields: dict[str, Array]) -> None:
        """Fill the fields that `recall_layout` adds, which must be all zero."""
        for age, (observation, number) in enumerate(self.decisions.get(seat, ())):
            fields["past_observations"][age] = observation
            fields["past_actions"][age, number] = 1

    def __deepcopy__(self, memo: object) -> "Recall":
        return self


def recall_layout(encoding: Encoding[Any], depth: int) -> Layout:
    """The observation's own layout, followed by room for so many decisions."""
    layout = encoding.layout
    if not depth:
        return layout
    past = [
        Field("past_observations", (depth, len(layout.high)), int(layout.high.max())),
        Field("past_actions", (depth, encoding.action_count)),
    ]
    return Layout([*layout.fields, *past], np.float32)
