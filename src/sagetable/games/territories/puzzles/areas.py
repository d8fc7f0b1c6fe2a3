"""Divides the spots that a piece can reach into areas, by the enemies' two ranges."""

from collections.abc import Iterator
from itertools import product

from sagetable.games.territories.rules.components.pieces import Element, Piece, pieces_of
from sagetable.games.territories.rules.geometry.candidate_moves import move_area
from sagetable.games.territories.rules.geometry.measuring import path_length, within
from sagetable.games.territories.rules.model.actions import Move
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.turns import Acting


def area_of(view: TerritoriesView, move: Move) -> str:
    """Such as `wind 01002+`.

    Each digit is for one of the rival's pieces: 1 if it is then in range, and 2 if it is in close
    range. A `+` says that the move is long enough to spend the skill.
    """
    position, end = view.position, move.corners[-1]
    spots, lengths = position.field.spots, position.field.lengths
    digits = "".join(
        str(within(end, at, lengths.range) + within(end, at, lengths.close_range)) if at else "0"
        for at in map(spots.get, pieces_of(1 - view.me))
    )
    length = path_length((spots[Piece(view.me, move.element)], *move.corners))
    spends_skill = length > Acting(view.me).reaches(position, move.element)[0]
    return f"{move.element} {digits}{'+' * spends_skill}"


def moves_on_grid(view: TerritoriesView, element: Element, step: int) -> Iterator[Move]:
    """A move to each point of a square grid that the piece can reach in one or two legs, by row."""
    reach = Acting(view.me).reaches(view.position, element)[-1]
    area = move_area(view.position.field, Piece(view.me, element), reach)
    (x, y), offsets = area.start, range(-(reach // step) * step, reach + 1, step)
    for down, across in product(offsets, offsets):
        goal = x + across, y + down
        corners = within(area.start, goal, reach) and area.path_towards(goal)
        if corners and corners[-1] == goal:
            yield Move(element, corners)
