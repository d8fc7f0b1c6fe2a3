"""The position as terminal text and as shapes."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from sagetable.core.graphics.shapes import (
    Box,
    Diagram,
    Disc,
    Label,
    Picture,
    Polygon,
    Shape,
    Span,
    spokes,
)
from sagetable.core.messages import msg, msg_plural, with_commas
from sagetable.games.stones.rules.board import COLUMNS, Cell
from sagetable.games.stones.rules.colours import STYLES, Colour
from sagetable.games.stones.rules.state import State
from sagetable.games.stones.rules.view import StonesView

STONE_RADIUS = 16
PITCH = 40
CLOTH, _SQUARE, _OPEN_SQUARE, _THREAD, _INK = "#1f4438", "#2b5949", "#4f8163", "#efe2bd", "#14231e"


def diagram(view: StonesView, names: Sequence[str]) -> Diagram:
    position = view.position
    wraps = position.settings.wrap != "none"
    heads = [
        Span(f"[{column}]", weight="bold") if column == position.column else Span(f" {column} ")
        for column in COLUMNS
    ]
    lines = [[Span("   "), *_with_repeated_columns(heads, Span(" 9 "), Span(" 3 "), wraps)]]
    for row in range(position.board.rows):
        cells = [_cell_span(position, Cell(column, row)) for column in COLUMNS]
        left, right = (_repeated_cell_span(position, Cell(column, row)) for column in (9, 3))
        lines.append(
            [Span(f" {_row_name(row)} "), *_with_repeated_columns(cells, left, right, wraps)]
        )
    # The supplies go beside the board, which leaves a small terminal room for what was played.
    margin = [Span(" " * sum(len(span.text) for span in lines[0]))]
    supplies = [[], *(_supply_line(position, c, names) for c in range(len(position.supply)))]
    lines = [
        [*(board or margin), *(supply or [])] for board, supply in zip_longest(lines, supplies)
    ]
    if wraps:
        note = msg("The edges join: the outer columns repeat 9 and 3.")
        lines.append([Span("   "), Span(note, weight="dim")])
    return lines


def _supply_line(position: State, colour: Colour, names: Sequence[str]) -> list[Span]:
    style, left = STYLES[colour], position.supply[colour]
    return [
        Span("  > " if colour == position.colour else "    ", weight="bold"),
        # Translators: pad to the length of the longest colour's name.
        Span(msg("{initial} {colour:<8}", initial=style.initial, colour=style.name), style.hue),
        Span(" "),
        Span(msg_plural("{count:>2} left", "{count:>2} left", left)),
        Span("  "),
        Span(names[position.settings.owners[colour]]),
    ]


def _with_repeated_columns(cells: list[Span], left: Span, right: Span, wraps: bool) -> list[Span]:
    if not wraps:
        return cells
    seam = Span(":", weight="dim")
    return [left._replace(weight="dim"), seam, *cells, seam, right._replace(weight="dim")]


def _cell_span(position: State, cell: Cell) -> Span:
    colour = position.board.stones.get(cell)
    if colour is None:
        return Span(" + ", weight="bold") if _is_open(position, cell) else Span(" . ", weight="dim")
    initial = STYLES[colour].initial
    return Span(
        f"({initial})" if cell == position.placed else f" {initial} ", STYLES[colour].hue, "bold"
    )


def _repeated_cell_span(position: State, cell: Cell) -> Span:
    colour = position.board.stones.get(cell)
    if colour is None:
        return Span(" . ")
    return Span(f" {STYLES[colour].initial.lower()} ", STYLES[colour].hue)


def _is_open(position: State, cell: Cell) -> bool:
    return position.phase == "place" and cell.column == position.column


def _row_name(row: int) -> str:
    return str(Cell(COLUMNS[0], row))[1:]


def picture(view: StonesView, names: Sequence[str]) -> Picture:
    position = view.position
    width = 15 * PITCH
    height = (max(position.board.rows, len(position.supply)) + 1.5) * PITCH
    shapes = [
        Box(0, 0, width, height, CLOTH, corner=12),
        *board_shapes(position),
        *_supply_shapes(position, names),
    ]
    supplies = (
        msg("{colour} {stones}", colour=STYLES[colour].name, stones=count)
        for colour, count in enumerate(position.supply)
    )
    description = msg("Sage Stones. Stones left: {supplies}.", supplies=with_commas(supplies))
    return Picture(width, height, description, shapes)


def centre(cell: Cell) -> tuple[float, float]:
    return (cell.column - 1.5) * PITCH, (cell.row + 1.5) * PITCH


def board_shapes(position: State) -> Iterator[Shape]:
    for row in range(position.board.rows):
        yield Label(PITCH / 2, (row + 1.5) * PITCH, _row_name(row), 16, _THREAD)
    for column in COLUMNS:
        yield Label(*centre(Cell(column, -1)), str(column), 18, _THREAD)
        for row in range(position.board.rows):
            cell = Cell(column, row)
            x, y = centre(cell)
            colour = position.board.stones.get(cell)
            fill = _OPEN_SQUARE if colour is None and _is_open(position, cell) else _SQUARE
            yield Box(x - 19, y - 19, 38, 38, fill, corner=4)
            if colour is not None:
                yield from stone(x, y, colour)


def _supply_shapes(position: State, names: Sequence[str]) -> Iterator[Shape]:
    for colour, count in enumerate(position.supply):
        x, y = 9 * PITCH, (colour + 1.5) * PITCH
        if colour == position.colour:
            yield Box(x - 22, y - 19, 6.3 * PITCH, 38, _SQUARE, corner=19)
        yield from stone(x, y, colour)
        name = names[position.settings.owners[colour]][:16]
        if count == 0:
            status = msg("{name}: wins", name=name)
        else:
            status = msg_plural("{name}: {count} left", "{name}: {count} left", count, name=name)
        yield Label(x + 24, y, status, 15, _THREAD, "start")


def stone(x: float, y: float, colour: Colour) -> Iterator[Shape]:
    style = STYLES[colour]
    yield Disc(x, y, STONE_RADIUS, style.hue, outline=_INK)
    if style.mark == "ring":
        yield Disc(x, y, 8, _INK)
        yield Disc(x, y, 4.5, style.hue)
    else:
        yield Polygon([(x + dx, y + dy) for dx, dy in _MARKS[style.mark]], _INK)


_MARKS: dict[str, Sequence[tuple[float, float]]] = {
    "triangle": spokes([10] * 3),
    "diamond": spokes([10, 7] * 2),
    "square": [(-7, -7), (7, -7), (7, 7), (-7, 7)],
    "star": spokes([11, 4.5] * 5),
    "cross": [
        (x * across - y * down, x * down + y * across)
        for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for x, y in ((-3, -9), (3, -9), (3, -3))
    ],
}
