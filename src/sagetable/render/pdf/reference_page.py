"""The kit's last page: a summary of the rules, in two columns and the largest type that fits."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from sagetable.core.graphics.kit import INK, TALLEST, WIDEST, Topic
from sagetable.core.graphics.shapes import Box, Label, tint
from sagetable.render.label_fitting import shrunk_to
from sagetable.render.pdf.canvas import KitCanvas, draw, origin_at
from sagetable.render.pdf.fonts import REGULAR

_GUTTER = 7
_COLUMN = (WIDEST - _GUTTER) / 2
_SIZES = [tenths / 10 for tenths in range(44, 14, -1)]  # in millimetres
# In ems: the height of the band behind a heading, and the gaps.
_BAND, _AFTER_BAND, _AFTER_ENTRY, _AFTER_TOPIC = 1.8, 0.45, 0.35, 0.6


class _TypesetTopic:
    """A topic wrapped to a column at one type size, so that its height is known."""

    def __init__(self, canvas: KitCanvas, topic: Topic, size: float) -> None:
        self.heading, self.size = topic.heading, size
        style = ParagraphStyle(
            "entry", fontName=REGULAR, fontSize=size, leading=1.28 * size, textColor=HexColor(INK)
        )
        if canvas.wide_font:  # a full stop may hang an em past the end of its line
            style.wordWrap, style.rightIndent = "CJK", size
        self.entries = [Paragraph(_markup(canvas, entry), style) for entry in topic.entries]
        self.heights = [entry.wrap(_COLUMN, TALLEST)[1] for entry in self.entries]
        spacing = _BAND + _AFTER_BAND + _AFTER_ENTRY * len(self.entries) + _AFTER_TOPIC
        self.height = sum(self.heights) + spacing * size

    def draw(self, canvas: KitCanvas, x: float, y: float) -> None:
        size = self.size
        band = Box(x, y, _COLUMN, _BAND * size, tint(INK, 0.11), corner=1)
        title = Label(x + 2, y + band.height / 2, self.heading, 1.12 * size, INK, "start", True)
        draw(canvas, [band, shrunk_to(title, _COLUMN - 4)])
        y += (_BAND + _AFTER_BAND) * size
        for entry, height in zip(self.entries, self.heights, strict=True):
            with origin_at(canvas, x, y + height, y_up=True):
                entry.drawOn(canvas, 0, 0)
            y += height + _AFTER_ENTRY * size


def _markup(canvas: KitCanvas, entry: str) -> str:
    runs = canvas.font_runs(escape(entry), REGULAR)
    text = "".join(
        run if font == REGULAR else f'<font name="{font}">{run}</font>' for run, font in runs
    )
    strong = r"<u>\1</u>" if canvas.wide_font else r"<b>\1</b>"  # a wide font has no bold
    return re.sub(r"\*\*(.+?)\*\*", strong, text).replace(" mm", "&nbsp;mm")


def draw_reference(canvas: KitCanvas, topics: Sequence[Topic]) -> None:
    for index, column in enumerate(next(_layouts_that_fit(canvas, topics))):
        y = 0.0
        for topic in column:
            topic.draw(canvas, index * (_COLUMN + _GUTTER), y)
            y += topic.height


def _layouts_that_fit(
    canvas: KitCanvas, topics: Sequence[Topic]
) -> Iterator[Sequence[Sequence[_TypesetTopic]]]:
    for size in _SIZES:
        typeset = [_TypesetTopic(canvas, topic, size) for topic in topics]
        columns = min(
            ((typeset[:at], typeset[at:]) for at in range(len(typeset) + 1)), key=_tallest
        )
        if _tallest(columns) <= TALLEST:
            yield columns


def _tallest(columns: Sequence[Sequence[_TypesetTopic]]) -> float:
    return max(sum(topic.height for topic in column) for column in columns)
