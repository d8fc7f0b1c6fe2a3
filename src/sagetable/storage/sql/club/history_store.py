"""Reads histories, ratings and the lobby."""

from collections.abc import Collection, Iterator

import sqlalchemy as sa

from sagetable.club.players import Player
from sagetable.club.ratings import Rating
from sagetable.club.results import BOT, GUEST
from sagetable.core.steps import Seat
from sagetable.service.club import store
from sagetable.storage.club_schema import lobby, player_games, players, ratings, rivals
from sagetable.storage.database import Database
from sagetable.storage.schema import seats, tables, tokens
from sagetable.storage.sql import presence
from sagetable.storage.sql.club import waiting
from sagetable.storage.sql.club.player_store import IS_VISIBLE, PLAYER_COLUMNS
from sagetable.storage.sql.summaries import read_summaries
from sagetable.tables.tokens import PlayerKey

_DAY = 24 * 3600
_DESERTED_SECONDS = 15 * 60
_SLOW_DESERTED_SECONDS = 7 * _DAY  # for a table with a day or more for each decision
_RATING = [ratings.c[name] for name in Rating._fields]
_GAMES = player_games.join(tables, tables.c.id == player_games.c.table_id)
_IS_PUBLIC = sa.or_(tables.c.listed, player_games.c.rating.is_not(None))


class SqlHistoryStore(store.HistoryStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    def ratings(self, ids: Collection[str]) -> dict[tuple[str, str], Rating]:
        theirs = sa.select(ratings.c.player, ratings.c.game, *_RATING)
        rows = self._database.rows(theirs.where(ratings.c.player.in_(ids)))
        return {(player, game): Rating(*rating) for player, game, *rating in rows}

    def leaders(self, game: str, skip: int, most: int) -> list[tuple[Player, Rating]]:
        best_first = (ratings.c[name].desc() for name in ("established", "mu", "player"))
        query = (
            sa.select(*_RATING, *PLAYER_COLUMNS)
            .join(players, players.c.id == ratings.c.player)
            .where(ratings.c.game == game, IS_VISIBLE)
            .order_by(*best_first)
        )
        rows = self._database.rows(query.offset(skip).limit(most))
        return [(Player(*row[3:]), Rating(*row[:3])) for row in rows]

    def games(
        self,
        player_id: str,
        wanted: store.HistoryFilter,
        after: tuple[float, str] | None,
        most: int,
    ) -> list[store.PlayedSeat]:
        began, table_id = player_games.c.began, player_games.c.table_id
        query = (
            sa.select(player_games).select_from(_GAMES).where(player_games.c.player == player_id)
        )
        if after:
            query = query.where(began <= after[0], sa.or_(began < after[0], table_id < after[1]))
        query = query.where(*_conditions(wanted)).order_by(began.desc(), table_id.desc())
        with self._database.transaction() as connection:
            rows = connection.execute(query.limit(most)).all()
            its = read_summaries(connection, [row.table_id for row in rows])
        return [
            store.PlayedSeat(
                its[row.table_id], row.seat, row.began, row.result, row.rating, row.rating_change
            )
            for row in rows
        ]

    def points(self, player_id: str, most: int) -> list[store.HistoryPoint]:
        columns = (player_games.c[name] for name in store.HistoryPoint._fields[:-2])
        query = (
            sa.select(*columns, _IS_PUBLIC, tables.c.cancelled)
            .select_from(_GAMES)
            .where(player_games.c.player == player_id, player_games.c.ended.is_not(None))
            .order_by(player_games.c.ended.desc())
        )
        return [store.HistoryPoint(*row) for row in self._database.rows(query.limit(most))]

    def set_score(self, table_id: str, seat: Seat, luck: float, loss: float | None) -> None:
        its_row = sa.update(player_games).filter_by(table_id=table_id, seat=seat)
        self._database.write(its_row.values(luck=luck, loss_a_move=loss))

    def rivals(self, player_id: str, most: int) -> list[store.RivalRecord]:
        theirs = sa.select(*(rivals.c[name] for name in store.RivalRecord._fields)).where(
            rivals.c.player == player_id, rivals.c.games > 0
        )
        rows = self._database.rows(
            theirs.order_by(rivals.c.games.desc(), rivals.c.rival).limit(most)
        )
        return [store.RivalRecord(*row) for row in rows]

    def waiting(self, player_id: str) -> list[store.Waiting]:
        with self._database.transaction() as connection:
            rows = waiting.rows(connection, player_games.c.player == player_id)
            its = read_summaries(connection, [row.table_id for row in rows])
        return [store.Waiting(its[row.table_id], row.seat, row.since) for row in rows]

    def unfinished(self, player_id: str) -> list[str]:
        seated = sa.select(player_games.c.table_id).filter_by(player=player_id, ended=None)
        admitted = sa.select(tokens.c.table_id).filter_by(browser_hash=str(PlayerKey.of(player_id)))
        running = admitted.join(tables).where(tables.c.winner.is_(None))
        return [row.table_id for row in self._database.rows(sa.union(seated, running))]

    def lobby(self, is_open: bool, now: float, skip: int, most: int) -> list[store.ListedTable]:
        is_alive = sa.or_(
            tables.c.updated > now - _DESERTED_SECONDS,
            sa.and_(tables.c.time_limit >= _DAY, tables.c.updated > now - _SLOW_DESERTED_SECONDS),
            presence.is_watched(now),
        )
        query = (
            sa.select(lobby.c.table_id, tables.c.options, tables.c.time_limit)
            .join(tables)
            .where(lobby.c.is_open == is_open, is_alive)
            .order_by(lobby.c.at.desc(), lobby.c.table_id)
        )
        with self._database.transaction() as connection:
            rows = connection.execute(query.offset(skip).limit(most)).all()
            its = read_summaries(connection, [row.table_id for row in rows])
        return [store.ListedTable(its[table_id], *rest) for table_id, *rest in rows]

    def idle_rated(self, before: float) -> list[tuple[str, int]]:
        query = sa.select(tables.c.id, tables.c.step).filter_by(winner=None, time_limit=None)
        idle = query.where(tables.c.rated, tables.c.moved < before)
        return [(row.id, row.step) for row in self._database.rows(idle)]


def _conditions(wanted: store.HistoryFilter) -> Iterator[sa.ColumnElement[bool]]:
    for column in (player_games.c.game, player_games.c.result, tables.c.rated):
        if (value := getattr(wanted, column.name)) is not None:
            yield column == value
    if wanted.public_only:
        yield _IS_PUBLIC
    if rival := wanted.rival:
        is_theirs = seats.c.player == rival
        if rival.startswith(BOT):
            is_theirs = sa.and_(seats.c.bot == rival.removeprefix(BOT), seats.c.holder.is_(None))
        elif rival.startswith(GUEST):
            is_theirs = sa.and_(seats.c.name == rival.removeprefix(GUEST), seats.c.player.is_(None))
        yield sa.exists().where(seats.c.table_id == tables.c.id, is_theirs)
