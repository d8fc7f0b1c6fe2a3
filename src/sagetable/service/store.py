"""What the service needs of storage. `sagetable.storage` has an SQL and an in-memory store.

Any method may raise `StorageError`.
"""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from sagetable.core.options import Options
from sagetable.core.setup import Setup
from sagetable.core.steps import Seat
from sagetable.tables.change import Change
from sagetable.tables.jobs import Job
from sagetable.tables.table import Listing, Prompt, Table
from sagetable.tables.tokens import PlayerKey

FINISHED_GAMES_LISTED = 10
# A dead server's job waits this long. One that outlives its lease is done twice, and applied once.
LEASE_SECONDS = 4
RETRY_SECONDS = 15  # for a job that has failed more than once
HEARTBEAT_SECONDS = 1
OUTAGE_SECONDS = 3  # with no heartbeat for this long, the service counts as having been down


class PlayedGame(NamedTuple):
    """A finished table's options and log, with nothing about who played."""

    options: Options
    steps: Sequence[tuple[Seat | None, str]]


class PlayedGames(Protocol):
    """The finished games that people played. Only a server has them."""

    def ids_under(self, setup: Setup) -> list[str]:
        """The latest tables with these rules and this number of players."""

    def read(self, table_id: str) -> PlayedGame: ...


class Transaction(Protocol):
    """All of its changes are stored together when its block ends, or none if the block raises."""

    def lock_series(self, table_id: str) -> None:
        """Call this first, if the change reaches the other tables of this one's series."""

    def lock_table(self, table_id: str) -> Table:
        """The table, which nobody else can change until the end. Call it before any `save`."""

    def save(self, change: Change) -> None: ...

    def identify(self, device_token: str) -> PlayerKey:
        """Raises `SignedOut` or `Barred`."""

    def answer_to(self, table_id: str, prompt: Prompt) -> str | None:
        """The logged action that answered a prompt."""

    def connected_holders(self, table_id: str, now: float) -> Collection[str]: ...

    def unfinished_in_series(self, table: Table) -> list[str]:
        """The ids of the series' other tables whose games are not over."""


class TableStore(Protocol):
    def transaction(self) -> AbstractContextManager[Transaction]: ...

    def read(self, table_id: str) -> Table:
        """Raises `NoSuchTable`."""

    def cached(self, table_id: str) -> Table | None:
        """The latest version that this process has in memory. It never waits."""

    def listings(self, browser_hash: str) -> list[Listing]:
        """A browser's unfinished games and its last few finished ones, newest first."""

    def unlist(self, table_id: str, browser_hash: str) -> None:
        """Drop a table from a browser's list. Its token goes on working."""


class JobStore(Protocol):
    """The queue of jobs. Saving a `Change` adds and removes them."""

    def heartbeat(self, now: float) -> None:
        """Note that the service is up, and give each clock back any time for which it was down."""

    def lease(self, now: float, most: int, most_unattended: int) -> list[Job]:
        """Reserve the jobs that are longest due, taking first those that people wait for."""

    def note_failure(self, job: Job, now: float) -> bool:
        """Show at its table that a job failed. Returns whether this is its first failure."""

    def stop_clock(self, job: Job) -> None:
        """Leave a clock at zero and its prompt open, and never lease its job again."""


class RecordStore(Protocol):
    """Game records that were uploaded or shared, and their reviews."""

    def add(self, record_id: str, text: str) -> None:
        """Does nothing if the id is already there."""

    def text(self, record_id: str) -> str:
        """Raises `NoSuchRecord`."""

    def review(self, record_id: str, reviewer: str) -> str | None:
        """The stored review, if this version of Sagetable wrote it."""

    def set_review(self, record_id: str, reviewer: str, review: str) -> None: ...


class Store(Protocol):
    @property
    def tables(self) -> TableStore: ...

    @property
    def jobs(self) -> JobStore: ...

    @property
    def records(self) -> RecordStore: ...

    def check(self) -> None:
        """Raises `StorageError` unless a move could be stored."""
