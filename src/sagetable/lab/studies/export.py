"""Exports one row per game, as Parquet and CSV. The columns are listed in docs/designers/lab.md."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import chain

import numpy as np

from sagetable.extras import needing
from sagetable.games.registry import metrics_for
from sagetable.interfaces.metrics import Arrays
from sagetable.lab.studies.study import BOTS, Series, Study
from sagetable.lab.studies.study_folder import CSV, PARQUET, StudyFolder, atomic_write

with needing("lab"):
    import pyarrow as pa
    from pyarrow import csv, parquet

UNFINISHED = "unfinished"
_BATCH_ROWS = 30_000
_BATCH_CHUNKS = 500
_COMMON_COLUMNS = ("length", "lead_changes")


def export_games(folder: StudyFolder) -> None:
    tables = (
        _table(folder.study, series, start, columns)
        for series in folder.study.series
        for start, columns in _batches(folder, series)
    )
    first = next(tables)
    with ExitStack() as stack:
        parquet_file, csv_file = (
            stack.enter_context(stack.enter_context(atomic_write(folder.path / name)).open("wb"))
            for name in (PARQUET, CSV)
        )
        writers = (
            stack.enter_context(parquet.ParquetWriter(parquet_file, first.schema)),
            stack.enter_context(csv.CSVWriter(csv_file, first.schema)),  # it quotes all text
        )
        for table in chain([first], tables):
            for writer in writers:
                writer.write_table(table)


def _batches(folder: StudyFolder, series: Series) -> Iterator[tuple[int, Arrays]]:
    """Join chunks into larger batches, because Parquet is slow to read in small row groups."""
    start, end = series.indices.start, folder.unplayed(series).start
    pending: list[Arrays] = []
    for first, (columns, _) in folder.chunks(series.indices):
        pending.append(columns)
        stop = first + len(columns["winner"])
        if stop - start >= _BATCH_ROWS or len(pending) >= _BATCH_CHUNKS or stop == end:
            yield start, {key: np.concatenate([each[key] for each in pending]) for key in columns}
            start, pending = stop, []


def _table(study: Study, series: Series, start: int, columns: Arrays) -> pa.Table:
    """The rows of consecutive games, the first of which has index `start`."""
    variant, match, winners = series.variant, study.match(series), columns["winner"]
    index = np.arange(start, start + len(winners))
    is_unfinished, metrics = winners < 0, metrics_for(match.game)
    endings = [*metrics.endings, UNFINISHED]
    keys = dict.fromkeys(
        key for each in study.series for key in each.variant.choices if key != BOTS
    )
    counts = [count.column for group in metrics.counts.values() for count in group]

    def repeated(text: str | None) -> pa.Array:
        return pa.repeat(pa.scalar(text, pa.string()), len(index))

    def looked_up(texts: Sequence[str], positions: object, mask: object = None) -> pa.Array:
        return pa.array(texts, pa.string()).take(pa.array(positions, mask=mask))

    # No cell needs escaping against spreadsheet formulas: each text is a constant, a checked
    # option value or a Python name.
    seatings = [" ".join(match.bots_by_seat(turn)) for turn in range(variant.players)]
    return pa.table(
        {
            "index": index,
            "variant": repeated(variant.label),
            "players": np.full(len(index), variant.players, np.int16),
            **{f"option_{key}": repeated(variant.choices.get(key)) for key in keys},
            "challenger": repeated(series.challenger),
            "bots": looked_up(seatings, index % variant.players),
            "winner": pa.array(winners, mask=is_unfinished),
            "winner_bot": looked_up(
                series.bots, (winners - index) % variant.players, is_unfinished
            ),
            "ending": looked_up(endings, columns["ending"] % len(endings)),
            **{name: columns[name] for name in _COMMON_COLUMNS},
            "comeback": pa.array(columns["comeback"].astype(bool), mask=is_unfinished),
            **{name: columns[name] for name in counts},
        }
    )
