"""Measures a chunk of games, and packs the numbers to be sent from a worker and stored."""

from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

import numpy as np

from sagetable.games.registry import metrics_for
from sagetable.interfaces.metrics import Arrays, Measurements
from sagetable.lab.matches.match import Match
from sagetable.lab.studies.lead_changes import comebacks, lead_changes

MAX_CHUNK_GAMES = 20_000
_BULK_BATCH_GAMES = 500  # limits memory, because a game that never ends has a long log
_MAP_PREFIX = "map:"


class ChunkData(NamedTuple):
    """The measurements of some consecutive games."""

    columns: Arrays  # one value per game
    maps: Arrays  # over the finished games: each cell's sum, and its sum of squares


def play_and_measure(match: Match, indices: range) -> bytes:
    """Play the games, and return their `ChunkData` packed as a NumPy `.npz` archive."""
    pieces: list[Arrays] = []
    maps: Arrays = {}
    played: list[int] = []
    for some, measurements in _measure_games(match, indices):
        played += some
        pieces.append(columns_of(measurements))
        for key, by_game in measurements.maps.items():
            counts = by_game[measurements.columns["winner"] >= 0].astype(np.int64)
            sums = np.stack([counts.sum(axis=0), (counts * counts).sum(axis=0)])
            maps[_MAP_PREFIX + key] = maps.get(_MAP_PREFIX + key, 0) + sums
    # All columns share one array: slow games make tiny chunks, where headers would dominate.
    columns = np.hstack([list(piece.values()) for piece in pieces]).take(np.argsort(played), axis=1)
    archive = BytesIO()
    np.savez_compressed(archive, allow_pickle=False, names=list(pieces[0]), columns=columns, **maps)
    return archive.getvalue()


def unpack_chunk(data: bytes) -> ChunkData:
    with np.load(BytesIO(data), allow_pickle=False) as archive:
        arrays = dict(archive)
    return ChunkData(
        dict(zip(arrays["names"].tolist(), arrays["columns"], strict=True)),
        {
            name[len(_MAP_PREFIX) :]: array
            for name, array in arrays.items()
            if name.startswith(_MAP_PREFIX)
        },
    )


def columns_of(measurements: Measurements) -> Arrays:
    """The game's own columns, plus lead changes and comebacks, in the stored integer type."""
    leads = {"lead_changes": lead_changes(measurements), "comeback": comebacks(measurements)}
    return {name: each.astype(np.int16) for name, each in {**measurements.columns, **leads}.items()}


def _measure_games(match: Match, indices: range) -> Iterator[tuple[range, Measurements]]:
    """In batches, each with its games' indices."""
    metrics = metrics_for(match.game)
    if not (metrics.measure_bulk and match.bulk):
        yield from ((range(n, n + 1), metrics.measure(match.play(n))) for n in indices)
        return
    # The games of a batch share their options, and a handicap changes seat with every game.
    step = len(match.bots) if match.denied else 1
    for alike in (indices[offset::step] for offset in range(step)):
        for start in range(0, len(alike), _BULK_BATCH_GAMES):
            some = alike[start : start + _BULK_BATCH_GAMES]
            yield some, metrics.measure_bulk(match.setup(some[0]), match.bots, match.seed, some)
