"""The JSON that the page is sent about this game. The page's types are generated from these.

Lengths are millimetres. A fact that is `NotRequired` in an event is left out for those who may not
know it.
"""

from typing import Literal, NotRequired, TypedDict

from sagetable.games.territories.rules.model.position import Ending, Phase

Point = tuple[int, int]


class Prop(TypedDict):
    at: Point
    radius: int


class Piece(TypedDict):
    id: str
    seat: int
    element: str
    at: Point | None
    paused: bool
    paused_next: bool


class Action(TypedDict):
    """An action and whatever it names. `striker` is an element, and `targets` are pieces."""

    action: str
    verb: str
    striker: NotRequired[str]
    targets: NotRequired[list[str]]
    skill: NotRequired[str | None]
    piece: NotRequired[str | None]
    seat: NotRequired[int | None]
    owner: NotRequired[int]
    on: NotRequired[int]
    card: NotRequired[str]
    shape: NotRequired[str]
    spots: NotRequired[list[Point | None]]
    element: NotRequired[str]
    at: NotRequired[Point]


class Sketch(Action):
    """An action with where its pieces would end up, for a hint or a review to draw."""

    label: str
    arrivals: dict[str, Point]
    path: NotRequired[list[Point]]


class Preview(TypedDict):
    """What a move would do. For a piece that is being placed, the last three fields are left out.

    While a clan is being set up, `action` is null.
    """

    action: str
    at: Point
    in_range: list[str]
    in_close_range: list[str]
    path: list[Point]
    length: int
    spends_skill: bool


class DeckCard(TypedDict):
    name: str
    label: str


class DeckField(TypedDict):
    """The deck option in the set-up form. `decks` has each card's count, by the deck's size."""

    cards: list[DeckCard]
    decks: dict[str, list[int]]
    max: int


class TablePlan(TypedDict):
    side: int
    camps: list[Point]


class PropsField(TypedDict):
    """The props option in the set-up form. `tables` is by the number of players."""

    tables: dict[str, TablePlan]
    max: int
    radii: tuple[int, int]
    sides: tuple[int, int]
    clearance: int


class Removable(TypedDict):
    name: str
    kind: Literal["piece", "skill", "card"]
    label: str


class WithoutField(TypedDict):
    """The option `without` in the set-up form."""

    things: list[Removable]


class Clan(TypedDict):
    knockouts: int
    paused: bool
    paused_next: bool
    has_turn: bool
    has_acted: bool
    declared: list[Action]
    cards_declared: int
    used_shared: bool
    skill_spent: bool


class Block(TypedDict):
    owner: int
    on: int


class SetAside(TypedDict):
    seat: int
    card: str


class Terrain(TypedDict):
    side: int
    camps: list[Point]
    props: list[Prop]


class View(Terrain):
    """`known` has, by holder, the cards that `seat` has seen."""

    game: str
    seat: int | None
    hand: list[str] | None
    known: list[list[str]]
    sealed: str | None
    taken: str | None
    hands_open: bool
    round: int
    last_round: int
    next_event_round: int | None
    next_underdog_round: int | None
    phase: Phase
    order: list[int]
    turn: int | None
    waiting_for: list[int]
    decision: str | None
    pieces: list[Piece]
    clans: list[Clan]
    blocks: list[Block]
    hand_sizes: list[int]
    undrawn: int
    reshuffles: int
    discards: list[str]
    declared_cards: list[str]
    shared: str | None
    set_aside: list[SetAside]
    event_pile: int | None
    winner: int | None
    ending: Ending | None
    closing_line: str | None


class SkillText(TypedDict):
    name: str
    text: str


class RuleDetails(TypedDict):
    """The rules in force, which hold for the whole game.

    By seat, `without` names all that it plays without, and `handicaps` words whatever of that some
    rival has. A period of 0 is never.
    """

    effects: dict[str, str]
    skills: dict[str, SkillText]
    skill_uses: dict[str, tuple[str, str]]
    cards_in_play: list[str]
    skills_in_play: list[str]
    without: list[list[str]]
    handicaps: list[list[str]]
    move: int
    double_move: int
    hand_size: int
    cards_a_round: int
    event_every: int
    underdogs_every: int
    has_event_pile: bool
    forcing: bool
    blocks_stop_doubles: bool


# What the page needs to offer each kind of decision.


class OfferedAction(Action):
    """`cards` are its cost. `to` and `heavy_hit` say what a push would do."""

    label: str
    cards: list[str]
    to: NotRequired[Point]
    heavy_hit: NotRequired[bool]


class Refusal(TypedDict):
    text: str
    rule: str


class AnyGuide(TypedDict):
    choices: list[OfferedAction]
    range: int
    close_range: int


class ListGuide(AnyGuide):
    kind: Literal[
        "burn", "exchange", "fuse", "give", "partner", "push", "react", "steal", "take", "throw"
    ]


