"""Where games are kept, and how their files are read and written without loss."""

import os
import shutil
import sys
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from sagetable.cli.errors import BadInput, checking_input
from sagetable.records.decoding import LARGEST_RECORD
from sagetable.records.reading import read_record
from sagetable.records.record import Record
from sagetable.records.writing import write_record

STANDARD_INPUT = "-"


def data_folder() -> Path:
    return user_data_path("sagetable", appauthor=False)


def open_record(source: str) -> Record:
    enough = LARGEST_RECORD + 1  # to see that it is too large, without reading the rest
    if source == STANDARD_INPUT:
        with checking_input("Standard input"):
            return read_record(sys.stdin.buffer.read(enough))
    with checking_input(source), Path(source).open("rb") as file:
        return read_record(file.read(enough))


def save_record(record: Record, path: Path) -> None:
    """Replace the file in one move, so that a crash leaves the old game or the new one."""
    with checking_input(f"Cannot save to {path}"):
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(write_record(*record))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path | None:
    """Copy what is about to be replaced to a backup, and say where; `None` if there is nothing."""
    with checking_input(f"Cannot save to {path}"):
        if str(path) == STANDARD_INPUT or (path.exists() and not path.is_file()):
            raise BadInput(f"Cannot save to {path}: it is not a file.")
        if not path.exists() or path.stat().st_size == 0:
            return None
        backup = next(each for each in _numbered(path, path.name, ".bak") if not each.exists())
        shutil.copy2(path, backup)
        return backup


def new_save_path(game: str) -> Path:
    folder = data_folder() / "games"
    with checking_input(f"Cannot save to {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.txt"


def _numbered(beside: Path, stem: str, suffix: str) -> Iterator[Path]:
    yield beside.with_name(stem + suffix)
    for number in count(2):
        yield beside.with_name(f"{stem}.{number}{suffix}")
