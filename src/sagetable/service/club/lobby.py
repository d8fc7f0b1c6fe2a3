"""Finding a game: listed tables, other players, and the leaderboard."""

from typing import Any

from sagetable.club.players import Player
from sagetable.core.messages import msg
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES, find_game
from sagetable.service.club.accounts import Accounts
from sagetable.service.club.profiles import Profiles, rating_json, table_json
from sagetable.service.club.store import ClubStore
from sagetable.service.table_service import TimeSource
from sagetable.tables.errors import Conflict, UnknownToken, as_bad_request
from sagetable.tables.new_tables import TableRequest

MOST_CHALLENGES = 20  # that one player has yet to answer
_MOST_FOUND = 20


class Lobby:
    """The shapes are in `server/club/models.py`."""

    def __init__(self, store: ClubStore, accounts: Accounts, now: TimeSource) -> None:
        self._store, self._accounts, self._now = store, accounts, now

    def with_players(
        self, request: TableRequest, host: Player | None, challenged_id: str | None
    ) -> TableRequest:
        """The request for a new table, with its host and whomever it challenges."""
        is_for_players = request.rated or challenged_id is not None
        if host is None:
            if is_for_players or (request.listed and not self._accounts.is_registration_open):
                raise UnknownToken(msg("Only a player of this club can do that. Join it first."))
            return request
        if challenged_id is None:
            return request._replace(player=host.ref)
        rival = self._accounts.find(challenged_id)
        waiting = self._store.history.waiting(rival.id)
        challenges = sum(each.is_challenge for each in waiting)
        if rival.barred or challenges >= MOST_CHALLENGES:
            raise Conflict(msg("{name} cannot be challenged just now.", name=rival.name))
        return request._replace(player=host.ref, challenged=rival.ref)

    def tables(self, is_open: bool, skip: int, most: int) -> list[dict[str, Any]]:
        """The listed tables that have an open seat, or else those that are being played."""
        listed = self._store.history.lobby(is_open, self._now(), skip, most)
        people = Profiles(self._store).seated_at(each.table for each in listed)
        ratings = self._store.history.ratings([key for key in people if people[key].is_visible])
        entries = []
        for table, options, time_limit in listed:
            entry = table_json(table, people)
            for seat in entry["seats"]:
                rating = ratings.get((seat["player"], table.game))
                seat["rating"] = rating and rating_json(rating)
            setup = checked_setup(GAMES[table.game], len(table.occupants), options)
            rules = setup.with_numbered_players().house_rules_in_words()
            entries.append({**entry, "time_limit": time_limit, "house_rules": rules})
        return entries

    def leaders(self, game: str, skip: int, most: int) -> list[dict[str, Any]]:
        """Provisional ratings come after all the others."""
        with as_bad_request():
            game = find_game(game).name
        return [
            {"rank": rank, "id": player.id, "name": player.name, **rating_json(rating)}
            for rank, (player, rating) in enumerate(
                self._store.history.leaders(game, skip, most), skip + 1
            )
        ]

    def search(self, part: str) -> list[dict[str, str]]:
        found = self._store.players.search(part, _MOST_FOUND)
        return [{"id": player.id, "name": player.name} for player in found]
