"""Finds the games that wait for players."""

from typing import Any

import sqlalchemy as sa

from sagetable.storage.club_schema import plans, player_games
from sagetable.storage.schema import seats, tables

SINCE = sa.func.coalesce(tables.c.moved, tables.c.updated)  # version 4 did not keep the first


def rows(
    connection: sa.Connection, whose: sa.ColumnElement[bool]
) -> list[sa.Row[*tuple[Any, ...]]]:
    """Of `player_games`, the longest wait first. A prompt that a plan will answer is no wait."""
    its_plan = plans.c.table_id == tables.c.id, plans.c.seat == seats.c.seat
    query = (
        sa.select(player_games, seats.c.holder, tables.c.to_act, tables.c.decisions)
        .add_columns(SINCE.label("since"))
        .join(tables, tables.c.id == player_games.c.table_id)
        .join(seats, sa.and_(seats.c.table_id == tables.c.id, seats.c.seat == player_games.c.seat))
        .where(whose, player_games.c.ended.is_(None), seats.c.bot.is_(None))
        .where(~sa.exists().where(*its_plan, plans.c.due.is_not(None)))
        .order_by(SINCE)
    )
    return [
        row for row in connection.execute(query) if row.holder is None or row.seat in row.to_act
    ]


def decision_of(row: sa.Row[*tuple[Any, ...]]) -> int:
    """The number of the prompt that waits, or -1 for a seat that is yet to be taken."""
    return -1 if row.holder is None else int(row.decisions[row.seat])
