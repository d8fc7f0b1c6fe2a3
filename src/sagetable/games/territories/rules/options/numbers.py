"""The numbers of the game as house rules: its lengths, its hand and its periods."""

from collections.abc import Mapping
from dataclasses import dataclass

from sagetable.core.messages import Message, msg, msg_context, msg_plural
from sagetable.core.options import Number, Options, Value
from sagetable.core.steps import Json
from sagetable.games.territories.rules.geometry.battlefield import SIDES, USUAL_LENGTHS

SHORTEST_SIDE = min(SIDES.values()) // 2
LONGEST_SIDE = 2000
MOST_CARDS_A_ROUND = 6
LARGEST_HAND = 10
_LONGEST_LENGTH = 1000
_LONGEST_PERIOD = 50
_LEAST_RANGE = 40  # pieces stand at least 30 mm apart


@dataclass(frozen=True, kw_only=True)
class Length(Number):
    """In millimetres. If it `is_added` to a move, it is written so."""

    is_added: bool = False

    def explain(self, value: Value) -> str:
        line = (
            msg("{option}: {length} mm farther.")
            if self.is_added
            else msg("{option}: {length} mm.")
        )
        return line.fill(option=self.label, length=value)


@dataclass(frozen=True, kw_only=True)
class Period(Number):
    """A number of rounds, or 0 for never."""

    def explain(self, value: Value) -> str:
        if value == 0:
            return msg("{option}: never.", option=self.label)
        return msg_plural(
            "{option}: every round.",
            "{option}: every {count} rounds.",
            int(value),
            option=self.label,
        )


@dataclass(frozen=True, kw_only=True)
class SideOption(Length):
    """The table's width. At half the usual, a rival's pieces can just reach into a camp."""

    def check(self, options: Options, players: int) -> None:
        if int(options[self.name]) < _least_side(players):
            raise ValueError(
                msg(
                    "A table of {side} mm has no room for {players} camps. Option side must be "
                    "at least {least}.",
                    side=options[self.name],
                    players=players,
                    least=_least_side(players),
                )
            )

    def form_field(self) -> Mapping[str, Json]:
        return {**super().form_field(), "min_by_players": {str(n): _least_side(n) for n in SIDES}}


def _least_side(players: int) -> int:
    return SIDES[players] // 2


def _length(name: str, label: Message, help: Message, least: int) -> Number:
    usual: int = getattr(USUAL_LENGTHS, name)
    return Length(
        name=name,
        label=label,
        help=help,
        default=lambda players: usual,
        is_added=name in ("double_move", "gust"),
        least=least,
        most=_LONGEST_LENGTH,
        records_default=False,
    )


def _count(
    name: str, label: Message, help: Message, usual: int, limits: range, kind: type[Number] = Number
) -> Number:
    return kind(
        name=name,
        label=label,
        help=help,
        default=lambda players: usual,
        least=limits[0],
        most=limits[-1],
        records_default=False,
    )


NUMBERS = (
    _length(
        "range",
        msg_context("house rule", "Range"),
        msg("How far a hit or a skill reaches, in millimetres."),
        least=_LEAST_RANGE,
    ),
    _length(
        "close_range",
        msg_context("house rule", "Close range"),
        msg("How far a Double Attack reaches, in millimetres."),
        least=_LEAST_RANGE,
    ),
    _length(
        "move",
        msg_context("house rule", "Move"),
        msg("How far a piece moves, in millimetres."),
        least=10,
    ),
    _length(
        "double_move",
        msg_context("house rule", "Double Move"),
        msg("What a Double Move adds to a move, in millimetres."),
        least=0,
    ),
    _length(
        "gust",
        msg_context("house rule", "Gust"),
        msg("What Wind's skill adds to a move, in millimetres."),
        least=0,
    ),
    _length(
        "push",
        msg_context("house rule", "Push"),
        msg("How far Earth pushes a piece, in millimetres."),
        least=0,
    ),
    _count(
        "hand_size",
        msg_context("house rule", "Hand size"),
        msg("How many cards a hand is refilled to."),
        usual=4,
        limits=range(1, LARGEST_HAND + 1),
    ),
    _count(
        "cards_a_round",
        msg_context("house rule", "Cards a round"),
        msg("How many cards a player may declare in a round."),
        usual=2,
        limits=range(1, MOST_CARDS_A_ROUND + 1),
    ),
    _count(
        "event_every",
        msg_context("house rule", "Event rounds"),
        msg("An event round comes once in this many rounds. 0 is never."),
        usual=4,
        limits=range(_LONGEST_PERIOD + 1),
        kind=Period,
    ),
    _count(
        "underdogs_every",
        msg_context("house rule", "Underdog rounds"),
        msg("The last in order revive a piece once in this many rounds. 0 is never."),
        usual=5,
        limits=range(_LONGEST_PERIOD + 1),
        kind=Period,
    ),
    SideOption(
        name="side",
        label=msg_context("house rule", "Table width"),
        help=msg("The side of the table, in millimetres. The camps keep their arrangement."),
        default=lambda players: SIDES[players],
        least=SHORTEST_SIDE,
        most=LONGEST_SIDE,
        records_default=False,
    ),
)
