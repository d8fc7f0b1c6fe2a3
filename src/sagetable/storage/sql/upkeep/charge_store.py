"""The `charges` table: what counts towards the storage limit."""

from collections.abc import Collection, Iterator

import sqlalchemy as sa

from sagetable.service.upkeep.store import ChargeStore, Usage
from sagetable.storage.database import Database
from sagetable.storage.schema import charges, tables
from sagetable.storage.sql import sizes

_BATCH = 50  # rows to a transaction
_BYTES = sa.func.coalesce(sa.func.sum(charges.c.bytes), 0)
TOTAL = sa.select(_BYTES)
_RESIZE = (
    sa.update(charges)
    .where(charges.c.id == sa.bindparam("table_id"))
    .values(
        seq=sa.bindparam("table_seq"),
        bytes=sa.bindparam("size"),
        at=sa.case(
            (charges.c.bytes < sa.bindparam("size"), sa.bindparam("now", type_=sa.Double)),
            else_=charges.c.at,
        ),
    )
)


class SqlChargeStore(ChargeStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    def usage(self, client: str, since: float) -> Usage:
        theirs = TOTAL.where(charges.c.client == client, charges.c.at >= since)
        with self._database.transaction() as connection:
            by_client = connection.execute(theirs).scalar_one() if client else 0
            return Usage(connection.execute(TOTAL).scalar_one(), by_client)

    def add_tables(self, ids: Collection[str], client: str, now: float) -> None:
        with self._database.transaction() as connection:
            found = list(sizes.of_tables(connection, ids))
        rows = [{**size._asdict(), "client": client, "at": now} for size in found]
        with self._database.transaction(writing=True) as connection:
            connection.execute(sa.insert(charges), rows)

    def add_other(self, its_id: str, size: int, client: str, now: float) -> None:
        self._database.write(
            sa.delete(charges).filter_by(id=its_id),
            sa.insert(charges).values(id=its_id, bytes=size, client=client, at=now),
        )

    def measure_changed_tables(self, now: float) -> Iterator[None]:
        changed = sa.select(charges.c.id).join(tables, tables.c.id == charges.c.id)
        for batch in self._batches(changed.where(tables.c.seq != charges.c.seq)):
            with self._database.transaction() as connection:
                rows = [
                    {"table_id": each.id, "table_seq": each.seq, "size": each.bytes, "now": now}
                    for each in sorted(sizes.of_tables(connection, batch))
                ]
            if rows:  # in order of id, so that two servers cannot deadlock
                with self._database.transaction(writing=True) as connection:
                    connection.execute(_RESIZE, rows)
            yield

    def grown_tables(self, since: float, client_over: int) -> dict[str, str]:
        is_recent = charges.c.at >= since
        known = sa.select(charges.c.client).where(is_recent, charges.c.client != "")
        clients = known.group_by(charges.c.client)
        is_over = charges.c.client.in_(clients.having(client_over < _BYTES).correlate(None))
        query = sa.select(charges.c.id, sa.func.coalesce(charges.c.client, "")).where(
            is_recent,
            charges.c.seq.is_not(None),
            charges.c.bytes > sizes.RESERVED_FOR_A_GAME,
            is_over if client_over else sa.true(),
        )
        with self._database.transaction() as connection:
            return {row[0]: row[1] for row in connection.execute(query)}

    def forget_clients(self, before: float) -> Iterator[None]:
        can_grow = sa.exists().where(tables.c.id == charges.c.id, tables.c.winner.is_(None))
        old = charges.c.client.is_not(None), charges.c.at < before, ~can_grow
        forget = sa.update(charges).where(charges.c.id == sa.bindparam("each")).values(client=None)
        for batch in self._batches(sa.select(charges.c.id).where(*old)):
            with self._database.transaction(writing=True) as connection:
                connection.execute(forget, [{"each": each} for each in batch])
            yield

    def _batches(self, ids: sa.Select[str]) -> list[list[str]]:
        with self._database.transaction() as connection:
            found = sorted(connection.scalars(ids))
        return [found[start : start + _BATCH] for start in range(0, len(found), _BATCH)]
