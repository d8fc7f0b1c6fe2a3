"""A clan's camp and pieces. A number and a patterned rim tell clans apart without colour."""

from collections.abc import Sequence

from sagetable.core.graphics.kit import CUT_LINE, INK, SOFT_INK, WHITE, NamePlate, Part
from sagetable.core.graphics.shapes import (
    CLEAR,
    Box,
    Disc,
    Group,
    Label,
    Picture,
    Shape,
    ring_of,
    tint,
)
from sagetable.core.messages import msg
from sagetable.core.steps import Seat
from sagetable.games.territories.drawing import ELEMENT_HUES
from sagetable.games.territories.kit.emblems import element_emblem
from sagetable.games.territories.rules.components.pieces import Element
from sagetable.games.territories.rules.geometry.battlefield import CAMP_RADIUS, PIECE_RADIUS

_PARCHMENT = "#faf5e6"
_RIMS = ("double", "solid", "striped", "dotted")  # light and dark by turns, as in the browser


def _rim(seat: Seat, radius: float, width: float) -> list[Shape]:
    """A patterned band inside the cut line. Its ground is left in the middle, to be drawn over."""
    middle = radius - width / 2
    repeats = 2 * round(1.5 * middle / width)
    pattern: list[Shape] = []
    match _RIMS[seat]:
        case "double":
            pattern = [Disc(0, 0, middle, CLEAR, INK, width / 7)]
        case "striped":
            pattern = ring_of(repeats, [Box(-width / 2, 0.15 - radius, width, width, INK)])
        case "dotted":
            pattern = ring_of(2 * repeats, [Disc(0, -middle, width / 4, WHITE)])
    ground = INK if _RIMS[seat] in ("solid", "dotted") else WHITE
    return [Disc(0, 0, radius, ground, INK, CUT_LINE), *pattern]


def badge(seat: Seat, x: float, y: float, radius: float) -> list[Shape]:
    """A clan's number in a circle."""
    return [
        Disc(x, y, radius, WHITE, INK, radius / 9),
        Label(x, y, str(seat + 1), 1.6 * radius, INK, bold=True),
    ]


def camp(seat: Seat, name: str, elements: Sequence[Element]) -> Part:
    middle = (len(elements) - 1) / 2
    emblems = [
        Group(
            12.5 * (index - middle), 23 - (index - middle) ** 2 * 0.9, element_emblem(element), 0.1
        )
        for index, element in enumerate(elements)
    ]
    shapes = [
        *_rim(seat, CAMP_RADIUS, 5),
        Disc(0, 0, CAMP_RADIUS - 5, _PARCHMENT, INK, 0.4),
        Disc(0, 0, CAMP_RADIUS - 7, CLEAR, tint(INK, 0.3), 0.25),
        *badge(seat, 0, -31, 7),
        Label(0, -17, msg("My Camp"), 7, INK, bold=True),
        Box(-39, -10.5, 78, 21, WHITE, 3, INK, 0.3),
        *emblems,
        Label(0, 34.5, msg("Clan {number}", number=seat + 1), 3.6, SOFT_INK, bold=True),
    ]
    side = 2 * CAMP_RADIUS
    whole = Group(CAMP_RADIUS, CAMP_RADIUS, shapes)
    plate = NamePlate(CAMP_RADIUS, CAMP_RADIUS, 72, 18, name)
    return Part(Picture(side, side, msg("Camp {number}", number=seat + 1), [whole]), [plate])


def pieces(seat: Seat, elements: Sequence[Element]) -> Part:
    spots = [(15, 15), (59, 15), (37, 50), (15, 85), (59, 85)]
    shapes = [
        Group(x, y, _piece(seat, element)) for element, (x, y) in zip(elements, spots, strict=False)
    ]
    return Part(
        Picture(74, 2 * CAMP_RADIUS, msg("The pieces of clan {number}", number=seat + 1), shapes)
    )


def _piece(seat: Seat, element: Element) -> list[Shape]:
    return [
        *_rim(seat, PIECE_RADIUS, 2.8),
        Disc(0, 0, PIECE_RADIUS - 2.8, tint(ELEMENT_HUES[element], 0.22), INK, 0.3),
        Group(0, -3.6, element_emblem(element), 0.145),
        Label(0, 5.4, element.label, 3, INK, bold=True),
        *badge(seat, 0, 11.1, 3.3),
    ]
