"""Carries out the writes of a `Change` in SQL."""

from collections import defaultdict
from collections.abc import Sequence
from typing import assert_never

import sqlalchemy as sa

from sagetable.core.messages import Message
from sagetable.records.credits import CLOCK
from sagetable.service import message_json
from sagetable.storage.schema import aids, jobs, messages, seats, steps, tables, tokens
from sagetable.storage.sql import rematch_series
from sagetable.storage.sql.club_updates import update_club
from sagetable.storage.sql.job_store import job_key
from sagetable.tables import writes
from sagetable.tables.change import Change
from sagetable.tables.table import ChatMessage, Table

_PART_OF_A_NEW_TABLE = writes.InsertTable, writes.SetProgress, writes.UpdateClub
# Built once, since every move runs them.
_INSERT_JOB = sa.insert(jobs)
_INSERT_STEPS = sa.insert(steps)
_UPDATE_TABLE = sa.update(tables).where(tables.c.id == sa.bindparam("table_id"))


def write_change(connection: sa.Connection, change: Change) -> None:
    for write in change.writes:
        _write(connection, change.table, write)


def _write(connection: sa.Connection, table: Table, write: writes.Write) -> None:
    execute, key = connection.execute, {"table_id": table.id}
    match write:
        case writes.AppendSteps(logged):
            execute(_INSERT_STEPS, [{**key, **_step_row(each)} for each in logged])
        case writes.SetProgress(final, at, has_moved):
            moved = {"moved": at} if has_moved else {}
            execute(_UPDATE_TABLE, {**key, **_progress(final, at), **moved})
        case writes.AddJob():
            execute(_INSERT_JOB, _job_row(write))
        case writes.RemoveJob(job):
            execute(sa.delete(jobs).filter_by(**job_key(job)))
        case writes.InsertTable(new, at):
            execute(sa.insert(tables), _table_row(new, at))
            execute(sa.insert(seats), _seat_rows(new))
        case writes.TruncateSteps(kept):
            execute(sa.delete(steps).filter_by(**key).where(steps.c.number > kept))
        case writes.SetSeat(seat, occupant):
            execute(sa.update(seats).filter_by(**key, seat=seat).values(occupant._asdict()))
        case writes.SetSeed(seed):
            execute(_UPDATE_TABLE, {**key, "seed": str(seed)})
        case writes.SetUndoRequest(request):
            execute(_UPDATE_TABLE, {**key, "undo_request": request and request._asdict()})
        case writes.SetRematch(rematch_id):
            execute(_UPDATE_TABLE, {**key, "rematch": rematch_id})
        case writes.AddHelpUse(use):
            execute(sa.insert(aids).values(**key, **use._asdict()))
        case writes.AddChatMessage(message):
            execute(sa.insert(messages).values(**key, **_message_row(message)))
        case writes.UpdateClub(at, absent):
            update_club(connection, table.id, at, absent)
        case writes.SetListed(listed):
            execute(_UPDATE_TABLE, {**key, "listed": listed})
        case writes.Cancel():
            execute(_UPDATE_TABLE, {**key, "cancelled": True})
        case writes.GrantToken(credential, _):
            execute(sa.delete(tokens).filter_by(**key, hash=credential.hash))
            execute(sa.insert(tokens), {**key, **_token_row(write)})
        case writes.CopyTokens(source_id):
            columns = sa.literal(table.id), tokens.c.hash, tokens.c.holder, tokens.c.browser_hash
            theirs = sa.select(*columns).where(tokens.c.table_id == source_id)
            execute(sa.insert(tokens).from_select(list(tokens.c), theirs))
        case writes.RevokeTokens(holder):
            execute(sa.update(tokens).filter_by(**key, holder=holder).values(holder=None))
        case writes.GrantTokenInSeries(credential, holder):
            rematch_series.grant_elsewhere(connection, table, credential, holder)
        case writes.RevokeTokensInSeries(holder):
            rematch_series.revoke_elsewhere(connection, table, holder)
        case _:
            assert_never(write)


def insert_tables(connection: sa.Connection, changes: Sequence[Change], at: float) -> None:
    """Store many new tables in a few statements, as a tournament's round needs.

    It leaves `UpdateClub` to the caller.
    """
    rows: dict[sa.Table, list[dict[str, object]]] = defaultdict(list)
    for table, its_writes in changes:
        key = {"table_id": table.id}
        rows[tables].append(_table_row(table, at))
        rows[seats] += _seat_rows(table)
        for write in its_writes:
            match write:
                case writes.AppendSteps(logged):
                    rows[steps] += [{**key, **_step_row(each)} for each in logged]
                case writes.AddJob():
                    rows[jobs].append(_job_row(write))
                case writes.GrantToken():
                    rows[tokens].append({**key, **_token_row(write)})
                case _:
                    assert isinstance(write, _PART_OF_A_NEW_TABLE), write
    for target, its_rows in rows.items():
        connection.execute(sa.insert(target), its_rows)


def _table_row(table: Table, at: float) -> dict[str, object]:
    definition, _, options = table.game.setup
    return {
        "id": table.id,
        "series": table.series,
        "host": table.host,
        "game": definition.name,
        "rules": definition.version,
        "options": options,
        "time_limit": table.time_limit,
        "seed": str(table.seed),
        "inherited": table.inherited,
        "earlier_players": table.earlier_players,
        "rated": table.rated,
        "listed": table.listed,
        "tournament": table.tournament,
        "moved": at,
        **_progress(table, at),
    }


def _seat_rows(table: Table) -> list[dict[str, object]]:
    return [
        {"table_id": table.id, "seat": seat, **occupant._asdict()}
        for seat, occupant in enumerate(table.occupants)
    ]


def _job_row(write: writes.AddJob) -> dict[str, object]:
    job, due, at = write
    return {
        **job_key(job),
        "due": due,
        "leased_until": 0,
        "clock_started": at if job.is_clock else None,
        "unattended": job.unattended,
    }


def _token_row(write: writes.GrantToken) -> dict[str, object]:
    credential, holder = write
    return {"hash": credential.hash, "holder": holder, "browser_hash": credential.browser_hash}


def _progress(table: Table, at: float) -> dict[str, object]:
    return {
        "seq": table.seq,
        "updated": at,
        "decisions": table.decisions,
        "step": len(table.game.steps),
        "to_act": [prompt.seat for prompt in table.prompts],
        "winner": table.game.winner,
    }


def _step_row(logged: writes.LoggedStep) -> dict[str, object]:
    number, step, decision, stand_in = logged
    return {
        "number": number,
        "seat": step.seat,
        "decision": decision,
        "action": str(step.action),
        "timed_out": stand_in == CLOCK,
        "stand_in": None if stand_in == CLOCK else stand_in,
    }


def _message_row(message: ChatMessage) -> dict[str, object]:
    number, name, text = message
    is_translatable = isinstance(name, Message) or isinstance(text, Message)
    return {
        "number": number,
        "name": name and str(name),
        "text": str(text),
        "translatable": message_json.dumps([name, text]) if is_translatable else None,
    }
