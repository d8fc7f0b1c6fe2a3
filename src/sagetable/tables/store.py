"""Every query. Each function works inside a transaction that its caller owns."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from sagetable.core.running import Moment, RunningGame
from sagetable.core.setup import checked_setup
from sagetable.core.steps import Seat, Step
from sagetable.games.catalogue import GAMES
from sagetable.tables.errors import Conflict, NoSuchTable
from sagetable.tables.schema import jobs, seats, steps, tables, tokens
from sagetable.tables.table import Occupant, Prompt, Table

_FINISHED_GAMES_LISTED = 10


class Job(NamedTuple):
    table_id: str
    prompt: Prompt


class Listing(NamedTuple):
    """What a list of games shows of one, read without replaying it."""

    id: str
    game: str
    occupants: tuple[Occupant, ...]
    winner: Seat | None
    step: int
    updated: float


def read_table(connection: sa.Connection, table_id: str, cached: Table | None) -> Table:
    """The table as stored. Given an earlier reading, it replays only the steps since."""
    row = connection.execute(sa.select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        raise NoSuchTable
    if cached is not None and cached.seq == row.seq:
        return cached
    definition = GAMES.get(row.game)
    if definition is None or row.rules > definition.version:
        raise Conflict("This table was made by a newer Sagetable. Upgrade Sagetable to open it.")
    occupants = _occupants(connection, table_id)
    setup = checked_setup(definition, [each.name for each in occupants], row.options)
    hashes = frozenset(
        connection.scalars(sa.select(tokens.c.hash).where(tokens.c.table_id == table_id))
    )
    if cached is None or cached.seq > row.seq or cached.game.setup != setup:
        game, nothing = RunningGame(setup), (0,) * len(occupants)
        table = Table(table_id, row.seq, int(row.seed), occupants, hashes, game, nothing)
    else:
        table = replace(cached, seq=row.seq, occupants=occupants, token_hashes=hashes)
    deadlines = {} if row.time_limit is None else _deadlines(connection, table_id)
    return _caught_up(connection, replace(table, time_limit=row.time_limit, deadlines=deadlines))


def _caught_up(connection: sa.Connection, table: Table) -> Table:
    game = table.game.copy()
    unread = connection.execute(
        sa.select(steps)
        .where(steps.c.table_id == table.id, steps.c.number > len(game.steps))
        .order_by(steps.c.number)
    ).all()
    read_action = game.setup.definition.notation.read_action
    moments = [game.apply(Step(row.seat, read_action(row.action))) for row in unread]
    timed_out = table.timed_out | {row.number for row in unread if row.timed_out}
    return replace(table.after(game, moments), timed_out=timed_out)


def _deadlines(connection: sa.Connection, table_id: str) -> dict[Prompt, float]:
    rows = connection.execute(
        sa.select(jobs).where(jobs.c.table_id == table_id, jobs.c.clock_started.is_not(None))
    )
    return {Prompt(row.seat, row.decision): row.due for row in rows}


def _occupants(connection: sa.Connection, table_id: str) -> tuple[Occupant, ...]:
    rows = connection.execute(
        sa.select(seats.c.name, seats.c.bot, seats.c.token_hash)
        .where(seats.c.table_id == table_id)
        .order_by(seats.c.seat)
    )
    return tuple(Occupant(*row) for row in rows)


def insert_table(connection: sa.Connection, table: Table) -> None:
    definition, _, options = table.game.setup
    connection.execute(
        sa.insert(tables).values(
            id=table.id,
            game=definition.name,
            rules=definition.version,
            options=options,
            seed=str(table.seed),
            time_limit=table.time_limit,
            **_progress(table),
        )
    )
    connection.execute(
        sa.insert(seats),
        [
            {"table_id": table.id, "seat": seat, **occupant._asdict()}
            for seat, occupant in enumerate(table.occupants)
        ],
    )


def update_progress(connection: sa.Connection, table: Table) -> None:
    connection.execute(sa.update(tables).where(tables.c.id == table.id).values(_progress(table)))


def _progress(table: Table) -> dict[str, object]:
    game = table.game
    return {
        "seq": table.seq,
        "updated": time.time(),
        "step": len(game.steps),
        "winner": game.winner,
    }


def put_token(
    connection: sa.Connection, table_id: str, token_hash: str, browser_hash: str | None
) -> None:
    connection.execute(sa.delete(tokens).filter_by(table_id=table_id, hash=token_hash))
    connection.execute(
        sa.insert(tokens).values(table_id=table_id, hash=token_hash, browser_hash=browser_hash)
    )


def put_occupant(connection: sa.Connection, table_id: str, seat: Seat, occupant: Occupant) -> None:
    connection.execute(
        sa.update(seats).filter_by(table_id=table_id, seat=seat).values(occupant._asdict())
    )


def append_steps(connection: sa.Connection, before: Table, moments: Sequence[Moment]) -> None:
    """Log one decision at most, and the chance that followed."""
    rows = [
        {
            "table_id": before.id,
            "number": number,
            "seat": seat,
            "decision": None if seat is None else before.decisions[seat],
            "action": str(action),
            "timed_out": number in before.timed_out,
        }
        for number, (seat, action), _, _ in moments
    ]
    if rows:
        connection.execute(sa.insert(steps), rows)


def answer_to(connection: sa.Connection, table_id: str, prompt: Prompt) -> str | None:
    query = sa.select(steps.c.action).filter_by(table_id=table_id, **prompt._asdict())
    answer: str | None = connection.scalar(query)
    return answer


def add_job(connection: sa.Connection, job: Job, due: float, clock_started: float | None) -> None:
    times = {"due": due, "clock_started": clock_started}
    connection.execute(
        sa.insert(jobs).values(table_id=job.table_id, **job.prompt._asdict(), **times)
    )


def remove_job(connection: sa.Connection, job: Job) -> None:
    connection.execute(sa.delete(jobs).filter_by(table_id=job.table_id, **job.prompt._asdict()))


def due_jobs(connection: sa.Connection) -> list[Job]:
    rows = connection.execute(sa.select(jobs).where(jobs.c.due <= time.time()).order_by(jobs.c.due))
    return [Job(row.table_id, Prompt(row.seat, row.decision)) for row in rows]


def browser_listings(connection: sa.Connection, browser_hash: str) -> list[Listing]:
    """A browser's unfinished games and its last few finished ones, newest first."""
    theirs = (
        sa.select(tables)
        .join(tokens)
        .where(tokens.c.browser_hash == browser_hash)
        .order_by(tables.c.updated.desc())
    )
    finished = theirs.where(tables.c.winner.is_not(None)).limit(_FINISHED_GAMES_LISTED)
    rows = [
        *connection.execute(theirs.where(tables.c.winner.is_(None))),
        *connection.execute(finished),
    ]
    return [
        Listing(row.id, row.game, _occupants(connection, row.id), row.winner, row.step, row.updated)
        for row in sorted(rows, key=lambda row: -row.updated)
    ]


def unlist(connection: sa.Connection, table_id: str, browser_hash: str) -> None:
    connection.execute(
        sa.update(tokens)
        .filter_by(table_id=table_id, browser_hash=browser_hash)
        .values(browser_hash=None)
    )
