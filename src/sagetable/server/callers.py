"""What a route is given: the service, and who is calling."""

from typing import Annotated

from fastapi import Depends, Header
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from sagetable.tables.service import TableService

_bearer = HTTPBearer(auto_error=False, description="Without a token you are a spectator.")


async def _service(connection: HTTPConnection) -> TableService:
    service: TableService = connection.app.state.service
    return service


async def _token(
    credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str | None:
    return None if credentials is None else credentials.credentials


Service = Annotated[TableService, Depends(_service)]
Token = Annotated[str | None, Depends(_token)]

_browser_key = Header(alias="Sagetable-Browser", min_length=32, include_in_schema=False)
BrowserKey = Annotated[str, _browser_key]
OptionalBrowserKey = Annotated[str | None, _browser_key]
