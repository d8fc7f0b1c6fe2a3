"""How near each clan's pieces are to its enemies: the geometry behind the evaluator's features."""

from collections.abc import Mapping
from math import dist
from typing import NamedTuple

from sagetable.core.steps import Seat
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element, Piece, pieces_of
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.games.territories.rules.model.position import Position

FAR = 3  # ranges: any further, or off the field, counts as this


class Reach(NamedTuple):
    """One clan's distances. Only a piece that is not paused, in a clan that is not, can strike."""

    is_on: list[bool]  # by element
    nearest: list[float]  # by element, to any enemy
    camp_gap: float  # from its camp to the nearest enemy
    strike_gap: float  # from a piece that can strike to the nearest enemy
    reaches_past_water: bool  # it can strike an enemy that is not Water
    fire_reaches_two: bool
    has_two_close: bool  # one piece can strike two enemies at close range


def reaches(position: Position, spots: Mapping[Piece, Point]) -> list[Reach]:
    """By seat, if the pieces stood on these spots."""
    return [_reach(position, spots, seat) for seat in position.seats]


def _reach(position: Position, spots: Mapping[Piece, Point], seat: Seat) -> Reach:
    enemies = [piece for piece in spots if piece.seat != seat]
    targets = [spots[enemy] for enemy in enemies]
    lengths = position.field.lengths
    far = float(FAR * lengths.range)
    nearest, strike_gap = [far] * len(ELEMENTS), far
    reaches_past_water = fire_reaches_two = has_two_close = False
    for index, piece in enumerate(pieces_of(seat)):
        if (spot := spots.get(piece)) is None:
            continue
        gaps = [dist(spot, target) for target in targets]
        nearest[index] = gap = min([far, *gaps])
        if position.clans[seat].paused or piece in position.paused_pieces:
            continue
        strike_gap = min(strike_gap, gap)
        if gap <= lengths.range:
            by_gap = zip(enemies, gaps, strict=True)
            in_range = [enemy for enemy, each in by_gap if each <= lengths.range]
            reaches_past_water |= any(enemy.element != Element.WATER for enemy in in_range)
            fire_reaches_two |= piece.element == Element.FIRE and len(in_range) > 1
            has_two_close |= len(in_range) > 1 and sorted(gaps)[1] <= lengths.close_range
    camp = position.field.camps[seat]
    return Reach(
        [piece in spots for piece in pieces_of(seat)],
        nearest,
        min([far, *[dist(camp, target) for target in targets]]),
        strike_gap,
        reaches_past_water,
        fire_reaches_two,
        has_two_close,
    )
