"""The lines of a refused record that show where its fault is."""

from sagetable.core.errors import RecordError
from sagetable.records.decoding import read_lines

_EITHER_SIDE = 2  # lines
_LONGEST_LINE = 120  # characters


def lines_around(source: str | bytes, line: int | None) -> dict[int, str]:
    """By number, as the reader counts them. Nothing, if the file is not text.

    >>> lines_around("a\\rb\\rc\\rd", 1)
    {1: 'a', 2: 'b', 3: 'c'}
    """
    if line is None:
        return {}
    try:
        lines = read_lines(source)
    except RecordError:
        return {}
    first = max(1, line - _EITHER_SIDE)
    shown = lines[first - 1 : line + _EITHER_SIDE]
    return {number: text[:_LONGEST_LINE] for number, text in enumerate(shown, first)}
