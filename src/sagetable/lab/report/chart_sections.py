"""Chooses the report's charts and their scales, and groups them into sections."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from sagetable.core.messages import capitalised
from sagetable.games.registry import metrics_for
from sagetable.interfaces.metrics import CountColumn
from sagetable.lab.report import charts
from sagetable.lab.report.charts import ChartRow
from sagetable.lab.statistics.estimates import Mean
from sagetable.lab.statistics.measures import bot_label, bots_to_judge, has_enough_games
from sagetable.lab.statistics.results import StudyResults
from sagetable.lab.statistics.series_summary import SeriesSummary

_MAX_HISTOGRAM_BARS = 24
_LEGEND = "The upright line is a fair share, and * marks a clear gap from it."


class Chart(NamedTuple):
    title: str
    svg: str
    alt_text: str
    note: str = ""  # in small print under the title


class ChartSection(NamedTuple):
    heading: str
    introduction: str
    charts: Sequence[Chart]
    visible: int = 6  # how many charts are shown; the rest are collapsed


class ChartSections:
    """Iterate over this to draw the sections, in the report's order."""

    def __init__(self, results: StudyResults) -> None:
        self._study = results.study
        self._metrics = metrics_for(results.study.definition.name)
        self._all = list(filter(has_enough_games, results.planned))
        # By variant: the series that its own bots played, with no challenger or handicap.
        self._main = {s.variant.label: s for s in self._all if s.series.is_main}
        self._unfair = {
            (each.summary, each.measure.key)
            for each in results.comparisons
            if each.baseline is None and each.is_clear
        }

    def __iter__(self) -> Iterator[ChartSection]:
        if self._main:
            yield self._seats()
            yield self._lengths()
            yield self._endings()
            yield self._leads()
        yield self._skill()
        if self._main:
            yield from self._counts()
            yield from self._maps()

    def _seats(self) -> ChartSection:
        rows_by_title = {label: list(self._seat_rows(each)) for label, each in self._main.items()}
        gaps = [
            abs(end - (row.fair or 0))
            for rows in rows_by_title.values()
            for row in rows
            for end in (row.estimate.low, row.estimate.high)
        ]
        reach = max(0.02, 1.15 * max(gaps))  # the same for all, so that gaps can be compared
        drawn = []
        for label, rows in rows_by_title.items():
            fair = 1 / len(rows)
            limits = max(0, fair - reach), min(1, fair + reach)
            drawn.append(rows_chart(label, rows, limits, as_bars=False))
        return ChartSection("Wins by seat", f"Each seat's share of the wins. {_LEGEND}", drawn, 12)

    def _seat_rows(self, summary: SeriesSummary) -> Iterator[ChartRow]:
        players = summary.variant.players
        for seat in range(players):
            tested = f"seat_{seat + 1 if players > 2 else 1}"
            estimate = summary.seat_share(seat).estimate
            yield ChartRow(
                f"Seat {seat + 1}", estimate, 1 / players, (summary, tested) in self._unfair
            )

    def _lengths(self) -> ChartSection:
        unit = self._metrics.length_unit
        shortest = min(min(each.lengths) for each in self._main.values())
        longest = max(map(_histogram_end, self._main.values()))
        step = ceil((longest - shortest + 1) / _MAX_HISTOGRAM_BARS)
        edges = range(shortest, longest + step + 1, step)
        shares = {
            label: [
                each.share(sum(each.lengths[n] for n in range(low, high))).estimate
                for low, high in pairwise(edges)
            ]
            for label, each in self._main.items()
        }
        top = 1.05 * max(share.high for bars in shares.values() for share in bars)
        drawn = []
        for label, each in self._main.items():
            note = f"{each.mean('length').estimate} {unit} on average"
            if max(each.lengths) >= edges[-1]:
                note += f"; a few ran off the chart, up to {max(each.lengths):,}"
            alt_text = f"Games lasted from {min(each.lengths)} to {max(each.lengths)} {unit}."
            drawn.append(
                Chart(label, charts.histogram(edges, shares[label], top, unit), alt_text, note)
            )
        return ChartSection("Game length", "The share of games of each length.", drawn)

    def _endings(self) -> ChartSection:
        endings = list(enumerate(self._metrics.endings.values()))
        rows_by_title = {
            label: [
                ChartRow(capitalised(name), each.share(each.endings[place]).estimate)
                for place, name in endings
            ]
            for label, each in self._main.items()
        }
        introduction = "The share of games that are won in each way."
        return ChartSection("How games end", introduction, _bar_charts(rows_by_title))

    def _leads(self) -> ChartSection:
        changes = [
            ChartRow(name, each.mean("lead_changes").estimate) for name, each in self._main.items()
        ]
        comebacks = [ChartRow(name, each.comebacks().estimate) for name, each in self._main.items()]
        leader = self._metrics.leader_description
        introduction = (
            f"The leader is simply {leader}, after each round; while the lead is "
            "shared, it has not changed. A comeback is a win by someone who was behind at halfway."
        )
        rows_by_title = {"Lead changes in a game": changes, "Wins that are comebacks": comebacks}
        drawn = [
            rows_chart(title, rows, _limits_from_zero(rows))
            for title, rows in rows_by_title.items()
        ]
        return ChartSection("Lead changes and comebacks", introduction, drawn)

    def _skill(self) -> ChartSection:
        rows_by_title: dict[str, list[ChartRow]] = {}
        for each in self._all:
            for bot in bots_to_judge(each):
                title, estimate = bot_label(each, bot), each.bot_share(bot).estimate
                is_clear = (each, f"wins of {title}") in self._unfair
                row = ChartRow(each.variant.label, estimate, each.fair_share(bot), is_clear)
                rows_by_title.setdefault(title, []).append(row)
        heading = "How much skill matters"
        if not rows_by_title:
            advice = "No two different bots met here. To measure this, name challengers."
            return ChartSection(heading, advice, [])
        introduction = (
            "A bot's share of the wins against other bots, with seats rotating. The farther it is "
            f"from a fair share, the more the way of playing matters. {_LEGEND}"
        )
        return ChartSection(heading, introduction, _bar_charts(rows_by_title))

    def _counts(self) -> Iterator[ChartSection]:
        for heading, counts in self._metrics.counts.items():
            rows_by_title = {
                label: rows
                for label, each in self._main.items()
                if (rows := list(_count_rows(each, counts)))
            }
            if not rows_by_title:
                continue
            visible = 3 if len(rows_by_title) > 4 else 4
            yield ChartSection(
                heading, self._unseen_note(rows_by_title), _bar_charts(rows_by_title), visible
            )

    def _unseen_note(self, rows_by_title: Mapping[str, Sequence[ChartRow]]) -> str:
        """A count that was always 0 has no interval as a mean, so bound it as a share of games."""
        unseen = [
            label for label, rows in rows_by_title.items() if any(row.is_unseen for row in rows)
        ]
        if not unseen:
            return ""
        most = 100 * max(self._main[label].share(0).estimate.high for label in unseen)
        bound = np.format_float_positional(most, precision=2, fractional=False, trim="-")
        return f"Where none was seen, the share of games with any is 0\u2013{bound}%."

    def _maps(self) -> Iterator[ChartSection]:
        specs = {
            label: self._metrics.maps(self._study.match(each.series).setup())
            for label, each in self._main.items()
        }
        for place, (key, title, *_) in enumerate(next(iter(specs.values()))):
            top = max(each.maps[key][0].max() / each.finished for each in self._main.values())
            drawn = []
            for label, each in self._main.items():
                means, squares = each.maps[key] / each.finished
                variances = np.maximum(squares - means**2, 0) * each.finished / (each.finished - 1)
                at = np.unravel_index(variances.argmax(), variances.shape)
                value, _, high, _ = Mean(means[at], variances[at] ** 0.5, each.finished).estimate
                note = f"No square's interval is wider than \u00b1{high - value:.2g}"
                alt_text = (
                    f"{title}: from {means.min():.2g} to {means.max():.2g} a game in a square."
                )
                svg = charts.heat_map(specs[label][place], means, top or 1)
                drawn.append(Chart(label, svg, alt_text, note))
            camps = " Numbered rings are the seats' camps." * bool(specs[label][place].rings)
            introduction = f"How many in each square, in an average game.{camps}"
            yield ChartSection(title, introduction, drawn, 3 if len(drawn) > 4 else 4)


