"""The puzzles, and a record's mistakes as puzzles."""

from functools import partial

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from sagetable.server import models
from sagetable.server.callers import Context
from sagetable.service import puzzle_service
from sagetable.service.puzzle_service import Attempt

router = APIRouter(include_in_schema=False)


class PuzzleAttempt(models.RequestBody):
    move: str | None = None
    reveal: bool = False
    pointing: models.PreviewRequest | None = None

    def attempt(self) -> Attempt:
        return Attempt(self.move, self.reveal, self.pointing.pointing() if self.pointing else None)


@router.get("/page/puzzles/{game}")
def read_ladder(game: str, context: Context) -> Response:
    return context.json(puzzle_service.read_ladder(game))


@router.post("/page/puzzles/{game}/{name}")
def attempt_puzzle(game: str, name: str, body: PuzzleAttempt, context: Context) -> Response:
    if (attempt := body.attempt()).needs_marking:
        context.limits.aids.spend(context.client)
    return context.json(puzzle_service.attempt_puzzle(game, name, attempt))


@router.post("/page/records/{id}/mistakes/{step}")
async def attempt_mistake(id: str, step: int, body: PuzzleAttempt, context: Context) -> Response:
    charge = partial(context.limits.aids.spend, context.client)
    record = await run_in_threadpool(context.service.records.text, id)
    mistakes = context.service.reviews.mistakes
    return context.json(await mistakes.attempt(record, step, body.attempt(), charge))
