"""What a club needs of storage. Any method may raise `StorageError`."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol

from sagetable.club.players import Device, Passkey, Player
from sagetable.club.ratings import Rating
from sagetable.club.results import Result, TableSummary
from sagetable.club.tournament import Correction, Entrant, Pairing, Settings, Tournament
from sagetable.core.options import Options
from sagetable.core.steps import Seat
from sagetable.service.store import Transaction
from sagetable.tables.change import Change
from sagetable.tables.plans import Plan

Purpose = Literal["add-device", "add-passkey", "use-passkey"]  # of a code that works once


class PlayerStore(Protocol):
    """Secrets reach it only as hashes."""

    def add(self, player: Player, device: Device) -> None: ...

    def read(self, ids: Collection[str]) -> dict[str, Player]:
        """Those that exist, deleted ones too."""

    def search(self, part: str, most: int, hidden_too: bool = False) -> list[Player]:
        """By a part of the name."""

    def update(self, player_id: str, **fields: object) -> None: ...

    def erase(self, player_id: str) -> None:
        """Delete all that is theirs alone, and their name."""

    def with_device(self, device_hash: str) -> Player | None: ...

    def with_recovery_code(self, code_hash: str) -> Player | None: ...

    def devices(self, player_id: str) -> list[Device]: ...

    def add_device(self, device: Device) -> None:
        """If the player has too many, the one that was seen longest ago is signed out."""

    def touch_device(self, device_hash: str, now: float) -> None: ...

    def remove_device(self, device_hash: str) -> None:
        """Any link for a new device stops working too, since this one may have made it."""

    def working_devices(self, hashes: Collection[str]) -> set[str]: ...

    def add_code(self, code_hash: str, purpose: Purpose, player_id: str, until: float) -> None: ...

    def take_code(self, code_hash: str, purpose: Purpose, now: float) -> str | None:
        """Its player's id, to the first who asks in time."""

    def forget_codes(self, now: float) -> None: ...

    def passkeys(self, player_id: str) -> list[Passkey]: ...

    def passkey(self, passkey_id: str) -> Passkey | None: ...

    def put_passkey(self, passkey: Passkey) -> None: ...

    def remove_passkey(self, player_id: str, passkey_id: str) -> None: ...

    def claim_games(self, player: Player, browser_hash: str) -> None:
        """Make a browser's seats the player's, unless they are another player's already."""


class PlayedSeat(NamedTuple):
    """An entry in a player's history."""

    table: TableSummary
    seat: Seat
    began: float
    result: Result | None
    rating: float | None
    rating_change: float | None


class HistoryFilter(NamedTuple):
    game: str | None = None
    result: str | None = None
    rated: bool | None = None
    rival: str | None = None
    public_only: bool = False  # the listed games, and the finished rated ones


class HistoryPoint(NamedTuple):
    """A finished game, for the charts."""

    table_id: str
    game: str
    ended: float
    rating: float | None
    luck: float | None
    loss_a_move: float | None
    is_public: bool
    is_cancelled: bool


class RivalRecord(NamedTuple):
    game: str
    rival: str
    games: int
    wins: int
    losses: int


class Waiting(NamedTuple):
    """A table where a player must decide, or has a seat kept for them."""

    table: TableSummary
    seat: Seat
    since: float

    @property
    def is_challenge(self) -> bool:
        return self.table.occupants[self.seat].is_open


class ListedTable(NamedTuple):
    table: TableSummary
    options: Options
    time_limit: int | None


class HistoryStore(Protocol):
    """It only reads results. They are written in the transaction that ends a game."""

    def ratings(self, ids: Collection[str]) -> dict[tuple[str, str], Rating]:
        """By player and game."""

    def leaders(self, game: str, skip: int, most: int) -> list[tuple[Player, Rating]]: ...

    def games(
        self, player_id: str, wanted: HistoryFilter, after: tuple[float, str] | None, most: int
    ) -> list[PlayedSeat]:
        """The newest first. `after` is the `began` and the table of the last one already read."""

    def points(self, player_id: str, most: int) -> list[HistoryPoint]:
        """The latest first."""

    def set_score(self, table_id: str, seat: Seat, luck: float, loss: float | None) -> None: ...

    def rivals(self, player_id: str, most: int) -> list[RivalRecord]: ...

    def waiting(self, player_id: str) -> list[Waiting]: ...

    def unfinished(self, player_id: str) -> list[str]:
        """The tables where they have a seat, or that they host."""

    def lobby(self, is_open: bool, now: float, skip: int, most: int) -> list[ListedTable]:
        """The newest first, and without those that seem deserted."""

    def idle_rated(self, before: float) -> list[tuple[str, int]]:
        """The id and step of each unfinished rated table with no timer and no move since then."""


class Subscription(NamedTuple):
    device: str
    player: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    host: str
    attempts: int = 0  # at its present notification


class PushStore(Protocol):
    def subscribe(self, subscription: Subscription) -> None: ...

    def unsubscribe(self, device_hash: str) -> None: ...

    def is_subscribed(self, device_hash: str) -> bool: ...

    def queue(self, now: float, waited: float, quiet: float, gap: float) -> None:
        """Queue a notification for each player whom a game waits for, and who is not at it.

        A prompt counts once, after `waited` seconds, and `quiet` seconds after that game's last.
        A device gets none within `gap` seconds of another.
        """

    def lease(self, now: float, seconds: float, most: int) -> list[Subscription]: ...

    def settle(self, device_hash: str, now: float, retry_at: float | None) -> None: ...


class PendingPlan(NamedTuple):
    plan: Plan
    due: float | None = None


class ClubTransaction(Transaction, Protocol):
    """Lock a table before its tournament, as the end of a game does."""

    def plan(self, table_id: str, seat: Seat) -> PendingPlan: ...

    def set_plan(self, table_id: str, pending: PendingPlan, seq: int) -> None: ...

    def add_tournament(self, tournament: Tournament) -> None: ...

    def lock_tournament(self, tournament_id: str) -> Tournament:
        """As it was, although this raises its stored version."""

    def put_entrant(self, tournament_id: str, entrant: Entrant) -> None: ...

    def add_round(
        self, tournament_id: str, drawn: Sequence[Pairing], tables: Sequence[Change], at: float
    ) -> None: ...

    def set_result(self, tournament_id: str, pairing: Pairing) -> None: ...

    def add_correction(self, tournament: Tournament, correction: Correction) -> None: ...

    def set_settings(self, tournament_id: str, settings: Settings) -> None: ...

    def end_tournament(self, tournament_id: str) -> None: ...


class ClubStore(Protocol):
    @property
    def players(self) -> PlayerStore: ...

    @property
    def history(self) -> HistoryStore: ...

    @property
    def push(self) -> PushStore: ...

    def transaction(self) -> AbstractContextManager[ClubTransaction]: ...

    def tournament(self, tournament_id: str) -> Tournament:
        """Raises `NoSuchTournament`."""

    def tournament_version(self, tournament_id: str) -> int | None: ...

    def tournaments_of(self, player_id: str, most: int | None) -> list[str]:
        """The ids of those that they organise or have joined, the newest first."""

    def plan(self, table_id: str, seat: Seat) -> Plan: ...

    def plans_to_check(self, now: float) -> list[tuple[str, Seat]]:
        """Those that are due, or whose tables have changed."""

    def setting(self, name: str) -> str | None: ...

    def set_setting(self, name: str, value: str, replace: bool = True) -> None: ...
