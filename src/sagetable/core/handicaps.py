"""What one seat can be denied, so that a study can measure what it is worth."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sagetable.core.options import Options
from sagetable.core.steps import Seat


class Handicap(NamedTuple):
    """Something that a seat can play without, such as a piece or a card."""

    name: str
    group: str
    label: str  # a message that fits in the middle of a sentence


class Handicaps(NamedTuple):
    """A game's handicaps. A sweep can aim to make those of the first group equal."""

    groups: Mapping[str, str]  # each group's name in study files, and its plural as a message
    # Those that take something away, given the number of players and the house rules.
    offered: Callable[[int, Options], Sequence[Handicap]]
    # The house rules under which this seat lacks the named thing.
    applied: Callable[[Options, Seat, str], Options]
    notes: Mapping[str, str]  # by group: what to bear in mind when reading its ranking


def goals_of(handicaps: Handicaps | None) -> list[str]:
    """What a sweep can aim for in a game with these handicaps."""
    return ["seats", "length", *list(handicaps.groups if handicaps else ())[:1]]
