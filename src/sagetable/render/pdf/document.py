"""Writes a kit's pages, each with a heading and a bar for checking the printer's scale."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from threading import Lock

from reportlab.lib.units import mm

from sagetable.core.graphics.kit import INK, SOFT_INK, TALLEST, WHITE, WIDEST, Kit, Part, Prose
from sagetable.core.graphics.line_breaks import wrapped
from sagetable.core.graphics.shapes import Box, Label, Shape
from sagetable.core.messages import joined, msg
from sagetable.locales.translator import Translator
from sagetable.render.label_fitting import shrunk_to, translated_picture
from sagetable.render.pdf.canvas import KitCanvas, draw, origin_at
from sagetable.render.pdf.fonts import REGULAR, WIDE_FONTS, register_typeface
from sagetable.render.pdf.name_plates import best_typesetter, draw_name, name_warnings
from sagetable.render.pdf.pagination import KitPage, deck_pages, sheet_pages
from sagetable.render.pdf.reference_page import draw_reference
from sagetable.render.pdf.typesetter import Unprintable

_ONE_AT_A_TIME = Lock()  # ReportLab's fonts are shared, and hold state while a document is written
_SCALE_BAR = 50  # millimetres
_LEADING = 1.28  # the distance between lines, in ems
_WARNING_INK = "#a3261b"


def write_kit(
    title: str, kit: Kit, paper: tuple[float, float], translator: Translator
) -> tuple[bytes, int, list[str]]:
    """The PDF, how many pages it has, and any warnings."""
    # Cards come first, so that each front is an odd page.
    pages = list(deck_pages(kit.deck)) if kit.deck else []
    for sheet in kit.sheets:
        advice = joined([msg("Print on one side."), sheet.advice])
        pages += sheet_pages(sheet._replace(advice=advice))
    # Translators: the title of the kit's one-page summary of the rules.
    pages.append(KitPage(msg("Reference"), msg("Keep this page beside the table."), []))
    with _ONE_AT_A_TIME:
        register_typeface()
        document = _Document(title, paper, pages, translator)
        for number, page in enumerate(pages, 1):
            with document.new_page(page, number):
                if number == len(pages):
                    draw_reference(document.canvas, translator.data(kit.reference))
                else:
                    document.draw_parts(page)
        document.canvas.save()
    warnings = [translator.text(warning) for warning in name_warnings(document.problems)]
    return document.file.getvalue(), len(pages), warnings


class _Document:
    """A PDF being written."""

    def __init__(
        self,
        title: str,
        paper: tuple[float, float],
        pages: Sequence[KitPage],
        translator: Translator,
    ) -> None:
        self.title, self.paper, self.pages, self.translator = title, paper, pages, translator
        self.typesetter = best_typesetter()
        self.problems: list[Unprintable] = []  # of the names that are left to write in
        self.uses = Counter(id(each.part) for page in pages for each in page.placed)
        self.forms: dict[int, str] = {}
        self.file = BytesIO()
        self.canvas = KitCanvas(
            self.file,
            pagesize=(paper[0] * mm, paper[1] * mm),
            invariant=True,
            initialFontName=REGULAR,  # type: ignore[arg-type]  # the stubs have it as a number
            lang=translator.language,
        )
        self.canvas.wide_font = WIDE_FONTS.get(translator.language.partition("-")[0])
        self.canvas.setTitle(translator.text(msg("{game}: print-and-play kit", game=title)))
        self.canvas.setAuthor("Sagetable")
        self.canvas.setSubject(translator.text(msg("Print at 100%")))
        self.canvas.setViewerPreference("PrintScaling", "None")

    @contextmanager
    def new_page(self, page: KitPage, number: int) -> Iterator[None]:
        """Within it, lengths are millimetres from the top left of the printable area."""
        width, height = self.paper
        left, top = (width - WIDEST) / 2, (height + TALLEST) / 2
        self.canvas.bookmarkPage(f"page{number}")
        self.canvas.addOutlineEntry(self.translator.text(page.title), f"page{number}")
        with origin_at(self.canvas, left * mm, top * mm, mm, y_up=True):
            draw(self.canvas, self._margins(page, number))
            yield
        self.canvas.showPage()

    def draw_parts(self, page: KitPage) -> None:
        known = len(self.problems)
        draw(self.canvas, page.background)
        for x, y, part in page.placed:
            with origin_at(self.canvas, x, y):
                if self.uses[id(part)] > 1:
                    self.canvas.doForm(self._form(part))
                else:
                    self._draw_part(part)
        if warnings := name_warnings(self.problems[known:]):
            warning = Prose(WIDEST / 2, TALLEST, WIDEST, joined(warnings), 2.6)
            self._draw_prose(warning, _WARNING_INK)

    def _form(self, part: Part) -> str:
        """The name of a form XObject, which lets the PDF store a repeated part only once."""
        if id(part) not in self.forms:
            name = self.forms[id(part)] = f"part{len(self.forms)}"
            self.canvas.beginForm(name, -1, -1, part.picture.width + 1, part.picture.height + 1)
            self._draw_part(part)
            self.canvas.endForm()
        return self.forms[id(part)]

    def _draw_part(self, part: Part) -> None:
        draw(self.canvas, translated_picture(part.picture, self.translator).shapes)
        for lettering in part.lettering:
            if isinstance(lettering, Prose):
                self._draw_prose(lettering, INK)
            elif problem := draw_name(self.canvas, lettering, self.typesetter):
                self.problems.append(problem)

    def _draw_prose(self, prose: Prose, ink: str) -> None:
        """A translation is shrunk until it is no taller than the English."""
        height = len(self._wrapped(prose)) * prose.size
        prose = prose._replace(text=self.translator.text(prose.text))
        while len(lines := self._wrapped(prose)) * prose.size > height:
            prose = prose._replace(size=0.97 * prose.size)
        for index, line in enumerate(lines):
            y = prose.y + (index - (len(lines) - 1) / 2) * _LEADING * prose.size
            draw(self.canvas, [shrunk_to(Label(prose.x, y, line, prose.size, ink), prose.width)])

    def _margins(self, page: KitPage, number: int) -> Iterator[Shape]:
        """The header, and the footer with its scale bar."""
        text = self.translator.text
        yield shrunk_to(Label(0, -11.4, text(page.title), 4, INK, "start", True), 0.6 * WIDEST)
        yield shrunk_to(Label(WIDEST, -11.4, text(self.title), 3.2, INK, "end", True), WIDEST / 3)
        yield shrunk_to(Label(0, -6.8, text(page.advice), 2.7, SOFT_INK, "start"), WIDEST)
        y = TALLEST + 9
        yield Box(0, y - 1, _SCALE_BAR, 2, WHITE, outline=INK, line=0.15)
        for x in range(0, _SCALE_BAR, 20):
            yield Box(x, y - 1, 10, 2, INK)
        check = msg(
            "Print at 100% (actual size), not “fit to page”. This bar must be {length} mm.",
            length=_SCALE_BAR,
        )
        yield shrunk_to(Label(_SCALE_BAR + 3, y, text(check), 2.7, INK, "start"), 108)
        place = msg("Page {number} of {total}", number=number, total=len(self.pages))
        yield shrunk_to(Label(WIDEST, y, text(place), 2.7, SOFT_INK, "end"), 22)

    def _wrapped(self, prose: Prose) -> list[str]:
        width_of = self.canvas.text_width
        return wrapped(prose.text, lambda line: width_of(line, REGULAR, prose.size) <= prose.width)
