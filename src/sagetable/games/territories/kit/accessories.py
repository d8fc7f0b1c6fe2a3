"""The kit's plan of the table, its round track and its props."""

import math
from collections.abc import Iterator, Sequence

from sagetable.core.graphics.kit import CUT_LINE, INK, SOFT_INK, WHITE, WIDEST, Part
from sagetable.core.graphics.shapes import (
    CLEAR,
    Box,
    Disc,
    Group,
    Label,
    Path,
    Picture,
    Shape,
    tint,
)
from sagetable.core.messages import joined, msg, msg_context
from sagetable.games.territories.kit.clans import badge
from sagetable.games.territories.rules.geometry.battlefield import CAMP_RADIUS, GRID, Battlefield
from sagetable.games.territories.rules.geometry.measuring import Circle
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text.periods import event_step

_PLAN_WIDTH, _MAP = 122, 108
_ROCK, _GROUND, _EVENT, _UNDERDOG = "#8d8a80", "#faf5e6", "#4a3a78", "#2f7d46"
_TRACK_COLUMNS, _TRACK_ROUNDS = 8, 24


def plan(position: Position) -> Part:
    """A map of the table, the coordinates of its camps and props, and the round track."""
    field, players = position.field, len(position.seats)
    side, left = field.side, (_PLAN_WIDTH - _MAP) / 2
    shapes: list[Shape] = [
        Label(
            left,
            2,
            msg("The table for {players}: {side} mm square", players=players, side=side),
            4,
            INK,
            "start",
            True,
        ),
        Label(
            left,
            7,
            msg("A plan, not to scale. Each square is {side} mm.", side=GRID),
            2.9,
            SOFT_INK,
            "start",
        ),
        Group(left, 11, list(_map(field)), _MAP / side),
        Group(left, 160, list(_round_track(position))),
    ]
    places = [
        *(
            msg("Camp {number}: {x}, {y}", number=seat, x=x, y=y)
            for seat, (x, y) in enumerate(field.camps, 1)
        ),
        *(
            msg("Prop {letter}: {x}, {y}", letter=_letter(index), x=x, y=y)
            for index, (x, y, _) in enumerate(field.props)
        ),
    ]
    size = 2.8 if side < 1000 else 2.6  # room for a fourth digit
    for index, place in enumerate(places):
        row, column = divmod(index, 4)
        shapes.append(Label(left + column * _MAP / 4, 132 + 5 * row, place, size, INK, "start"))
    key = msg("Centres, in mm from the left and top edges:")
    shapes.append(Label(left, 126, key, 2.9, SOFT_INK, "start"))
    return Part(Picture(_PLAN_WIDTH, 220, msg("The set-up and the rounds"), shapes))


def _map(field: Battlefield) -> Iterator[Shape]:
    side, circles = field.side, field.props
    yield Box(0, 0, side, side, _GROUND, 0, INK, side / 300)
    for at in range(GRID, side, GRID):
        yield Path(f"M{at} 0 L{at} {side} M0 {at} L{side} {at}", CLEAR, tint(INK, 0.2), side / 600)
    for seat, (x, y) in enumerate(field.camps):
        yield from badge(seat, x, y, CAMP_RADIUS * 0.95)
    for x, y, radius in circles:
        yield Disc(x, y, radius, tint(_ROCK, 0.5), INK, side / 500)
    size = side / 35
    for index, (x, y, radius) in enumerate(circles):
        beside = 0 if radius > 0.7 * size else radius + size / 2
        yield Label(x + beside, y, _letter(index), size, INK, bold=True)


def _round_track(position: Position) -> Iterator[Shape]:
    last_round, has_events = position.settings.last_round, event_step(position) is not None
    advice = [msg("Keep count with a coin.")]
    if last_round > _TRACK_ROUNDS:
        advice.append(msg("After {round}, count on paper.", round=_TRACK_ROUNDS))
    yield Label(0, 0, msg("Rounds"), 4, INK, "start", bold=True)
    yield Label(0, 5, joined(advice), 2.9, SOFT_INK, "start")
    pitch = _MAP / _TRACK_COLUMNS
    for number in range(1, min(last_round, _TRACK_ROUNDS) + 1):
        row, column = divmod(number - 1, _TRACK_COLUMNS)
        x, y = column * pitch, 9 + row * 16
        then = position._replace(round=number)
        notes = [msg_context("phase", "event")] if has_events and then.is_event_round else []
        hue = _EVENT if notes else _UNDERDOG
        if then.is_underdog_round:
            notes.append(msg_context("phase", "underdogs"))
        yield Box(x, y, pitch - 0.8, 15, tint(hue, 0.2) if notes else WHITE, 1.5, SOFT_INK, 0.2)
        yield Label(x + pitch / 2 - 0.4, y + 5, str(number), 4.6, INK, bold=True)
        for line, note in enumerate(notes):
            yield Label(x + pitch / 2 - 0.4, y + 10 + 2.7 * line, note, 2.1, INK)


def _letter(index: int) -> str:
    return chr(ord("A") + index)


def props(circles: Sequence[Circle]) -> list[Part]:
    """Largest first, which packs them best. One too wide for the page comes in halves."""
    parts = []
    for index, (_, _, radius) in sorted(enumerate(circles), key=lambda each: -each[1].radius):
        name = msg("Prop {letter}", letter=_letter(index))
        parts += [_prop(name, radius)] if 2 * radius <= WIDEST else [_half_prop(name, radius)] * 2
    return parts


def _prop(name: str, radius: int) -> Part:
    """A disc to cut out, drawn as a hill with contours."""
    size = min(8, radius * 0.36)
    shapes: list[Shape] = [
        Disc(0, 0, radius, tint(_ROCK, 0.45), INK, CUT_LINE),
        *(Disc(0, 0, radius * share, tint(_ROCK, share - 0.55)) for share in (0.86, 0.72)),
        Label(0, -0.4 * size, name, size, INK, bold=True),
        Label(0, 0.8 * size, msg("{length} mm", length=2 * radius), 0.7 * size, INK),
    ]
    return Part(Picture(2 * radius, 2 * radius, name, [Group(radius, radius, shapes)]))


def _half_prop(name: str, radius: int) -> Part:
    def half(share: float) -> str:
        reach, angles = radius * share, map(math.radians, range(-90, 91, 2))
        corners = (f"{reach * math.cos(a):.3f} {reach * math.sin(a):.3f}" for a in angles)
        return f"M{' L'.join(corners)} Z"

    shapes: list[Shape] = [
        Path(half(1), tint(_ROCK, 0.45)),
        *(Path(half(share), tint(_ROCK, share - 0.55)) for share in (0.86, 0.72)),
        Path(half(1), CLEAR, INK, CUT_LINE),
        Label(6, -4, name, 8, INK, "start", bold=True),
        Label(6, 5, msg("Tape its two halves together."), 4, INK, "start"),
    ]
    return Part(
        Picture(radius, 2 * radius, msg("Half of {prop}", prop=name), [Group(0, radius, shapes)])
    )
