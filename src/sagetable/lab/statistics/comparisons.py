"""Runs every significance test of a report, and corrects them together for their number."""

from collections.abc import Iterator, Sequence
from math import hypot, sqrt
from typing import NamedTuple

from sagetable.interfaces.metrics import Metrics
from sagetable.lab.matches.wilson import CONFIDENCE
from sagetable.lab.statistics.estimates import Difference, Mean, Share, holm
from sagetable.lab.statistics.measures import Measure, has_enough_games, measures_of
from sagetable.lab.statistics.series_summary import SeriesSummary


class Comparison(NamedTuple):
    """A test of a measure against the same measure in `baseline` or, if none, its fair share."""

    summary: SeriesSummary
    measure: Measure
    difference: Difference  # its p-value is corrected for all the tests together
    baseline: SeriesSummary | None = None
    baseline_statistic: Share | Mean | None = None

    @property
    def is_clear(self) -> bool:
        """Whether the difference is statistically significant."""
        return self.difference.p < 1 - CONFIDENCE

    @property
    def clarity(self) -> float:
        """The difference in widths of its interval. It ranks results whose p rounds to zero."""
        value, low, high, _ = self.difference.estimate
        return abs(value) / max(high - low, 1e-12)

    @property
    def effect_size(self) -> float:
        """Cohen's d: the difference, in units of how much single games vary anyway."""
        ours = self.measure.statistic
        usual = hypot(ours.deviation, (self.baseline_statistic or ours).deviation) / sqrt(2)
        return abs(self.difference.estimate.value) / max(usual, 1e-12)


def compare(summaries: Sequence[SeriesSummary], metrics: Metrics) -> list[Comparison]:
    """Test each measure against its fair share, if it has one, and against each baseline."""
    found = []
    measured = {
        each: list(measures_of(each, metrics)) for each in summaries if has_enough_games(each)
    }
    for summary, measures in measured.items():
        for measure in measures:
            if isinstance(measure.statistic, Share) and measure.fair is not None:
                found.append(
                    Comparison(summary, measure, measure.statistic.minus_fair_share(measure.fair))
                )
        for baseline in _baselines(summary, summaries):
            theirs = {each.key: each.statistic for each in measured.get(baseline, ())}
            for measure in measures:
                other = theirs.get(measure.key)
                if other and (gap := _difference(measure.statistic, other)):
                    found.append(Comparison(summary, measure, gap, baseline, other))
    adjusted = holm([each.difference.p for each in found])
    return [
        each._replace(difference=each.difference._replace(p=p))
        for each, p in zip(found, adjusted, strict=True)
    ]


def _baselines(
    summary: SeriesSummary, summaries: Sequence[SeriesSummary]
) -> Iterator[SeriesSummary]:
    """For each key compared, the series that differs only in having that key's first value."""
    ours, choices = summary.series, summary.variant.choices
    alike = [each for each in summaries if each.variant.players == summary.variant.players]
    for key, first in alike[0].variant.choices.items():
        for other in alike:
            theirs = other.series
            is_alike = (theirs.challenger, theirs.denied) == (ours.challenger, ours.denied)
            if (
                is_alike
                and other is not summary
                and other.variant.choices == {**choices, key: first}
            ):
                yield other


def _difference(one: Share | Mean, other: Share | Mean) -> Difference | None:
    if isinstance(one, Share):
        assert isinstance(other, Share)
        return one.minus(other)
    assert isinstance(other, Mean)
    return one.minus(other)
