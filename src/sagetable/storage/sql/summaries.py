"""Reads tables as `TableSummary`, without replaying them."""

from collections import defaultdict
from collections.abc import Collection

import sqlalchemy as sa

from sagetable.club.results import TableSummary
from sagetable.storage.schema import seats, tables
from sagetable.tables.table import Occupant

_IDS: sa.BindParameter[list[str]] = sa.bindparam("ids", expanding=True)
_SEATS = (
    sa.select(seats.c.table_id, *(seats.c[name] for name in Occupant._fields))
    .where(seats.c.table_id.in_(_IDS))
    .order_by(seats.c.table_id, seats.c.seat)
)
_TABLES = sa.select(
    *(tables.c[name] for name in TableSummary._fields if name != "occupants")
).where(tables.c.id.in_(_IDS))


def read_summaries(connection: sa.Connection, ids: Collection[str]) -> dict[str, TableSummary]:
    if not ids:
        return {}
    occupants, wanted = defaultdict(list), {"ids": list(ids)}
    for table_id, *fields in connection.execute(_SEATS, wanted):
        occupants[table_id].append(Occupant(*fields))
    return {
        row["id"]: TableSummary(occupants=occupants[row["id"]], **row)
        for row in connection.execute(_TABLES, wanted).mappings()
    }
