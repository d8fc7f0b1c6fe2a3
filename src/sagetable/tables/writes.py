"""The writes that store a change to a table. They are plain data, which each store carries out."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from sagetable.core.steps import Seat, Step
from sagetable.tables.jobs import Job
from sagetable.tables.table import ChatMessage, HelpUse, Occupant, Table, UndoRequest
from sagetable.tables.tokens import Credential


class InsertTable(NamedTuple):
    """Store a new table's settings and seats."""

    table: Table
    at: float


class SetProgress(NamedTuple):
    """Store the table's new `seq`, and the summary that lists of games show."""

    table: Table
    at: float
    has_moved: bool  # whether it now waits for other decisions than before


class UpdateClub(NamedTuple):
    """The seats or the result changed, so histories, ratings, the lobby and a tournament follow.

    It comes after `SetProgress`, and so works from what is stored.
    """

    at: float
    absent: Sequence[str]  # the players who have just lost their seats by not moving


class LoggedStep(NamedTuple):
    """An entry in a table's log."""

    number: int
    step: Step
    decision: int | None  # with the seat, the prompt that it answered; None if there was none
    stand_in: str | None  # a bot's level or `CLOCK`, if one of them moved for a person


class AppendSteps(NamedTuple):
    steps: Sequence[LoggedStep]


class TruncateSteps(NamedTuple):
    kept: int


class SetSeat(NamedTuple):
    seat: Seat
    occupant: Occupant


class SetSeed(NamedTuple):
    seed: int


class SetUndoRequest(NamedTuple):
    request: UndoRequest | None


class SetRematch(NamedTuple):
    rematch_id: str


class SetListed(NamedTuple):
    listed: bool


class Cancel(NamedTuple):
    pass


class AddHelpUse(NamedTuple):
    use: HelpUse


class AddChatMessage(NamedTuple):
    message: ChatMessage


class AddJob(NamedTuple):
    job: Job
    due: float
    at: float


class RemoveJob(NamedTuple):
    job: Job


class GrantToken(NamedTuple):
    credential: Credential
    holder: str


class CopyTokens(NamedTuple):
    """Make every token of another table work at this one."""

    source_id: str


class RevokeTokens(NamedTuple):
    """Revoked tokens stay stored, so that their browser cannot derive a working one again."""

    holder: str


class GrantTokenInSeries(NamedTuple):
    """Grant a token at the series' other tables too, wherever its holder has one."""

    credential: Credential
    holder: str


class RevokeTokensInSeries(NamedTuple):
    """Revoke a holder's tokens at the series' other tables too."""

    holder: str


Write: TypeAlias = (
    InsertTable
    | SetProgress
    | UpdateClub
    | SetListed
    | Cancel
    | AppendSteps
    | TruncateSteps
    | SetSeat
    | SetSeed
    | SetUndoRequest
    | SetRematch
    | AddHelpUse
    | AddChatMessage
    | AddJob
    | RemoveJob
    | GrantToken
    | CopyTokens
    | RevokeTokens
    | GrantTokenInSeries
    | RevokeTokensInSeries
)
