"""Translates the labels in a picture, and shrinks those that would no longer fit.

Games lay their pictures out for English. A translation that takes no more room than the English did
cannot run into anything, so no game has to say how much room each label has.
"""

from collections.abc import Iterable
from functools import cache
from io import BytesIO

from sagetable.core.graphics.line_breaks import is_wide
from sagetable.core.graphics.shapes import Group, Label, Picture, Shape
from sagetable.locales.translator import Translator

_LEAST_ROOM = 4  # ems; short words grow the most in translation, and have room to spare
_AVERAGE_WIDTH = 0.55  # ems


def translated_picture(picture: Picture, translator: Translator) -> Picture:
    return picture._replace(
        description=translator.text(picture.description),
        shapes=_translated_shapes(picture.shapes, translator),
    )


def shrunk_to(label: Label, width: float) -> Label:
    """The label, in smaller type if it is wider than `width`."""
    natural = _width_of(label)
    return label if natural <= width else label._replace(size=label.size * width / natural)


def _translated_shapes(shapes: Iterable[Shape], translator: Translator) -> list[Shape]:
    translated = []
    for shape in shapes:
        if isinstance(shape, Group):
            shape = shape._replace(shapes=_translated_shapes(shape.shapes, translator))
        elif isinstance(shape, Label) and (text := translator.text(shape.text)) != shape.text:
            room = max(_width_of(shape), _LEAST_ROOM * shape.size)
            shape = shrunk_to(shape._replace(text=text), room)
        translated.append(shape)
    return translated


def _width_of(label: Label) -> float:
    """In the kit's typeface, without kerning, as ReportLab sets it."""
    widths, missing = _character_widths(label.bold)
    ems = (widths.get(ord(each), 1 if is_wide(each) else missing) for each in label.text)
    return sum(ems) * label.size


@cache
def _character_widths(bold: bool) -> tuple[dict[int, float], float]:
    """In ems: by code point, and for a character that the typeface lacks."""
    try:
        import pymupdf_fonts
        from fontTools.ttLib import TTFont
    except ModuleNotFoundError:  # the standalone edition leaves them out, for their size
        return {}, _AVERAGE_WIDTH
    font = TTFont(BytesIO(pymupdf_fonts.myfont("figbo" if bold else "figo")))
    metrics, em = font["hmtx"], font["head"].unitsPerEm
    widths = {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
    return widths, metrics[font.getGlyphName(0)][0] / em
