"""The position as a terminal map and as shapes."""

from collections.abc import Iterator, Sequence
from itertools import product

from sagetable.core.drawing import Box, Diagram, Disc, Label, Picture, Shape, Span
from sagetable.core.steps import Seat
from sagetable.games.territories.battlefield import CAMP_RADIUS, GRID, PIECE_RADIUS, Battlefield
from sagetable.games.territories.cards import Cards
from sagetable.games.territories.geometry import Point, squared_distance, within
from sagetable.games.territories.pieces import Element, Piece, pieces_of, seat_label
from sagetable.games.territories.plain_data import action_json, position_json
from sagetable.games.territories.position import Position
from sagetable.games.territories.view import TerritoriesView
from sagetable.games.territories.wording import action_label

ELEMENT_HUES = {
    Element.WIND: "#2fb9c9",
    Element.FIRE: "#e5533c",
    Element.WATER: "#4c7fe8",
    Element.EARTH: "#b07c48",
    Element.THUNDER: "#d9b310",
}
_GROUND, _GRID_LINE, _CAMP, _PROP, _INK = "#ece2c6", "#d5c8a3", "#dccd9f", "#8d8a80", "#26221a"
_CELL_WIDTH = 3  # characters
# By the table's side: the millimetres across and down in a cell, to fit 80 columns.
_MAP_CELLS = {600: (GRID / 3, GRID / 3), 750: (50, 50), 900: (50, 50)}


def _tag(piece: Piece) -> str:
    return f"{piece.seat + 1}{piece.element[:2].title()}"


def diagram(view: TerritoriesView, names: Sequence[str]) -> Diagram:
    position = view.position
    lines: list[Sequence[Span]] = [*_map(position.field), []]
    lines += ([Span(line)] for line in _status(position, names))
    for seat in position.order:
        lines += _clan_lines(view, seat, names)
    return lines


def _map(field: Battlefield) -> Iterator[list[Span]]:
    across, down = _MAP_CELLS[field.side]
    columns, rows = round(field.side / across) + 1, round(field.side / down) + 1
    centres = {
        (column, row): (round(column * across), round(row * down))
        for column, row in product(range(columns), range(rows))
    }
    cells = {at: _ground(field, centre) for at, centre in centres.items()}
    vacant = set(centres)
    for piece, spot in sorted(field.spots.items()):
        nearest = min(vacant, key=lambda at: (squared_distance(centres[at], spot), at))
        vacant.remove(nearest)
        cells[nearest] = Span(_tag(piece), ELEMENT_HUES[piece.element], "bold")
    marks = [_mark(centres[column, 0][0]) for column in range(columns)]
    yield [Span("    " + " ".join(marks), weight="dim")]
    for row in range(rows):
        spans = (span for column in range(columns) for span in (Span(" "), cells[column, row]))
        yield [Span(_mark(centres[0, row][1]), weight="dim"), *spans]


def _mark(millimetres: int) -> str:
    return str(millimetres if millimetres % GRID == 0 else "").center(_CELL_WIDTH)


def _ground(field: Battlefield, point: Point) -> Span:
    if any(within(point, (x, y), max(radius, 24)) for x, y, radius in field.props):
        return Span("###")
    if any(within(point, camp, CAMP_RADIUS) for camp in field.camps):
        return Span(" ^ ", weight="dim")
    return Span(" + " if point[0] % GRID == point[1] % GRID == 0 else "   ", weight="dim")


def _status(position: Position, names: Sequence[str]) -> Iterator[str]:
    facts = position_json(position)
    yield (
        f"Round {position.round} of {facts['last_round']}, {position.phase}. "
        f"Next event round: {facts['next_event_round'] or 'none'}; "
        f"underdogs: {facts['next_underdog_round'] or 'none'}."
    )
    shared = f" Shared card: {position.shared.label}." if position.shared else ""
    yield f"Cards left: {position.undrawn}. Reshuffles left: {position.reshuffles}.{shared}"
    for owner, on in position.blocks:
        yield f"{names[owner]}'s Block stands on {names[on]}."


def _clan_lines(view: TerritoriesView, seat: Seat, names: Sequence[str]) -> Iterator[list[Span]]:
    position, clan = view.position, view.position.clans[seat]
    flags = {
        "no turn this round": not clan.has_turn,
        "paused next round": clan.paused_next,
        "skill spent": clan.skill_spent,
    }
    notes = [f"knockouts: {clan.knockouts}", *(flag for flag, is_set in flags.items() if is_set)]
    yield []
    yield [Span(f"{seat_label(seat)} {names[seat]}", weight="bold"), Span(f" ({', '.join(notes)})")]
    yield [_piece_span(position, piece) for piece in pieces_of(seat)]
    yield [Span(f"  Hand: {_hand(view.known[seat], clan.hand_size)}")]
    for declared in clan.declared:
        yield [Span(f"  Declared: {action_label(action_json(declared), names)}")]


def _piece_span(position: Position, piece: Piece) -> Span:
    spot = position.field.spots.get(piece)
    if spot is None:
        return Span(f"  {piece.element} out", weight="dim")
    paused = " (paused)" if piece in position.paused_pieces else ""
    return Span(f"  {piece.element} {spot[0]},{spot[1]}{paused}", ELEMENT_HUES[piece.element])


def _hand(known: Cards, size: int) -> str:
    hidden = [f"{size - len(known)} hidden"] if size > len(known) else []
    return ", ".join([*(card.label for card in known), *hidden]) or "empty"


def picture(view: TerritoriesView, names: Sequence[str]) -> Picture:
    position, field = view.position, view.position.field
    counts = position.piece_counts()
    captions = [
        *list(_status(position, names))[:2],
        *(
            f"{seat + 1}: {names[seat]}. Pieces: {counts[seat]}. "
            f"Hand: {_hand(view.known[seat], position.clans[seat].hand_size)}."
            for seat in position.seats
        ),
    ]
    height = field.side + 24 * len(captions) + 12
    shapes: list[Shape] = [Box(0, 0, field.side, height, _GROUND), *_field_shapes(field)]
    for index, caption in enumerate(captions):
        shapes.append(Label(10, field.side + 18 + 24 * index, caption, 15, _INK, "start"))
    return Picture(field.side, height, f"The Sage of Territories. {captions[0]}", shapes)


def _field_shapes(field: Battlefield) -> Iterator[Shape]:
    for line in (*range(GRID, field.side, GRID), field.side):
        yield Box(line - 0.5, 0, 1, field.side, _GRID_LINE)
        yield Box(0, line - 0.5, field.side, 1, _GRID_LINE)
    for seat, (x, y) in enumerate(field.camps):
        yield Disc(x, y, CAMP_RADIUS, _CAMP, outline=_PROP)
        yield Label(x, y, str(seat + 1), 40, _PROP)
    for x, y, radius in field.props:
        yield Disc(x, y, radius, _PROP)
    for piece, (x, y) in field.spots.items():
        yield Disc(x, y, PIECE_RADIUS, ELEMENT_HUES[piece.element], outline=_INK)
        yield Label(x, y, _tag(piece), 12, _INK)
