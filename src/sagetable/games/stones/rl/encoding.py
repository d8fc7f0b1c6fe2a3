"""A number for each cell and claim, and the position from a seat's side.

docs/researchers/environments.md lists them.
"""

import numpy as np

from sagetable.core.errors import IllegalAction
from sagetable.core.options import Options
from sagetable.core.setup import Setup
from sagetable.core.steps import Action, Seat
from sagetable.games.stones.rules.actions import ROLLS, Claim
from sagetable.games.stones.rules.board import COLUMNS, DIRECTIONS, MOST_ROWS, Cell
from sagetable.games.stones.rules.settings import settings_for
from sagetable.games.stones.rules.state import State
from sagetable.games.stones.rules.view import StonesView
from sagetable.interfaces.encoding import VERSION, Encoding
from sagetable.interfaces.observation_layout import Array, Field, Layout

CELLS = tuple(Cell(column, row) for column in COLUMNS for row in range(MOST_ROWS))
FIRST_CLAIM = len(CELLS)  # to which a claim adds a bit for each direction that it names
CLAIMS = 1 << len(DIRECTIONS)
_NUMBERS = {cell: number for number, cell in enumerate(CELLS)}
_DIRECTION_NAMES = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


class StonesEncoding(Encoding[StonesView]):
    has_secrets = False
    outcomes = ROLLS
    usual_max_steps = 2000  # some house rules never end

    def __init__(self, setup: Setup, version: int = VERSION) -> None:
        # An agent that entered its own dice would choose them, so chance always rolls.
        super().__init__(setup._replace(options={**setup.options, "dice": "rolled"}), version)
        self.settings = settings_for(self.players, self.setup.options)
        self.action_count = FIRST_CLAIM + CLAIMS * self.settings.must_claim
        colours = len(self.settings.owners)
        fields = [
            Field("stones", (colours, len(COLUMNS), MOST_ROWS)),
            Field("supply", (colours,), self.settings.stones),
            Field("mine", (colours,)),
            Field("to_play", (colours,)),
            Field("column", (len(COLUMNS),)),
            Field("placed_row", (MOST_ROWS,)),
            Field("goes_again", (1,)),
        ]
        self.layout = Layout(fields, np.int8)

    @staticmethod
    def players_and_options(view: StonesView) -> tuple[int, Options]:
        settings = view.position.settings
        return len(set(settings.owners)), {**settings.options, "dice": "rolled"}

    def meaning(self, seat: Seat, number: int) -> str:
        if number < FIRST_CLAIM:
            return str(CELLS[number])
        return "claim " + (
            ",".join(_DIRECTION_NAMES[direction] for direction in _directions(number)) or "nothing"
        )

    def _action(self, view: StonesView, number: int) -> Action:
        if number < FIRST_CLAIM:
            return CELLS[number]
        position = view.position
        if position.placed is None:
            return Claim()  # for the rules to refuse in their own words
        rays = position.board.rays(position.placed)
        if not all(rays[direction].cells for direction in _directions(number)):
            raise IllegalAction("S1", f"That claim points off the board from {position.placed}.")
        return Claim(frozenset(rays[direction].cells[0] for direction in _directions(number)))

    def legal(self, view: StonesView) -> list[int]:
        position = view.position
        if position.placed is None or view.seat not in position.to_act:
            return [_NUMBERS[cell] for cell in view.actions() if isinstance(cell, Cell)]
        # Any stone may be named, the player's own too (S13).
        claims = [FIRST_CLAIM]
        for direction, ray in enumerate(position.board.rays(position.placed)):
            if ray.cells and ray.cells[0] in position.board.stones:
                claims += [claim + (1 << direction) for claim in claims]
        return claims

    def observe(self, view: StonesView) -> Array:
        position, vector = view.position, self.layout.blank()
        fields, colours = self.layout.split(vector), _colours_in_turn(position, view.seat)
        for (column, row), colour in position.board.stones.items():
            fields["stones"][colours.index(colour), COLUMNS.index(column), row] = 1
        fields["supply"][:] = [position.supply[colour] for colour in colours]
        fields["mine"][:] = [self.settings.owners[colour] == view.seat for colour in colours]
        fields["to_play"][colours.index(position.colour)] = 1
        if position.column is not None:
            fields["column"][COLUMNS.index(position.column)] = 1
        if position.placed is not None:
            fields["placed_row"][position.placed.row] = 1
        fields["goes_again"][0] = position.goes_again
        return vector


def _directions(claim: int) -> list[int]:
    return [
        direction for direction in range(len(DIRECTIONS)) if (claim - FIRST_CLAIM) >> direction & 1
    ]


def _colours_in_turn(position: State, seat: Seat | None) -> list[int]:
    """The colours in order of play, from the seat's own that is playing or plays next."""
    owners = position.settings.owners
    coming = [(position.colour + later) % len(owners) for later in range(len(owners))]
    first = next(index for index, colour in enumerate(coming) if owners[colour] == seat)
    return coming[first:] + coming[:first]


ENCODING = StonesEncoding
