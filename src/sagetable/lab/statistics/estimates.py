"""Estimates with 95% confidence intervals, and significance tests of their differences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import floor, hypot, log10, sqrt
from statistics import NormalDist
from typing import NamedTuple

from scipy import stats

from sagetable.core.messages import figures, msg
from sagetable.lab.matches.wilson import CONFIDENCE, wilson_interval

MIN_GAMES_FOR_MEANS = 30  # with fewer, the mean of a skewed count is too far from normal


class Estimate(NamedTuple):
    """A value and its confidence interval. A share is held as a fraction and shown in percent."""

    value: float
    low: float
    high: float
    is_share: bool

    def format_number(self, number: float, sign: str = "") -> str:
        """Format a number on this estimate's scale, with more decimals for a narrower interval."""
        scale = 100 if self.is_share else 1
        margin = (self.high - self.low) / 2 * scale
        most = 3 if abs(self.value) * scale >= 0.01 else 7  # a rare thing must not read as zero
        decimals = min(most, max(1, -floor(log10(margin)))) if margin > 0 else 1
        if not self.is_share and 0 < margin < 1 and abs(self.value) < 10:
            decimals = max(decimals, 2)
        return figures(f"{number * scale:{sign}z,.{decimals}f}".replace("-", "\u2212"))

    @property
    def value_text(self) -> str:
        return figures(self.format_number(self.value) + "%" * self.is_share)

    @property
    def interval_text(self) -> str:
        return f"{self.format_number(self.low)}\u2013{self.format_number(self.high)}"

    @property
    def points_text(self) -> str:
        """For a difference between shares, which may be below zero.

        >>> Estimate(0.012, -0.008, 0.032, True).points_text
        '1.2 points (\u22120.8 to 3.2)'
        """
        value, low, high = map(self.format_number, self[:3])
        return msg("{value} points ({low} to {high})", value=value, low=low, high=high)

    @property
    def short_points_text(self) -> str:
        """For a chart that gives the unit once."""
        value, low, high = map(self.format_number, self[:3])
        return msg("{value} ({low} to {high})", value=value, low=low, high=high)

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    def __str__(self) -> str:
        """
        >>> print(Share(55, 100).estimate)
        55.0% (45.2\u201364.4)
        """
        return figures(f"{self.value_text} ({self.interval_text})")


class Difference(NamedTuple):
    """An estimated difference, and the p-value of the hypothesis that it is zero."""

    estimate: Estimate
    p: float


@dataclass(frozen=True)
class Share:
    """A proportion: something happened in `count` of `games` games."""

    count: int
    games: int

    @cached_property
    def estimate(self) -> Estimate:
        return Estimate(self.count / self.games, *wilson_interval(self.count, self.games), True)

    @property
    def deviation(self) -> float:
        return sqrt(self.count * (self.games - self.count)) / self.games

    def minus_fair_share(self, fair: float) -> Difference:
        """The difference from a known proportion, with an exact binomial test."""
        value, low, high, _ = self.estimate
        p = stats.binomtest(self.count, self.games, fair).pvalue
        return Difference(Estimate(value - fair, low - fair, high - fair, True), float(p))

    def minus(self, other: "Share") -> Difference:
        """The difference from another share, with Newcombe's interval and Fisher's exact test."""
        ours, theirs = self.estimate, other.estimate
        gap = ours.value - theirs.value
        low = gap - hypot(ours.value - ours.low, theirs.high - theirs.value)
        high = gap + hypot(ours.high - ours.value, theirs.value - theirs.low)
        table = [[each.count, each.games - each.count] for each in (self, other)]
        return Difference(Estimate(gap, low, high, True), float(stats.fisher_exact(table).pvalue))


@dataclass(frozen=True)
class Mean:
    """The mean of a count per game or, if `is_share`, the ratio of one count to another."""

    value: float
    deviation: float  # the sample standard deviation
    games: int
    is_share: bool = False

    @cached_property
    def estimate(self) -> Estimate:
        if self.games < 2:
            return Estimate(self.value, self.value, self.value, self.is_share)
        error = self.deviation / sqrt(self.games)
        margin = float(stats.t.ppf((1 + CONFIDENCE) / 2, self.games - 1)) * error
        high = min(1, self.value + margin) if self.is_share else self.value + margin
        return Estimate(self.value, max(0, self.value - margin), high, self.is_share)

    def minus(self, other: "Mean") -> Difference | None:
        """The difference, with Welch's interval and test, or None if there are too few games."""
        if min(self.games, other.games) < MIN_GAMES_FOR_MEANS:
            return None
        gap = self.value - other.value
        variances = [each.deviation**2 / each.games for each in (self, other)]
        if not any(variances):
            return Difference(Estimate(gap, gap, gap, self.is_share), float(gap == 0))
        spreads = (
            v * v / (each.games - 1) for v, each in zip(variances, (self, other), strict=True)
        )
        error, degrees_of_freedom = sqrt(sum(variances)), sum(variances) ** 2 / sum(spreads)
        margin = float(stats.t.ppf((1 + CONFIDENCE) / 2, degrees_of_freedom)) * error
        p = 2 * float(stats.t.sf(abs(gap) / error, degrees_of_freedom))
        return Difference(Estimate(gap, gap - margin, gap + margin, self.is_share), p)


def spread(shares: Sequence[Share], of_same_games: bool) -> Estimate:
    """The gap between the largest share and the smallest.

    The interval holds for every pair at once (Bonferroni), since the extremes were picked from the
    data. `of_same_games` is for shares that divide one set of games, as the seats' wins do.

    >>> spread([Share(500, 1000), Share(500, 1000)], True).points_text
    '0.0 points (0.0 to 6.2)'
    """
    pairs = list(combinations(shares, 2))
    z = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / len(pairs))
    ends = []
    for one, other in pairs:
        # Agresti and Caffo's added games keep the margin above 0 for a share of 0 or 1.
        p, q = ((each.count + 1) / (each.games + 2) for each in (one, other))
        covariance = -p * q / one.games if of_same_games else 0
        margin = z * sqrt(p * (1 - p) / one.games + q * (1 - q) / other.games - 2 * covariance)
        gap = abs(one.estimate.value - other.estimate.value)
        ends.append((gap, gap - margin, gap + margin))
    value, low, high = map(max, zip(*ends, strict=True))
    return Estimate(value, max(0, low), min(1, high), True)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction for multiple tests, which limits the chance of even one false finding.

    >>> holm([0.01, 0.04, 0.03])
    [0.03, 0.06, 0.06]
    """
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - rank) * p_values[place])
        adjusted[place] = min(1.0, highest)
    return adjusted
