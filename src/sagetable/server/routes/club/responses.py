"""Pages of a list, and downloads."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Query, Request
from fastapi.responses import StreamingResponse

from sagetable.service.club.exports import zipped

USUAL_PAGE = 20
PageSize = Annotated[int, Query(ge=1, le=100, description="The most entries on a page")]
Skip = Annotated[int, Query(ge=0, le=100_000, description="How many entries to leave out")]


def next_path(request: Request, **changed: object) -> str:
    return f"{request.url.path}?{urlencode({**request.query_params, **changed})}"


def paged(
    request: Request, name: str, found: Sequence[Any], skip: int, limit: int
) -> dict[str, Any]:
    """`found` has one more than the limit if there is a next page."""
    is_last = len(found) <= limit
    return {name: found[:limit], "next": None if is_last else next_path(request, skip=skip + limit)}


def attachment(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}


def archive(file_name: str, files: Iterable[tuple[str, bytes]]) -> StreamingResponse:
    return StreamingResponse(zipped(files), 200, attachment(file_name), "application/zip")
