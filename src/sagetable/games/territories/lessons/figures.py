"""The rulebook's figures. The engine plays each one, and its events make the caption."""

from collections.abc import Iterable

from sagetable.core.events import Event
from sagetable.core.graphics.figures import Figure
from sagetable.core.graphics.shapes import Box, Group, Shape
from sagetable.core.messages import msg
from sagetable.games.territories.drawing import GROUND, ground_shapes
from sagetable.games.territories.lessons.figure_shapes import event_marks, name_tag, token, zone
from sagetable.games.territories.lessons.positions import (
    EARTH,
    FIRE,
    LENGTHS,
    WATER,
    WIND,
    position,
)
from sagetable.games.territories.notation import syntax
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.geometry.battlefield import CAMP_REACH, GRID
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.text.narration import USUAL_NARRATOR

_NAMES = ("Ann", "Bo")
_LEFT, _TOP, _WIDTH, _HEIGHT = 130, 210, 340, 180  # the part of the table that a scene shows
_UNCAPTIONED = ("declare", "round", "wait", "throw-off", "flame-spreads")
_ATTACK, _BLOCK = [Card.ATTACK], [Card.BLOCK]


def figures() -> dict[str, Figure]:
    return {
        "table": _table(),
        "path": _scene(
            position({WIND: (230, 310)}, {EARTH: (295, 325)}),
            ["p1 move wind 295,280 360,310"],
        ),
        "range": _scene(
            position({FIRE: (180, 300)}, {WIND: (335, 260), WATER: (425, 330)}, _ATTACK),
            ["p1 attack fire p2.wind"],
            [*zone((180, 300), LENGTHS.close_range, 25), *zone((180, 300), LENGTHS.range, 20)],
        ),
        "lapse": _scene(
            position({FIRE: (180, 300)}, {WIND: (330, 300)}, _ATTACK, first=1),
            ["p1 attack fire p2.wind", "p2 move wind 430,300"],
            zone((180, 300), LENGTHS.range, -18),
        ),
        "counter": _scene(
            position({FIRE: (220, 300)}, {WATER: (380, 300)}, _ATTACK, _BLOCK),
            ["p1 attack fire p2.water", "p2 block p1", "p2 counter"],
        ),
        "push": _scene(
            position({FIRE: (340, 330)}, {EARTH: (425, 330), WIND: (270, 252)}, _ATTACK, _BLOCK),
            ["p1 attack fire p2.wind", "p2 block p1", "p2 push p1.fire"],
            zone((425, 330), LENGTHS.range, 167),
        ),
        "burn": _scene(
            position({FIRE: (200, 300)}, {WIND: (340, 255), EARTH: (345, 345)}, _ATTACK),
            ["p1 attack fire p2.wind with burn", "throw-off p1"],
            zone((200, 300), LENGTHS.range),
        ),
    }


def _table() -> Figure:
    field = position({}, {}).position.field
    shapes = [
        Box(0, 0, field.side, field.side, GROUND),
        *ground_shapes(field),
        *(token(piece, at) for piece, at in field.spots.items()),
    ]
    scale = _WIDTH / field.side
    reaches = [
        shape
        for seat, camp in enumerate(field.camps)
        for shape in zone(camp, CAMP_REACH, 45 + 180 * seat, 1 / scale)
    ]
    caption = msg(
        "The table for two. Each square is {side} mm, and the arcs bound the camp spots.", side=GRID
    )
    return Figure(_WIDTH, _WIDTH, [Group(0, 0, [*shapes, *reaches], scale)], [caption])


def _scene(start: State, lines: Iterable[str], zones: Iterable[Shape] = ()) -> Figure:
    state, field = start, start.position.field
    events: list[Event] = []
    for line in lines:
        state, caused = engine.apply(state, syntax.read_line(state, line, True)[0])
        events += caused
    in_sight = {piece: at for piece, at in field.spots.items() if 0 < at[1] - _TOP < _HEIGHT}
    shapes = [
        Box(0, 0, field.side, field.side, GROUND),
        *ground_shapes(field),
        *zones,
        *(token(piece, at) for piece, at in in_sight.items()),
        *(
            name_tag(piece, at, _NAMES, at[1] < _TOP + _HEIGHT / 3)
            for piece, at in in_sight.items()
        ),
        *event_marks(events, in_sight),
    ]
    sentences = [
        USUAL_NARRATOR.describe(each, _NAMES) for each in events if each.kind not in _UNCAPTIONED
    ]
    return Figure(_WIDTH, _HEIGHT, [Group(-_LEFT, -_TOP, shapes)], sentences)
