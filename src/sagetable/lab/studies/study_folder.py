"""A study's output folder. Its SQLite file holds the games, and the other files derive from it.

Each chunk of games is stored in one transaction, and a series' chunks are stored in order. So
however a run ends, each series has an unbroken range of games from its start, and can resume.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import reduce
from pathlib import Path
from zipfile import BadZipFile

from sagetable.lab.errors import FolderInUse, RunStopped
from sagetable.lab.matches.match import fresh_seed
from sagetable.lab.studies.chunk_data import ChunkData, unpack_chunk
from sagetable.lab.studies.study import FollowUp, Series, Study

FORMAT = 1
PROGRESS, REPORT, PARQUET, CSV = "progress.sqlite3", "report.html", "games.parquet", "games.csv"

# In format 1, a row of `parts` is a chunk, and `editions` holds the versions of its bots.
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS study (plan TEXT NOT NULL, seed TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS parts (start INTEGER PRIMARY KEY, stop INTEGER NOT NULL,"
    " editions TEXT NOT NULL, data BLOB NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)
# Only a study that has follow-ups has this table. They are stored, and not worked out again, so
# that a later release which would choose others still knows what these games were.
_FOLLOW_UPS = (
    "CREATE TABLE IF NOT EXISTS follow_ups (series INTEGER NOT NULL, games INTEGER NOT NULL,"
    " bot TEXT)"
)
_USE_ANOTHER_FOLDER = "Give another folder with --out."


class StudyFolder:
    """An open, locked folder. Get one from `open_study_folder`."""

    def __init__(self, path: Path, database: sqlite3.Connection, study: Study) -> None:
        self.path = path
        self._database = database
        self.study = self._claim(study)  # always has a seed

    def unplayed(self, series: Series) -> range:
        """The indices of the games that this series still lacks."""
        query = "SELECT stop FROM parts WHERE start >= ? AND start < ? ORDER BY start DESC LIMIT 1"
        start, stop = series.indices.start, series.indices.stop
        last = self._database.execute(query, (start, stop)).fetchone()
        return range(last[0] if last else start, stop)

    def add(self, indices: range, bot_versions: Mapping[str, str], data: bytes) -> None:
        """Store a packed chunk, with the version of each bot that played it."""
        row = (indices.start, indices.stop, json.dumps(bot_versions), data)
        self._database.execute("INSERT INTO parts VALUES (?, ?, ?, ?)", row)

    def add_follow_ups(self, follow_ups: Sequence[FollowUp]) -> None:
        """Add series to the study, all or none."""
        with self._database:
            self._database.execute("BEGIN")
            self._database.execute(_FOLLOW_UPS)
            self._database.executemany("INSERT INTO follow_ups VALUES (?, ?, ?)", follow_ups)
        self.study = reduce(Study.followed_by, follow_ups, self.study)

    def chunks(self, indices: range) -> Iterator[tuple[int, ChunkData]]:
        """The chunks that hold any of these games, in order, each with its first index."""
        query = "SELECT start, data FROM parts WHERE start < ? AND stop > ? ORDER BY start"
        for start, data in self._database.execute(query, (indices.stop, indices.start)):
            try:
                yield start, unpack_chunk(data)
            except (BadZipFile, EOFError, ValueError, zlib.error) as error:
                raise sqlite3.DatabaseError(f"its games from {start} on are damaged") from error

    def bot_versions(self) -> set[tuple[str, str]]:
        """Every pair of bot and version that played a stored game."""
        rows = self._database.execute("SELECT DISTINCT editions FROM parts")
        return {pair for (bot_versions,) in rows for pair in json.loads(bot_versions).items()}

    def _claim(self, study: Study) -> Study:
        """Lock the database, check that any games in it are of this study, and settle the seed."""
        run = self._database.execute
        run("PRAGMA locking_mode = EXCLUSIVE")  # held until closing, to keep a second run out
        run("BEGIN EXCLUSIVE")
        if (version := run("PRAGMA user_version").fetchone()[0]) > FORMAT:
            raise RunStopped(f"{self.path} is of format {version}, which needs a newer Sagetable.")
        for statement in _SCHEMA if version == 0 else ():
            run(statement)
        if run("SELECT 1 FROM parts").fetchone():
            plan, text = run("SELECT plan, seed FROM study").fetchone()
            seed = int(text)
            if json.loads(plan) != _plan(study) or study.seed not in (None, seed):
                what = "seed differs" if json.loads(plan) == _plan(study) else "games differ"
                raise RunStopped(
                    f"{self.path} holds another study, whose {what}. {_USE_ANOTHER_FOLDER}"
                )
        else:
            _refuse_to_overwrite(self.path)
            seed = fresh_seed() if study.seed is None else study.seed
            run("DELETE FROM study")
            run("INSERT INTO study VALUES (?, ?)", (json.dumps(_plan(study)), str(seed)))
        if run("SELECT 1 FROM sqlite_master WHERE name = 'follow_ups'").fetchone():
            for row in run("SELECT series, games, bot FROM follow_ups ORDER BY rowid"):
                study = study.followed_by(FollowUp(*row))
        run("COMMIT")
        return replace(study, seed=seed)


@contextmanager
def open_study_folder(path: Path, study: Study) -> Iterator[StudyFolder]:
    """Open and lock the folder, creating it if needed. Raises `RunStopped` with the cause."""
    try:
        if not (path / PROGRESS).exists():
            _refuse_to_overwrite(path)
            path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RunStopped(f"Cannot use {path} as a folder: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(path / PROGRESS, timeout=1, isolation_level=None)) as database:
            yield StudyFolder(path, database, study)
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise FolderInUse(f"A study is running in {path} now.") from None
        raise RunStopped(f"Cannot use {path / PROGRESS}: {error}.") from None


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, and then rename it to `path`."""
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        yield temporary
        temporary.replace(path)
    except OSError as error:
        raise RunStopped(f"Cannot write {path}: {error.strerror or error}.") from None
    finally:
        temporary.unlink(missing_ok=True)


def _refuse_to_overwrite(path: Path) -> None:
    for name in (REPORT, PARQUET, CSV):
        if (path / name).exists():
            raise RunStopped(
                f"{path} holds a {name} that is not of this study. {_USE_ANOTHER_FOLDER}"
            )


def _plan(study: Study) -> dict[str, object]:
    """Everything that determines the games except the seed, to recognise the study on resuming.

    Options at their defaults are left out, so that a folder still opens after a game gains one.
    """
    series = [
        {
            "games": len(each.indices),
            "bots": list(each.bots),
            "options": {
                option.name: each.variant.options[option.name]
                for option in study.definition.options
                if each.variant.options[option.name] != option.default(each.variant.players)
            },
            **({"denied": each.denied.name} if each.denied else {}),
        }
        for each in study.planned
    ]
    goal = {"goal": list(study.goal)} if study.goal else {}  # it decides what is confirmed
    return {"game": study.definition.name, "series": series, **goal}
