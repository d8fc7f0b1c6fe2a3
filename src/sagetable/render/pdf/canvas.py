"""Draws a picture's shapes on a ReportLab canvas whose y axis points down."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Final

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from sagetable.core.graphics.line_breaks import is_wide
from sagetable.core.graphics.shapes import CLEAR, Box, Disc, Group, Label, Path, Polygon, Shape
from sagetable.render.pdf.fonts import BOLD, REGULAR

_Point = tuple[float, float]

FILL_NON_ZERO: Final = 1  # as SVG and fonts fill overlapping outlines
_ROUND: Final = 1
_MIDDLE_HEIGHT = 0.345  # half a capital, in ems
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_FILL: Final = 0  # modes of drawing text
_FILL_AND_STROKE: Final = 2
_EMBOLDENING = 0.035  # ems


class KitCanvas(Canvas):
    wide_font: str | None = None  # for a kit in Japanese or Chinese

    def font_runs(self, text: str, font: str) -> list[tuple[str, str]]:
        """The text in parts, each with the font that has its characters."""
        runs = groupby(text, lambda each: (is_wide(each) and self.wide_font) or font)
        return [("".join(run), name) for name, run in runs]

    def text_width(self, text: str, font: str, size: float) -> float:
        return sum(self.stringWidth(run, name, size) for run, name in self.font_runs(text, font))


class PathPen(BasePen):  # type: ignore[misc]
    """A fontTools pen that builds a PDF path. SVG paths and glyphs are both drawn with it."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.path = canvas.beginPath()

    def _moveTo(self, to: _Point) -> None:  # noqa: N802
        self.path.moveTo(*to)

    def _lineTo(self, to: _Point) -> None:  # noqa: N802
        self.path.lineTo(*to)

    def _curveToOne(self, first: _Point, second: _Point, to: _Point) -> None:  # noqa: N802
        self.path.curveTo(*first, *second, *to)

    def _closePath(self) -> None:  # noqa: N802
        self.path.close()


@contextmanager
def origin_at(
    canvas: Canvas, x: float, y: float, scale: float = 1, *, y_up: bool = False
) -> Iterator[None]:
    """Move the origin for a block. `y_up` flips the y axis, which text needs to be upright."""
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale if y_up else scale, x, y)
    yield
    canvas.restoreState()


def draw(canvas: KitCanvas, shapes: Iterable[Shape]) -> None:
    for shape in shapes:
        match shape:
            case Box(x, y, width, height, fill, 0, outline, line):
                canvas.rect(x, y, width, height, *_paint(canvas, fill, outline, line))
            case Box(x, y, width, height, fill, corner, outline, line):
                canvas.roundRect(x, y, width, height, corner, *_paint(canvas, fill, outline, line))
            case Disc(x, y, radius, fill, outline, line):
                canvas.circle(x, y, radius, *_paint(canvas, fill, outline, line))
            case Polygon(points, fill):
                corners = " L".join(f"{x:.3f} {y:.3f}" for x, y in points)
                _path(canvas, Path(f"M{corners} Z", fill))
            case Path():
                _path(canvas, shape)
            case Label():
                _label(canvas, shape)
            case Group(x, y, members, scale, turn):
                with origin_at(canvas, x, y, scale):
                    canvas.rotate(turn)
                    draw(canvas, members)


def _paint(canvas: Canvas, fill: str, outline: str | None, line: float) -> tuple[int, int]:
    """Sets the colours, and says whether to stroke and whether to fill."""
    if fill != CLEAR:
        canvas.setFillColor(HexColor(fill))
    if outline:
        canvas.setStrokeColor(HexColor(outline))
        canvas.setLineWidth(line)
    return int(bool(outline)), int(fill != CLEAR)


def _path(canvas: Canvas, shape: Path) -> None:
    pen = PathPen(canvas)
    parse_path(shape.data, pen)
    canvas.setLineCap(_ROUND)
    canvas.setLineJoin(_ROUND)
    stroke, fill = _paint(canvas, shape.fill, shape.outline, shape.line)
    canvas.drawPath(pen.path, stroke, fill, FILL_NON_ZERO)


def _label(canvas: KitCanvas, label: Label) -> None:
    font = BOLD if label.bold else REGULAR
    x = label.x - _ANCHORS[label.anchor] * canvas.text_width(label.text, font, label.size)
    with origin_at(canvas, x, label.y + _MIDDLE_HEIGHT * label.size, y_up=True):
        canvas.setFillColor(HexColor(label.fill))
        text = canvas.beginText()
        for run, name in canvas.font_runs(label.text, font):
            text.setFont(name, label.size)
            if label.bold and canvas.wide_font:  # which has no bold, so it gets an outline
                _paint(canvas, CLEAR, label.fill, _EMBOLDENING * label.size)
                text.setTextRenderMode(_FILL if name == font else _FILL_AND_STROKE)
            text.textOut(run)
        canvas.drawText(text)
