"""Downloads: spreadsheets, and archives of records that are sent while they are being made."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from sagetable.club.players import Player
from sagetable.core.spreadsheets import as_text
from sagetable.service.club.profiles import Profiles
from sagetable.service.club.store import HistoryFilter
from sagetable.service.table_service import TableService
from sagetable.tables.errors import Conflict, NoSuchTable

_COLUMNS = ("began", "game", "players", "result", "rated", "rating", "rating_change", "file")
_PAGE = 200


def csv_text(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(columns)
    for row in rows:
        cells = (row[column] for column in columns)
        writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in cells])
    return text.getvalue().encode("utf-8-sig")


def records(tables: TableService, files: Iterable[tuple[str, str]]) -> Iterator[tuple[str, bytes]]:
    """For each file's name and table, its record, unless that would still show hidden cards."""
    for name, table_id in files:
        with suppress(Conflict, NoSuchTable):
            yield name, tables.record(table_id).encode()


def players_files(
    player: Player, profiles: Profiles, tables: TableService
) -> Iterator[tuple[str, bytes]]:
    """Each game's record, and then `games.csv`, which lists them all."""
    rows, after = [], None
    while True:
        games, after = profiles.games(player, True, HistoryFilter(), after, _PAGE)
        for game in games:
            name = f"{game['began'][:10]}-{game['game']}-{game['id']}.txt"
            yield from (made := list(records(tables, [(name, game["id"])])))
            players = ", ".join(seat["name"] for seat in game["seats"])
            rows.append({**game, "players": players, "file": name if made else None})
        if after is None:
            break
    yield "games.csv", csv_text(_COLUMNS, rows)


def zipped(files: Iterable[tuple[str, bytes]]) -> Iterator[bytes]:
    with zipfile.ZipFile(sink := _Sink(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
            yield sink.take()
    yield sink.take()


class _Sink(io.BytesIO):
    """It cannot seek, so `zipfile` never goes back to what has been sent."""

    def tell(self) -> int:
        raise OSError

    def take(self) -> bytes:
        written = self.getvalue()
        self.seek(0)
        self.truncate()
        return written
