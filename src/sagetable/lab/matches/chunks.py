"""Splits games into chunks for an executor, and yields the results in order.

Chunk sizes follow the measured speed. That changes no result, because a game depends only on the
match's seed and its own index.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from typing import Generic, NamedTuple, TypeVar

from sagetable.lab.execution.match_executor import MatchExecutor
from sagetable.lab.matches.match import Match

T = TypeVar("T")

_CHUNK_SECONDS = 0.3  # long enough to hide the overhead, short enough for smooth progress
_MAX_GROWTH = 8  # from one chunk to the next, because a few games predict speed poorly
_MIN_TIMED_SECONDS = 0.05  # a quicker chunk is mostly overhead, so its time is misleading


class MatchGames(NamedTuple):
    """A range of games to play from one match."""

    match: Match
    indices: range


class Chunk(NamedTuple, Generic[T]):
    """The result of playing some consecutive games."""

    queue_index: int  # which `MatchGames` it came from
    indices: range
    result: T


def play_in_chunks(
    executor: MatchExecutor,
    work: Callable[[Match, range], T],
    queue: Sequence[MatchGames],
    max_games: int,
) -> Iterator[Chunk[T]]:
    """Call `work(match, indices)` on chunks of at most `max_games` games, until all are played.

    Only a few chunks are submitted at a time, so memory does not grow with the number of games.
    """
    sizes = {id(job.match): 1 for job in queue}  # a match may be in the queue several times
    in_flight: deque[tuple[int, range, Future[tuple[T, float]]]] = deque()
    games_left = sum(len(job.indices) for job in queue)
    seconds_spent = 0.0

    def collect_oldest() -> Chunk[T]:
        """Wait for the oldest chunk, and use its speed to size the next ones."""
        nonlocal games_left, seconds_spent
        number, indices, future = in_flight.popleft()
        result, seconds = executor.result(future)
        ideal_size = int(len(indices) * min(_MAX_GROWTH, _CHUNK_SECONDS / max(seconds, 1e-9)))
        sizes[id(queue[number].match)] = max(1, min(ideal_size, max_games))
        games_left -= len(indices)
        seconds_spent += seconds
        if seconds > _MIN_TIMED_SECONDS or seconds_spent > 1:
            executor.scale_for(games_left * seconds / len(indices))
        return Chunk(number, indices, result)

    for number, (match, remaining) in enumerate(queue):
        while remaining:
            size = sizes[id(match)]
            indices, remaining = remaining[:size], remaining[size:]
            in_flight.append((number, indices, executor.submit(_timed, work, match, indices)))
            while len(in_flight) >= executor.capacity() or (in_flight and in_flight[0][2].done()):
                yield collect_oldest()
    while in_flight:
        yield collect_oldest()


def _timed(work: Callable[[Match, range], T], match: Match, indices: range) -> tuple[T, float]:
    start = time.perf_counter()
    return work(match, indices), time.perf_counter() - start
