"""What upkeep needs of storage. Any method may raise `StorageError`."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple, Protocol

RemovalCause = Literal["abandoned", "sharer", "operator"]


class Usage(NamedTuple):
    """Bytes that count towards the storage limit."""

    total: int
    by_client: int


class Census(NamedTuple):
    """The whole database in numbers, for the metrics."""

    unfinished_tables: int
    finished_tables: int
    records: int
    due_jobs: int
    longest_job_wait: float  # seconds
    failing_jobs: int
    charged_bytes: int
    database_bytes: int


class ChargeStore(Protocol):
    """The size of each table and record that a stranger made. A client is a hashed address.

    The empty client stands for all those whose address is unknown, and has no usage of its own.
    """

    def usage(self, client: str, since: float) -> Usage:
        """All clients' bytes, and this one's in what was made or has grown since a time."""

    def add_tables(self, ids: Collection[str], client: str, now: float) -> None: ...

    def add_other(self, its_id: str, size: int, client: str, now: float) -> None:
        """A player, a tournament or one of its rounds, whose size is never measured again."""

    def measure_changed_tables(self, now: float) -> Iterator[None]:
        """Each step of the iterator is one short transaction."""

    def grown_tables(self, since: float, client_over: int) -> dict[str, str]:
        """Each table that has grown since a time, with its client, if they have over some bytes."""

    def forget_clients(self, before: float) -> Iterator[None]:
        """Drop the clients of old records and finished tables. Their bytes still count."""


class ShareStore(Protocol):
    """Kept records, by who shared them. A sharer is a hash of a secret."""

    def is_kept(self, content_id: str) -> bool: ...

    def add(self, content_id: str, text: str, sharer: str, client: str | None, now: float) -> str:
        """Keep a record if it is new, at the client's charge, and note its sharer.

        Returns its id, which is `content_id` unless that was ever withdrawn.
        """

    def has_share(self, record_id: str, sharer: str) -> bool: ...

    def withdraw(self, record_id: str, sharer: str, now: float) -> bool:
        """Drop one share. Returns whether it was the last, in which case the record is deleted."""

    def delete(self, record_id: str, now: float) -> None:
        """For the operator: delete a record, whoever shared it. Raises `NoSuchRecord`."""

    def withdrawn_since(self, since: float) -> list[str]: ...


class UpkeepStore(Protocol):
    @property
    def charges(self) -> ChargeStore: ...

    @property
    def shares(self) -> ShareStore: ...

    def delete_abandoned(self, idle_since: float, now: float) -> Iterator[bool]:
        """Each step is one short transaction, and says whether it deleted a table."""

    def prune_removals(self) -> Iterator[None]:
        """Forget the oldest deletions, if there are very many."""

    def census(self, now: float) -> Census: ...
