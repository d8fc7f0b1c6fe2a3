"""The JSON that the live socket sends beside a table's snapshot, for every game.

These are types only. `scripts/page_types.py` generates `web/shell/contract.js` from them.
"""

from typing import Any, Literal, NotRequired, TypedDict


class SecretText(TypedDict):
    """At a shared screen: the text of an event that only these seats may read."""

    seats: list[int]
    text: str


class EventHeader(TypedDict):
    """What every event has, beside its kind and its facts."""

    step: int
    rule: str | None
    text: str
    secret: NotRequired[SecretText]


class GameEvent(EventHeader):
    """Any event of a game. Only the game's own code knows its kinds of event.

    One made-up kind stands for them all, so that the table's own events cannot be passed to a game.
    """

    kind: Literal["of-the-game"]
    seat: NotRequired[int]


class TimeOutEvent(EventHeader):
    """The one event that comes from the table, and not from its game."""

    kind: Literal["time-out"]
    seat: int


TableEvent = GameEvent | TimeOutEvent


class Frame(TypedDict):
    """The view just after a step."""

    step: int
    view: Any


class ChatLine(TypedDict):
    """A chat message. The table's own notices have no `name`."""

    number: int
    name: str | None
    text: str


class Changes(TypedDict):
    """What has happened since the socket's last message."""

    events: list[TableEvent]
    frames: list[Frame]
    chat: list[ChatLine]
    rule_details: NotRequired[Any]  # in a message that starts from the first step


class Connected(TypedDict):
    """Who has the table open."""

    seats: list[int]
    spectators: int
