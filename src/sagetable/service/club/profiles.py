"""What is shown of a player: to themselves everything, and to others no table made by link."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from sagetable.club.players import Player
from sagetable.club.ratings import Rating
from sagetable.club.results import BOT, GUEST, TableSummary
from sagetable.core.messages import msg
from sagetable.games.registry import GAMES
from sagetable.service.club.store import ClubStore, HistoryFilter, PlayedSeat, RivalRecord
from sagetable.tables.errors import Forbidden

CHARTED_GAMES = 200
_MOST_RIVALS = 200
_ID_PREFIX = 6  # characters; enough to order the games that began in one instant


class Profiles:
    """`is_own` says that the caller is the player. The shapes are in `server/club/models.py`."""

    def __init__(self, store: ClubStore) -> None:
        self._players, self._history = store.players, store.history

    def summary(self, player: Player, is_own: bool) -> dict[str, Any]:
        ratings = self._history.ratings([player.id]) if is_own or player.is_visible else {}
        return {
            "id": player.id,
            "name": player.name,
            "public": player.is_visible,
            "ratings": {game: rating_json(each) for (_, game), each in ratings.items()},
        }

    def games(
        self,
        player: Player,
        is_own: bool,
        wanted: HistoryFilter,
        after: tuple[float, str] | None,
        most: int,
    ) -> tuple[list[dict[str, Any]], tuple[float, str] | None]:
        """A page of games, and the `after` for the next page if there is one."""
        _check_is_shown(player, is_own)
        if wanted.rival and not is_own:
            for rival in self._players.read([wanted.rival]).values():
                _check_is_shown(rival, False)
        wanted = wanted._replace(public_only=not is_own)
        found = self._history.games(player.id, wanted, after, most + 1)
        page, people = found[:most], self.seated_at(each.table for each in found)
        # A table's id lets anyone watch it, so not even this may give one away.
        last = (page[-1].began, page[-1].table.id[:_ID_PREFIX]) if len(found) > most else None
        return [_game(each, people, is_own) for each in page], last

    def statistics(self, player: Player, is_own: bool) -> dict[str, Any]:
        _check_is_shown(player, is_own)
        points = self._history.points(player.id, CHARTED_GAMES)
        rivals = self._history.rivals(player.id, _MOST_RIVALS)
        people = self._players.read({each.rival for each in rivals})
        return {
            "points": [
                {
                    key: getattr(each, key)
                    for key in ("game", "ended", "rating", "luck", "loss_a_move")
                }
                for each in reversed(points)
                if is_own or each.is_public
            ],
            "rivals": [shown for each in rivals if (shown := _rival(each, people, is_own))],
            "anchors": {name: game.bot_ratings for name, game in GAMES.items()},
        }

    def waiting(self, player: Player) -> list[dict[str, Any]]:
        waiting = self._history.waiting(player.id)
        people = self.seated_at(each.table for each in waiting)
        return [
            {
                **table_json(each.table, people),
                "seat": each.seat,
                "is_challenge": each.is_challenge,
                "since": each.since,
            }
            for each in waiting
        ]

    def seated_at(self, tables: Iterable[TableSummary]) -> dict[str, Player]:
        ids = {each.player for table in tables for each in table.occupants if each.player}
        return self._players.read(ids)


def rating_json(rating: Rating) -> dict[str, Any]:
    return {"rating": round(rating.mu), "games": rating.games, "provisional": rating.is_provisional}


def table_json(table: TableSummary, people: Mapping[str, Player]) -> dict[str, Any]:
    """A player goes by the name that they have now. A deleted one's seat keeps its old name."""
    seats = []
    for occupant in table.occupants:
        player = people.get(occupant.player or "")
        if player and player.deleted:
            player = None
        seats.append(
            {
                "name": player.name if player else occupant.name,
                "player": player and player.id,
                "bot": None if occupant.is_persons else occupant.bot,
                "open": occupant.is_open,
            }
        )
    return {
        "id": table.id,
        "game": table.game,
        "rated": table.rated,
        "tournament": table.tournament,
        "seats": seats,
    }


def _check_is_shown(player: Player, is_own: bool) -> None:
    if not (is_own or player.is_visible):
        raise Forbidden(msg("This player keeps their profile private."))


def _game(played: PlayedSeat, people: Mapping[str, Player], is_own: bool) -> dict[str, Any]:
    table, change = played.table, played.rating_change
    shown = table_json(table, people)
    for seat, occupant in zip(shown["seats"], table.occupants, strict=True):
        if not is_own and occupant.player and not people[occupant.player].is_visible:
            seat.update(name=msg("Private player"), player=None)
    return {
        **shown,
        **({} if is_own or table.listed else {"id": None, "tournament": None}),
        "seat": played.seat,
        "began": datetime.fromtimestamp(played.began, UTC).isoformat(timespec="seconds"),
        "over": table.winner is not None,
        "winner": table.winner,
        "result": played.result,
        "rating": played.rating and round(played.rating),
        "rating_change": change and round(change),
    }


def _rival(record: RivalRecord, people: Mapping[str, Player], is_own: bool) -> dict[str, Any]:
    """Empty for one whom the caller may not see."""
    rival, player = record.rival, people.get(record.rival)
    shown = {**record._asdict(), "name": None, "player": None, "bot": None}
    if rival.startswith(BOT):
        return {**shown, "bot": rival.removeprefix(BOT)}
    if player is None:
        return {**shown, "name": rival.removeprefix(GUEST)} if is_own else {}
    if is_own or player.is_visible:
        return {**shown, "name": player.shown_name, "player": None if player.deleted else player.id}
    return {}
