"""The `ClubStore`, over a database that several server processes may share."""

from contextlib import AbstractContextManager, suppress

import sqlalchemy as sa

from sagetable.club.tournament import Tournament
from sagetable.core.steps import Seat
from sagetable.service.club.store import ClubStore
from sagetable.storage.club_schema import entrants, plans, settings, tournaments
from sagetable.storage.schema import tables
from sagetable.storage.sql.club.club_transaction import SqlClubTransaction, read_plan
from sagetable.storage.sql.club.history_store import SqlHistoryStore
from sagetable.storage.sql.club.player_store import SqlPlayerStore
from sagetable.storage.sql.club.push_store import SqlPushStore
from sagetable.storage.sql.club.tournament_reader import read_tournament
from sagetable.storage.sql.sql_store import SqlStore
from sagetable.tables.plans import Plan
from sagetable.tables.tokens import ID_PATTERN


class SqlClubStore(ClubStore):
    def __init__(self, store: SqlStore) -> None:
        self._tables, self._database = store.tables, store.database

    @property
    def players(self) -> SqlPlayerStore:
        return SqlPlayerStore(self._database)

    @property
    def history(self) -> SqlHistoryStore:
        return SqlHistoryStore(self._database)

    @property
    def push(self) -> SqlPushStore:
        return SqlPushStore(self._database)

    def transaction(self) -> AbstractContextManager[SqlClubTransaction]:
        return self._tables.transaction_of(SqlClubTransaction)

    def tournament(self, tournament_id: str) -> Tournament:
        with self._database.transaction() as connection:
            return read_tournament(connection, tournament_id)

    def tournament_version(self, tournament_id: str) -> int | None:
        its_row = sa.select(tournaments.c.version).filter_by(id=tournament_id)
        rows = self._database.rows(its_row) if ID_PATTERN.fullmatch(tournament_id) else []
        return rows[0].version if rows else None

    def tournaments_of(self, player_id: str, most: int | None) -> list[str]:
        joined = tournaments.c.id.in_(sa.select(entrants.c.tournament).filter_by(id=player_id))
        is_theirs = sa.or_(tournaments.c.organiser == player_id, joined)
        theirs = sa.select(tournaments.c.id).where(is_theirs)
        rows = self._database.rows(theirs.order_by(tournaments.c.created.desc()).limit(most))
        return [row.id for row in rows]

    def plan(self, table_id: str, seat: Seat) -> Plan:
        with self._database.transaction() as connection:
            return read_plan(connection, table_id, seat).plan

    def plans_to_check(self, now: float) -> list[tuple[str, Seat]]:
        its_table = sa.select(tables.c.seq).where(tables.c.id == plans.c.table_id)
        is_stale = sa.or_(plans.c.seq != its_table.scalar_subquery(), plans.c.due <= now)
        rows = self._database.rows(sa.select(plans.c.table_id, plans.c.seat).where(is_stale))
        return [(row.table_id, row.seat) for row in rows]

    def setting(self, name: str) -> str | None:
        rows = self._database.rows(sa.select(settings.c.value).filter_by(name=name))
        return rows[0].value if rows else None

    def set_setting(self, name: str, value: str, replace: bool = True) -> None:
        with self._database.transaction(writing=True) as connection:
            if replace:
                connection.execute(sa.delete(settings).filter_by(name=name))
            with suppress(sa.exc.IntegrityError), connection.begin_nested():
                connection.execute(sa.insert(settings).values(name=name, value=value))
