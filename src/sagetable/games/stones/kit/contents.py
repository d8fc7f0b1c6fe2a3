"""The print-and-play kit: a board, the stones and a reference."""

from collections.abc import Iterator, Sequence

from sagetable.core.graphics.kit import INK, SOFT_INK, WHITE, WIDEST, Kit, NamePlate, Part, Sheet
from sagetable.core.graphics.shapes import Box, Disc, Group, Label, Path, Picture, Shape, tint
from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.games.stones.drawing import STONE_RADIUS, stone
from sagetable.games.stones.kit.reference import reference
from sagetable.games.stones.rules.board import COLUMNS, Cell
from sagetable.games.stones.rules.colours import STYLES, Colour
from sagetable.games.stones.rules.settings import Settings, settings_for

_CELL, _STONE = 22, 17
_HEAD, _FOOT = 24, 15
_SIDE = (WIDEST - _CELL * len(COLUMNS)) / 2
_IN_A_ROW = 10
_CLOTH, _THREAD, _SQUARE, _MIDDLE_SQUARE = "#1f4438", "#efe2bd", "#f8f3e3", "#e7dbb6"
_ROLLS = {3: "111", 4: "112", 5: "113 122", 6: "222", 7: "133 223", 8: "233", 9: "333"}
_JOINS = {
    "all": msg("Column 9 joins column 3, along rows and diagonals."),
    "rows": msg("Column 9 joins column 3, along rows only."),
    "none": msg("Every line stops at the edge."),
}


def kit(names: Sequence[str], options: Options) -> Kit:
    settings = settings_for(len(names), options)
    # Six players need fewer stones each, but a blank kit for six should serve any number.
    is_for_anyone = len(names) == len(STYLES) and not any(names) and settings.stones == 8
    count = 10 if is_for_anyone else settings.stones
    if is_for_anyone:
        advice = msg("Glue to card and cut out. Stones: 10 each, or 8 with six players.")
    else:
        advice = msg("Glue to card and cut out. Stones: {stones} each.", stones=count)
    supplies = [_supply(colour, count, names[seat]) for colour, seat in enumerate(settings.owners)]
    return Kit(
        sheets=[
            Sheet(msg("Board"), msg("Lay it flat, in reach of everyone."), [_board(settings)]),
            Sheet(msg("Stones"), advice, supplies),
        ],
        reference=reference(settings, is_for_anyone),
    )


def overview(players: int, options: Options) -> Picture:
    """The kit's board, above a row of stones for each colour."""
    settings = settings_for(players, options)
    board, pitch = _board(settings).picture, WIDEST / max(settings.stones, 2 * _IN_A_ROW)
    scale, left = 0.9 * pitch / (2 * STONE_RADIUS), (WIDEST - pitch * (settings.stones - 1)) / 2
    stones = [
        Group(
            left + n * pitch, board.height + (colour + 0.8) * pitch, [*stone(0, 0, colour)], scale
        )
        for colour in range(len(settings.owners))
        for n in range(settings.stones)
    ]
    description = msg(
        "A board of {rows} rows, and {colours} colours of {stones} stones.",
        rows=settings.rows,
        colours=len(settings.owners),
        stones=settings.stones,
    )
    height = board.height + (len(settings.owners) + 0.4) * pitch
    return Picture(WIDEST, height, description, [*board.shapes, *stones])


def _board(settings: Settings) -> Part:
    height = _HEAD + settings.rows * _CELL + _FOOT
    shapes = [
        Box(0, 0, WIDEST, height, _CLOTH, corner=5),
        Box(2, 2, WIDEST - 4, height - 4, _CLOTH, 3.5, _THREAD, 0.3),
        *_columns(settings.rows),
        *_edges(settings),
        Label(WIDEST / 2, height - 8.5, _JOINS[settings.wrap], 3.8, _THREAD),
    ]
    return Part(Picture(WIDEST, height, msg("The board"), shapes))


def _columns(rows: int) -> Iterator[Shape]:
    for index, column in enumerate(COLUMNS):
        left = _SIDE + index * _CELL
        middle = left + _CELL / 2
        yield Label(middle, 11, str(column), 11, _THREAD, bold=True)
        yield Label(middle, 20, _ROLLS[column].replace(" ", " · "), 3, _THREAD)
        for row in range(rows):
            top, fill = _HEAD + row * _CELL, _MIDDLE_SQUARE if column == 6 else _SQUARE
            yield Box(left + 0.5, top + 0.5, _CELL - 1, _CELL - 1, fill, corner=2)
            yield Disc(middle, top + _CELL / 2, 7, fill, tint(_CLOTH, 0.25), 0.25)
            yield Label(middle, top + _CELL / 2, str(Cell(column, row)), 3.2, tint(_CLOTH, 0.55))


def _edges(settings: Settings) -> Iterator[Shape]:
    """Row letters, and an arrow wherever a line can leave the board."""
    arrow = [Path("M-1.6 0 L1.6 0 M0.2 -1.3 L1.6 0 L0.2 1.3", outline=_THREAD, line=0.4)]
    slopes = {"all": (-1, 0, 1), "rows": (0,), "none": ()}[settings.wrap]
    for row in range(settings.rows):
        y = _HEAD + (row + 0.5) * _CELL
        for edge, away in ((_SIDE, -1), (WIDEST - _SIDE, 1)):
            letter = str(Cell(COLUMNS[0], row))[1:]
            yield Label(edge + away * (9.5 if slopes else 7), y, letter, 5, _THREAD, bold=True)
            for slope in slopes:
                if 0 <= row + slope < settings.rows:
                    turn = 90 - away * (90 - 45 * slope)
                    yield Group(edge + away * 3.2, y + 6.5 * slope, arrow, turn=turn)


def _supply(colour: Colour, count: int, name: str) -> Part:
    style, pitch, head = STYLES[colour], WIDEST / _IN_A_ROW, 11
    face = list(stone(0, 0, colour))
    shapes: list[Shape] = [
        Box(0, 0, WIDEST, 9, tint(style.hue, 0.2), corner=2),
        Label(3, 4.5, style.name, 4.4, INK, "start", bold=True),
        # Translators: printed before the box for a player's name.
        Label(107, 4.5, msg("played by"), 3, SOFT_INK, "end"),
        Box(110, 1, 75, 7, WHITE, corner=1.4),
    ]
    for index in range(count):
        row, place = divmod(index, _IN_A_ROW)
        x, y = (place + 0.5) * pitch, head + (row + 0.5) * pitch
        shapes.append(Group(x, y, face, _STONE / (2 * STONE_RADIUS)))
    height = head + pitch * -(-count // _IN_A_ROW)
    picture = Picture(WIDEST, height, msg("{colour} stones", colour=style.name), shapes)
    return Part(picture, [NamePlate(147.5, 4.5, 70, 6.4, name)])
