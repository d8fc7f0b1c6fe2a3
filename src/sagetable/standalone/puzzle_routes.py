"""The puzzles, and a record's mistakes as puzzles."""

from typing import NotRequired, TypedDict

from sagetable.service import puzzle_service
from sagetable.service.puzzle_service import Attempt
from sagetable.standalone import bodies
from sagetable.standalone.routing import Request, Response, Router, result_of, whole_number

route = Router()


class PuzzleAttempt(TypedDict):
    move: NotRequired[str | None]
    reveal: NotRequired[bool]
    pointing: NotRequired[bodies.PreviewRequest | None]


@route("GET", "/page/puzzles/{game}")
def read_ladder(request: Request, game: str) -> Response:
    return request.json(puzzle_service.read_ladder(game))


@route("POST", "/page/puzzles/{game}/{name}")
def attempt_puzzle(request: Request, game: str, name: str) -> Response:
    return request.json(puzzle_service.attempt_puzzle(game, name, _attempt(request)))


@route("POST", "/page/records/{id}/mistakes/{step}")
def attempt_mistake(request: Request, id: str, step: str) -> Response:
    number, mistakes = whole_number(step, "step", "path"), request.service.reviews.mistakes
    attempt, record = _attempt(request), request.service.records.text(id)
    return request.json(result_of(mistakes.attempt(record, number, attempt)))


def _attempt(request: Request) -> Attempt:
    body = request.read(PuzzleAttempt)
    pointing = bodies.pointing_of(at) if (at := body.get("pointing")) else None
    return Attempt(body.get("move"), body.get("reveal", False), pointing)
