"""Gives a player the games that their browser had before they were one."""

import sqlalchemy as sa

from sagetable.club.players import Player
from sagetable.storage.schema import seats, tables, tokens
from sagetable.storage.sql.club_updates import update_club
from sagetable.storage.sql.table_reader import read_occupants
from sagetable.tables.tokens import is_players


def tables_of(connection: sa.Connection, browser_hash: str) -> list[str]:
    theirs = sa.select(tokens.c.table_id).filter_by(browser_hash=browser_hash)
    return list(connection.scalars(theirs.where(tokens.c.holder.is_not(None))))


def claim(connection: sa.Connection, table_id: str, player: Player, browser_hash: str) -> None:
    """The browser's own token goes on working, as every token that was handed out must."""
    its_row = sa.select(tables.c.updated).filter_by(id=table_id)
    updated = connection.scalar(its_row.with_for_update())
    rows = connection.execute(sa.select(tokens).filter_by(table_id=table_id)).all()
    holder = next((row.holder for row in rows if row.browser_hash == browser_hash), None)
    claims = {row.hash: row.holder for row in rows if is_players(row.hash)}
    if holder is None or (player.key in claims) != (holder in claims.values()):
        return  # the seat is another player's, or this player has another there
    if claims.get(player.key, holder) != holder:
        return
    unlisted = sa.update(tokens).filter_by(table_id=table_id, browser_hash=browser_hash)
    connection.execute(unlisted.values(browser_hash=None))
    if player.key in claims:
        return
    key = str(player.key)
    connection.execute(
        sa.insert(tokens).values(table_id=table_id, hash=key, holder=holder, browser_hash=key)
    )
    connection.execute(sa.update(tables).filter_by(id=table_id).values(seq=tables.c.seq + 1))
    occupants = read_occupants(connection, table_id)
    held = [seat for seat, each in enumerate(occupants) if each.holder == holder]
    if held and not any(each.player == player.id for each in occupants):
        seat = next((seat for seat in held if occupants[seat].name == player.name), held[0])
        its_seat = sa.update(seats).filter_by(table_id=table_id, seat=seat)
        connection.execute(its_seat.values(player=player.id))
        update_club(connection, table_id, updated)
