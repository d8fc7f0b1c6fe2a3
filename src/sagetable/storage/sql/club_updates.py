"""Carries out `UpdateClub`: brings all that follows from a table into line with its rows.

It runs in the table's own transaction, and compares with what is stored, so a result counts once.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from sagetable.bots.seating import USUAL_BOT
from sagetable.club import ratings as rating_model
from sagetable.club.ratings import START, Rating
from sagetable.club.results import Meeting, TableSummary
from sagetable.core.steps import Seat
from sagetable.games.registry import GAMES
from sagetable.storage.club_schema import (
    entrants,
    lobby,
    pairings,
    player_games,
    players,
    ratings,
    rivals,
    tournaments,
)
from sagetable.storage.sql.summaries import read_summaries


def update_club(
    connection: sa.Connection, table_id: str, at: float, absent: Collection[str] = ()
) -> None:
    table = read_summaries(connection, [table_id])[table_id]
    _update_lobby(connection, table, at)
    if table.tournament is not None:
        _update_tournament(connection, table, absent)
    _update_histories(connection, table, at)


def history_row(table_id: str, game: str, seat: Seat, player: str, at: float) -> dict[str, object]:
    return {"table_id": table_id, "game": game, "seat": seat, "player": player, "began": at}


def _update_lobby(connection: sa.Connection, table: TableSummary, at: float) -> None:
    connection.execute(sa.delete(lobby).filter_by(table_id=table.id))
    kept_for = [each.player for each in table.occupants if each.is_open]
    if table.listed and not table.is_settled and (not kept_for or None in kept_for):
        connection.execute(
            sa.insert(lobby).values(table_id=table.id, is_open=bool(kept_for), at=at)
        )


def _update_tournament(
    connection: sa.Connection, table: TableSummary, absent: Collection[str]
) -> None:
    its_row = sa.update(tournaments).filter_by(id=table.tournament)
    connection.execute(its_row.values(version=tournaments.c.version + 1))
    still_playing = sa.update(entrants).filter_by(tournament=table.tournament, status="playing")
    for player in absent:
        connection.execute(still_playing.filter_by(id=player).values(status="absent"))
    if table.is_settled:
        seat = table.credited_winner
        winner = None if seat is None else table.occupants[seat].player
        source = "played" if len(table.stayed) > 1 else "forfeit"
        undecided = sa.update(pairings).filter_by(table_id=table.id, source=None)
        connection.execute(undecided.values(winner=winner, source=source))


def _update_histories(connection: sa.Connection, table: TableSummary, at: float) -> None:
    seated = _lock_players(connection, table)
    its_rows = sa.select(player_games).filter_by(table_id=table.id)
    stored = {row.player: row for row in connection.execute(its_rows)}
    for player in stored.keys() - seated.keys():
        connection.execute(sa.delete(player_games).filter_by(table_id=table.id, player=player))
    is_new_result = not any(row.result for row in stored.values())
    rated = _rate(connection, table, seated) if table.rated and is_new_result else {}
    for player, seat in seated.items():
        row, result = stored.get(player), table.result_of(seat)
        if row is None:
            new = history_row(table.id, table.game, seat, player, at)
            connection.execute(sa.insert(player_games).values(new))
        if result == (row and row.result):
            continue
        if row and row.result:  # undone, at a real board
            _count(connection, player, table.game, map(Meeting._make, row.meetings), -1)
        _count(connection, player, table.game, meetings := table.meetings(seat), 1)
        connection.execute(
            sa.update(player_games)
            .filter_by(table_id=table.id, player=player)
            .values(result=result, ended=at if result else None, meetings=meetings)
            .values(luck=None, loss_a_move=None, **rated.get(player, {}))
        )


def _lock_players(connection: sa.Connection, table: TableSummary) -> dict[str, Seat]:
    """By player, leaving out the deleted. Two games that end at once then count in turn."""
    seats = {each.player: seat for seat, each in enumerate(table.occupants) if each.player}
    living = sa.select(players.c.id).where(players.c.id.in_(seats), ~players.c.deleted)
    locked = connection.scalars(living.order_by(players.c.id).with_for_update())
    return {player: seats[player] for player in locked}


def _rate(
    connection: sa.Connection, table: TableSummary, seated: Mapping[str, Seat]
) -> dict[str, dict[str, float]]:
    """Store the new ratings. Returns each rated player's fields for their history."""
    if not table.is_settled:
        return {}
    before = _ratings_by_seat(connection, table)
    if table.stayed:
        after = rating_model.rated(before, table.defeats())
    else:  # they have all lost to the bots that played on
        bot = rating_model.of_bot(GAMES[table.game].bot_ratings[USUAL_BOT])
        after = [rating_model.rated([bot, each], [(0, 1)])[1] for each in before]
    changed = {player: seat for player, seat in seated.items() if after[seat] != before[seat]}
    for player, seat in changed.items():
        key = {"player": player, "game": table.game}
        connection.execute(sa.delete(ratings).filter_by(**key))
        row = {**after[seat]._asdict(), "established": not after[seat].is_provisional}
        connection.execute(sa.insert(ratings).values(**key, **row))
    return {
        player: {"rating": after[seat].mu, "rating_change": after[seat].mu - before[seat].mu}
        for player, seat in changed.items()
    }


def _ratings_by_seat(connection: sa.Connection, table: TableSummary) -> Sequence[Rating]:
    theirs = ratings.c.player.in_([each.player for each in table.occupants if each.player])
    rows = connection.execute(sa.select(ratings).where(theirs, ratings.c.game == table.game))
    known = {row.player: Rating(row.mu, row.sigma, row.games) for row in rows}
    anchors = GAMES[table.game].bot_ratings
    return [
        known.get(each.player, START)
        if each.player
        else rating_model.of_bot(anchors[str(each.bot)])
        for each in table.occupants
    ]


def _count(
    connection: sa.Connection, player: str, game: str, meetings: Iterable[Meeting], sign: int
) -> None:
    for rival, won, lost in meetings:
        key = {"player": player, "game": game, "rival": rival}
        counts: dict[str, Any] = {"games": sign, "wins": sign * won, "losses": sign * lost}
        sums = {name: rivals.c[name] + count for name, count in counts.items()}
        if not connection.execute(sa.update(rivals).filter_by(**key).values(sums)).rowcount:
            connection.execute(sa.insert(rivals).values(**key, **counts))
