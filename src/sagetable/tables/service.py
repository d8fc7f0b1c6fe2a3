"""Every change to a table: one transaction locks, checks, appends and schedules what follows.

Only once it has committed is anyone told.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import sqlalchemy as sa

from sagetable.bots.seating import distinct_name
from sagetable.core.errors import IllegalAction
from sagetable.core.running import Moment, RunningGame
from sagetable.core.setup import checked_name
from sagetable.core.steps import Seat
from sagetable.tables import clocks, store
from sagetable.tables.cache import TableCache
from sagetable.tables.database import Database
from sagetable.tables.errors import BadRequest, Conflict, NotYourSeat, UnknownToken
from sagetable.tables.seating import lay_table
from sagetable.tables.store import Job, Listing
from sagetable.tables.table import Occupant, Prompt, Table
from sagetable.tables.tokens import hashed, new_table_id, token_for


class TableService:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = TableCache()
        self.listeners: list[Callable[[Table], None]] = []  # each must return at once

    def create(
        self,
        game: str,
        seats: Sequence[str],
        names: Sequence[str | None],
        options: Mapping[str, object],
        browser_key: str | None = None,
        time_limit: int | None = None,
    ) -> tuple[Table, str]:
        """The new table, and the token for its `me` seats."""
        table_id = new_table_id()
        token = token_for(table_id, browser_key)
        try:
            table = lay_table(table_id, hashed(token), game, seats, names, options, time_limit)
        except ValueError as error:
            raise BadRequest(str(error)) from None
        with self._database.transaction(writing=True) as connection:
            store.insert_table(connection, table)
            store.put_token(
                connection, table_id, hashed(token), browser_key and hashed(browser_key)
            )
            table = _start_if_full(connection, table)
        return self._announce(table), token

    def join(self, table_id: str, name: str, browser_key: str | None = None) -> tuple[Seat, str]:
        """The first open seat, and its token."""
        token = token_for(table_id, browser_key)
        try:
            name = checked_name(name)
        except ValueError as error:
            raise BadRequest(str(error)) from None
        with self._database.transaction(writing=True) as connection:
            table = self._read(connection, table_id)
            seat = next((s for s, each in enumerate(table.occupants) if each.is_open), None)
            if seat is None:
                raise Conflict("This table is full.")
            others = [each.name for s, each in enumerate(table.occupants) if s != seat]
            occupant = Occupant(distinct_name(name, others), None, hashed(token))
            store.put_occupant(connection, table_id, seat, occupant)
            store.put_token(
                connection, table_id, hashed(token), browser_key and hashed(browser_key)
            )
            table = _start_if_full(connection, store.read_table(connection, table_id, None))
        self._announce(table)
        return seat, token

    def table(self, table_id: str) -> Table:
        with self._database.transaction() as connection:
            return self._read(connection, table_id)

    def act(self, table_id: str, token: str | None, prompt_id: str, action: str) -> Table:
        """Answer a prompt for a person. Repeating an answer changes nothing, and succeeds."""
        with self._database.transaction(writing=True) as connection:
            table = self._read(connection, table_id)
            if token is None:
                raise UnknownToken("Only a seated player can act. Send your token.")
            held, prompt = table.seats_of(token), Prompt.read(prompt_id)
            if prompt.seat not in held:
                raise NotYourSeat
            if prompt not in table.prompts:
                _check_is_repeat(table, action, store.answer_to(connection, table_id, prompt))
                return table
            table = _answer(connection, table, prompt, action)
        return self._announce(table)

    def keep_time(self) -> None:
        """Call this often, and before asking what is due."""
        with self._database.transaction() as connection:
            if not clocks.needs_a_beat(connection):
                return
        with self._database.transaction(writing=True) as connection:
            clocks.beat(connection)

    def due_jobs(self) -> list[Job]:
        with self._database.transaction() as connection:
            return store.due_jobs(connection)

    def finish_job(self, job: Job, action: str) -> None:
        """Answer a prompt for the server, unless it was answered in the meantime."""
        with self._database.transaction(writing=True) as connection:
            table = self._read(connection, job.table_id)
            if job.prompt not in table.prompts:
                return
            if job.prompt in table.deadlines:
                table = replace(table, timed_out=table.timed_out | {len(table.game.steps) + 1})
            table = _answer(connection, table, job.prompt, action)
        self._announce(table)

    def listings(self, browser_key: str) -> list[Listing]:
        with self._database.transaction() as connection:
            return store.browser_listings(connection, hashed(browser_key))

    def unlist(self, table_id: str, browser_key: str) -> None:
        with self._database.transaction(writing=True) as connection:
            store.unlist(connection, table_id, hashed(browser_key))

    def _read(self, connection: sa.Connection, table_id: str) -> Table:
        table = store.read_table(connection, table_id, self._cache.get(table_id))
        self._cache.put(table)
        return table

    def _announce(self, table: Table) -> Table:
        self._cache.put(table)
        for listener in self.listeners:
            listener(table)
        return table


def _start_if_full(connection: sa.Connection, table: Table) -> Table:
    game = table.game.copy()
    moments = game.draw_chance(table.seed) if table.started else []
    return _record_change(connection, table, game, moments, already_open=[])


def _answer(connection: sa.Connection, table: Table, prompt: Prompt, action: str) -> Table:
    game = table.game.copy()
    moments = game.play(prompt.seat, action, table.seed)
    return _record_change(connection, table, game, moments, already_open=table.prompts)


def _record_change(
    connection: sa.Connection,
    before: Table,
    game: RunningGame,
    moments: Sequence[Moment],
    already_open: Sequence[Prompt],
) -> Table:
    table = replace(before.after(game, moments), seq=before.seq + 1)
    store.append_steps(connection, before, moments)
    store.update_progress(connection, table)
    now = time.time()
    deadlines = {each: due for each, due in table.deadlines.items() if each in table.prompts}
    for prompt in set(already_open) - set(table.prompts):
        store.remove_job(connection, Job(table.id, prompt))
    for prompt in set(table.prompts) - set(already_open):
        if table.occupants[prompt.seat].bot:
            store.add_job(connection, Job(table.id, prompt), now, clock_started=None)
        elif table.time_limit is not None:
            deadlines[prompt] = clocks.deadline(table, now)
            store.add_job(connection, Job(table.id, prompt), deadlines[prompt], clock_started=now)
    return replace(table, deadlines=deadlines)


def _check_is_repeat(table: Table, action: str, stored: str | None) -> None:
    if stored is None:
        raise Conflict("That prompt is not open. Read the table again for your current one.")
    with suppress(IllegalAction):
        if str(table.game.setup.definition.notation.read_action(action)) == stored:
            return
    raise Conflict(f"That decision has already been made: {stored}.")
