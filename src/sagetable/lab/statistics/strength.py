"""Ranks a game's handicaps by the share of wins that a seat loses to each.

The handicap visits every seat equally often, among equal bots. So with no effect its seat would win
exactly a fair share, and no other games are needed to compare with.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sagetable.core.handicaps import Handicap, Handicaps
from sagetable.core.messages import listed, msg
from sagetable.lab.statistics.comparisons import Comparison
from sagetable.lab.statistics.estimates import Estimate, spread
from sagetable.lab.statistics.findings import Finding
from sagetable.lab.statistics.measures import MeasureTopic
from sagetable.lab.statistics.series_summary import SeriesSummary


class Worth(NamedTuple):
    """What one thing is worth to a seat."""

    handicap: Handicap
    summary: SeriesSummary
    test: Comparison | None = None  # against no effect, once the study is over

    @property
    def effect(self) -> Estimate:
        value, low, high, _ = self.summary.denied_share().estimate
        fair = 1 / self.summary.variant.players
        return Estimate(fair - value, fair - high, fair - low, True)

    @property
    def is_clear(self) -> bool:
        return self.test is not None and self.test.is_clear

    @property
    def sample(self) -> int | None:
        return self.test.measure.sample if self.test else None


def rankings(
    summaries: Sequence[SeriesSummary], comparisons: Sequence[Comparison] = ()
) -> dict[str, list[Worth]]:
    """By the variant's label, with what is worth most first."""
    tests = {
        each.summary: each
        for each in comparisons
        if each.measure.topic is MeasureTopic.STRENGTH and each.baseline is None
    }
    found: dict[str, list[Worth]] = {}
    for each in summaries:
        if each.series.denied and each.finished:
            worth = Worth(each.series.denied, each, tests.get(each))
            found.setdefault(each.variant.label, []).append(worth)
    return {label: sorted(each, key=lambda w: -w.effect.value) for label, each in found.items()}


def worth_checking(ranking: Sequence[Worth]) -> list[Worth]:
    """The first, and the last of each group. What a bot misuses seems to be worth little."""
    last = {each.handicap.group: each for each in ranking}
    return [each for each in ranking if each is ranking[0] or each is last[each.handicap.group]]


def strength_findings(ranking: Sequence[Worth], handicaps: Handicaps) -> Iterator[Finding]:
    by_plural = {
        plural: alike
        for group, plural in handicaps.groups.items()
        if (alike := [each for each in ranking if each.handicap.group == group])
    }
    if len(by_plural) > 1:
        yield _on_group(ranking, listed(by_plural, "and"))
    for plural, alike in by_plural.items():
        if len(by_plural) == 1 or (alike[0], alike[-1]) != (ranking[0], ranking[-1]):
            yield _on_group(alike, plural)
    if harmful := [each for each in ranking if each.is_clear and each.effect.value < 0]:
        text = msg(
            "A seat wins clearly more often without {things}, which suggests that the bots play "
            "badly with it.",
            things=listed(each.handicap.label for each in harmful),
        )
        yield Finding(text, harmful[-1].sample)
    if unclear := [each for each in ranking if not each.is_clear]:
        text = msg(
            "A seat loses nothing clear without {things}, though up to {gap} points are not ruled "
            "out.",
            things=listed(each.handicap.label for each in unclear),
            gap=format(100 * max(0, *(each.effect.high for each in unclear)), ".1f"),
        )
        yield Finding(text, unclear[-1].sample)


def _on_group(ranking: Sequence[Worth], plural: str) -> Finding:
    best, worst = ranking[0], ranking[-1]
    shares = [each.summary.denied_share() for each in ranking]
    if len(ranking) == 1:
        text = msg("A seat without {best} loses {most} of its chance to win.")
    elif not spread(shares, of_same_games=False).excludes_zero:
        text = msg(
            "None of the {things} is clearly worth more than another. A seat loses {most} of its "
            "chance to win without {best}, and {least} without {worst}."
        )
    elif shares[0].minus(shares[1]).estimate.excludes_zero:
        text = msg(
            "Of the {things}, {best} is worth most: a seat without it loses {most} of its chance "
            "to win. Last comes {worst}, at {least}."
        )
    else:
        text = msg(
            "Of the {things}, {best} is worth most, or else {second}, which is too close to tell "
            "apart. A seat without {best} loses {most} of its chance to win. Last comes {worst}, "
            "at {least}."
        )
    filled = text.fill(
        things=plural,
        best=best.handicap.label,
        second=ranking[:2][-1].handicap.label,
        worst=worst.handicap.label,
        most=best.effect.points_text,
        least=worst.effect.points_text,
    )
    return Finding(filled, best.sample)
