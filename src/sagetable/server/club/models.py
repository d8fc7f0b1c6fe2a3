"""The bodies of a club's requests and responses. They make `web/club/contract.js` too."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from sagetable.club.results import Result
from sagetable.club.tournament import USUAL_TIME_LIMIT, Format, Source, Status
from sagetable.server.models import OpenPrompt, RequestBody

_Next = Annotated[str | None, Field(description="The path of the next page, if there is one")]


class Named(RequestBody):
    name: str = Field(examples=["Ann"])


class PlayerChange(RequestBody):
    name: str | None = None
    public: bool | None = None


class Code(RequestBody):
    code: str = Field(max_length=200)


class PasskeyAnswer(RequestBody):
    """`credential` is the browser's answer, in WebAuthn's JSON form."""

    code: str = Field(max_length=200)
    credential: dict[str, Any]


class PushKeys(RequestBody):
    p256dh: str = Field(max_length=200)
    auth: str = Field(max_length=200)


class NewSubscription(RequestBody):
    endpoint: str = Field(max_length=2000)
    keys: PushKeys


class Passing(RequestBody):
    through: str | None = Field(max_length=40)


class PlannedMove(RequestBody):
    action: str | None


class NewTournament(RequestBody):
    name: str = Field(examples=["Winter evening"])
    game: str = Field(examples=["stones"])
    format: Format = "swiss"
    table_size: int = 2
    rounds: int | None = Field(None, description="For a Swiss; the other formats ignore it")
    rated: bool = False
    time_limit: int = Field(USUAL_TIME_LIMIT, description="Seconds a decision")
    real_boards: bool = Field(False, description="Make no tables; the organiser enters results")


class Playing(RequestBody):
    playing: bool


class EnteredResult(RequestBody):
    winner: str | None


class NewPlayer(BaseModel):
    id: str
    token: str


class NewId(BaseModel):
    id: str


class NewRound(BaseModel):
    round: int


class RatingEntry(BaseModel):
    rating: int
    games: int
    provisional: bool


class Profile(BaseModel):
    """`ratings` is by game, and is empty for others if the profile is not `public`."""

    id: str
    name: str
    public: bool
    ratings: dict[str, RatingEntry]


class ClubSeat(BaseModel):
    name: str
    player: str | None
    bot: str | None
    open: bool


class ClubTable(BaseModel):
    id: str | None = Field(description="Only its own players are told that of an unlisted table")
    game: str
    rated: bool
    tournament: str | None
    seats: list[ClubSeat]


class PastGame(ClubTable):
    seat: int
    began: str
    over: bool
    winner: int | None
    result: Result | None
    rating: int | None = Field(description="After the game")
    rating_change: int | None


class PastGames(BaseModel):
    games: list[PastGame]
    next: _Next


class WaitingGame(ClubTable):
    seat: int
    is_challenge: bool
    since: float


class LobbySeat(ClubSeat):
    rating: RatingEntry | None


class LobbyTable(BaseModel):
    id: str
    game: str
    rated: bool
    seats: list[LobbySeat]
    time_limit: int | None
    house_rules: list[str]


class LobbyTables(BaseModel):
    tables: list[LobbyTable]
    next: _Next


class Leader(RatingEntry):
    rank: int
    id: str
    name: str


class Leaders(BaseModel):
    leaders: list[Leader]
    next: _Next


class ChartPoint(BaseModel):
    game: str
    ended: float
    rating: float | None
    luck: float | None
    loss_a_move: float | None


class Rival(BaseModel):
    """`rival` is what the list of games takes as its filter."""

    game: str
    rival: str
    name: str | None
    player: str | None
    bot: str | None
    games: int
    wins: int
    losses: int


class Statistics(BaseModel):
    """`anchors` has each bot's rating, by game."""

    points: list[ChartPoint]
    rivals: list[Rival]
    anchors: dict[str, dict[str, int]]


class OwnPlayer(BaseModel):
    id: str
    name: str
    public: bool
    barred: bool
    has_recovery_code: bool


class OwnTournament(BaseModel):
    id: str
    name: str
    game: str
    format: Format
    over: bool


class Visitor(BaseModel):
    """Who this browser is."""

    player: OwnPlayer | None
    waiting: list[WaitingGame]
    registration_open: bool


class OwnDevice(BaseModel):
    id: str
    label: str
    seen: float
    is_this: bool


class OwnPasskey(BaseModel):
    id: str
    label: str
    added: float


class Account(BaseModel):
    """`notified` says whether this device gets notifications."""

    devices: list[OwnDevice]
    passkeys: list[OwnPasskey]
    notified: bool


class PlanState(BaseModel):
    """`move` is the planned move in words, and `prompt` the coming turn, if one can be planned."""

    passing: str | None
    move: str | None
    prompt: OpenPrompt | None


class TournamentTable(BaseModel):
    """`source` says where its result came from, and is null until it has one."""

    id: str | None = Field(description="Null at a real board")
    number: int
    players: list[str] = Field(description="By seat")
    winner: str | None
    source: Source | None


class Round(BaseModel):
    tables: list[TournamentTable]
    byes: list[str]


class StandingEntry(BaseModel):
    rank: int
    player: str
    name: str
    points: int
    opponents_points: int
    beaten_points: int
    status: Status
    has_profile: bool


class CorrectionEntry(BaseModel):
    """The organiser changed a table's winner."""

    round: int
    number: int
    before: str | None
    after: str | None
    at: float


class TournamentState(BaseModel):
    """`version` rises with each change."""

    id: str
    name: str
    game: str
    format: Format
    table_size: int
    planned_rounds: int | None
    rated: bool
    time_limit: int
    real_boards: bool
    organiser: str
    version: int
    over: bool
    ended_early: bool
    rounds: list[Round]
    standings: list[StandingEntry]
    corrections: list[CorrectionEntry]


ResultFilter = Literal["win", "loss"]
