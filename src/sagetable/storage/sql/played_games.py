"""Finds the finished games that people played under some house rules."""

from itertools import islice

import sqlalchemy as sa

from sagetable.core.setup import Setup
from sagetable.service.store import PlayedGame
from sagetable.storage.database import Database
from sagetable.storage.schema import seats, steps, tables

MOST_GAMES = 100
_MOST_SEARCHED = 2000  # options are JSON, so they are compared here and not by the database


class SqlPlayedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ids_under(self, setup: Setup) -> list[str]:
        players, its_seat = len(setup.names), seats.c.table_id == tables.c.id
        is_person = sa.and_(seats.c.holder.is_not(None), seats.c.bot.is_(None), ~seats.c.remote)
        query = (
            sa.select(tables.c.id, tables.c.options, tables.c.decisions)
            .filter_by(game=setup.definition.name, inherited=0)
            .where(
                tables.c.winner.is_not(None),
                sa.exists().where(its_seat, is_person),
                ~sa.exists().where(its_seat, seats.c.resigned),
            )
            .order_by(tables.c.updated.desc())
            .limit(_MOST_SEARCHED)
        )
        usual = {
            option.name: option.default(players)
            for option in setup.definition.options
            if option.changes_play and option.matters_with(players)
        }
        with self._database.transaction() as connection:
            rows = connection.execute(query).all()
        alike = (
            row.id
            for row in rows
            if len(row.decisions) == players
            and all(row.options.get(name, usual[name]) == setup.options[name] for name in usual)
        )
        return list(islice(alike, MOST_GAMES))

    def read(self, table_id: str) -> PlayedGame:
        log = sa.select(steps.c.seat, steps.c.action).filter_by(table_id=table_id)
        with self._database.transaction() as connection:
            options = connection.scalar(sa.select(tables.c.options).filter_by(id=table_id))
            rows = connection.execute(log.order_by(steps.c.number))
            return PlayedGame(options or {}, [(seat, action) for seat, action in rows])
