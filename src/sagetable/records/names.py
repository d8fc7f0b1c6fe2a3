"""The `Players` header: names between commas, quoted where they need it."""

import re
from collections.abc import Sequence

from sagetable.core.errors import quoted

_NAME = re.compile(
    r"""\s*+(?:
        "(?P<straight>(?:[^"]|"")*+)"
        # As word processors retype them. Stopping at the next opening quote keeps this linear.
        | [\u201c\u201e](?P<curly>[^\u201c\u201d\u201e]*+)[\u201c\u201d]
        | (?P<bare>(?!")(?:(?!\#(?:\s|$))[^,\s]++\s*+)*+)  # up to a lone #, so "Bo #2" is a name
    )\s*+(?:(?P<comma>,)|\#(?P<comment>.*+)|$)""",
    re.VERBOSE,
)
_PLAIN = re.compile(r'[^,"#\u201c\u201d\u201e]+')


def write_names(names: Sequence[str]) -> str:
    """
    >>> write_names(["Ann", "Bo, Jr."])
    'Ann, "Bo, Jr."'
    """
    return ", ".join(
        name if _PLAIN.fullmatch(name) else '"' + name.replace('"', '""') + '"' for name in names
    )


def read_names(text: str) -> tuple[list[str], str | None]:
    """The names, and any comment after them. Raises `ValueError`."""
    names, position = [], 0
    while match := _NAME.match(text, position):
        straight = match["straight"]
        name = match["curly"] or match["bare"] if straight is None else straight.replace('""', '"')
        if name or match["comma"]:  # a comma after the last name adds nobody
            names.append(name or "")
        if not match["comma"]:
            return names, match["comment"]
        position = match.end()
    raise ValueError(
        f"Cannot read the name {quoted(text[position:].strip())}. "
        'Put quotes round the whole name, and write a quote inside it as "".'
    )