def _count_rows(summary: SeriesSummary, counts: Sequence[CountColumn]) -> Iterator[ChartRow]:
    for column, label, out_of, *_ in counts:
        if summary.has_mean(column, out_of):
            yield ChartRow(label, summary.mean(column, out_of).estimate)


def _histogram_end(summary: SeriesSummary) -> int:
    """The length that all but one game in 500 stay within. A long tail would squash the rest."""
    lengths = sorted(summary.lengths)
    so_far = accumulate(summary.lengths[length] for length in lengths)
    return next(
        n for n, games in zip(lengths, so_far, strict=True) if games >= 0.998 * summary.finished
    )


def _bar_charts(rows_by_title: Mapping[str, Sequence[ChartRow]]) -> list[Chart]:
    """A bar chart for each title, all on one scale."""
    limits = _limits_from_zero([row for rows in rows_by_title.values() for row in rows])
    return [rows_chart(title, rows, limits) for title, rows in rows_by_title.items()]


def _limits_from_zero(rows: Sequence[ChartRow]) -> tuple[float, float]:
    top = 1.08 * max(max(row.estimate.high, row.fair or 0) for row in rows) or 1
    return 0, min(top, 1) if rows[0].estimate.is_share else top


def rows_chart(
    title: str, rows: Sequence[ChartRow], limits: tuple[float, float], as_bars: bool = True
) -> Chart:
    alt_text = "; ".join(f"{row.label}: {row.value_text}" for row in rows)
    return Chart(title, charts.interval_chart(rows, limits, as_bars), alt_text)
