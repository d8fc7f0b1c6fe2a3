"""One table on a server, over HTTP and its live socket. It outlasts a lost connection.

Every request that it sends is safe to send twice, so it repeats one until the server answers.
"""

import json
import secrets
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from http.client import HTTPException
from typing import Annotated, Any, TypeVar
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from pydantic import AfterValidator, BaseModel, Field, ValidationError
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from sagetable.core.messages import msg
from sagetable.core.setup import can_be_shown
from sagetable.user_bots.invitation import Invitation

Model = TypeVar("Model", bound=BaseModel)

_ANSWER_SECONDS = 15
_SHORTEST_WAIT, _LONGEST_WAIT = 0.2, 3  # seconds between attempts
_LARGEST_ANSWER = 32_000_000  # bytes; the message after an undo holds the whole log

# The server's words go to a terminal, which would obey any control codes in them.
_Text = Annotated[str, AfterValidator(lambda text: text if can_be_shown(text) else ascii(text))]


class SeatState(BaseModel):
    name: _Text
    bot: str | None
    mine: bool
    resigned: bool = False
    remote: bool = False


class OpenPrompt(BaseModel):
    id: str = Field(pattern=r"^[\w-]+$")
    seat: int


class TableState(BaseModel):
    """What a bot needs of a table's snapshot. An older server lacks the fields with defaults."""

    game: _Text
    step: int
    seats: list[SeatState]
    started: bool
    over: bool
    winner_name: _Text | None = None
    to_act: list[int]
    prompts: list[OpenPrompt]
    notice: _Text | None


class _Joined(BaseModel):
    token: str = Field(pattern=r"^[0-9A-Za-z]+$")


class _WholeView(BaseModel):
    view: Any


class _Problem(BaseModel):
    error: _Text
    rule: _Text | None = None


class JoinError(Exception):
    """The bot cannot play at this table. The message says why."""


class Refused(JoinError):
    """The server has answered, and asking again would not change its answer."""

    def __init__(self, status: int, reason: str, rule: str | None) -> None:
        super().__init__(f"{reason} ({rule})" if rule else reason)
        self.status, self.rule = status, rule


class _NoAnswer(Exception):
    """The server may answer if it is asked again."""


