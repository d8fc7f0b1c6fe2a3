"""The bodies of requests and answers."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(_Request):
    game: str = Field(examples=["stones"])
    seats: list[str] = Field(
        description="Each `me`, `open` or a bot's level", examples=[["me", "adept"]]
    )
    name: str | None = Field(None, description="The name for the first `me` seat")
    names: list[str | None] | None = Field(None, description="One a seat; `null` for a default")
    options: dict[str, Any] | None = None
    time_limit: int | None = Field(None, description="Seconds a decision; none by default")

    def seat_names(self) -> list[str | None]:
        names: list[str | None] = [None] * len(self.seats) if self.names is None else self.names
        mine = self.seats.index("me") if "me" in self.seats else None
        return [self.name if s == mine and name is None else name for s, name in enumerate(names)]


class Join(_Request):
    name: str


class Answer(_Request):
    prompt: str = Field(description="The prompt's id")
    action: str = Field(examples=["5d"])


_Millimetres = Annotated[int, Field(ge=-9999, le=9999)]
_Point = tuple[_Millimetres, _Millimetres]


class PreviewRequest(_Request):
    prompt: str
    piece: str
    to: _Point
    via: list[_Point] = Field([], max_length=8)
    placed: dict[str, _Point] = Field({}, max_length=8)


class SetupCheck(_Request):
    game: str
    players: int
    options: dict[str, Any]


class Created(BaseModel):
    id: str
    token: str


class Joined(BaseModel):
    token: str
    seat: int


class SeatSummary(BaseModel):
    name: str
    bot: str | None
    open: bool
    mine: bool


class OpenPrompt(BaseModel):
    id: str
    seat: int
    actions: list[str]
    question: str
    guide: Any = Field(description="For the page; its shape may change")


class Clock(BaseModel):
    seat: int
    seconds_left: float


class TableSnapshot(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    house_rules: list[str]
    seq: int
    step: int
    seats: list[SeatSummary]
    started: bool
    over: bool
    winner: int | None
    to_act: list[int]
    view: dict[str, Any]
    prompts: list[OpenPrompt]
    time_limit: int | None
    clocks: list[Clock]
    notice: str | None


class Problem(BaseModel):
    error: str
    rule: str | None = None
