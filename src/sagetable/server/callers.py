"""What a route is given: the server's parts, and who is calling in which language."""

from concurrent.futures import Executor
from functools import partial
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Header, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from sagetable.club.players import Player, device_label
from sagetable.locales.translator import Translator
from sagetable.server.club.signed_in_sockets import SignedInSockets
from sagetable.server.hub import Hub
from sagetable.server.language import translator_of
from sagetable.server.limits import Client, Limits, client_of
from sagetable.server.network.addresses import Site
from sagetable.service.application import Service
from sagetable.service.club.accounts import NewDevice
from sagetable.service.club.club import Club
from sagetable.service.upkeep.upkeep import Upkeep
from sagetable.tables.errors import SignedOut
from sagetable.tables.tokens import device_token, is_device_token

SHORTEST_SECRET = 32  # characters


class AppContext(NamedTuple):
    """The parts that every request shares."""

    service: Service
    hub: Hub
    limits: Limits
    site: Site
    write_queue: Executor  # the threads that store moves
    upkeep: Upkeep
    club: Club
    sockets: SignedInSockets


def context_of(connection: HTTPConnection) -> AppContext:
    context: AppContext = connection.app.state.context
    return context


class RequestContext(NamedTuple):
    """The shared parts that routes use, and the caller's address, token and language."""

    service: Service
    limits: Limits
    site: Site
    write_queue: Executor
    upkeep: Upkeep
    club: Club
    client: Client
    bearer: str | None  # as it was sent
    browser_key: str | None
    translator: Translator
    player: Player | None = None  # if the bearer is a player's token, and has been checked

    @property
    def token(self) -> str | None:
        """What the caller is known by at a table."""
        return self.player.key if self.player else self.bearer

    @property
    def device_token(self) -> str | None:
        """The token by which the caller would be a player. A browser's follows from its key."""
        if self.player:
            return self.bearer
        return self.browser_key and device_token(self.browser_key)

    def find_player(self) -> Player | None:
        """It may read the database. A barred player's browser is a guest's."""
        if self.player or not self.device_token:
            return self.player
        player = self.club.accounts.with_token(self.device_token)
        return None if player is None or player.barred else player

    def acting_player(self) -> Player:
        """For a route that only a player may use. It counts against their limit."""
        if self.device_token is None:
            raise SignedOut
        player = self.player or self.club.accounts.identify(self.device_token)
        self.limits.actions.spend(self.client._replace(key=player.id))
        return player

    def json(self, data: object, status: int = 200) -> Response:
        """A response in the caller's language. Any answer that may hold a message needs this."""
        body = to_json(self.translator.data(data))
        return Response(body, status, media_type="application/json")

    def seat_charge(self, table_id: str) -> "partial[None]":
        """The `charge` for a use case that changes a seat."""
        return partial(self.limits.spend_on_seat, self.client, table_id)


class _ContextDependency(HTTPBearer):
    """One dependency for all of it, since FastAPI's work on each is a fair part of a move's."""

    async def __call__(self, request: Request) -> RequestContext:  # type: ignore[override]
        service, _, limits, site, write_queue, upkeep, club, _ = context_of(request)
        if upkeep.limit.overgrown:
            _slow_growth(request, upkeep, limits)
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        bearer = token if scheme.lower() == "bearer" and token else None
        caller = client_of(request.scope), bearer, _browser_key_of(request), translator_of(request)
        return RequestContext(service, limits, site, write_queue, upkeep, club, *caller)


class _IdentifyingDependency(_ContextDependency):
    async def __call__(self, request: Request) -> RequestContext:  # type: ignore[override]
        context = await super().__call__(request)
        if not (context.bearer and is_device_token(context.bearer)):
            return context
        player = await run_in_threadpool(context.club.accounts.identify, context.bearer)
        return context._replace(player=player)


def _browser_key_of(request: Request) -> str | None:
    """A short one could be guessed."""
    key = request.headers.get("sagetable-browser", "")
    return key if len(key) >= SHORTEST_SECRET else None


def new_device(request: Request) -> NewDevice:
    return NewDevice(_browser_key_of(request), device_label(request.headers.get("user-agent", "")))


def _slow_growth(request: Request, upkeep: Upkeep, limits: Limits) -> None:
    """A game can always be finished, but a script must not fill the disk by never finishing."""
    maker = upkeep.limit.overgrown.get(request.path_params.get("id", ""))
    may_store = request.method != "GET" and not request.scope["path"].endswith("/preview")
    if maker is not None and may_store:
        limits.overgrown.spend(Client(maker))


_SCHEME: dict[str, Any] = {
    "scheme_name": "token",
    "description": "A table's token or a player's. Without one you are a spectator.",
}
Context = Annotated[RequestContext, Depends(_IdentifyingDependency(**_SCHEME))]
# For a move, whose own transaction checks a player's token.
MoveContext = Annotated[RequestContext, Depends(_ContextDependency(**_SCHEME))]

_browser_key = Header(
    alias="Sagetable-Browser", min_length=SHORTEST_SECRET, include_in_schema=False
)
BrowserKey = Annotated[str, _browser_key]
OptionalBrowserKey = Annotated[str | None, _browser_key]
