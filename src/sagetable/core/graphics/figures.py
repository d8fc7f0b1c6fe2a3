"""A figure in a rulebook: shapes above a caption."""

from collections.abc import Sequence
from typing import NamedTuple

from sagetable.core.graphics.line_breaks import is_wide, wrapped
from sagetable.core.graphics.shapes import Box, Label, Picture, Shape
from sagetable.core.messages import joined

_PAPER, _INK = "#fffcf4", "#26302b"
_FONT_SIZE, _LINE_HEIGHT, _MARGIN = 13, 18, 9
_LETTER_WIDTH = 7.3  # generous, since the reader's own font is used


class Figure(NamedTuple):
    """`height` leaves out the caption, whose length depends on the language."""

    width: float
    height: float
    shapes: Sequence[Shape]
    caption: Sequence[str]  # sentences, each of which starts a line

    def picture(self) -> Picture:
        """Wrap the caption onto a strip that covers any shapes below `height`.

        Translate the figure first: the wrapped lines are no longer messages.
        """
        width, height, shapes, caption = self

        def fits(line: str) -> bool:
            letters = (_FONT_SIZE if is_wide(each) else _LETTER_WIDTH for each in line)
            return sum(letters) <= width - 2 * _MARGIN

        lines = [line for sentence in caption for line in wrapped(sentence, fits)]
        top = height + _MARGIN
        labels = [
            Label(_MARGIN, top + (index + 0.5) * _LINE_HEIGHT, line, _FONT_SIZE, _INK, "start")
            for index, line in enumerate(lines)
        ]
        strip = Box(0, height, width, len(lines) * _LINE_HEIGHT + 2 * _MARGIN, _PAPER)
        return Picture(width, height + strip.height, joined(caption), [*shapes, strip, *labels])
