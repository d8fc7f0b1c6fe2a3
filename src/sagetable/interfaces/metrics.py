"""What a study measures in a game. Each game defines `METRICS` in its `metrics/measures.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

from sagetable.core.messages import Message
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import Setup

Arrays: TypeAlias = dict[str, NDArray[Any]]


class Measurements(NamedTuple):
    """The measurements of one or more games, as arrays of integers."""

    # One value per game for `winner`, `ending`, `length` and each `CountColumn`. The winner and
    # the ending are -1 if the game is unfinished.
    columns: Arrays
    maps: Arrays  # by `HeatMap.key`: counts indexed [game, row, column]
    # Scores indexed [round, seat], with one game's rounds after another's. The highest leads.
    standings: NDArray[Any]
    rounds: NDArray[Any]  # how many rows of `standings` each game has; at least one


class CountColumn(NamedTuple):
    """Something that is counted in each game, and its label in the report."""

    column: str
    label: str
    out_of: str | None = None  # another column, if this one is shown as a share of it
    # Only for a count that matters enough to be a finding: a clause with `{estimate}` in it.
    phrase: Message | None = None
    trends: tuple[str, str] = ("", "")  # with a phrase: sentences on its falling and its rising


class HeatMap(NamedTuple):
    """How to draw one of the `Measurements.maps`."""

    key: str
    title: str
    column_labels: Sequence[str] = ()
    row_labels: Sequence[str] = ()
    rings: Sequence[tuple[float, float, float, str]] = ()  # x, y and radius in cells, and a label


@dataclass(frozen=True, kw_only=True)
class Metrics:
    """How to measure a game, and the words for the results."""

    length_unit: str  # plural, such as "turns"
    length: CountColumn
    leader_description: str  # completes "The leader is ..."
    # Noun phrases by key. Stored games refer to an ending by its position, so add new ones last.
    endings: Mapping[str, str]
    counts: Mapping[str, Sequence[CountColumn]]  # grouped under the report's headings
    # The headings of the counts that explain a ranking of the game's handicaps.
    counts_of_strength: Sequence[str] = ()
    # By option: the columns and endings that it sets directly, which are never the headline.
    set_by: Mapping[str, Sequence[str]] = field(default_factory=dict)
    maps: Callable[[Setup], Sequence[HeatMap]]
    measure: Callable[[RunningGame], Measurements]
    # For a game with a `BulkSimulator`. It takes the arguments of `BulkSimulator.outcomes`.
    measure_bulk: Callable[[Setup, Sequence[str], int, range], Measurements] | None = None
