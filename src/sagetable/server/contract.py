"""The JSON that the page's own routes (`/page/...`) answer with. See also `review.contract`.

These are types only. `scripts/page_types.py` generates `web/shell/contract.js` from them.
"""

from typing import Any, Literal, NotRequired, TypedDict

from sagetable.server.models import OpenPrompt, SeatSummary
from sagetable.tables.contract import Frame, GameEvent

OptionValue = str | int | bool
Options = dict[str, OptionValue]


class OptionChoice(TypedDict):
    """One value of an option. `timer_note` says how it changes what a timer does, if at all."""

    value: OptionValue
    label: str
    help: str
    timer_note: str
    in_words: str


class OptionEntry(TypedDict):
    """A house rule in the set-up form. Its `kind` picks the control, and may bring more fields.

    `defaults` is by the number of players, and `players` lists the numbers at which it matters.
    """

    name: str
    label: str
    help: str
    kind: str
    defaults: dict[int, OptionValue]
    players: list[int]
    choices: NotRequired[list[OptionChoice]]
    min: NotRequired[int]
    max: NotRequired[int]
    min_by_players: NotRequired[dict[int, int]]


class Preset(TypedDict):
    """A set of house rules that is offered as one choice."""

    name: str
    label: str
    help: str
    options: Options


class GameEntry(TypedDict):
    name: str
    title: str
    blurb: str
    players: list[int]
    has_kit: bool
    has_puzzles: bool
    has_companion: bool
    options: list[OptionEntry]
    presets: list[Preset]


class BotEntry(TypedDict):
    name: str
    help: str


class Catalogue(TypedDict):
    """What can be played. `local_only` means that no other device can reach the server."""

    games: list[GameEntry]
    bots: list[BotEntry]
    local_only: bool
    keep_abandoned_days: NotRequired[int]  # only where abandoned tables are deleted


class ListedTable(TypedDict):
    """An entry in this browser's list of games."""

    id: str
    token: str
    game: str
    seats: list[SeatSummary]
    over: bool
    winner: int | None
    winner_name: str | None
    to_act: list[int]
    step: int
    updated: str


class Link(TypedDict):
    """`qr` is the QR code of the `url`, as a data URI."""

    url: str
    qr: str


class NetworkLink(Link):
    """The same link on one of the server's networks."""

    network: str


class SharedLink(Link):
    """With the networks to choose from, if the caller may see them."""

    choices: list[NetworkLink]


class Links(TypedDict):
    """`private` carries the caller's seats to another device."""

    invite: SharedLink
    private: SharedLink | None
    local_only: bool


class SwitchState(TypedDict):
    """`notice` says why the switch is off, if it was not the host who turned it off."""

    is_open: bool
    notice: str | None


class NetworkAccess(TypedDict):
    """`switch` is there only for a browser that may open the server to the local network."""

    switch: SwitchState | None


class LessonEntry(TypedDict):
    name: str
    title: str
    rule: str


class Course(TypedDict):
    """A game's lessons."""

    title: str
    minutes: int
    lessons: list[LessonEntry]


class LessonTable(TypedDict):
    """Where some moves lead in a lesson.

    `frames` starts at step 0, the set position. `trail` is what to press, in order.
    """

    names: list[str]
    options: Options
    rule_details: Any
    frames: list[Frame]
    events: list[GameEvent]
    prompts: list[OpenPrompt]
    standing: Literal["asked", "missed", "learnt"]
    say: str
    trail: list[str]


class Image(TypedDict):
    svg: str
    description: str


class CardFace(Image):
    """`text` is the card's effect, which the picture leaves room for."""

    text: str
    copies: int


class ReferenceTopic(TypedDict):
    """In an entry, `**` goes round the words in bold."""

    heading: str
    entries: list[str]


class RuleInWords(TypedDict):
    name: str
    words: str
    is_changed: bool


class RuleNumber(TypedDict):
    """A number that a sweep can vary."""

    key: str
    label: str
    value: int
    least: int
    most: int


class VariantPreview(TypedDict):
    """A game under some house rules, and what a study can ask about it."""

    board: Image | None
    cards: list[CardFace]
    reference: list[ReferenceTopic]
    rules: list[RuleInWords]
    numbers: list[RuleNumber]
    goals: list[str]
    has_handicaps: bool


class CompanionChoice(TypedDict):
    """To choose it, add its `entry` to the entries. See `core/companion.py` for these types."""

    entry: str
    label: str
    picture: str | None
    seat: int | None
    style: Literal["plain", "main", "minor", "random"]


class CompanionQuestion(TypedDict):
    kind: str
    rule: str
    text: str
    choices: list[CompanionChoice]
    notes: list[str]
    asides: list[CompanionChoice]
    is_timed: bool


class CompanionLine(TypedDict):
    kind: str
    rule: str
    text: str


class CompanionToken(TypedDict):
    picture: str
    label: str
    is_out: bool


class CompanionStanding(TypedDict):
    seat: int
    has_turn_now: bool
    pieces: list[CompanionToken]
    score: str
    notes: list[str]


class CompanionStage(TypedDict):
    label: str
    is_current: bool


class Guidance(TypedDict):
    """Where a companion's entries lead. There is no `question` once the game is over."""

    names: list[str]
    house_rules: list[str]
    heading: str
    stages: list[CompanionStage]
    standings: list[CompanionStanding]
    reminders: list[str]
    log: list[CompanionLine]
    news: list[CompanionLine]
    question: CompanionQuestion | None
    cancel_to: int | None
    is_trial: bool
