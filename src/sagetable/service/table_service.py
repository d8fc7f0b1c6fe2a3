"""The use cases of a table. Each change is one transaction: lock, apply a command, save.

Listeners are told only once the transaction has committed.
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeAlias

from sagetable.core.chance import secret_seed
from sagetable.core.protocol import Pointing
from sagetable.core.steps import Json, Seat
from sagetable.records.reading import read_tidy_record
from sagetable.service.store import Store, Transaction
from sagetable.service.unit_of_work import TransactionT, UnitOfWork
from sagetable.tables import outgoing
from sagetable.tables.change import Command, apply_command
from sagetable.tables.commands import seats
from sagetable.tables.commands.chat import SendChat
from sagetable.tables.commands.moves import PlayMove
from sagetable.tables.commands.rematch import CallRematch
from sagetable.tables.commands.undo import AnswerUndo, RequestUndo, UndoReply, find_undo_target
from sagetable.tables.new_tables import TableRequest, create_rematch, create_table, playing_on
from sagetable.tables.table import Prompt, Table
from sagetable.tables.tokens import (
    Credential,
    PlayerKey,
    PlayerRef,
    browser_credential,
    hashed,
    is_device_token,
    stored_form,
)
from sagetable.tables.writes import RevokeTokensInSeries

TimeSource: TypeAlias = Callable[[], float]  # seconds since the epoch, like `time.time`


def no_charge(*_: object) -> None:
    """The default for a use case's `charge`: a host's rate limit, which raises to refuse."""


class TableService:
    """In each use case `token` identifies the caller, and `None` is a spectator."""

    def __init__(self, store: Store, now: TimeSource, served_bots: Sequence[str] = ()) -> None:
        self.served_bots = served_bots  # the names that a request may give beside the levels
        self.listeners: list[Callable[[Table], None]] = []  # each must return at once
        self._store = store
        self._now = now

    # Reading

    def read(self, table_id: str) -> Table:
        """The whole table, secrets included. Only `snapshot` and `update` are fit to send."""
        return self._store.tables.read(table_id)

    def last_seen(self, table: Table) -> Table:
        """The latest version of a table that this process has met. It never waits."""
        return self._store.tables.cached(table.id) or table

    def snapshot(self, table: Table, token: str | None) -> dict[str, Any]:
        return outgoing.snapshot(table, table.caller(token), self._now())

    def update(
        self, table: Table, token: str | None, since: int | None, messages_sent: int = 0
    ) -> dict[str, Any]:
        """The snapshot, with the events after step `since` and the chat not yet sent."""
        return outgoing.update(table, table.caller(token), self._now(), since, messages_sent)

    def record(self, table_id: str) -> str:
        return outgoing.record(self.read(table_id))

    def preview(self, table_id: str, token: str | None, prompt_id: str, at: Pointing) -> Json:
        table = self.read(table_id)
        return outgoing.preview(table, table.caller(token), Prompt.read(prompt_id), at)

    def whole_view(self, table_id: str, token: str | None, prompt_id: str) -> Json:
        table = self.read(table_id)
        return outgoing.whole_view(table, table.member(token), Prompt.read(prompt_id))

    def check_token(self, table_id: str, token: str | None) -> None:
        """Raises unless the table exists, and the token, if there is one, works there."""
        self.read(table_id).caller(token)

    # A browser's own tables

    def list_for_browser(self, browser_key: str) -> list[dict[str, Any]]:
        return [
            outgoing.listing(each, browser_credential(each.series, browser_key).token)
            for each in self._store.tables.listings(hashed(browser_key))
        ]

    def list_for_player(self, key: PlayerKey, token: str) -> list[dict[str, Any]]:
        """Each with `token`, the one by which the player's device was known."""
        return [outgoing.listing(each, token) for each in self._store.tables.listings(key)]

    def unlist(self, table_id: str, owner: str) -> None:
        """`owner` is a browser's key or a `PlayerKey`."""
        self._store.tables.unlist(table_id, stored_form(owner))

    def find_token(self, table_id: str, browser_key: str) -> dict[str, Any]:
        """The browser's `token` at a table, if it has one, and whether it was `removed`."""
        table = self.read(table_id)
        credential = browser_credential(table.series, browser_key)
        holder = table.holders.get(credential.hash, "")
        return {"token": credential.token if holder else None, "removed": holder is None}

    # New tables

    def create(
        self,
        request: TableRequest,
        browser_key: str | None = None,
        play_on: tuple[str, int | None] | None = None,
    ) -> tuple[Table, str]:
        """The new table, and its host's token, which holds the `me` seats.

        `play_on` is a kept record's id, and how many of its steps to start from.
        """
        request = request._replace(served=self.served_bots)
        if play_on is not None:
            record_id, step = play_on
            record = read_tidy_record(self._store.records.text(record_id))
            request = playing_on(request, record, step)
        table_id = _new_table_id()
        host = _credential(table_id, browser_key, request.player)
        change = create_table(request, table_id, host, secret_seed(), self._now())
        with self._changing() as work:
            work.save(change)
        return change.table, host.token

    def rematch(
        self, table_id: str, token: str | None, charge: Callable[[bool], None] = no_charge
    ) -> str:
        """The id of the group's next table, where their tokens work too. It is made once.

        Before making it, `charge` is told whether any person will play.
        """
        with self._changing() as work:
            table = work.lock(table_id, with_series=True)
            if table.rematch is None:
                charge(any(occupant.holder for occupant in table.occupants))
            rematch_id = table.rematch or _new_table_id()
            change = apply_command(table, CallRematch(token, rematch_id), self._now())
            if change.writes:
                caller = table.caller(token).holder
                work.save(create_rematch(table, rematch_id, secret_seed(), self._now(), caller))
                work.save(change)
        return rematch_id

    # Playing

    def execute(self, table_id: str, command: Command) -> Table:
        """Apply a command that needs nothing more from the store, and return the new table."""
        with self._changing() as work:
            return work.apply(work.lock(table_id), command)

    def play(self, table_id: str, token: str | None, prompt_id: str, action: str) -> Table:
        """Answer a prompt for a person. Repeating an answer succeeds, and changes nothing."""
        return self.identify_and_play(table_id, token, prompt_id, action)[0]

    def identify_and_play(
        self, table_id: str, token: str | None, prompt_id: str, action: str
    ) -> tuple[Table, str | None]:
        """`play`, which also takes a device's token, and then returns its `PlayerKey`.

        Checking that token here spares each move a transaction of its own.
        """
        with self._changing() as work:
            if token and is_device_token(token):
                token = work.transaction.identify(token)
            table = work.lock(table_id)
            table.member(token)  # a stranger is refused as one, whatever the prompt
            prompt = Prompt.read(prompt_id)
            is_open = prompt in table.prompts
            earlier = None if is_open else work.transaction.answer_to(table_id, prompt)
            return work.apply(table, PlayMove(token, prompt, action, earlier)), token

    def undo(self, table_id: str, token: str | None, undos_seen: int) -> None:
        """Take back the caller's last choice, or ask the other players to allow it."""
        target = find_undo_target(self.read(table_id), token, undos_seen)
        self.execute(table_id, RequestUndo(token, undos_seen, target, secret_seed()))

    def answer_undo(
        self, table_id: str, token: str | None, request_id: int, reply: UndoReply
    ) -> None:
        with self._changing() as work:
            table = work.lock(table_id)
            connected = work.transaction.connected_holders(table_id, self._now())
            work.apply(table, AnswerUndo(token, request_id, reply, connected, secret_seed()))

    def chat(
        self, table_id: str, token: str | None, text: str, charge: Callable[[str], None] = no_charge
    ) -> None:
        """`charge` is given the speaker's holder id."""
        with self._changing() as work:
            table = work.lock(table_id)
            charge(str(table.member(token).holder))
            work.apply(table, SendChat(token, text))

    # Seats. Here `charge` is called only for a request that is otherwise accepted.

    def join(
        self,
        table_id: str,
        name: str,
        browser_key: str | None = None,
        charge: Callable[[], None] = no_charge,
        *,
        is_bot: bool = False,
        player: PlayerRef | None = None,
    ) -> tuple[Seat, str]:
        """The first open seat, and its token. A browser that asks again gets the same seat."""
        with self._changing() as work:
            table = work.lock(table_id)
            credential = _credential(table.series, browser_key, player)
            table = work.apply(table, seats.JoinTable(name, credential, is_bot, player))
            charge()
        return table.caller(credential.token).seats[0], credential.token

    def add_browser(
        self,
        table_id: str,
        token: str | None,
        browser_key: str,
        charge: Callable[[], None] = no_charge,
    ) -> str:
        """A token of that browser's own for the caller's seats."""
        with self._changing() as work:
            table = work.lock(table_id, with_series=True)
            credential = browser_credential(table.series, browser_key)
            work.apply(table, seats.AddBrowser(token, credential))
            charge()
        return credential.token

    def start_with_bots(self, table_id: str, token: str | None, level: str) -> None:
        self.execute(table_id, seats.StartWithBots(token, level, self.served_bots))

    def hand_over(
        self,
        table_id: str,
        token: str | None,
        seat: Seat,
        level: str | None,
        person_id: int | None = None,
        charge: Callable[[], None] = no_charge,
    ) -> None:
        """Hand a person's seat to a bot or, with no level, back to them."""
        with self._changing() as work:
            table = work.lock(table_id)
            connected = work.transaction.connected_holders(table_id, self._now())
            command = seats.HandOverSeat(token, seat, level, person_id, connected, self.served_bots)
            work.apply(table, command)
            if level:  # so that no limit keeps a person from coming back
                charge()

    def resign(self, table_id: str, token: str | None, seat: Seat | None = None) -> None:
        self.execute(table_id, seats.Resign(token, seat))

    def remove(
        self, table_id: str, token: str | None, seat: Seat, person_id: int | None = None
    ) -> None:
        """Empty a seat. A person whom the host removes goes from the whole series."""
        with self._changing() as work:
            table = work.lock(table_id, with_series=True)
            change = apply_command(table, seats.RemovePlayer(token, seat, person_id), self._now())
            for write in change.writes:
                if isinstance(write, RevokeTokensInSeries):
                    others = work.transaction.unfinished_in_series(table)
                    for other in [work.lock(other_id) for other_id in others]:
                        work.apply(other, seats.Expel(write.holder))
            work.save(change)

    @contextmanager
    def changing(
        self, opened: AbstractContextManager[TransactionT]
    ) -> Iterator[UnitOfWork[TransactionT]]:
        """Work in a transaction, and tell the listeners of its tables once it has committed."""
        with opened as transaction:
            yield (work := UnitOfWork(transaction, self._now))
        for table in work.changed:
            for listener in self.listeners:
                listener(table)

    def _changing(self) -> AbstractContextManager[UnitOfWork[Transaction]]:
        return self.changing(self._store.tables.transaction())


def _new_table_id() -> str:
    return secrets.token_urlsafe(16)


def _credential(series: str, browser_key: str | None, player: PlayerRef | None) -> Credential:
    """A player's browser derives none, so that it has no seat left once it is signed out."""
    if browser_key is None or player is not None:
        return Credential(secrets.token_hex(32), None)
    return browser_credential(series, browser_key)
