"""A record's `Key: value` lines, and the game, players and options that they describe."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from sagetable.core.errors import RecordError, quoted
from sagetable.core.messages import msg, reason_of
from sagetable.core.options import read_assignments, whole_number
from sagetable.core.setup import Setup, checked_setup
from sagetable.games.registry import find_game
from sagetable.records.player_list import ends_with_and, read_names
from sagetable.records.record import FORMAT

KNOWN_KEYS = ("format", "game", "rules", "players", "options", "resigned")
_HEADER = re.compile(r"([^\W\d_][\w\s-]{0,60}):(.*)")


class Header(NamedTuple):
    line: int
    key: str
    value: str
    comment: str | None = None

    @property
    def is_known(self) -> bool:
        return self.key.lower() in KNOWN_KEYS


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Reports a `ValueError` from the block as a fault on this line of the record."""
    try:
        yield
    except ValueError as error:
        raise RecordError(line, reason_of(error)) from None


def split_comment(text: str) -> tuple[str, str | None]:
    content, mark, comment = text.partition("#")
    return content.strip(), comment if mark else None


def read_header(number: int, line: str) -> Header | None:
    match = _HEADER.fullmatch(line)
    if match is None:
        return None
    header = Header(number, match[1].strip(), match[2].strip())
    if header.key.lower() in ("players", "resigned"):
        with blaming(number):
            return header._replace(comment=read_names(header.value, ends_with_and(header.value))[1])
    if header.is_known:
        return Header(number, header.key, *split_comment(header.value))
    return header  # free text, in which # is no comment


def read_setup(known: Mapping[str, Header], first_move: int, split_at_and: bool = False) -> Setup:
    """The set-up that the known headers, by lower-case key, describe."""
    _check_version(known.get("format"), FORMAT, msg("record format"))
    for key, example in (("game", "Game: stones"), ("players", "Players: Ann, Bo")):
        if key not in known:
            raise RecordError(
                first_move,
                msg(
                    "The {header} header is missing. Put '{example}' above the moves.",
                    header=key.title(),
                    example=example,
                ),
            )
    with blaming(known["game"].line):
        definition = find_game(known["game"].value)
    _check_version(
        known.get("rules"), definition.version, msg("{game} rules", game=definition.title)
    )
    with blaming(known["players"].line):
        names, _ = read_names(known["players"].value, split_at_and)
        if len(names) == 1:
            raise ValueError(msg("There is only one name. List every player, with commas between."))
        setup = checked_setup(definition, names, {})
    if "options" not in known:
        return setup
    with blaming(known["options"].line):
        tight = known["options"].value
        for sign in "=+":  # a space round either of these does not start another option
            tight = sign.join(part.strip() for part in tight.split(sign))
        return checked_setup(definition, names, read_assignments(re.findall(r"[^\s,;]+", tight)))


def _check_version(header: Header | None, newest: int, subject: str) -> None:
    if header is None:
        return
    version = whole_number(header.value)
    if not version:
        raise RecordError(
            header.line,
            msg(
                "{header} must be a version such as 1, not {given}.",
                header=header.key,
                given=quoted(header.value),
            ),
        )
    if version > newest:
        raise RecordError(
            header.line,
            msg(
                "This record uses version {version} of the {subject}, which is newer than this "
                "Sagetable knows ({newest}). Upgrade Sagetable to open it.",
                version=version,
                subject=subject,
                newest=newest,
            ),
        )
