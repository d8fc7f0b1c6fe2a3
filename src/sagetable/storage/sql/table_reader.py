"""Rebuilds a `Table` from its rows, by replaying its log."""

from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from sagetable.core.messages import msg
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import Setup, checked_setup
from sagetable.core.steps import Step
from sagetable.games.registry import GAMES
from sagetable.records.credits import CLOCK, EarlierPlayer
from sagetable.service import message_json
from sagetable.service.upkeep.errors import AbandonedTable
from sagetable.storage.schema import aids, jobs, messages, seats, steps, tables, tokens
from sagetable.storage.sql import removals
from sagetable.storage.sql.table_cache import TableCache
from sagetable.tables.errors import Conflict, NoSuchTable
from sagetable.tables.table import (
    CHAT_SHOWN,
    ChatMessage,
    HelpUse,
    Occupant,
    Prompt,
    Table,
    UndoRequest,
)
from sagetable.tables.tokens import ID_PATTERN

_SEQ = sa.select(tables.c.seq).where(tables.c.id == sa.bindparam("id"))
_SEQ_AND_LOCK = _SEQ.with_for_update()


def read_table(
    connection: sa.Connection, table_id: str, cache: TableCache, *, lock: bool = False
) -> Table:
    """From the cache if that is current; else replaying only the steps that it lacks."""
    cached = cache.get(table_id)  # before the query, so never ahead of what the query sees
    if not ID_PATTERN.fullmatch(table_id):
        raise NoSuchTable
    seq = connection.scalar(_SEQ_AND_LOCK if lock else _SEQ, {"id": table_id})
    if seq is None:
        is_deleted = removals.cause_of(connection, table_id) == "abandoned"
        raise AbandonedTable if is_deleted else NoSuchTable
    if cached is not None and cached.seq == seq:
        return cached
    table = _read_changes(connection, table_id, cached if cached and cached.seq < seq else None)
    cache.put(table)
    return table


def _read_changes(connection: sa.Connection, table_id: str, earlier: Table | None) -> Table:
    row = connection.execute(sa.select(tables).filter_by(id=table_id)).one()
    occupants = read_occupants(connection, table_id)
    setup = _setup(row, occupants)
    used = _help_used(connection, table_id)
    is_undone = earlier is not None and any(use.kind == "undo" for use in used - earlier.help_used)
    if earlier is None or earlier.game.setup != setup or is_undone:
        earlier = Table(
            id=table_id,
            series=row.series,
            host=row.host,
            seed=int(row.seed),
            time_limit=row.time_limit,
            occupants=occupants,
            game=RunningGame(setup),
            decisions=(0,) * len(occupants),
            inherited=row.inherited,
            earlier_players=tuple(EarlierPlayer(*each) for each in row.earlier_players or ()),
            rated=row.rated,
            tournament=row.tournament,
        )
    its_jobs = connection.execute(sa.select(jobs).filter_by(table_id=table_id))
    pending = {Prompt(job.seat, job.decision): job for job in its_jobs}
    holders = connection.execute(sa.select(tokens).filter_by(table_id=table_id))
    chat = _chat(connection, earlier)
    table = replace(
        earlier,
        seq=row.seq,
        rematch=row.rematch,
        listed=row.listed,
        cancelled=row.cancelled,
        help_used=used,
        occupants=occupants,
        holders={each.hash: each.holder for each in holders},
        undo_request=row.undo_request and UndoRequest(**row.undo_request),
        deadlines={key: job.due for key, job in pending.items() if job.clock_started is not None},
        failing=frozenset(prompt for prompt, job in pending.items() if job.failed),
        chat=chat,
        messages_by_people=earlier.messages_by_people + _count_said(connection, earlier, chat),
    )
    return replace(_caught_up(connection, table, row.winner), decisions=tuple(row.decisions))


def _setup(row: sa.Row[Any], occupants: tuple[Occupant, ...]) -> Setup:
    definition = GAMES.get(row.game)
    if definition is None or row.rules > definition.version:
        raise Conflict(
            msg("This table was made by a newer Sagetable. Upgrade Sagetable to open it.")
        )
    return checked_setup(definition, [each.name for each in occupants], row.options)


def _caught_up(connection: sa.Connection, table: Table, winner: int | None) -> Table:
    game = table.game.copy()
    unread = connection.execute(
        sa.select(steps)
        .where(steps.c.table_id == table.id, steps.c.number > len(game.steps))
        .order_by(steps.c.number)
    ).all()
    read_action = game.setup.definition.notation.read_action
    moments = [game.apply(Step(row.seat, read_action(row.action))) for row in unread]
    if winner is not None and game.winner is None:  # a resignation is not a step
        game.resign(1 - winner)
    stand_ins = {
        row.number: who for row in unread if (who := CLOCK if row.timed_out else row.stand_in)
    }
    return replace(table.after(game, moments), stand_ins={**table.stand_ins, **stand_ins})


def _help_used(connection: sa.Connection, table_id: str) -> frozenset[HelpUse]:
    rows = connection.execute(sa.select(aids).filter_by(table_id=table_id))
    return frozenset(HelpUse(row.kind, row.seat, row.decision) for row in rows)


def _chat(connection: sa.Connection, earlier: Table) -> tuple[ChatMessage, ...]:
    newest_first = connection.execute(
        sa.select(messages)
        .where(messages.c.table_id == earlier.id, messages.c.number > earlier.messages_said)
        .order_by(messages.c.number.desc())
        .limit(CHAT_SHOWN)
    ).all()
    return (*earlier.chat, *map(_chat_message, reversed(newest_first)))[-CHAT_SHOWN:]


def _chat_message(row: sa.Row[Any]) -> ChatMessage:
    name, text = message_json.loads(row.translatable) if row.translatable else (row.name, row.text)
    return ChatMessage(row.number, name, text)


def _count_said(connection: sa.Connection, earlier: Table, chat: tuple[ChatMessage, ...]) -> int:
    """How many messages people have sent since the earlier version."""
    if chat == earlier.chat:
        return 0
    newer = messages.c.table_id == earlier.id, messages.c.number > earlier.messages_said
    return connection.execute(sa.select(sa.func.count(messages.c.name)).where(*newer)).scalar_one()


def read_occupants(connection: sa.Connection, table_id: str) -> tuple[Occupant, ...]:
    rows = connection.execute(
        sa.select(*(seats.c[name] for name in Occupant._fields))
        .where(seats.c.table_id == table_id)
        .order_by(seats.c.seat)
    )
    return tuple(Occupant(*row) for row in rows)


def answer_to(connection: sa.Connection, table_id: str, prompt: Prompt) -> str | None:
    query = sa.select(steps.c.action).filter_by(table_id=table_id, **prompt._asdict())
    answer: str | None = connection.scalar(query)
    return answer
