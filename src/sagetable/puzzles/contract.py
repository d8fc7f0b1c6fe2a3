"""The JSON that the puzzle page is sent. Chances and costs are fractions of a win.

These are types only. `scripts/page_types.py` generates `web/puzzles/contract.js` from them.
"""

from typing import Any, TypedDict


class Rung(TypedDict):
    """The practice puzzles of one theme and level, by their numbers."""

    level: int
    numbers: list[int]


class Theme(TypedDict):
    name: str
    title: str
    rungs: list[Rung]


class Ladder(TypedDict):
    """`title` is the game's."""

    title: str
    themes: list[Theme]


class Judgement(TypedDict):
    """What is said of an answer. `played` and `best` are sketches, as in a review.

    `best` is sent only once it is asked for or found, and has a `why`. `chance` is that of the best
    answer, if it is known.
    """

    played: Any
    best: Any
    chance: float | None
    cost: float | None
    drawback: str | None
