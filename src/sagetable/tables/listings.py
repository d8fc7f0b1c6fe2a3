"""A browser's list of games, read without replaying any."""

from typing import NamedTuple

import sqlalchemy as sa

from sagetable.core.steps import Seat
from sagetable.tables.database import Database
from sagetable.tables.reading import read_occupants
from sagetable.tables.schema import tables, tokens
from sagetable.tables.table import Occupant
from sagetable.tables.tokens import TABLE_ID, credential_for, hashed

_FINISHED_GAMES_LISTED = 10


class Listing(NamedTuple):
    id: str
    token: str
    holder: str
    game: str
    occupants: tuple[Occupant, ...]
    to_act: list[Seat]
    winner: Seat | None
    step: int
    updated: float


def browser_listings(database: Database, browser_key: str) -> list[Listing]:
    """Its unfinished games and its last few finished ones, newest first."""
    theirs = (
        sa.select(tables, tokens.c.holder)
        .join(tokens)
        .where(tokens.c.browser_hash == hashed(browser_key), tokens.c.holder.is_not(None))
        .order_by(tables.c.updated.desc())
    )
    finished = theirs.where(tables.c.winner.is_not(None)).limit(_FINISHED_GAMES_LISTED)
    with database.transaction() as connection:
        rows = [
            *connection.execute(theirs.where(tables.c.winner.is_(None))),
            *connection.execute(finished),
        ]
        return [
            Listing(
                id=row.id,
                token=credential_for(row.series, browser_key).token,
                holder=row.holder,
                game=row.game,
                occupants=read_occupants(connection, row.id),
                to_act=row.to_act,
                winner=row.winner,
                step=row.step,
                updated=row.updated,
            )
            for row in sorted(rows, key=lambda row: -row.updated)
        ]


def unlist(database: Database, table_id: str, browser_key: str) -> None:
    if TABLE_ID.fullmatch(table_id):
        its_token = sa.update(tokens).filter_by(table_id=table_id, browser_hash=hashed(browser_key))
        with database.transaction(writing=True) as connection:
            connection.execute(its_token.values(browser_hash=None))
