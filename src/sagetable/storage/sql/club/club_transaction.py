"""A transaction that can change plans and tournaments, as well as tables."""

from collections.abc import Sequence

import sqlalchemy as sa

from sagetable.club.tournament import Correction, Entrant, Pairing, Settings, Tournament
from sagetable.core.steps import Seat
from sagetable.service.club.store import ClubTransaction, PendingPlan
from sagetable.storage.club_schema import (
    corrections,
    entrants,
    pairings,
    plans,
    player_games,
    tournaments,
)
from sagetable.storage.sql.club.tournament_reader import read_tournament
from sagetable.storage.sql.club_updates import history_row
from sagetable.storage.sql.sql_store import SqlTransaction
from sagetable.storage.sql.table_writer import insert_tables
from sagetable.tables.change import Change
from sagetable.tables.plans import Plan


def read_plan(connection: sa.Connection, table_id: str, seat: Seat) -> PendingPlan:
    row = connection.execute(sa.select(plans).filter_by(table_id=table_id, seat=seat)).first()
    if row is None:
        return PendingPlan(Plan(seat))
    return PendingPlan(Plan(seat, row.passing, row.move, row.basis), row.due)


class SqlClubTransaction(SqlTransaction, ClubTransaction):
    def plan(self, table_id: str, seat: Seat) -> PendingPlan:
        return read_plan(self._connection, table_id, seat)

    def set_plan(self, table_id: str, pending: PendingPlan, seq: int) -> None:
        plan, due = pending
        self._connection.execute(sa.delete(plans).filter_by(table_id=table_id, seat=plan.seat))
        if not plan.is_empty:
            row = {"table_id": table_id, **plan._asdict(), "seq": seq, "due": due}
            self._connection.execute(sa.insert(plans).values(row))

    def add_tournament(self, tournament: Tournament) -> None:
        row = {column.name: getattr(tournament, column.name) for column in tournaments.c}
        row["settings"] = tournament.settings._asdict()
        self._connection.execute(sa.insert(tournaments).values(row))

    def lock_tournament(self, tournament_id: str) -> Tournament:
        tournament = read_tournament(self._connection, tournament_id, lock=True)
        its_row = sa.update(tournaments).filter_by(id=tournament_id)
        self._connection.execute(its_row.values(version=tournament.version + 1))
        return tournament

    def put_entrant(self, tournament_id: str, entrant: Entrant) -> None:
        row = {**entrant._asdict(), "name": entrant.name if entrant.is_guest else ""}
        execute = self._connection.execute
        execute(sa.delete(entrants).filter_by(tournament=tournament_id, id=entrant.id))
        execute(sa.insert(entrants).values(tournament=tournament_id, **row))

    def add_round(
        self, tournament_id: str, drawn: Sequence[Pairing], tables: Sequence[Change], at: float
    ) -> None:
        rows = [{"tournament": tournament_id, **each._asdict()} for each in drawn]
        self._connection.execute(sa.insert(pairings), rows)
        if tables:
            insert_tables(self._connection, tables, at)
            histories = [
                history_row(table.id, table.game.setup.definition.name, seat, str(each.player), at)
                for table, _ in tables
                for seat, each in enumerate(table.occupants)
            ]
            self._connection.execute(sa.insert(player_games), histories)

    def set_result(self, tournament_id: str, pairing: Pairing) -> None:
        its_row = sa.update(pairings).filter_by(
            tournament=tournament_id, round=pairing.round, number=pairing.number
        )
        self._connection.execute(its_row.values(winner=pairing.winner, source=pairing.source))

    def add_correction(self, tournament: Tournament, correction: Correction) -> None:
        key = {"tournament": tournament.id, "position": len(tournament.corrections)}
        self._connection.execute(sa.insert(corrections).values(**key, **correction._asdict()))

    def set_settings(self, tournament_id: str, settings: Settings) -> None:
        its_row = sa.update(tournaments).filter_by(id=tournament_id)
        self._connection.execute(its_row.values(settings=settings._asdict()))

    def end_tournament(self, tournament_id: str) -> None:
        its_row = sa.update(tournaments).filter_by(id=tournament_id)
        self._connection.execute(its_row.values(ended=True))
