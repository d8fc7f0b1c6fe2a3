"""The shapes of the requests' bodies. A test keeps their fields those of `server/models.py`."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from sagetable.core.protocol import Pointing
from sagetable.tables.commands.undo import UndoReply

_Millimetres = Annotated[int, range(-9999, 10_000)]
_Point = tuple[_Millimetres, _Millimetres]


class PlayOn(TypedDict):
    record: str
    step: NotRequired[int | None]


class NewTable(TypedDict):
    game: str
    seats: list[str]
    name: NotRequired[str | None]
    names: NotRequired[list[str | None] | None]
    options: NotRequired[dict[str, Any] | None]
    time_limit: NotRequired[int | None]
    play_on: NotRequired[PlayOn | None]
    rated: NotRequired[bool]
    listed: NotRequired[bool]
    challenge: NotRequired[str | None]


class StandIn(TypedDict):
    bot: str | None


class Resignation(TypedDict):
    seat: NotRequired[int | None]


class Answer(TypedDict):
    prompt: str
    action: str


class AdviceRequest(TypedDict):
    prompt: str
    kind: Literal["hint", "overlay"]


class Undo(TypedDict):
    undos: int


class UndoAnswer(TypedDict):
    request: int
    answer: UndoReply


class PreviewRequest(TypedDict):
    prompt: str
    piece: str
    to: _Point
    via: NotRequired[Annotated[list[_Point], range(9)]]
    placed: NotRequired[Annotated[dict[str, _Point], range(9)]]


class SetupCheck(TypedDict):
    game: str
    players: int
    options: dict[str, Any]


class LessonAttempt(TypedDict):
    moves: NotRequired[Annotated[list[str], range(21)]]
    pointing: NotRequired[PreviewRequest | None]


def pointing_of(body: PreviewRequest) -> Pointing:
    return Pointing(body["piece"], body["to"], body.get("via", []), body.get("placed", {}))
