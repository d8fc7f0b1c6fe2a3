"""Deals games to a crew in chunks, and gives back the results in order.

Chunks are sized by the clock. That changes no result, since a game follows from its index.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from typing import Generic, NamedTuple, TypeVar

from sagetable.lab.crews import Crew
from sagetable.lab.match import Match

T = TypeVar("T")

_CHUNK_SECONDS = 0.3  # long beside the cost of handing one over, and short beside patience
_GROWTH = 8  # a few games say little about the pace of many
_TELLING_SECONDS = 0.05  # a quicker chunk is mostly overhead


class Job(NamedTuple):
    match: Match
    indices: range


class Chunk(NamedTuple, Generic[T]):
    job: int  # its place among the jobs
    indices: range
    result: T


def play_in_chunks(
    crew: Crew, work: Callable[[Match, range], T], jobs: Sequence[Job], largest: int
) -> Iterator[Chunk[T]]:
    """Only a few chunks, of at most `largest` games, are ever in hand: so memory stays flat."""
    sizes = [1] * len(jobs)
    in_hand: deque[tuple[int, range, Future[tuple[T, float]]]] = deque()
    games_left = sum(len(job.indices) for job in jobs)
    seconds_spent = 0.0

    def oldest() -> Chunk[T]:
        nonlocal games_left, seconds_spent
        number, indices, future = in_hand.popleft()
        result, seconds = crew.result(future)
        fitting = int(len(indices) * min(_GROWTH, _CHUNK_SECONDS / max(seconds, 1e-9)))
        sizes[number] = max(1, min(fitting, largest))
        games_left -= len(indices)
        seconds_spent += seconds
        if seconds > _TELLING_SECONDS or seconds_spent > 1:
            crew.expect(games_left * seconds / len(indices))
        return Chunk(number, indices, result)

    for number, (match, waiting) in enumerate(jobs):
        while waiting:
            indices, waiting = waiting[: sizes[number]], waiting[sizes[number] :]
            in_hand.append((number, indices, crew.submit(_timed, work, match, indices)))
            while len(in_hand) >= crew.room() or (in_hand and in_hand[0][2].done()):
                yield oldest()
    while in_hand:
        yield oldest()


def _timed(work: Callable[[Match, range], T], match: Match, indices: range) -> tuple[T, float]:
    start = time.perf_counter()
    return work(match, indices), time.perf_counter() - start
