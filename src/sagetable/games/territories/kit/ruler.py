"""The kit's ruler, as long as the house rules need, in strips that fit a page."""

from collections.abc import Iterator, Mapping
from math import ceil

from sagetable.core.graphics.kit import CUT_LINE, INK, SOFT_INK, Part
from sagetable.core.graphics.shapes import (
    CLEAR,
    Box,
    Group,
    Label,
    Picture,
    Shape,
    line_through,
    tint,
)
from sagetable.core.messages import Message, joined, msg, msg_context
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element
from sagetable.games.territories.rules.geometry.battlefield import CAMP_REACH
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text.in_play import anyone_can_declare, seats_with_skill

_LONGEST_STRIP, _TAB = 220, 12  # a strip and its tab fit a page
_SCALE_HEIGHT, _BAR_HEIGHT = 12, 4
_LETTERING, _LETTER_WIDTH = 2.7, 0.55  # in millimetres, and in ems
_HUES = ("#2f7d46", "#17798a", "#b8372a", "#94398a", "#b25a14", "#2d5fa8", "#565e6c")


def ruler(position: Position) -> list[Part]:
    """It ends at the longest reach. Each strip but the last has a tab, to go under the next."""
    reaches = _reaches(position)
    length = max(reaches)
    step = 10 * ceil(length / ceil(length / _LONGEST_STRIP) / 10)
    return [_strip(at, min(at + step, length), reaches) for at in range(0, length, step)]


def _reaches(position: Position) -> dict[int, Message]:
    """What reaches how far, shortest first. What nobody can use is left out."""
    lengths = position.field.lengths
    uses = [
        (lengths.move, msg_context("ruler", "Move"), True),
        (lengths.range, msg_context("ruler", "Strike"), True),
        (
            lengths.close_range,
            Card.DOUBLE_ATTACK.label,
            anyone_can_declare(position, Card.DOUBLE_ATTACK),
        ),
        (
            lengths.move + lengths.double_move,
            Card.DOUBLE_MOVE.label,
            anyone_can_declare(position, Card.DOUBLE_MOVE),
        ),
        (lengths.move + lengths.gust, msg("Wind's move"), seats_with_skill(position, Element.WIND)),
        (lengths.push, msg_context("ruler", "Push"), seats_with_skill(position, Element.EARTH)),
        (CAMP_REACH, msg_context("ruler", "Camp spots"), True),
    ]
    names: dict[int, list[Message]] = {}
    for length, name, is_used in uses:
        if length and is_used:
            names.setdefault(length, []).append(name)
    return {length: joined(names[length], " · ") for length in sorted(names)}


def _strip(start: int, end: int, reaches: Mapping[int, Message]) -> Part:
    width, length = _SCALE_HEIGHT + _BAR_HEIGHT * len(reaches), end - start
    tab = _TAB if end < max(reaches) else 0
    marks: list[Shape] = [*_bars(start, end, reaches), *_scale(start, end)]
    shapes: list[Shape] = [
        Group(-start, 0, marks),
        Box(0, 0, length, width, CLEAR, 0, INK, CUT_LINE),
    ]
    if tab:
        advice = Label(0, 0, msg("Glue here"), 2.9, SOFT_INK)
        shapes += [
            Box(length, 0, tab, width, tint(INK, 0.08), 0, INK, CUT_LINE),
            Group(length + tab / 2, width / 2, [advice], turn=-90),
        ]
    return Part(Picture(width, length + tab, msg("A ruler"), [Group(width, 0, shapes, turn=90)]))


def _scale(start: int, end: int) -> Iterator[Shape]:
    yield Label(start + 0.8, 9.3, str(start), 2.9, INK, "start", bold=True)
    for mark in range(start + 1, end):
        length = 6.5 if mark % 10 == 0 else 4.5 if mark % 5 == 0 else 2.8
        yield line_through([(mark, 0), (mark, length)], INK, 0.15)
        # The strip's own first number is in the way of a long second one.
        if mark % 10 == 0 and end - mark > 3 and (start < 1000 or mark > start + 10):
            yield Label(mark, 9.3, str(mark), 2.9, INK, bold=mark % 50 == 0)


def _bars(start: int, end: int, reaches: Mapping[int, Message]) -> Iterator[Shape]:
    """A bar from zero to each reach, so that reaches can lie as close together as they like."""
    labels = []
    for row, (reach, names) in enumerate(reaches.items()):
        if reach <= start:
            continue
        top, hue = _SCALE_HEIGHT + _BAR_HEIGHT * row, _HUES[row]
        yield Box(start, top, min(reach, end) - start, _BAR_HEIGHT, tint(hue, 0.25))
        if reach > end:
            continue
        yield line_through([(reach, _SCALE_HEIGHT - 1), (reach, top + _BAR_HEIGHT)], hue, 0.3)
        text = msg("{uses}: {length} mm", uses=names, length=reach)
        before, after, needed = reach - start - 3, end - reach - 3, _LETTER_WIDTH * len(text)
        is_inside = before >= min(needed * _LETTERING, after)
        size = min(_LETTERING, (before if is_inside else after) / needed)
        x, y = reach + (-1.5 if is_inside else 1.5), top + _BAR_HEIGHT / 2
        labels.append(Label(x, y, text, size, INK, "end" if is_inside else "start", bold=True))
    yield from labels
