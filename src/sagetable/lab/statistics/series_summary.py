"""Sums over a series of games, whose size does not grow with the number of games."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sagetable.interfaces.bots import Outcomes
from sagetable.interfaces.metrics import Arrays
from sagetable.lab.matches.tally import Tally, tally_outcomes
from sagetable.lab.statistics.estimates import Mean, Share
from sagetable.lab.studies.chunk_data import ChunkData
from sagetable.lab.studies.study import Series

ENTRY = "entry"  # in place of a column: which of the series' bots won
_ONES = "game"  # the name of an added column of ones, which turns sums of products into sums


class SeriesSummary:
    """The sums that all estimates of a series come from. Only `tally` counts unfinished games."""

    def __init__(self, series: Series, chunks: Iterable[tuple[int, ChunkData]]) -> None:
        self.series = series
        self.variant = series.variant
        self.tally = Tally.empty(series.variant.players)
        self.endings: Counter[int] = Counter()
        self.lengths: Counter[int] = Counter()
        self.maps: Arrays = {}
        self._first_games: dict[str, dict[int, int]] = {}  # by column and value: a game's index
        self._column_numbers: dict[str, int] = {}
        self._products = np.zeros((1, 1))  # the sum, over games, of each column times each other
        for start, chunk in chunks:
            self.add(start, chunk)

    @property
    def finished(self) -> int:
        return self.tally.finished

    def share(self, count: int) -> Share:
        return Share(count, self.finished)

    def seat_share(self, seat: int) -> Share:
        return self.share(self.tally.by_seat[seat])

    def bot_share(self, bot: str) -> Share:
        """The bot's share of the wins, over all the seats that it plays."""
        entries = zip(self.series.bots, self.tally.by_entry, strict=True)
        return self.share(sum(wins for name, wins in entries if name == bot))

    def fair_share(self, bot: str) -> float:
        return self.series.bots.count(bot) / self.variant.players

    def comebacks(self) -> Share:
        return self.share(round(self._sum("comeback", _ONES)))

    def denied_share(self) -> Share:
        """The wins of the seat with the handicap."""
        return self.share(self.tally.by_entry[0])

    def game_nearest(self, column: str, value: float) -> int | None:
        """The index of the first game whose value in the column is nearest to this one."""
        games = self._first_games.get(column, {})
        return games[min(games, key=lambda each: (abs(each - value), each))] if games else None

    def game_with(self, column: str, *values: int) -> int | None:
        """The index of the first game that has one of these values in the column."""
        games = self._first_games.get(column, {})
        return min((games[value] for value in values if value in games), default=None)

    def has_mean(self, column: str, out_of: str | None = None) -> bool:
        """Not if an earlier release played some of the games, or if it would be a share of none."""
        return column in self._column_numbers and self._sum(out_of or _ONES, _ONES) > 0

    def mean(self, column: str, out_of: str | None = None) -> Mean:
        """A column's mean per game or, with `out_of`, the ratio of its sum to another column's.

        The ratio's deviation is taken over games (the delta method), because the events within one
        game are not independent.
        """
        base, games = out_of or _ONES, self.finished
        ratio = self._sum(column, _ONES) / self._sum(base, _ONES)
        squares = (
            self._sum(column, column)
            - 2 * ratio * self._sum(column, base)
            + ratio * ratio * self._sum(base, base)
        )
        deviation = sqrt(max(0, squares) / max(1, games - 1)) * games / self._sum(base, _ONES)
        return Mean(ratio, deviation, games, is_share=out_of is not None)

    def _sum(self, one: str, other: str) -> float:
        """The sum, over finished games, of one column times another."""
        return float(self._products[self._column_numbers[one], self._column_numbers[other]])

    def add(self, start: int, chunk: ChunkData) -> None:
        """Chunks must come in order."""
        winners = chunk.columns["winner"]
        outcomes = Outcomes(winners, decisions=np.zeros(0, np.int32))
        self.tally += tally_outcomes(outcomes, start, self.variant.players)
        columns = {**chunk.columns, _ONES: np.ones(len(winners))}
        if self._column_numbers:  # keep to the columns that every game has
            kept = {name: n for name, n in self._column_numbers.items() if name in columns}
            self._products = self._products[np.ix_(*[list(kept.values())] * 2)]
            columns = {name: columns[name] for name in kept}
        finished = {name: columns[name][winners >= 0] for name in sorted(columns)}
        indices = np.arange(start, start + len(winners))
        self._note_first_games({"winner": winners}, indices)
        entries = (winners - indices)[winners >= 0] % self.variant.players
        self._note_first_games({**finished, ENTRY: entries}, indices[winners >= 0])
        for counter, name in ((self.endings, "ending"), (self.lengths, "length")):
            values, counts = np.unique(finished[name], return_counts=True)
            counter.update(dict(zip(values.tolist(), counts.tolist(), strict=True)))
        # Integers add exactly as floats, so the chunks' sizes cannot affect the result.
        matrix = np.array(list(finished.values()), np.float64)
        self._column_numbers = {name: place for place, name in enumerate(finished)}
        self._products = self._products + matrix @ matrix.T
        for key, sums in chunk.maps.items():
            self.maps[key] = self.maps.get(key, 0) + sums

    def _note_first_games(self, columns: Arrays, indices: NDArray[Any]) -> None:
        for name, column in columns.items():
            values, places = np.unique(column, return_index=True)
            found = dict(zip(values.tolist(), indices[places].tolist(), strict=True))
            self._first_games[name] = found | self._first_games.get(name, {})
