"""A bot in one seat of a table on a server."""

from collections.abc import Callable
from contextlib import closing

from sagetable.bots.seating import REMOTE
from sagetable.bots.view_data import read_view
from sagetable.core.errors import illegal_choice, quoted
from sagetable.core.messages import msg, reason_of
from sagetable.core.protocol import View
from sagetable.games.registry import GAMES
from sagetable.user_bots.table_client import JoinError, OpenPrompt, Refused, TableClient, TableState

_CONFLICT, _TOO_LARGE, _UNACCEPTABLE = 409, 413, 422


class RemotePlayer:
    """Its methods raise `JoinError`, and pass on the `BotError` of a bot that fails."""

    def __init__(
        self,
        client: TableClient,
        bot: str,
        choose: Callable[[View], str],
        report: Callable[[str], None],
    ) -> None:
        self._client, self._bot, self._choose, self._report = client, bot, choose, report
        self.seat: int | None = None  # while it has one

    def sit_down(self, name: str) -> TableState:
        """Take an open seat, or with a private link go back to the bot's own."""
        table = self._client.find()
        if table.game not in GAMES:
            refusal = msg("This Sagetable has no game {name}. Upgrade Sagetable to play it.")
            raise JoinError(refusal.fill(name=quoted(table.game)))
        if self._client.invitation.token is None:
            if not all("remote" in seat.model_fields_set for seat in table.seats):
                raise JoinError(msg("That server's Sagetable is too old for a bot to join."))
            self._client.join(name)
            table = self._client.read()
        mine = [number for number, seat in enumerate(table.seats) if seat.mine and seat.remote]
        if not mine:
            raise JoinError(
                msg("That private link is not for a bot's seat. Use the table's invitation.")
            )
        self.seat = mine[0]
        return table

    def play_to_the_end(self) -> TableState:
        assert self.seat is not None
        with closing(self._client.follow()) as states:
            for table in states:
                if table.over:
                    self.seat = None
                    return table
                self._respond(table, self.seat)
        raise AssertionError("A table is followed without end.")

    def leave(self) -> None:
        """Open the seat again if the game has not started. Otherwise it is kept."""
        if self.seat is not None and self._client.leave(self.seat):
            self.seat = None

    def _respond(self, table: TableState, seat: int) -> None:
        occupant = table.seats[seat]
        if not occupant.mine or occupant.resigned:
            self.seat = None
            raise JoinError(msg("The bot's seat was given up."))
        if table.started and not table.to_act:
            self.seat = None
            raise JoinError(table.notice or msg("The game has stopped."))
        try:
            if occupant.bot != REMOTE:  # the host handed it over while the connection was lost
                self._client.take_back(seat)
                self._report(msg("The bot has its seat back from a stand-in."))
            for prompt in table.prompts:
                self._answer(table.game, prompt)
        except Refused as refusal:
            # The clock or an undo got there first, and the socket brings what followed.
            if refusal.status != _CONFLICT:
                raise

    def _answer(self, game: str, prompt: OpenPrompt) -> None:
        try:
            view = read_view(game, self._client.view_data(prompt.id))
        except ValueError as error:
            refusal = msg("The server runs another version of Sagetable. Use the same. {cause}")
            raise JoinError(refusal.fill(cause=ascii(str(error))[1:-1])) from None
        action = self._choose(view)
        try:
            self._client.answer(prompt.id, action)
        except Refused as refusal:
            if refusal.status in (_TOO_LARGE, _UNACCEPTABLE):
                raise illegal_choice(self._bot, action, reason_of(refusal)) from None
            if refusal.status == _CONFLICT:
                self._report(msg("The table moved on before the bot had chosen."))
            raise
