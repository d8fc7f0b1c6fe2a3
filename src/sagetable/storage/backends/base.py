"""What a kind of database must supply."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import sqlalchemy as sa


class Backend(ABC):
    name: str  # for people, so with no password in it
    file: Path | None = None  # if the database is one
    engine: sa.Engine
    writers: int  # how many transactions can usefully write at once

    @abstractmethod
    def transaction(self, *, writing: bool) -> AbstractContextManager[sa.Connection]:
        """A reader sees one consistent state; a writer must lock the rows that it reads."""

    @abstractmethod
    def exclusively(self) -> AbstractContextManager[sa.Connection]:
        """A transaction for changing the schema, which one process has at a time."""

    @abstractmethod
    def notify(self, connection: sa.Connection, message: str) -> None:
        """Tell the other servers, if that can be done, once this transaction commits."""

    @abstractmethod
    def listen(self, heard: Callable[[str], None], stopping: threading.Event) -> None:
        """Pass on other servers' notifications until stopped. Polling finds any that it misses."""

    @abstractmethod
    def size(self, connection: sa.Connection) -> int:
        """The bytes that it takes on disk."""

    def exists(self) -> bool:
        """False only where opening it would create it."""
        return True

    def unwritable_files(self) -> list[str]:
        """The files or folders that it needs to write to, and has no permission to."""
        return []

    def is_gone(self) -> bool:
        """Whether it was deleted, moved or replaced while open."""
        return False

    def close(self) -> None:
        self.engine.dispose()
