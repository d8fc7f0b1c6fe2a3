"""Exports one row per game, as CSV and Parquet. The columns are listed in docs/designers/lab.md."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from importlib.util import find_spec
from itertools import chain
from typing import Any, TypeAlias

import numpy as np

from sagetable.core.spreadsheets import as_text
from sagetable.games.registry import metrics_for
from sagetable.interfaces.metrics import Arrays
from sagetable.lab.studies.study import BOTS, VARIANTS, Series, Study
from sagetable.lab.studies.study_folder import CSV, PARQUET, StudyFolder, atomic_write

Columns: TypeAlias = dict[str, "np.ma.MaskedArray[Any, Any]"]  # a masked cell is empty

UNFINISHED = "unfinished"
_BATCH_ROWS = 10_000
_BATCH_CHUNKS = 500


def can_write_parquet() -> bool:
    """It takes pyarrow, which is large, and so comes only with the `lab` extra."""
    return find_spec("pyarrow") is not None


def export_games(folder: StudyFolder, with_parquet: bool = True) -> None:
    batches = (
        _rows(folder.study, series, start, columns)
        for series in folder.study.series
        for start, columns in _batches(folder, series)
    )
    first = next(batches)
    with ExitStack() as stack:
        path = stack.enter_context(atomic_write(folder.path / CSV))
        writer = csv.writer(
            stack.enter_context(path.open("w", encoding="utf-8", newline="")), lineterminator="\n"
        )
        writer.writerow(first)
        parquet = None
        if with_parquet and can_write_parquet():
            from pyarrow.parquet import ParquetWriter

            path = stack.enter_context(atomic_write(folder.path / PARQUET))
            file = stack.enter_context(path.open("wb"))
            parquet = stack.enter_context(ParquetWriter(file, _arrow_table(first).schema))
        for batch in chain([first], batches):
            writer.writerows(zip(*map(_cells, batch.values()), strict=True))
            if parquet:
                parquet.write_table(_arrow_table(batch))


def _cells(column: "np.ma.MaskedArray[Any, Any]") -> list[object]:
    cells: list[Any] = column.tolist()
    if column.dtype == bool:
        return [{True: "true", False: "false"}.get(cell) for cell in cells]
    if column.dtype == object:  # a spreadsheet would run a variant's name that is like a formula
        return [cell and as_text(cell) for cell in cells]
    return cells


def _arrow_table(columns: Columns) -> Any:
    import pyarrow as pa

    return pa.table(
        {
            name: pa.array(each.data, pa.string() if each.dtype == object else None, each.mask)
            for name, each in columns.items()
        }
    )


def _batches(folder: StudyFolder, series: Series) -> Iterator[tuple[int, Arrays]]:
    """Join chunks into larger batches, because Parquet is slow to read in small row groups."""
    start = series.indices.start
    pending: list[Arrays] = []
    for first, (columns, _) in folder.chunks(series.indices):
        is_full = first - start >= _BATCH_ROWS or len(pending) >= _BATCH_CHUNKS
        # Games that an earlier release played may have fewer columns.
        if pending and (is_full or columns.keys() != pending[0].keys()):
            yield start, _joined(pending)
            start, pending = first, []
        pending.append(columns)
    if pending:
        yield start, _joined(pending)


def _joined(chunks: Sequence[Arrays]) -> Arrays:
    return {key: np.concatenate([each[key] for each in chunks]) for key in chunks[0]}


def _rows(study: Study, series: Series, start: int, columns: Arrays) -> Columns:
    """The rows of consecutive games, the first of which has index `start`."""
    variant, match, winners = series.variant, study.match(series), columns["winner"]
    index = np.arange(start, start + len(winners))
    is_unfinished, metrics = winners < 0, metrics_for(match.game)
    endings = [*metrics.endings, UNFINISHED]
    keys = dict.fromkeys(key for each in study.series for key in each.variant.choices)
    counts = [count for group in metrics.counts.values() for count in group]
    counted = [*(each.column for each in counts), *(each.out_of for each in counts if each.out_of)]

    def masked(values: Any, mask: Any = False) -> "np.ma.MaskedArray[Any, Any]":
        return np.ma.masked_array(values, np.broadcast_to(mask, len(index)))

    def looked_up(texts: Sequence[str | None], positions: Any, mask: Any = False) -> Any:
        return masked(np.array([each and str(each) for each in texts], object)[positions], mask)

    def repeated(text: str | None) -> Any:
        return looked_up([text], np.zeros_like(index))

    seatings = [" ".join(match.bots_by_seat(turn)) for turn in range(variant.players)]
    missing = np.zeros_like(winners)
    rows = {
        "index": masked(index),
        "variant": repeated(variant.label),
        "players": masked(np.full(len(index), variant.players, np.int16)),
        **{
            f"option_{key}": repeated(variant.choices.get(key))
            for key in keys
            if key not in (BOTS, VARIANTS)
        },
        "challenger": repeated(series.challenger),
        "bots": looked_up(seatings, index % variant.players),
        "winner": masked(winners, is_unfinished),
        "winner_bot": looked_up(series.bots, (winners - index) % variant.players, is_unfinished),
        "ending": looked_up(endings, columns["ending"] % len(endings)),
        **{name: masked(columns[name]) for name in ("length", "lead_changes")},
        "comeback": masked(columns["comeback"].astype(bool), is_unfinished),
        **{name: masked(columns.get(name, missing), name not in columns) for name in counted},
    }
    if any(each.denied for each in study.series):
        rows["denied"] = repeated(match.denied)
        rows["denied_seat"] = masked(index % variant.players, match.denied is None)
    if len(study.planned) < len(study.series):
        rows["stage"] = repeated(series.stage)
    return rows
