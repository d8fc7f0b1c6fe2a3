"""Where text may break across lines, in scripts with spaces and in Japanese and Chinese."""

import re
import unicodedata
from collections.abc import Callable

_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_OPENING = "「『（“‘《"  # noqa: RUF001  # no line ends with these
_CLOSING = "、。，．・：；！？」』）”’》ー…ァィゥェォャュョッっゃゅょ"  # noqa: RUF001  # nor starts with these
_BREAK = re.compile(
    r"(?<= )(?!mm\b)"  # a length stays with its unit
    rf"|(?<![{_OPENING} ])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?![{_CLOSING} ])",
    re.ASCII,
)


def is_wide(character: str) -> bool:
    """Whether it is set a full em wide, as Japanese and Chinese are."""
    return unicodedata.east_asian_width(character) in "WF"


def wrapped(text: str, fits: Callable[[str], bool]) -> list[str]:
    """The longest lines that fit. A word that is too long has a line to itself.

    >>> wrapped("Move up to 100 mm.", lambda line: len(line) <= 14)
    ['Move up to', '100 mm.']
    >>> wrapped("駒を動かす。次へ", lambda line: len(line) <= 5)
    ['駒を動か', 'す。次へ']
    """
    lines: list[str] = []
    for word in filter(None, _BREAK.split(text)):
        if lines and fits((lines[-1] + word).rstrip(" ")):
            lines[-1] += word
        else:
            lines.append(word)
    return [line.rstrip(" ") for line in lines]
