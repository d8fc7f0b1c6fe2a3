"""Where the page's studies are kept: a folder each, which `sagetable study` can open too.

Beside the lab's own files, a folder has the study file, `about.json`, which only the server writes,
and `snapshot.json`, which the process that plays the games keeps up to date.
"""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypedDict

from sagetable.core.messages import msg
from sagetable.service import message_json
from sagetable.service.variants import Variant
from sagetable.tables.errors import NoSuchStudy, StorageError
from sagetable.workshop.contract import Question, Snapshot, State

FORMAT = 1
STUDY_FILE, _ABOUT, _SNAPSHOT = "study.toml", "about.json", "snapshot.json"
_ID = re.compile(r"[0-9a-f]{24}")


class About(TypedDict):
    format: int
    owner: str  # the hash of a browser's key
    guest: str | None  # the hash of an address, unless the host asked for it
    origin: str  # where the report's links lead
    created: float
    queued: float
    title: str
    question: Question
    variants: list[Variant]
    bot: str
    games: int
    state: State
    reason: str


class StudyFiles:
    """One study's folder."""

    def __init__(self, path: Path) -> None:
        self.path, self.id = path, path.name

    def about(self) -> About:
        """Raises `NoSuchStudy`."""
        about: About | None = self._read(_ABOUT)
        if about is None or about["format"] > FORMAT:
            raise NoSuchStudy
        return about

    def snapshot(self) -> Snapshot | None:
        snapshot: Snapshot | None = self._read(_SNAPSHOT)
        return snapshot

    def study_text(self) -> str:
        return (self.path / STUDY_FILE).read_text(encoding="utf-8")

    def set_about(self, about: About) -> None:
        self._write(_ABOUT, message_json.dumps(about))

    def set_snapshot(self, snapshot: Snapshot) -> None:
        self._write(_SNAPSHOT, message_json.dumps(snapshot))

    def set_study_text(self, text: str) -> None:
        self._write(STUDY_FILE, text)

    def create(self, about: About, text: str) -> None:
        with _explaining_failure():
            self.path.mkdir(parents=True, exist_ok=True)
        self.set_study_text(text)
        self.set_about(about)  # last, since this is what makes it a study

    def delete(self) -> None:
        with _explaining_failure():
            (self.path / _ABOUT).unlink(missing_ok=True)
        shutil.rmtree(self.path, ignore_errors=True)

    def _read(self, name: str) -> Any:
        with suppress(OSError, ValueError):
            return message_json.loads((self.path / name).read_text(encoding="utf-8"))
        return None

    def _write(self, name: str, text: str) -> None:
        """Whole or not at all, even after a power cut."""
        temporary = self.path / f".{name}.{secrets.token_hex(4)}.tmp"
        with _explaining_failure():
            try:
                with temporary.open("w", encoding="utf-8", newline="\n") as file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                temporary.replace(self.path / name)
            finally:
                temporary.unlink(missing_ok=True)


class StudyFolders:
    def __init__(self, root: Path) -> None:
        self._root = root

    def __getitem__(self, study_id: str) -> StudyFiles:
        if not _ID.fullmatch(study_id):
            raise NoSuchStudy
        return StudyFiles(self._root / study_id)

    def all(self) -> list[tuple[StudyFiles, About]]:
        found = []
        for path in self._root.glob(f"*/{_ABOUT}"):
            with suppress(NoSuchStudy):
                files = self[path.parent.name]
                found.append((files, files.about()))
        return found


@contextmanager
def _explaining_failure() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = msg("The server could not store the study: {cause}.", cause=error.strerror or "")
        raise StorageError(reason) from error
