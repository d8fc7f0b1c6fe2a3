"""Draws a player's name on a name plate, as large as fits."""

import unicodedata
from collections.abc import Sequence
from typing import Final

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from sagetable.core.graphics.kit import INK, SOFT_INK, NamePlate
from sagetable.core.graphics.shapes import line_through
from sagetable.core.messages import listed, msg, msg_plural
from sagetable.render.pdf.canvas import FILL_NON_ZERO, KitCanvas, PathPen, draw, origin_at
from sagetable.render.pdf.fonts import REGULAR
from sagetable.render.pdf.typesetter import (
    Glyph,
    Line,
    MissingCharacters,
    NeedsShaping,
    Typesetter,
    Unprintable,
)
from sagetable.render.pdf.unshaped import UnshapedTypesetter

_LARGEST_TYPE = 0.7  # of the plate's height
_INVISIBLE: Final = 3  # a PDF text rendering mode
_CAP_HEIGHT = 0.7  # ems
_MOST_NAMED = 3  # characters, in a warning


def best_typesetter() -> Typesetter:
    try:
        from sagetable.render.pdf.shaping import HarfBuzzTypesetter
    except ImportError:  # uharfbuzz and python-bidi have no wheels for Windows on ARM
        return UnshapedTypesetter()
    return HarfBuzzTypesetter()


def draw_name(canvas: KitCanvas, plate: NamePlate, typesetter: Typesetter) -> Unprintable | None:
    """If the name cannot be printed, draws a line to write on and returns the reason."""
    try:
        lines = _best_lines(plate, typesetter) if plate.name else []
    except Unprintable as error:
        _draw_blank_line(canvas, plate)
        return error
    if not any(line.top > line.bottom for line in lines):
        _draw_blank_line(canvas, plate)
        return None
    size = _fitting_size(lines, plate)
    y = plate.y - size * _height(lines) / 2
    for line in lines:
        top, bottom = _ascent_and_descent(line)
        with origin_at(canvas, plate.x - size * line.width / 2, y + size * top, size, y_up=True):
            canvas.setFillColor(HexColor(INK))
            for glyph in line.glyphs:
                _draw_glyph(canvas, glyph)
        y += size * (top - bottom)
    _draw_hidden_text(canvas, plate)
    return None


def _best_lines(plate: NamePlate, typesetter: Typesetter) -> list[Line]:
    """One line, or two if that is much larger."""
    name = plate.name
    whole = [typesetter.line(name)]
    spaces = [index for index, character in enumerate(name) if character == " "]
    if not spaces:
        return whole
    middle = min(spaces, key=lambda index: abs(2 * index - len(name)))
    halves = [typesetter.line(name[:middle]), typesetter.line(name[middle + 1 :])]
    return halves if _fitting_size(halves, plate) > 1.25 * _fitting_size(whole, plate) else whole


def _ascent_and_descent(line: Line) -> tuple[float, float]:
    return max(line.top + 0.05, _CAP_HEIGHT + 0.2), min(line.bottom - 0.05, -0.2)


def _height(lines: Sequence[Line]) -> float:
    return sum(top - bottom for top, bottom in map(_ascent_and_descent, lines))


def _fitting_size(lines: Sequence[Line], plate: NamePlate) -> float:
    widest = max(1, *(line.width for line in lines))
    return min(plate.height * _LARGEST_TYPE, plate.height / _height(lines), plate.width / widest)


def _draw_blank_line(canvas: KitCanvas, plate: NamePlate) -> None:
    y, half = plate.y + plate.height * 0.35, plate.width / 2
    draw(canvas, [line_through([(plate.x - half, y), (plate.x + half, y)], SOFT_INK, 0.25)])


def _draw_hidden_text(canvas: Canvas, plate: NamePlate) -> None:
    """Outlines cannot be searched, copied or read aloud, so invisible text lies over them."""
    canvas.addLiteral(f"/Span <</ActualText <FEFF{plate.name.encode('utf-16-be').hex()}>>> BDC")
    with origin_at(canvas, plate.x, plate.y, y_up=True):
        canvas.setFont(REGULAR, min(3, plate.width / len(plate.name)))
        canvas.drawCentredString(0, 0, plate.name, mode=_INVISIBLE)
    canvas.addLiteral("EMC")


def name_warnings(problems: Sequence[Unprintable]) -> list[str]:
    """One warning for each kind of problem."""
    warnings: list[str] = []
    if missing := _named_characters(problems, MissingCharacters):
        warnings.append(
            msg(
                "No installed font has {characters}, so a name is left to write in. "
                "To print it, install an outline font that has its characters (on Debian or "
                "Ubuntu: fonts-noto-cjk, fonts-noto-core, or fonts-symbola for emoji).",
                characters=missing,
            )
        )
    if unshaped := _named_characters(problems, NeedsShaping):
        warnings.append(
            msg(
                "A name with {characters} is left to write in. Printing it correctly needs the "
                "libraries uharfbuzz and python-bidi, which this computer lacks. Sagetable "
                "includes them on every system except Windows on ARM.",
                characters=unshaped,
            )
        )
    return warnings


def _named_characters(problems: Sequence[Unprintable], kind: type[Unprintable]) -> str | None:
    found = (
        each for problem in problems if isinstance(problem, kind) for each in problem.characters
    )
    if not (characters := list(dict.fromkeys(found))):
        return None
    named = [
        f"U+{ord(each):04X} ({unicodedata.name(each, 'unnamed')})"
        for each in characters[:_MOST_NAMED]
    ]
    if len(characters) > _MOST_NAMED:
        # Translators: the last item in a list of characters.
        named.append(msg_plural("{count} more", "{count} more", len(characters) - _MOST_NAMED))
    return listed(named, "and")


def _draw_glyph(canvas: Canvas, glyph: Glyph) -> None:
    pen = PathPen(canvas)
    glyph.draw(pen)
    if pen.path.getCode():  # a space has no outline
        with origin_at(canvas, glyph.x, glyph.y, 1 / glyph.units_per_em):
            canvas.drawPath(pen.path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
