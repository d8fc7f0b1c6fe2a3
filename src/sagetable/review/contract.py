"""The JSON that the review page is sent. Chances, luck and loss are fractions of a win.

These are types only. `scripts/page_types.py` generates `web/review/contract.js` from them.
"""

from typing import Any, Literal, NotRequired, TypedDict

Grade = Literal["doubtful", "mistake", "blunder"]


class Sketch(TypedDict):
    """A move to be drawn. Each game adds fields of its own."""

    label: str


class ExplainedSketch(Sketch):
    why: str


class Stop(TypedDict):
    """A page of a review: steps `first` to `last`, with one choice at most.

    `view` follows `shown` steps: those before the choice, or else all. `seat` made the choice, and
    `player` names them or their stand-in. The first and last stops have no choice.
    """

    first: int
    last: int
    shown: int
    seat: int | None
    player: str | None
    view: Any
    played: Sketch | None
    lines: list[str]


class Walkthrough(TypedDict):
    """A stored game, to step through. `credits` has sentences on who else made moves."""

    game: str
    house_rules: list[str]
    rule_details: Any
    names: list[str]
    winner: int | None
    winner_name: str | None
    credits: list[str]
    resigned: int | None
    checked_hash: str | None
    unchecked: str | None
    help: str | None
    stops: list[Stop]


class JudgedStep(TypedDict):
    """A step and the verdict on it. `reason` and `sketch` are about the `better` move."""

    number: int
    seat: int | None
    player: str | None
    action: str
    chances: list[float]
    luck: list[float] | None
    loss: float | None
    grade: Grade | None
    better: str | None
    reason: str | None
    sketch: NotRequired[ExplainedSketch]


class DecisionScore(TypedDict):
    """How well somebody chose."""

    name: str
    loss: float
    decisions: int
    loss_a_move: float
    mistakes: int


class PlayerScore(DecisionScore):
    luck: float


class OtherScore(DecisionScore):
    """The score of a stand-in, or of an earlier player in the seat."""

    seat: int


class ReviewReport(TypedDict):
    """`opening` has each seat's chance before the first step. Old reports lack `others`."""

    players: list[PlayerScore]
    others: NotRequired[list[OtherScore]]
    opening: list[float]
    steps: list[JudgedStep]
    turning_points: list[int]
