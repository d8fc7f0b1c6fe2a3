"""The table at the start of a game, with rings that show how far a piece moves and strikes."""

from collections.abc import Iterator

from sagetable.core.graphics.kit import INK, WHITE
from sagetable.core.graphics.shapes import CLEAR, Box, Disc, Group, Label, Picture, Shape
from sagetable.core.messages import joined, msg, msg_context
from sagetable.core.options import Options
from sagetable.games.territories.drawing import ELEMENT_HUES, GROUND, ground_shapes
from sagetable.games.territories.rules.geometry.battlefield import PIECE_RADIUS, Battlefield
from sagetable.games.territories.rules.phases.camps import Formation, deployment
from sagetable.games.territories.text.in_play import opening_position

_TABLE, _KEY, _ENTRY = 600, 290, 130  # the table's width, the key's, and an entry's height


def overview(players: int, options: Options) -> Picture:
    field = opening_position(players, options).field
    scale, lengths, middle = _TABLE / field.side, field.lengths, field.side / 2
    # Each ring's radius, colour and width. The widths differ so that equal rings both show.
    rings = {
        msg_context("house rule", "Range"): (lengths.range, "#b8372a", 5),
        msg_context("house rule", "Move"): (lengths.move, "#58b3c2", 11),
        msg_context("house rule", "Close range"): (lengths.close_range, "#5a1424", 3),
    }
    table: list[Shape] = [
        Box(0, 0, field.side, field.side, GROUND),
        *ground_shapes(field),
        *_pieces(field, players),
        *(Disc(middle, middle, r, CLEAR, hue, line / scale) for r, hue, line in rings.values()),
        Disc(middle, middle, PIECE_RADIUS, WHITE, INK, 2),
    ]
    entries = {msg_context("house rule", "Table width"): (field.side, GROUND, 24), **rings}
    key: list[Shape] = [Box(0, 0, _KEY, _TABLE, WHITE)]  # over any ring that runs off the table
    for row, (name, (length, hue, line)) in enumerate(entries.items()):
        y = (row + 0.6) * _ENTRY
        key += [
            Label(24, y, name, 32, INK, "start", bold=True),
            Box(24, y + 44 - line / 2, 56, line, hue),
            Label(96, y + 44, msg("{length} mm", length=length), 32, INK, "start"),
        ]
    description = joined(
        msg("{option}: {length} mm.", option=name, length=length)
        for name, (length, _, _) in entries.items()
    )
    shapes = [Group(0, 0, table, scale), Group(_TABLE, 0, key)]
    return Picture(_TABLE + _KEY, _TABLE, description, shapes)


def _pieces(field: Battlefield, players: int) -> Iterator[Shape]:
    for seat in range(players):
        for element, (x, y) in deployment(field, seat, Formation.CLOSE_GUARD).placed.items():
            yield Disc(x, y, PIECE_RADIUS, ELEMENT_HUES[element], INK, 2)