class DeclareGuide(AnyGuide):
    """`why_not` is by card."""

    kind: Literal["declare"]
    why_not: dict[str, Refusal | None]


class ForceGuide(AnyGuide):
    kind: Literal["force"]
    card: str


class MoveGuide(AnyGuide):
    """By element: `reaches` without its skill and then with it, and `why_not` it cannot move."""

    kind: Literal["act", "surge"]
    reaches: dict[str, list[int]]
    why_not: dict[str, Refusal | None]


class DeployGuide(AnyGuide):
    kind: Literal["deploy"]
    camp_reach: int
    formations: list[str]


class ReturnGuide(AnyGuide):
    kind: Literal["return"]
    camp_reach: int
    elements: list[str]
    at: Point


Guide = ListGuide | DeclareGuide | ForceGuide | MoveGuide | DeployGuide | ReturnGuide


# Events, grouped by the facts that they carry.


class BareEvent(TypedDict):
    kind: Literal["deadlock", "deck-empty", "last-round", "spared"]


class SeatEvent(TypedDict):
    kind: Literal[
        "camp-full",
        "no-push",
        "no-reaction",
        "pass",
        "paused",
        "stay",
        "swap-unused",
        "turn-spent",
        "wait",
    ]
    seat: int


class CardEvent(TypedDict):
    kind: Literal["event", "shared", "turn-up"]
    card: str


class HeldCardEvent(TypedDict):
    kind: Literal["draw", "force", "ignore", "picked", "set-aside", "unforceable"]
    seat: int
    card: NotRequired[str]


class TwoSeatEvent(TypedDict):
    kind: Literal["partner", "peek", "steal", "swap-lapses", "take", "trade"]
    seat: int
    other: int
    card: NotRequired[str]
    received: NotRequired[str]


class PieceEvent(TypedDict):
    kind: Literal[
        "already-back",
        "flame-dies",
        "flame-spreads",
        "gust",
        "pause-fizzles",
        "peek-fizzles",
        "shock-blocked",
    ]
    piece: str


class StrikeEvent(TypedDict):
    kind: Literal["blocked", "burn", "counter", "double-hit", "heavy-hit", "hit", "shock"]
    piece: str
    target: str


class DeclareEvent(TypedDict):
    kind: Literal["declare"]
    seat: int
    declaration: Action
    cards: list[str]
    shared: bool


class DeployEvent(TypedDict):
    kind: Literal["deploy"]
    seat: int
    spots: list[Point | None]


class DodgeEvent(TypedDict):
    kind: Literal["dodge"]
    piece: str
    target: str
    blow: str


class ExchangeEvent(TypedDict):
    kind: Literal["exchange"]
    seat: int
    piece: str
    target: str


class LapseEvent(TypedDict):
    kind: Literal["lapse"]
    piece: str
    cause: str


class LightningEvent(TypedDict):
    kind: Literal["lightning"]
    target: str


class MoveEvent(TypedDict):
    kind: Literal["move"]
    piece: str
    path: list[Point]
    length: int


class PushEvent(TypedDict):
    kind: Literal["push"]
    piece: str
    target: str
    path: list[Point]
    distance: int


class RedrawEvent(TypedDict):
    kind: Literal["redraw"]
    seat: int
    cards: list[str]


class ReshuffleEvent(TypedDict):
    kind: Literal["reshuffle"]
    left: int


class ReviveEvent(TypedDict):
    kind: Literal["revive"]
    piece: str
    at: Point


class RoundEvent(TypedDict):
    kind: Literal["round"]
    round: int
    last: int


class SealedEvent(TypedDict):
    kind: Literal["sealed"]
    seat: int
    shape: NotRequired[str]


class ThrowOffEvent(TypedDict):
    kind: Literal["throw-off"]
    seat: int
    result: str
    purpose: str


class Throw(TypedDict):
    seat: int
    shape: str


class ThrowsEvent(TypedDict):
    kind: Literal["throws"]
    throws: list[Throw]
    seats: list[int]


class TieEvent(TypedDict):
    kind: Literal["tie"]
    seats: list[int]
    pieces: int


class UnderdogsEvent(TypedDict):
    kind: Literal["underdogs"]
    seats: list[int]


class WinEvent(TypedDict):
    kind: Literal["win"]
    seat: int
    ending: Ending


Facts = (
    BareEvent
    | SeatEvent
    | CardEvent
    | HeldCardEvent
    | TwoSeatEvent
    | PieceEvent
    | StrikeEvent
    | DeclareEvent
    | DeployEvent
    | DodgeEvent
    | ExchangeEvent
    | LapseEvent
    | LightningEvent
    | MoveEvent
    | PushEvent
    | RedrawEvent
    | ReshuffleEvent
    | ReviveEvent
    | RoundEvent
    | SealedEvent
    | ThrowOffEvent
    | ThrowsEvent
    | TieEvent
    | UnderdogsEvent
    | WinEvent
)
