"""Finds and deletes abandoned tables."""

import sqlalchemy as sa

from sagetable.storage.club_schema import lobby, plans, player_games
from sagetable.storage.schema import aids, jobs, messages, seats, steps, tables, tokens
from sagetable.storage.sql import presence, rematch_series, removals
from sagetable.storage.sql.job_store import IS_RUNNING_CLOCK

_OPEN_SEAT = seats.c.table_id == tables.c.id, seats.c.holder.is_(None), seats.c.bot.is_(None)


def query(idle_since: float, now: float) -> sa.Select[str]:
    """The ids of unfinished tables where nothing has happened, and nothing is about to."""
    will_move = sa.or_(IS_RUNNING_CLOCK, sa.and_(jobs.c.clock_started.is_(None), ~jobs.c.failed))
    return sa.select(tables.c.id).where(
        tables.c.winner.is_(None),
        tables.c.updated < idle_since,
        tables.c.rematch.is_(None),  # only the last of a series, so that no link in it breaks
        ~sa.exists().where(jobs.c.table_id == tables.c.id, will_move),
        ~presence.is_watched(now),
        # Deleting one of these would spare someone a loss.
        tables.c.tournament.is_(None),
        ~sa.and_(tables.c.rated, sa.not_(sa.exists().where(*_OPEN_SEAT))),
    )


def delete(connection: sa.Connection, table_id: str, idle_since: float, now: float) -> bool:
    """Unless someone has come back to it, or another server has deleted it, since it was found."""
    rematch_series.lock(connection, table_id)
    series = connection.scalar(sa.select(tables.c.series).filter_by(id=table_id).with_for_update())
    if not connection.scalar(query(idle_since, now).where(tables.c.id == table_id)):
        return False
    for part in (plans, lobby, player_games, jobs, messages, aids, steps, seats, tokens):
        connection.execute(sa.delete(part).filter_by(table_id=table_id))
    connection.execute(sa.delete(tables).filter_by(id=table_id))
    # The game before it offers a rematch again.
    previous = sa.update(tables).filter_by(series=series, rematch=table_id)
    connection.execute(previous.values(rematch=None, seq=tables.c.seq + 1))
    removals.note(connection, table_id, "abandoned", now)
    return True
