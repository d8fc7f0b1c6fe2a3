"""Figures with their 95% intervals, and tests of the differences between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import floor, hypot, log10, sqrt
from typing import NamedTuple

from sagetable.extras import needing
from sagetable.lab.wilson import CONFIDENCE

with needing("lab"):
    from scipy import stats

FEWEST_FOR_MEANS = 30  # games; with fewer, a skewed count's mean is not near enough to normal


class Figure(NamedTuple):
    value: float
    low: float
    high: float
    is_share: bool

    def shown(self, number: float, sign: str = "") -> str:
        """A number on this figure's scale, with as many decimals as its interval can bear."""
        scale = 100 if self.is_share else 1
        margin = (self.high - self.low) / 2 * scale
        most = 3 if abs(self.value) * scale >= 0.01 else 7  # a rare thing must not read as zero
        decimals = min(most, max(1, -floor(log10(margin)))) if margin > 0 else 1
        if not self.is_share and 0 < margin < 1 and abs(self.value) < 10:
            decimals = max(decimals, 2)
        return f"{number * scale:{sign}z,.{decimals}f}".replace("-", "\u2212")

    @property
    def centre(self) -> str:
        return self.shown(self.value) + "%" * self.is_share

    @property
    def interval(self) -> str:
        return f"{self.shown(self.low)}\u2013{self.shown(self.high)}"

    def __str__(self) -> str:
        """
        >>> print(Share(55, 100).figure)
        55.0% (45.2\u201364.4)
        """
        return f"{self.centre} ({self.interval})"


class Gap(NamedTuple):
    """One figure less another, and the chance of a gap so wide if there is truly none."""

    figure: Figure
    p: float


@dataclass(frozen=True)
class Share:
    count: int
    games: int

    @cached_property
    def figure(self) -> Figure:
        interval = stats.binomtest(self.count, self.games).proportion_ci(CONFIDENCE, "wilson")
        return Figure(self.count / self.games, float(interval.low), float(interval.high), True)

    def beyond(self, fair: float) -> Gap:
        value, low, high, _ = self.figure
        p = stats.binomtest(self.count, self.games, fair).pvalue
        return Gap(Figure(value - fair, low - fair, high - fair, True), float(p))

    def less(self, other: "Share") -> Gap:
        """Newcombe's interval, and Fisher's exact test."""
        ours, theirs = self.figure, other.figure
        gap = ours.value - theirs.value
        low = gap - hypot(ours.value - ours.low, theirs.high - theirs.value)
        high = gap + hypot(ours.high - ours.value, theirs.value - theirs.low)
        table = [[each.count, each.games - each.count] for each in (self, other)]
        return Gap(Figure(gap, low, high, True), float(stats.fisher_exact(table).pvalue))


@dataclass(frozen=True)
class Mean:
    """Of a count in each game, or of one count as a share of another."""

    value: float
    deviation: float
    games: int
    is_share: bool = False

    @cached_property
    def figure(self) -> Figure:
        error = self.deviation / sqrt(self.games)
        margin = float(stats.t.ppf((1 + CONFIDENCE) / 2, self.games - 1)) * error
        high = min(1, self.value + margin) if self.is_share else self.value + margin
        return Figure(self.value, max(0, self.value - margin), high, self.is_share)

    def less(self, other: "Mean") -> Gap | None:
        """Welch's interval and test; `None` if there are too few games for them."""
        if min(self.games, other.games) < FEWEST_FOR_MEANS:
            return None
        gap = self.value - other.value
        variances = [each.deviation**2 / each.games for each in (self, other)]
        if not any(variances):
            return Gap(Figure(gap, gap, gap, self.is_share), float(gap == 0))
        spreads = (
            v * v / (each.games - 1) for v, each in zip(variances, (self, other), strict=True)
        )
        error, freedom = sqrt(sum(variances)), sum(variances) ** 2 / sum(spreads)
        margin = float(stats.t.ppf((1 + CONFIDENCE) / 2, freedom)) * error
        p = 2 * float(stats.t.sf(abs(gap) / error, freedom))
        return Gap(Figure(gap, gap - margin, gap + margin, self.is_share), p)


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that the chance of even one false finding among them all is as stated.

    >>> holm([0.01, 0.04, 0.03])
    [0.03, 0.06, 0.06]
    """
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - rank) * p_values[place])
        adjusted[place] = min(1.0, highest)
    return adjusted
