"""People who go: deleted at their own wish, barred by the operator, or simply never seen again."""

from sagetable.club.players import Player
from sagetable.service.club.store import ClubStore
from sagetable.service.club.tournaments import Tournaments
from sagetable.service.table_service import TableService, TimeSource
from sagetable.tables.commands.club import ForfeitIdle, Leave

IDLE_DAYS = 7  # after which a rated game with no timer counts as left


class Membership:
    """Each step is a transaction of its own, so after a failure a use case is simply repeated."""

    def __init__(
        self, store: ClubStore, tables: TableService, tournaments: Tournaments, now: TimeSource
    ) -> None:
        self._store, self._tables, self._tournaments, self._now = store, tables, tournaments, now

    def delete(self, player: Player) -> None:
        """Their running games are resigned, and stay in the other players' histories."""
        self._leave_everything(player)
        self._store.players.erase(player.id)

    def set_barred(self, player: Player, barred: bool) -> None:
        self._store.players.update(player.id, barred=barred)
        if barred:
            self._leave_everything(player)

    def forfeit_idle_games(self) -> None:
        for table_id, step in self._store.history.idle_rated(self._now() - IDLE_DAYS * 24 * 3600):
            self._tables.execute(table_id, ForfeitIdle(step))

    def _leave_everything(self, player: Player) -> None:
        for tournament_id in self._store.tournaments_of(player.id, None):
            self._tournaments.abandon(tournament_id, player)
        for table_id in self._store.history.unfinished(player.id):
            self._tables.execute(table_id, Leave(player.id, for_good=True))
