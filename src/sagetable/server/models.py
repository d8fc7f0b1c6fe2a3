"""The bodies of requests and responses. The public ones make up /openapi.json."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from sagetable.bots.seating import USUAL_BOT
from sagetable.core.protocol import Pointing
from sagetable.tables.commands.undo import UndoReply
from sagetable.tables.new_tables import TableRequest, table_request


class RequestBody(BaseModel):
    # A misspelt field is refused, and not ignored.
    model_config = ConfigDict(extra="forbid")


class PlayOn(RequestBody):
    """Start from a position in a stored record."""

    record: str = Field(description="The id of a kept record")
    step: int | None = Field(None, description="How many of its steps to take; all by default")


class NewTable(RequestBody):
    game: str = Field(examples=["stones"])
    seats: list[str] = Field(
        description="Each `me`, `open` or a bot's level", examples=[["me", "adept"]]
    )
    name: str | None = Field(None, description="The name for the first `me` seat")
    names: list[str | None] | None = Field(None, description="One a seat; `null` for a default")
    options: dict[str, Any] | None = None
    time_limit: int | None = Field(None, description="Seconds a decision; none by default")
    play_on: PlayOn | None = None
    rated: bool = Field(False, description="It needs a player's token, and the standard rules")
    listed: bool = Field(False, description="Whether the lobby shows it")
    challenge: str | None = Field(None, description="The player for whom an open seat is kept")

    def table_request(self) -> TableRequest:
        plain = table_request(
            **self.model_dump(exclude={"play_on", "rated", "listed", "challenge"})
        )
        return plain._replace(rated=self.rated, listed=self.listed)


class Join(RequestBody):
    name: str | None = Field(None, description="A player may leave it out, and go by their own")
    bot: bool = Field(False, description="Whether to mark the seat as a bot's")


class Start(RequestBody):
    """Start the game, with this level of bot in each open seat."""

    bot: str = USUAL_BOT


class StandIn(RequestBody):
    """Have a bot play a person's seat for them."""

    bot: str | None = Field(description="A level, or `null` to hand the seat back")


class Resignation(RequestBody):
    seat: int | None = Field(None, description="Needed only by a token with several seats")


class Chat(RequestBody):
    text: str


class Answer(RequestBody):
    """A move: the action chosen for an open prompt."""

    prompt: str = Field(description="The prompt's id")
    action: str = Field(examples=["5d"])


class AdviceRequest(RequestBody):
    prompt: str
    kind: Literal["hint", "overlay"]


class Undo(RequestBody):
    undos: int  # as the caller last saw it, so that a resent request is applied once


class UndoAnswer(RequestBody):
    request: int  # its id
    answer: UndoReply


_Millimetres = Annotated[int, Field(ge=-9999, le=9999)]
_Point = tuple[_Millimetres, _Millimetres]


class PreviewRequest(RequestBody):
    """Ask what dragging a piece to a point would do, without doing it."""

    prompt: str
    piece: str
    to: _Point
    via: list[_Point] = Field([], max_length=8)
    placed: dict[str, _Point] = Field({}, max_length=8)

    def pointing(self) -> Pointing:
        return Pointing(self.piece, self.to, self.via, self.placed)


class SetupCheck(RequestBody):
    game: str
    players: int
    options: dict[str, Any]


class Created(BaseModel):
    """A new table, and the token of its host."""

    id: str
    token: str


class Rematch(BaseModel):
    id: str


class Kept(BaseModel):
    """A record that the server has stored."""

    id: str


class Joined(BaseModel):
    token: str
    seat: int


class SeatSummary(BaseModel):
    """Who is in a seat. With both a `bot` and a `person`, the bot is standing in.

    A bot that joined from elsewhere is `remote`. Its `bot` is "remote", or else its stand-in.
    """

    name: str
    bot: str | None
    remote: bool
    open: bool
    mine: bool
    person: bool
    person_id: int | None
    resigned: bool
    removed: bool
    player: str | None = Field(description="Whose seat it is or, while open, whom it is kept for")


class OpenPrompt(BaseModel):
    """A decision that the caller has to make now."""

    id: str
    seat: int
    actions: list[str]
    question: str
    guide: Any = Field(description="For the page; its shape may change")


class Clock(BaseModel):
    seat: int
    seconds_left: float


class UndoRequest(BaseModel):
    id: int
    seat: int
    action: str = Field(description="The choice to take back")
    later: int = Field(description="How many steps followed it")
    waiting_for: list[int]
    declined_by: int | None
    seconds_left: float = Field(description="Until it may proceed without those not connected")


class TableSnapshot(BaseModel):
    """A table as the caller may see it. `seq` rises with each change."""

    id: str
    game: str
    options: dict[str, Any]
    house_rules: list[str]
    house_rules_in_words: list[str]
    real_board: bool
    seed_hash: str
    host: bool
    host_seats: list[int]
    rematch: str | None
    rated: bool
    listed: bool
    tournament: str | None
    cancelled: bool = Field(description="A tournament's game, settled without being played out")
    seq: int
    step: int
    inherited: int
    undos: int
    aids: list[str]
    undo_request: UndoRequest | None
    seats: list[SeatSummary]
    started: bool
    over: bool
    winner: int | None
    winner_name: str | None
    to_act: list[int]
    view: dict[str, Any]
    prompts: list[OpenPrompt]
    time_limit: int | None
    clocks: list[Clock]
    notice: str | None


class Problem(BaseModel):
    """Why a request was refused, and the number of the rule if one forbids it."""

    error: str
    rule: str | None = None


class GameInFile(BaseModel):
    number: int
    line: int
    summary: str


class RecordProblem(Problem):
    """The first fault in an uploaded record."""

    line: int | None
    excerpt: dict[int, str] = Field(description="The lines around it, by number")
    games: list[GameInFile] = Field(
        default=[], description="Given if the file holds several to choose from"
    )
