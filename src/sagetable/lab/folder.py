"""A study's output folder. Its one source of truth is an SQLite file of the parts played so far.

Each part is one transaction, and a series' parts are stored in order. So whatever stops a study,
each series has a whole number of games from its start, and carries on after the last of them.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from zipfile import BadZipFile

from sagetable.lab.errors import Stopped
from sagetable.lab.match import fresh_seed
from sagetable.lab.parts import Part, unpacked
from sagetable.lab.study import Series, Study

FORMAT = 1
PROGRESS, REPORT, PARQUET, CSV = "progress.sqlite3", "report.html", "games.parquet", "games.csv"

_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS study (plan TEXT NOT NULL, seed TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS parts (start INTEGER PRIMARY KEY, stop INTEGER NOT NULL,"
    " editions TEXT NOT NULL, data BLOB NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)
_ELSEWHERE = "Give another folder with --out."


class Folder:
    def __init__(self, path: Path, database: sqlite3.Connection, study: Study) -> None:
        self.path = path
        self._database = database
        self.study = self._adopt(study)  # with its seed, if that was secret

    def unplayed(self, series: Series) -> range:
        query = "SELECT stop FROM parts WHERE start >= ? AND start < ? ORDER BY start DESC LIMIT 1"
        start, stop = series.indices.start, series.indices.stop
        last = self._database.execute(query, (start, stop)).fetchone()
        return range(last[0] if last else start, stop)

    def add(self, indices: range, editions: Mapping[str, str], data: bytes) -> None:
        row = (indices.start, indices.stop, json.dumps(editions), data)
        self._database.execute("INSERT INTO parts VALUES (?, ?, ?, ?)", row)

    def parts(self, indices: range) -> Iterator[tuple[int, Part]]:
        """Those that hold any of these games, in order, each with its first index."""
        query = "SELECT start, data FROM parts WHERE start < ? AND stop > ? ORDER BY start"
        for start, data in self._database.execute(query, (indices.stop, indices.start)):
            try:
                yield start, unpacked(data)
            except (BadZipFile, EOFError, ValueError, zlib.error) as error:
                raise sqlite3.DatabaseError(f"its games from {start} on are damaged") from error

    def editions(self) -> set[tuple[str, str]]:
        """Each bot that has played, with each edition of it that did."""
        rows = self._database.execute("SELECT DISTINCT editions FROM parts")
        return {pair for (editions,) in rows for pair in json.loads(editions).items()}

    def _adopt(self, study: Study) -> Study:
        run = self._database.execute
        run("PRAGMA locking_mode = EXCLUSIVE")  # until we close or die, so that no two runs meet
        run("BEGIN EXCLUSIVE")
        if (version := run("PRAGMA user_version").fetchone()[0]) > FORMAT:
            raise Stopped(f"{self.path} is of format {version}, which needs a newer Sagetable.")
        for statement in _SCHEMA if version == 0 else ():
            run(statement)
        if run("SELECT 1 FROM parts").fetchone():
            plan, text = run("SELECT plan, seed FROM study").fetchone()
            seed = int(text)
            if json.loads(plan) != _plan(study) or study.seed not in (None, seed):
                what = "seed differs" if json.loads(plan) == _plan(study) else "games differ"
                raise Stopped(f"{self.path} holds another study, whose {what}. {_ELSEWHERE}")
        else:
            _refuse_to_overwrite(self.path)
            seed = fresh_seed() if study.seed is None else study.seed
            run("DELETE FROM study")
            run("INSERT INTO study VALUES (?, ?)", (json.dumps(_plan(study)), str(seed)))
        run("COMMIT")
        return replace(study, seed=seed)


@contextmanager
def opened(path: Path, study: Study) -> Iterator[Folder]:
    """The folder, made if need be, for this study alone. Raises `Stopped` with the cause."""
    try:
        if not (path / PROGRESS).exists():
            _refuse_to_overwrite(path)
            path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Stopped(f"Cannot use {path} as a folder: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(path / PROGRESS, timeout=1, isolation_level=None)) as database:
            yield Folder(path, database, study)
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise Stopped(f"A study is running in {path} now.") from None
        raise Stopped(f"Cannot use {path / PROGRESS}: {error}.") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which then takes the file's place in one move."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        raise Stopped(f"Cannot write {path}: {error.strerror or error}.") from None
    finally:
        draft.unlink(missing_ok=True)


def _refuse_to_overwrite(path: Path) -> None:
    for name in (REPORT, PARQUET, CSV):
        if (path / name).exists():
            raise Stopped(f"{path} holds a {name} that is not of this study. {_ELSEWHERE}")


def _plan(study: Study) -> dict[str, object]:
    """All but the seed that decides the games. Usual options are left out, so more can be added."""
    series = [
        {
            "games": len(each.indices),
            "bots": list(each.bots),
            "options": {
                option.name: each.variant.options[option.name]
                for option in study.definition.options
                if each.variant.options[option.name] != option.default(each.variant.players)
            },
        }
        for each in study.series
    ]
    return {"game": study.definition.name, "series": series}
