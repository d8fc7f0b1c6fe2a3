"""The use cases of a tournament. A game's own result arrives with the end of its table."""

from collections.abc import Sequence
from contextlib import suppress

from sagetable.club.pairing.next_round import next_round
from sagetable.club.players import Player
from sagetable.club.ratings import START
from sagetable.club.tournament import (
    Correction,
    Entrant,
    Pairing,
    Settings,
    Status,
    Tournament,
    checked_settings,
)
from sagetable.core.chance import secret_seed
from sagetable.core.messages import msg
from sagetable.core.setup import checked_name
from sagetable.service.club.accounts import new_id
from sagetable.service.club.store import ClubStore
from sagetable.service.table_service import TableService, TimeSource
from sagetable.tables.change import Change
from sagetable.tables.commands.club import CancelGame, Leave
from sagetable.tables.errors import Conflict, Forbidden, NoSuchPlayer, as_bad_request
from sagetable.tables.new_tables import TableRequest, create_tournament_table
from sagetable.tables.tokens import PlayerRef


class Tournaments:
    def __init__(self, store: ClubStore, tables: TableService, now: TimeSource) -> None:
        self._store, self._tables, self._now = store, tables, now

    def create(self, organiser: Player, settings: Settings) -> str:
        tournament = Tournament(new_id(), organiser.id, checked_settings(settings), self._now())
        with self._store.transaction() as transaction:
            transaction.add_tournament(tournament)
        return tournament.id

    # Who plays

    def join(self, tournament_id: str, player: Player) -> None:
        """For the first time, or coming back. They are paired from the next round."""
        ratings = self._store.history.ratings([player.id])
        with self._store.transaction() as transaction:
            tournament = transaction.lock_tournament(tournament_id)
            if (entrant := tournament.entrant(player.id)) is None:
                tournament.check_has_room()
                rating = ratings.get((player.id, tournament.settings.game), START)
                entrant = Entrant(player.id, len(tournament.entrants), "", rating.mu)
            elif entrant.status == "removed":
                raise Forbidden(msg("The organiser has removed you from this tournament."))
            tournament.check_is_on()
            transaction.put_entrant(tournament_id, entrant._replace(status="playing"))

    def add_guest(self, tournament_id: str, caller: Player, name: str) -> None:
        """Someone with no device, who can only play at a real board."""
        with as_bad_request():
            name = checked_name(name)
        with self._store.transaction() as transaction:
            tournament = transaction.lock_tournament(tournament_id)
            tournament.check_organiser(caller.id)
            tournament.check_has_room()
            if not tournament.settings.real_boards:
                raise Conflict(msg("These games are played online, so each player must join."))
            if any(each.is_guest and each.name == name for each in tournament.entrants):
                raise Conflict(msg("You have already added someone called {name}.", name=name))
            guest = Entrant(new_id(), len(tournament.entrants), name, START.mu, is_guest=True)
            transaction.put_entrant(tournament_id, guest)

    def set_playing(
        self, tournament_id: str, caller: Player, entrant_id: str, is_playing: bool
    ) -> None:
        """Drop out, which resigns your game; or as the organiser, remove or restore someone.

        Removal leaves a game running, or an organiser could hand themselves a rated win.
        """
        with self._store.transaction() as transaction:
            tournament = transaction.lock_tournament(tournament_id)
            is_leaving = entrant_id == caller.id and not is_playing
            if not is_leaving:
                tournament.check_organiser(caller.id)
            if is_playing:
                tournament.check_can_go_on()
            else:
                tournament.check_is_on()
            if (entrant := tournament.entrant(entrant_id)) is None:
                raise NoSuchPlayer
            if is_playing and entrant.status == "left":
                raise Conflict(msg("They have left, so only they can come back."))
            status: Status = "playing" if is_playing else "left" if is_leaving else "removed"
            if is_playing or entrant.status not in ("left", "removed"):
                transaction.put_entrant(tournament_id, entrant._replace(status=status))
        pairing = tournament.open_pairing_of(entrant_id)
        if is_leaving and pairing and pairing.table_id:
            self._tables.execute(pairing.table_id, Leave(entrant_id))

    def abandon(self, tournament_id: str, player: Player) -> None:
        """For a player who is deleted or barred. With no organiser, no round could begin."""
        with suppress(Conflict, NoSuchPlayer):
            self.set_playing(tournament_id, player, player.id, False)
        with self._store.transaction() as transaction:
            if transaction.lock_tournament(tournament_id).organiser == player.id:
                transaction.end_tournament(tournament_id)

    # Rounds and results

    def start_round(self, tournament_id: str, caller: Player) -> list[Pairing]:
        """The pairings and their tables are stored together, or not at all."""
        seen = self._store.tournament(tournament_id)
        seen.check_organiser(caller.id)
        pairings, tables = self._draw(seen)  # before the lock, so that no move waits for it
        with self._store.transaction() as transaction:
            tournament = transaction.lock_tournament(tournament_id)
            if len(tournament.rounds) != len(seen.rounds):
                raise Conflict(msg("That round has just been started."))
            if tournament.version != seen.version:
                pairings, tables = self._draw(tournament)
            transaction.add_round(tournament_id, pairings, tables, self._now())
        return pairings

    def enter_result(
        self, tournament_id: str, caller: Player, place: tuple[int, int], winner: str | None
    ) -> None:
        """`place` is a round and a table's number. A game that is still running there stops.

        It changes no rating, and replacing a result leaves a correction for everyone to see.
        """
        seen = self._store.tournament(tournament_id)
        seen.check_organiser(caller.id)
        table_id = seen.pairing(*place).table_id
        with self._tables.changing(self._store.transaction()) as work:
            table = work.lock(table_id) if table_id else None
            tournament = work.transaction.lock_tournament(tournament_id)
            pairing = tournament.pairing(*place)
            if pairing.source and pairing.winner == winner:
                return
            tournament.check_result(pairing, winner)
            if pairing.source:
                correction = Correction(*place, pairing.winner, winner, self._now())
                work.transaction.add_correction(tournament, correction)
            entered = pairing._replace(winner=winner, source="entered")
            work.transaction.set_result(tournament_id, entered)
            if table:
                work.apply(table, CancelGame(winner))

    def lengthen(self, tournament_id: str, caller: Player) -> None:
        """Add a round to a Swiss that has had all of its own."""
        with self._store.transaction() as transaction:
            tournament = transaction.lock_tournament(tournament_id)
            tournament.check_organiser(caller.id)
            tournament.check_can_go_on()
            if tournament.is_over:
                longer = tournament.settings._replace(rounds=len(tournament.rounds) + 1)
                transaction.set_settings(tournament_id, checked_settings(longer))

    def end(self, tournament_id: str, caller: Player) -> None:
        with self._store.transaction() as transaction:
            tournament = transaction.lock_tournament(tournament_id)
            tournament.check_organiser(caller.id)
            if not tournament.is_over:
                tournament.check_round_is_finished()
                transaction.end_tournament(tournament_id)

    def _draw(self, tournament: Tournament) -> tuple[list[Pairing], list[Change]]:
        pairings, settings = next_round(tournament), tournament.settings
        if settings.real_boards:
            return pairings, []
        pairings = [each if each.is_bye else each._replace(table_id=new_id()) for each in pairings]
        names = {each.id: each.name for each in tournament.entrants}
        return pairings, [
            self._table(
                tournament, each.table_id, [PlayerRef(id, names[id]) for id in each.players]
            )
            for each in pairings
            if each.table_id
        ]

    def _table(self, tournament: Tournament, table_id: str, players: Sequence[PlayerRef]) -> Change:
        settings, names = tournament.settings, [each.name or None for each in players]
        request = TableRequest(
            settings.game, ["open"] * len(players), names, {}, settings.time_limit
        )._replace(rated=settings.rated, tournament=tournament.id)
        return create_tournament_table(request, players, table_id, secret_seed(), self._now())
