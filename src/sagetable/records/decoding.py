"""From a file's bytes to its lines, whichever editor saved it."""

import re
from typing import NamedTuple

from sagetable.core.errors import RecordError
from sagetable.core.messages import msg

LARGEST_RECORD = 2_000_000  # bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# "\r\r\n" is what Windows makes of "\r\n" written in text mode.
_LINE_END = re.compile(r"\r\r\n|\r\n|[\n\r\v\f\x85\u2028\u2029]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))  # a BOM, a zero-width space, Ctrl-Z
_LEADING_DIRECTION_MARKS = "\u200e\u200f"  # chat apps put one in front of some lines
_MISREAD_BOM = "\xef\xbb\xbf"  # UTF-8's, in a file that is not valid UTF-8
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class SourceLine(NamedTuple):
    number: int  # in its file, from 1
    text: str


def read_lines(source: str | bytes) -> list[str]:
    if not isinstance(source, str | bytes | bytearray):
        raise TypeError(f"A record is text or bytes, not {type(source).__name__}.")
    if len(source) > LARGEST_RECORD or (
        isinstance(source, str) and len(source.encode(errors="replace")) > LARGEST_RECORD
    ):
        raise RecordError(None, msg("The record is over 2 MB, far more than any game needs."))
    text = source if isinstance(source, str) else _decode(source)
    if text.startswith(_MISREAD_BOM):
        raise RecordError(1, msg("The file is damaged: it is marked as UTF-8, but is not."))
    lines = _LINE_END.split(text.translate(_INVISIBLE))
    for number, line in enumerate(lines, 1):
        if control := _CONTROL.search(line):
            reason = msg("This is not plain text: it holds the control character {character}.")
            raise RecordError(number, reason.fill(character=repr(control[0])))
    return [line.lstrip(_LEADING_DIRECTION_MARKS).strip() for line in lines]


def _decode(data: bytes) -> str:
    import charset_normalizer  # here, so that a table never waits for it

    # Moves and names look like noise to the library, so it is lenient and judges by the top lines.
    matches = charset_normalizer.from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=128,
        threshold=10,
        preemptive_behaviour=False,
    )
    if not matches:
        raise RecordError(1, msg("This is not plain text in UTF-8, UTF-16 or Windows-1252."))
    # Other encodings can rank above valid UTF-8 that has symbols or many accents. Only UTF-16
    # with no BOM is mistaken for it, and that has zero bytes.
    return str(min(matches, key=lambda m: m.encoding != "utf_8" or (m.chaos >= 1 and 0 in data)))
