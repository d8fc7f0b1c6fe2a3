"""Rebuilds a `Tournament` from its rows."""

from typing import Any

import sqlalchemy as sa

from sagetable.club.tournament import Correction, Entrant, Pairing, Settings, Tournament
from sagetable.storage.club_schema import corrections, entrants, pairings, players, tournaments
from sagetable.tables.errors import NoSuchTournament
from sagetable.tables.tokens import ID_PATTERN

_NAME = sa.func.coalesce(players.c.name, entrants.c.name)  # empty for a deleted player
_ENTRANTS = (
    sa.select(*(_NAME if name == "name" else entrants.c[name] for name in Entrant._fields))
    .select_from(entrants.outerjoin(players, players.c.id == entrants.c.id))
    .order_by(entrants.c.number)
)
_PAIRINGS = sa.select(*(pairings.c[name] for name in Pairing._fields)).order_by(
    pairings.c.round, pairings.c.number
)
_CORRECTIONS = sa.select(*(corrections.c[name] for name in Correction._fields)).order_by(
    corrections.c.position
)


def read_tournament(
    connection: sa.Connection, tournament_id: str, *, lock: bool = False
) -> Tournament:
    def parts(query: sa.Select[*tuple[Any, ...]], table: sa.Table) -> Any:
        return connection.execute(query.where(table.c.tournament == tournament_id))

    if not ID_PATTERN.fullmatch(tournament_id):
        raise NoSuchTournament
    its_row = sa.select(tournaments).filter_by(id=tournament_id)
    if (row := connection.execute(its_row.with_for_update() if lock else its_row).first()) is None:
        raise NoSuchTournament
    return Tournament(
        **{**row._asdict(), "settings": Settings(**row.settings)},
        entrants=[Entrant(*each) for each in parts(_ENTRANTS, entrants)],
        pairings=[Pairing(*each) for each in parts(_PAIRINGS, pairings)],
        corrections=[Correction(*each) for each in parts(_CORRECTIONS, corrections)],
    )
