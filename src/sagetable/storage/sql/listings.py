"""A browser's list of games, read without replaying any."""

from typing import Any

import sqlalchemy as sa

from sagetable.records.credits import winner_name
from sagetable.service.store import FINISHED_GAMES_LISTED
from sagetable.storage.schema import steps, tables, tokens
from sagetable.storage.sql.table_reader import read_occupants
from sagetable.tables.table import Listing
from sagetable.tables.tokens import ID_PATTERN


def read_listings(connection: sa.Connection, browser_hash: str) -> list[Listing]:
    theirs = (
        sa.select(tables, tokens.c.holder)
        .join(tokens)
        .where(tokens.c.browser_hash == browser_hash, tokens.c.holder.is_not(None))
        .order_by(tables.c.updated.desc())
    )
    is_settled = sa.or_(tables.c.winner.is_not(None), tables.c.cancelled)
    unfinished = theirs.where(~is_settled)
    finished = theirs.where(is_settled).limit(FINISHED_GAMES_LISTED)
    rows = [*connection.execute(unfinished), *connection.execute(finished)]
    return [_listing(connection, row) for row in sorted(rows, key=lambda row: -row.updated)]


def unlist(connection: sa.Connection, table_id: str, browser_hash: str) -> None:
    if ID_PATTERN.fullmatch(table_id):
        its_token = sa.update(tokens).filter_by(table_id=table_id, browser_hash=browser_hash)
        connection.execute(its_token.values(browser_hash=None))


def _listing(connection: sa.Connection, row: sa.Row[Any]) -> Listing:
    occupants, won_by = read_occupants(connection, row.id), None
    if row.winner is not None:
        theirs = sa.select(steps.c.stand_in).filter_by(table_id=row.id, seat=row.winner)
        last_stand_in = connection.scalar(theirs.order_by(steps.c.number.desc()).limit(1))
        winner = occupants[row.winner]
        won_by = winner_name(winner.name, winner.has_left or last_stand_in is not None)
    return Listing(
        id=row.id,
        series=row.series,
        holder=row.holder,
        game=row.game,
        occupants=occupants,
        to_act=row.to_act,
        winner=row.winner,
        winner_name=won_by,
        step=row.step,
        updated=row.updated,
    )
