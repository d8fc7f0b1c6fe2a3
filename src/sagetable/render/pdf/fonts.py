"""The kit's own typeface, and the machine's fonts for the characters that it lacks."""

import os
from collections.abc import Callable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Generic, TypeVar

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

_Font = TypeVar("_Font")

REGULAR, BOLD = "FiraGO", "FiraGO-Bold"
FOLDERS_VARIABLE = "SAGETABLE_FONTS"
_PACKAGED = {REGULAR: "figo", BOLD: "figbo"}
# By language. These are standard PDF fonts, which the viewer supplies, and they have no bold.
WIDE_FONTS = {"ja": "HeiseiKakuGo-W5", "zh": "STSong-Light"}
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_USUAL_FOLDERS = (
    "~/.local/share/fonts",
    "~/.fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
)
_WINDOWS_FOLDERS = {"WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}


@cache
def register_typeface() -> None:
    """Make `REGULAR`, `BOLD` and the `WIDE_FONTS` known to ReportLab."""
    for name, key in _PACKAGED.items():
        pdfmetrics.registerFont(TTFont(name, BytesIO(pymupdf_fonts.myfont(key))))
    pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)
    for name in WIDE_FONTS.values():
        pdfmetrics.registerFont(UnicodeCIDFont(name))
        pdfmetrics.registerFontFamily(name)


class FallbackFonts(Generic[_Font]):
    """The kit's typeface, then the machine's fonts, each opened only when iteration reaches it.

    `open_font` takes a font's contents or its path, and gives `None` for one that is of no use.
    """

    def __init__(self, open_font: Callable[[bytes | Path], _Font | None]) -> None:
        self._fonts: list[_Font] = []
        self._unopened = map(open_font, _sources())

    def __iter__(self) -> Iterator[_Font]:
        yield from self._fonts
        for font in self._unopened:
            if font is not None:
                self._fonts.append(font)
                yield font


def _sources() -> Iterator[bytes | Path]:
    yield pymupdf_fonts.myfont(_PACKAGED[BOLD])
    files = {path for folder in _folders() for path in _font_files(folder)}
    yield from sorted(files, key=_preference)


def _folders() -> list[str]:
    if (chosen := os.environ.get(FOLDERS_VARIABLE)) is not None:
        return [folder for folder in chosen.split(os.pathsep) if folder]
    windows = (
        f"{os.environ[root]}/{rest}"
        for root, rest in _WINDOWS_FOLDERS.items()
        if root in os.environ
    )
    return [*_USUAL_FOLDERS, *windows]


def _font_files(folder: str) -> Iterator[Path]:
    # Unlike Path.expanduser, this does not raise for a user with no home.
    for parent, _, names in os.walk(os.path.expanduser(folder)):  # noqa: PTH111
        for name in names:
            # The Last Resort font claims every character, and draws each as a box.
            if name.lower().endswith(_SUFFIXES) and "lastresort" not in name.lower():
                yield Path(parent, name)


def _preference(path: Path) -> tuple[bool, bool, bool, bool, Path]:
    """A sort key: upright, bold and sans, to match the kit; and Noto, which shapes scripts well."""
    name = path.name.lower()
    slanted = "italic" in name or "oblique" in name
    return slanted, not name.startswith("notosans"), "sans" not in name, "bold" not in name, path
