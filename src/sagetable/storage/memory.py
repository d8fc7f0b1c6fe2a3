"""A store in memory, for a host with one thread and no database. Nothing outlives the process."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from sagetable.service import store
from sagetable.tables import writes
from sagetable.tables.change import Change
from sagetable.tables.errors import NoSuchRecord, NoSuchTable, SignedOut
from sagetable.tables.jobs import Job
from sagetable.tables.table import Listing, Prompt, Table
from sagetable.tables.tokens import PlayerKey

_NEVER = float("inf")


class MemoryStore(store.Store):
    """Not thread-safe."""

    def __init__(self) -> None:
        self._tables = MemoryTables()
        self._jobs = MemoryJobs(self._tables)
        self._records = _Records()

    @property
    def tables(self) -> store.TableStore:
        return self._tables

    @property
    def jobs(self) -> store.JobStore:
        return self._jobs

    @property
    def records(self) -> store.RecordStore:
        return self._records

    def check(self) -> None:
        """Memory can always be written."""


@dataclass
class QueuedJob:
    due: float
    added_at: float
    leased_until: float = 0


@dataclass
class Entry:
    """A table, and the few stored facts that its snapshot lacks."""

    table: Table
    updated: float
    answers: dict[Prompt, writes.LoggedStep] = field(default_factory=dict)
    browsers: dict[str, str | None] = field(default_factory=dict)  # hashes, by token hash

    def edit(self, table: Table) -> None:
        """For a change that no command made."""
        self.table = replace(table, seq=self.table.seq + 1)


class MemoryTables(store.TableStore):
    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self.queue: dict[Job, QueuedJob] = {}

    @contextmanager
    def transaction(self) -> Iterator[store.Transaction]:
        yield (transaction := _Transaction(self))
        for table, its_writes in transaction.changes:
            for write in its_writes:
                self._write(table, write)

    def read(self, table_id: str) -> Table:
        if table_id not in self.entries:
            raise NoSuchTable
        return self.entries[table_id].table

    def cached(self, table_id: str) -> Table | None:
        return self.read(table_id) if table_id in self.entries else None

    def listings(self, browser_hash: str) -> list[Listing]:
        theirs = [
            listing_of(entry, holder)
            for entry in sorted(self.entries.values(), key=lambda entry: -entry.updated)
            for token_hash, browser in entry.browsers.items()
            if browser == browser_hash and (holder := entry.table.holders[token_hash])
        ]
        finished = [each.id for each in theirs if each.winner is not None]
        return [each for each in theirs if each.id not in finished[store.FINISHED_GAMES_LISTED :]]

    def unlist(self, table_id: str, browser_hash: str) -> None:
        if entry := self.entries.get(table_id):
            entry.browsers = {k: v for k, v in entry.browsers.items() if v != browser_hash}

    def others_in_series(self, table: Table) -> list[Entry]:
        entries = self.entries.values()
        return [e for e in entries if e.table.series == table.series and e.table.id != table.id]

    def _write(self, table: Table, write: writes.Write) -> None:
        """Most writes need nothing here, because `SetProgress` stores the whole snapshot."""
        if isinstance(write, writes.InsertTable):
            self.entries[table.id] = Entry(table, write.at)
        entry = self.entries[table.id]
        match write:
            case writes.SetProgress(_, at):
                entry.table, entry.updated = table, at
            case writes.AppendSteps(steps):
                for each in steps:
                    if each.step.seat is not None and each.decision is not None:
                        entry.answers[Prompt(each.step.seat, each.decision)] = each
            case writes.TruncateSteps(kept):
                entry.answers = {k: v for k, v in entry.answers.items() if v.number <= kept}
            case writes.AddJob(job, due, at):
                self.queue[job] = QueuedJob(due, at)
            case writes.RemoveJob(job):
                del self.queue[job]
            case writes.GrantToken(credential, _):
                entry.browsers[credential.hash] = credential.browser_hash
            case writes.CopyTokens(source_id):
                entry.browsers = dict(self.entries[source_id].browsers)
            case writes.GrantTokenInSeries(credential, holder):
                for other in self.others_in_series(table):
                    if holder in other.table.holders.values():
                        holders = {**other.table.holders, credential.hash: holder}
                        other.edit(replace(other.table, holders=holders))
                        other.browsers[credential.hash] = credential.browser_hash
            case writes.RevokeTokensInSeries(holder):
                for other in self.others_in_series(table):
                    other.edit(other.table.without_tokens_of(holder))


class _Transaction(store.Transaction):
    """With one thread there is nothing to lock. Changes wait here until the commit."""

    def __init__(self, tables: MemoryTables) -> None:
        self.changes: list[Change] = []
        self._tables = tables

    def lock_series(self, table_id: str) -> None:
        pass

    def lock_table(self, table_id: str) -> Table:
        return self._tables.read(table_id)

    def save(self, change: Change) -> None:
        self.changes.append(change)

    def identify(self, device_token: str) -> PlayerKey:
        raise SignedOut  # such a host has no players

    def answer_to(self, table_id: str, prompt: Prompt) -> str | None:
        answer = self._tables.entries[table_id].answers.get(prompt)
        return None if answer is None else str(answer.step.action)

    def connected_holders(self, table_id: str, now: float) -> Collection[str]:
        return ()  # such a host has no sockets

    def unfinished_in_series(self, table: Table) -> list[str]:
        others = self._tables.others_in_series(table)
        return [entry.table.id for entry in others if not entry.table.is_over]


class MemoryJobs(store.JobStore):
    def __init__(self, tables: MemoryTables) -> None:
        self._entries, self._queue = tables.entries, tables.queue
        self._last_heartbeat = 0.0

    def heartbeat(self, now: float) -> None:
        last, self._last_heartbeat = self._last_heartbeat, now
        if now - last < store.OUTAGE_SECONDS:
            return
        for job, queued in self._queue.items():
            was_running = queued.added_at < now - store.HEARTBEAT_SECONDS
            if job.is_clock and was_running and queued.leased_until != _NEVER:
                queued.due += now - max(last, queued.added_at)
                entry = self._entries[job.table_id]
                deadlines = {**entry.table.deadlines, job.prompt: queued.due}
                entry.edit(replace(entry.table, deadlines=deadlines))

    def lease(self, now: float, most: int, most_unattended: int) -> list[Job]:
        due = [job for job, each in self._queue.items() if max(each.due, each.leased_until) <= now]
        due.sort(key=lambda job: self._queue[job].due)
        leased = [job for job in due if not job.unattended][:most]
        leased += [job for job in due if job.unattended][: min(most - len(leased), most_unattended)]
        for job in leased:
            self._queue[job].leased_until = now + store.LEASE_SECONDS
        return leased

    def note_failure(self, job: Job, now: float) -> bool:
        if job not in self._queue:
            return False
        entry = self._entries[job.table_id]
        if job.prompt in entry.table.failing:
            self._queue[job].leased_until = now + store.RETRY_SECONDS
            return False
        entry.edit(replace(entry.table, failing=entry.table.failing | {job.prompt}))
        return True

    def stop_clock(self, job: Job) -> None:
        if job in self._queue:
            self._queue[job].leased_until = _NEVER


class _Records(store.RecordStore):
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._reviews: dict[tuple[str, str], str] = {}

    def add(self, record_id: str, text: str) -> None:
        self._texts.setdefault(record_id, text)

    def text(self, record_id: str) -> str:
        if record_id not in self._texts:
            raise NoSuchRecord
        return self._texts[record_id]

    def review(self, record_id: str, reviewer: str) -> str | None:
        return self._reviews.get((record_id, reviewer))

    def set_review(self, record_id: str, reviewer: str, review: str) -> None:
        self._reviews[record_id, reviewer] = review


def listing_of(entry: Entry, holder: str) -> Listing:
    table = entry.table
    return Listing(
        id=table.id,
        series=table.series,
        holder=holder,
        game=table.game.setup.definition.name,
        occupants=table.occupants,
        to_act=[prompt.seat for prompt in table.prompts],
        winner=table.game.winner,
        winner_name=table.credits.winner_name(),
        step=len(table.game.steps),
        updated=entry.updated,
    )
