"""The frame of a rulebook's diagram."""

import textwrap
from collections.abc import Sequence

from sagetable.core.drawing import Box, Label, Picture, Shape

_PAPER, _INK = "#fffcf4", "#26302b"
_SIZE, _LEADING, _MARGIN = 13, 18, 9
_LETTER = 7.3  # a generous width, since the reader's own font is used


def captioned(
    width: float, height: float, shapes: Sequence[Shape], sentences: Sequence[str]
) -> Picture:
    """The shapes, over a strip of sentences that covers whatever runs out below them."""
    letters = int((width - 2 * _MARGIN) / _LETTER)
    lines = [line for sentence in sentences for line in textwrap.wrap(sentence, letters)]
    strip = len(lines) * _LEADING + 2 * _MARGIN
    words = [
        Label(_MARGIN, height + _MARGIN + (index + 0.5) * _LEADING, line, _SIZE, _INK, "start")
        for index, line in enumerate(lines)
    ]
    whole = [*shapes, Box(0, height, width, strip, _PAPER), *words]
    return Picture(width, height + strip, " ".join(sentences), whole)
