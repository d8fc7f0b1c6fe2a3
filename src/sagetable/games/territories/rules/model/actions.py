"""Every decision and chance outcome. `str` writes one as docs/players/records.md shows."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, TypeAlias

from sagetable.core.steps import Seat
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element, Piece, seat_label
from sagetable.games.territories.rules.geometry.measuring import Point


class SimpleAction(StrEnum):
    """The decisions that have no target or other argument."""

    PASS = "pass"
    WAIT = "wait"
    DECLINE = "decline"
    IGNORE = "ignore"
    FORCE = "force"
    REDRAW = "redraw"
    COUNTER = "counter"
    TAKE = "take"
    DOUBLE_MOVE = "double-move"
    SWAP_PIECES = "swap pieces"


IDLE_ACTIONS = (SimpleAction.PASS, SimpleAction.WAIT, SimpleAction.DECLINE, SimpleAction.IGNORE)


class Gesture(StrEnum):
    """What a hand shows in a throw-off (T12)."""

    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


class Skill(StrEnum):
    """What can be declared with an Attack (T23)."""

    DODGE = "dodge"
    BURN = "burn"
    SHATTER = "shatter"
    PAUSE = "pause"
    PEEK = "peek"


SKILL_ELEMENTS = {
    Skill.DODGE: Element.WIND,
    Skill.BURN: Element.FIRE,
    Skill.SHATTER: Element.EARTH,
    Skill.PAUSE: Element.THUNDER,
    Skill.PEEK: Element.THUNDER,
}


def _point(point: Point) -> str:
    return f"{point[0]},{point[1]}"


@dataclass(frozen=True)
class AboutSeat:
    """Base of the actions that are a verb and a seat."""

    verb: ClassVar[str]
    seat: Seat

    def __str__(self) -> str:
        return f"{self.verb} {seat_label(self.seat)}"


@dataclass(frozen=True)
class AboutPiece:
    """Base of the actions that are a verb and a piece."""

    verb: ClassVar[str]
    piece: Piece

    def __str__(self) -> str:
        return f"{self.verb} {self.piece}"


@dataclass(frozen=True)
class AboutCard:
    """Base of the actions that are a verb and a card."""

    verb: ClassVar[str]
    card: Card

    def __str__(self) -> str:
        return f"{self.verb} {self.card}"


# Declarations


@dataclass(frozen=True)
class Attack:
    striker: Element
    target: Piece
    skill: Skill | None = None
    pausing: Piece | None = None
    peeking: Seat | None = None

    @property
    def targets(self) -> tuple[Piece, ...]:
        return (self.target,)

    def __str__(self) -> str:
        named = self.pausing if self.peeking is None else seat_label(self.peeking)
        skill = f" with {self.skill} {named or ''}".rstrip() if self.skill else ""
        return f"attack {self.striker} {self.target}{skill}"


@dataclass(frozen=True)
class DoubleAttack:
    striker: Element
    targets: tuple[Piece, Piece]  # in sorted order
    second_card: Card

    def __str__(self) -> str:
        first, second = self.targets
        return f"double-attack {self.striker} {first} {second} with {self.second_card}"


@dataclass(frozen=True)
class Torrent:
    """Water's skill: a Revive card that both revives a piece and strikes (T23)."""

    striker: ClassVar[Element] = Element.WATER
    target: Piece
    reviving: Piece

    @property
    def targets(self) -> tuple[Piece, ...]:
        return (self.target,)

    def __str__(self) -> str:
        return f"torrent {self.target} reviving {self.reviving}"


class Block(AboutSeat):
    verb = "block"


@dataclass(frozen=True)
class AntiBlock:
    owner: Seat
    on: Seat

    def __str__(self) -> str:
        return f"anti-block {seat_label(self.owner)} on {seat_label(self.on)}"


class Revive(AboutPiece):
    verb = "revive"


class Pause(AboutSeat):
    verb = "pause"


class SwapCards(AboutSeat):
    verb = "swap"


Strike: TypeAlias = Attack | DoubleAttack | Torrent


# Other decisions


@dataclass(frozen=True)
class Deploy:
    """Setting up all of a seat's pieces (T11)."""

    spots: tuple[Point | None, ...]  # by element; `None` for a piece that the seat plays without

    @property
    def placed(self) -> dict[Element, Point]:
        return {element: spot for element, spot in zip(ELEMENTS, self.spots, strict=False) if spot}

    def __str__(self) -> str:
        placed = self.placed.items()
        return " ".join(["deploy", *(f"{element} {_point(spot)}" for element, spot in placed)])


@dataclass(frozen=True)
class Return:
    """Putting a revived piece back in its camp (T6)."""

    element: Element
    spot: Point

    def __str__(self) -> str:
        return f"return {self.element} {_point(self.spot)}"


@dataclass(frozen=True)
class Move:
    element: Element
    corners: tuple[Point, ...]  # after the start, and ending with the end

    def __str__(self) -> str:
        return " ".join(["move", self.element, *map(_point, self.corners)])


@dataclass(frozen=True)
class Exchange:
    """Two pieces changing places, by a Swap (T18)."""

    pieces: tuple[Piece, Piece]  # in sorted order

    def __str__(self) -> str:
        return f"exchange {self.pieces[0]} {self.pieces[1]}"


@dataclass(frozen=True)
class Throw:
    shape: Gesture

    def __str__(self) -> str:
        return f"throw {self.shape}"


class Push(AboutPiece):
    verb = "push"


class Burn(AboutPiece):
    verb = "burn"


class Steal(AboutSeat):
    verb = "steal"


class Partner(AboutSeat):
    """Choosing whom to exchange a card with, in an Elemental Fusion (T24)."""

    verb = "partner"


class Give(AboutCard):
    verb = "give"


# ChanceTask


@dataclass(frozen=True)
class Drawn:
    seat: Seat
    card: Card

    def __str__(self) -> str:
        return f"draw {seat_label(self.seat)} {self.card}"


class TurnedUp(AboutCard):
    verb = "turn-up"


class RandomCard(AboutCard):
    verb = "random-card"


class ThrowOffResult(AboutSeat):
    verb = "throw-off"


class Lightning(AboutPiece):
    """The piece that Thunder Judgment knocks out (T24)."""

    verb = "lightning"


class FlameDice(StrEnum):
    """The roll for Flame Burn, under the house rule `fire=dice`."""

    WIN = "dice win"
    LOSE = "dice lose"
