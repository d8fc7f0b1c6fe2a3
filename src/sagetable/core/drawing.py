"""How a game describes its own picture, for `render` to turn into terminal text or SVG."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias


class Span(NamedTuple):
    """A run of terminal text. It must still read with its style taken away."""

    text: str
    colour: str | None = None  # "#rrggbb"
    weight: Literal["dim", "normal", "bold"] = "normal"


Diagram: TypeAlias = Sequence[Sequence[Span]]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str
    corner: float = 0


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str
    outline: str | None = None


class Polygon(NamedTuple):
    points: Sequence[tuple[float, float]]
    fill: str


class Label(NamedTuple):
    """Text whose middle height is at `y`."""

    x: float
    y: float
    text: str
    size: float
    fill: str
    anchor: Literal["start", "middle"] = "middle"


Shape: TypeAlias = Box | Disc | Polygon | Label


class Picture(NamedTuple):
    """Shapes from back to front, with x to the right and y down."""

    width: float
    height: float
    description: str
    shapes: Sequence[Shape]
