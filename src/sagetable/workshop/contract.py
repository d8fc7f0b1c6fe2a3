"""The JSON of the page's studies. `scripts/page_types.py` generates the page's types from it."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from sagetable.service.variants import Variant

Question = Literal["change", "strength", "sweep"]
State = Literal["running", "stopped", "failed", "done"]
Step = Literal["waiting", "preparing", "playing", "following-up", "writing"]


class SweptNumber(TypedDict):
    key: str
    values: Annotated[list[int], range(2, 16)]


class StudyRequest(TypedDict):
    """A request with a `key` that was sent before makes no second study.

    `margin` is in points either way. `baseline` is for a change, and the last three for a sweep.
    """

    key: Annotated[str, range(8, 65)]
    question: Question
    variant: Variant
    bot: Literal["novice", "adept", "sage"]
    margin: Literal[1, 2, 5]
    baseline: NotRequired[Variant]
    numbers: NotRequired[Annotated[list[SweptNumber], range(1, 3)]]
    goal: NotRequired[str]
    target: NotRequired[float]


class Figure(TypedDict):
    """An estimate with its 95% interval."""

    value: float
    low: float
    high: float
    text: str


class Bar(Figure):
    """`variant` is a place in the study's variants. `link` opens a sample game."""

    variant: int
    is_clear: bool
    link: str | None


class ChartRow(TypedDict):
    """`mark` is the fair share, or zero where the bars are differences."""

    key: str
    label: str
    bars: list[Bar]
    mark: float | None


class Chart(TypedDict):
    title: str
    note: str
    is_detail: bool
    rows: list[ChartRow]


class SweepAxis(TypedDict):
    label: str
    values: list[int]


class SweepPoint(Figure):
    """`at` has a value for each axis."""

    at: list[int]


class SweepPick(TypedDict):
    """`confirmed` is its figure on fresh games, and `options` its house rules."""

    at: list[int]
    confirmed: Figure
    options: dict[str, Any]


class Sweep(TypedDict):
    label: str
    target: float
    is_share: bool
    axes: list[SweepAxis]
    points: list[SweepPoint]
    pick: SweepPick | None


class Sentence(TypedDict):
    text: str
    link: str | None


class StudyVerdict(TypedDict):
    findings: list[Sentence]
    checks: list[Sentence]
    cautions: list[str]
    odd_games: list[Sentence]
    played_by: str


class Snapshot(TypedDict):
    """What the games so far show. There is no `verdict` until all that were planned are played."""

    step: Step
    played: int
    games: int
    seconds_left: float | None
    charts: list[Chart]
    sweep: Sweep | None
    verdict: StudyVerdict | None


class ListedStudy(TypedDict):
    """`reason` says why it failed, or was stopped by the server."""

    id: str
    title: str
    game: str
    created: float
    state: State
    reason: str


class StudyView(ListedStudy, Snapshot):
    question: Question
    variants: list[Variant]
    bot: str
    can_manage: bool
    can_check_with_sage: bool
    kept_days: int | None


class StudyAccess(TypedDict):
    """`refusal` says why the caller may run no studies here. `bots` are those that they may use."""

    refusal: str | None
    bots: list[str]
    studies: list[ListedStudy]


class PeoplesGames(TypedDict):
    """What people's games under one variant come to, by the keys of the charts' rows."""

    games: int
    figures: dict[str, Figure]
