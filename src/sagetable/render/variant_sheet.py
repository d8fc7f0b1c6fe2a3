"""The page of a kit that names its variant, with the designer's note and the rules it changes."""

import textwrap
from collections.abc import Sequence
from math import ceil

from sagetable.core.graphics.kit import WIDEST, NamePlate, Part, Prose, Sheet
from sagetable.core.graphics.shapes import Picture
from sagetable.core.messages import msg

_NOTE_CHARACTERS, _RULE_CHARACTERS = 70, 90  # in a line
_MOST_LINES = 30  # a note with more loses its line breaks, to fit the page
_HEADING, _LINE = 20, 5.5  # millimetres


def variant_sheet(name: str, note: str, rules: Sequence[str]) -> Sheet:
    """The name and the note are set as players' names are, since they may be in any script."""
    lines = [each for line in note.splitlines() for each in textwrap.wrap(line, _NOTE_CHARACTERS)]
    if len(lines) > _MOST_LINES:
        lines = textwrap.wrap(note, _NOTE_CHARACTERS)
    plates = [
        NamePlate(WIDEST / 2, _HEADING + (n + 0.5) * _LINE, WIDEST, _LINE, line)
        for n, line in enumerate(lines)
    ]
    title = NamePlate(WIDEST / 2, _HEADING / 2, WIDEST, 14, name)
    parts = [_strip(_HEADING + len(lines) * _LINE, title, *plates)]
    for rule in rules or [msg("It changes none of the usual rules.")]:
        height = _LINE * ceil(len(rule) / _RULE_CHARACTERS)
        parts.append(_strip(height, Prose(WIDEST / 2, height / 2, WIDEST, rule, 3.6)))
    return Sheet(msg("This variant"), msg("The rest of the kit follows these house rules."), parts)


def _strip(height: float, *lettering: Prose | NamePlate) -> Part:
    return Part(Picture(WIDEST, height, "", []), lettering)
