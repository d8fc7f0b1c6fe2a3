"""An encoding as records that compiled code can read. They are made from the readable one."""

from typing import Annotated, Any

import numpy as np

from sagetable.core.steps import Action, Seat
from sagetable.games.territories.kernel.naming import CARDS, PIECE_NUMBERS, SHAPES
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.camps import NO_SPOT
from sagetable.games.territories.kernel.rules.codes import NONE, Code, pack
from sagetable.games.territories.kernel.to_kernel import declaration_code
from sagetable.games.territories.rl import destinations, destinations_2
from sagetable.games.territories.rl.action_table import CampSpot, Destination, Formation
from sagetable.games.territories.rl.encoding import TerritoriesEncoding
from sagetable.games.territories.rl.fields import layout_for
from sagetable.games.territories.rl.numbering import seats_from
from sagetable.games.territories.rl.version_1 import ELEMENTS
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.model import actions as act
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.interfaces.observation_layout import Array
from sagetable.jit.records import new_records

# Version 1 with four players has the most of each.
_MOST_LISTED, _FORMATIONS, _MOST_RETURNS, _MOST_MOVES = 2025, 20, 60, 575
# The kinds of move. All but the last are version 1's.
STRIDE, TOWARDS, AWAY, STAND_OFF, AIMED = range(5)
_UNCHANGING_FIELDS = ("seat", "camps", "props")


class Placing:
    piece: int
    x: int  # `NO_SPOT` stands for the free spot nearest the middle
    y: int


class NumberedMove:
    kind: int
    piece: int
    enemy: int  # or NONE
    across: int  # of a stride
    down: int
    distance: int  # of a stand-off
    aim: int
    gust: bool


class Table:
    """One seat's numbers: those of the actions that the kernel lists, then the destinations."""

    first_formation: int
    first_return: int
    first_move: int
    count: int
    listed: Annotated[list[Code], _MOST_LISTED]
    numbers_by_code: Annotated[list[int], _MOST_LISTED]  # in the order of their codes
    formations: Annotated[list[Placing], _FORMATIONS * c.ELEMENTS]
    returns: Annotated[list[Placing], _MOST_RETURNS]
    moves: Annotated[list[NumberedMove], _MOST_MOVES]
    seat_places: Annotated[list[int], c.MOST_PLAYERS]  # in the seat's observation
    piece_places: Annotated[list[int], c.MOST_PIECES]


def action_tables(encoding: TerritoriesEncoding) -> Array:
    """A `Table` for each seat."""
    tables = new_records(Table, encoding.players)
    for seat, table in enumerate(tables):
        entries = encoding.tables[seat].entries
        listed = [_code(seat, each) for each in entries if not isinstance(each, Destination)]
        table["listed"][: len(listed)] = listed
        table["numbers_by_code"][: len(listed)] = np.argsort(listed)
        table["first_formation"], table["count"] = len(listed), len(entries)
        _write_destinations(table, _opening_view(encoding, seat), entries[len(listed) :])
        _write_places(table, seat, encoding.players)
    return tables


def field_starts(encoding: TerritoriesEncoding) -> Array:
    """One record, of where each field starts. Its type is the same for every encoding."""
    names = [field.name for field in layout_for(encoding.opening, ()).fields]
    starts = tuple(map(encoding.layout.start_of, names))
    return np.array([starts], [(name, np.int64) for name in names])


def blank_observations(encoding: TerritoriesEncoding) -> Array:
    """By seat, an observation of only what stays the same throughout a game."""
    blanks, split = encoding.blanks.copy(), encoding.layout.split
    for seat, blank in enumerate(blanks):
        seen = split(encoding.observe(_opening_view(encoding, seat)))
        for name in _UNCHANGING_FIELDS:
            split(blank)[name][:] = seen[name]
    return blanks


def _opening_view(encoding: TerritoriesEncoding, seat: Seat) -> TerritoriesView:
    return TerritoriesView(seat, encoding.opening, ((),) * encoding.players, None, None)


def _code(seat: Seat, action: Action) -> Code:
    match action:
        case act.Throw(shape):
            return pack(c.DO_THROW, SHAPES.index(shape))
        case act.Give(card):
            return pack(c.DO_GIVE, CARDS.index(card))
        case act.Exchange((one, other)):
            return pack(c.DO_EXCHANGE, PIECE_NUMBERS[one], PIECE_NUMBERS[other])
    return declaration_code(seat, action)


def _write_destinations(table: Any, view: TerritoriesView, entries: tuple[Action, ...]) -> None:
    formations = [each for each in entries if isinstance(each, Formation)]
    returns = [each for each in entries if isinstance(each, CampSpot)]
    table["first_return"] = table["first_formation"] + len(formations)
    table["first_move"] = table["first_return"] + len(returns)
    table["formations"] = [
        (PIECE_NUMBERS[Piece(view.me, element)], *(spot or NO_SPOT))
        for each in formations
        for element, spot in zip(ELEMENTS, each.action(view).spots, strict=True)
    ]
    for index, each in enumerate(returns):
        spot = NO_SPOT if each.spot == returns[-1].spot else each.action(view).spot
        table["returns"][index] = PIECE_NUMBERS[Piece(view.me, each.element)], *spot
    for record, move in zip(
        table["moves"], entries[len(formations) + len(returns) :], strict=False
    ):
        _write_move(record, view.me, move)


def _write_move(record: Any, seat: Seat, move: Any) -> None:
    record["piece"], record["enemy"] = PIECE_NUMBERS[Piece(seat, move.element)], NONE
    match move:
        case destinations.CompassMove(_, direction, distance):
            record["kind"] = STRIDE
            record["across"], record["down"] = destinations.stride(direction, distance)
        case destinations.FullMove(_, enemy, away):
            record["kind"], record["enemy"] = AWAY if away else TOWARDS, PIECE_NUMBERS[enemy]
        case destinations.StandOff(_, enemy, distance):
            record["kind"], record["enemy"] = STAND_OFF, PIECE_NUMBERS[enemy]
            record["distance"] = distance
        case destinations_2.AimedMove(_, gust, aim):
            record["kind"], record["gust"], record["aim"] = AIMED, gust, aim


def _write_places(table: Any, seat: Seat, players: int) -> None:
    for place, other in enumerate(seats_from(seat, players)):
        table["seat_places"][other] = place
        for index, element in enumerate(ELEMENTS, place * len(ELEMENTS)):
            table["piece_places"][PIECE_NUMBERS[Piece(other, element)]] = index