class TableClient:
    """`report` is told when the connection is lost, and when it is back."""

    def __init__(self, invitation: Invitation, language: str, report: Callable[[str], None]):
        self.invitation = invitation  # it gains a token on joining
        self._url = f"{invitation.site}/api/tables/{invitation.table_id}"
        self._opener = build_opener(ProxyHandler({} if invitation.is_local else None))
        self._language, self._report = language, report
        self._wait: float | None = None  # before the next attempt; `None` while connected

    def find(self) -> TableState:
        """The table, at the first attempt: a server that was never there is a mistyped link."""
        try:
            return self._parse(TableState, self._send("GET", ""))
        except _NoAnswer as failure:
            refusal = msg("No Sagetable server answers at {site}: {cause}")
            raise JoinError(refusal.fill(site=self.invitation.site, cause=str(failure))) from None

    def read(self) -> TableState:
        return self._parse(TableState, self._request("GET", ""))

    def join(self, name: str) -> None:
        # The server gives the same key the same seat, so a lost answer costs no second one.
        key = {"Sagetable-Browser": secrets.token_hex(32)}
        answer = self._request("POST", "/join", {"name": name, "bot": True}, key)
        self.invitation = self.invitation._replace(token=self._parse(_Joined, answer).token)

    def view_data(self, prompt: str) -> Any:
        return self._parse(_WholeView, self._request("GET", f"/prompts/{prompt}/view")).view

    def answer(self, prompt: str, action: str) -> None:
        self._request("POST", "/actions", {"prompt": prompt, "action": action})

    def take_back(self, seat: int) -> None:
        self._request("PUT", f"/seats/{seat}", {"bot": None})

    def leave(self, seat: int) -> bool:
        """Give up a seat before the game, if that can be done at once."""
        with suppress(_NoAnswer, Refused):
            self._send("DELETE", f"/seats/{seat}")
            return True
        return False

    def follow(self) -> Generator[TableState, None, None]:
        """The table as it is now, and again after each change, without end."""
        while True:
            # Reading first turns a refusal, such as a revoked token, into its error.
            step = self._parse(TableState, self._request("GET", "", is_back=False)).step
            try:
                with self._open_socket(step) as socket:
                    while True:
                        message = _latest_message(socket)
                        self._note_answer()
                        yield self._parse(TableState, message)
            except (OSError, WebSocketException) as error:
                self._wait_to_retry(_cause_of(error))

    def _open_socket(self, step: int) -> ClientConnection:
        return connect(
            f"ws{self._url.removeprefix('http')}/live?since={step}",
            additional_headers=self._headers(),
            proxy=None if self.invitation.is_local else True,
            open_timeout=_ANSWER_SECONDS,
            ping_interval=_ANSWER_SECONDS / 3,
            ping_timeout=_ANSWER_SECONDS,
            close_timeout=1,
            max_size=_LARGEST_ANSWER,
            max_queue=None,  # a full queue would leave pings unanswered while the bot thinks
        )

    def _request(
        self,
        method: str,
        path: str,
        body: object = None,
        headers: dict[str, str] | None = None,
        *,
        is_back: bool = True,
    ) -> bytes:
        """`is_back` is whether an answer shows that the connection is back."""
        while True:
            try:
                answer = self._send(method, path, body, headers)
            except _NoAnswer as failure:
                self._wait_to_retry(str(failure))
                continue
            if is_back:
                self._note_answer()
            return answer

    def _send(
        self, method: str, path: str, body: object = None, headers: dict[str, str] | None = None
    ) -> bytes:
        content = None if body is None else json.dumps(body).encode()
        request = Request(self._url + path, content, {"Content-Type": "application/json"})
        request.method = method
        for name, value in (self._headers() | (headers or {})).items():
            request.add_unredirected_header(name, value)  # the token is for this server alone
        try:
            try:
                response = self._opener.open(request, timeout=_ANSWER_SECONDS)
            except HTTPError as refusal:
                response = refusal
            with response:
                answer: bytes = response.read(_LARGEST_ANSWER)
                if response.length and len(answer) < _LARGEST_ANSWER:
                    raise _NoAnswer("the answer was cut short")
        except (OSError, HTTPException) as error:
            raise _NoAnswer(_cause_of(error)) from None
        if response.status >= 300:
            raise _failure(response.status, answer)
        return answer

    def _headers(self) -> dict[str, str]:
        token = self.invitation.token
        authorization = {"Authorization": f"Bearer {token}"} if token else {}
        return {"Sagetable-Language": self._language, **authorization}

    def _parse(self, model: type[Model], answer: str | bytes) -> Model:
        try:
            return model.model_validate_json(answer)
        except ValidationError:
            refusal = msg("{site} does not answer as a Sagetable server does.")
            raise JoinError(refusal.fill(site=self.invitation.site)) from None

    def _wait_to_retry(self, cause: str) -> None:
        if self._wait is None:
            self._report(msg("The connection is lost ({cause}). Trying again.", cause=cause))
        self._wait = _SHORTEST_WAIT if self._wait is None else min(2 * self._wait, _LONGEST_WAIT)
        time.sleep(self._wait)

    def _note_answer(self) -> None:
        if self._wait is not None:
            self._wait = None
            self._report(msg("Connected again."))


def _latest_message(socket: ClientConnection) -> str | bytes:
    """Each message holds the whole table, so any that are already waiting replace the first."""
    message = socket.recv()
    with suppress(TimeoutError):
        while True:
            message = socket.recv(0)
    return message


def _failure(status: int, answer: bytes) -> Exception:
    try:
        problem = _Problem.model_validate_json(answer)
    except ValidationError:  # such as a proxy's own page, while the server behind it restarts
        return _NoAnswer(f"HTTP status {status}")
    if status == 429 or status >= 500:
        return _NoAnswer(problem.error)
    return Refused(status, problem.error, problem.rule)


def _cause_of(error: Exception) -> str:
    cause = getattr(error, "reason", None) if isinstance(error, OSError) else None
    cause = cause if isinstance(cause, Exception) else error
    text = getattr(cause, "strerror", None) or str(cause) or type(cause).__name__
    return text if can_be_shown(text) else ascii(text)
