"""Ranks a game's handicaps by the share of wins that a seat loses to each.

The handicap visits every seat equally often, among equal bots. So with no effect its seat would win
exactly a fair share, and no other games are needed to compare with.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sagetable.core.handicaps import Handicap, Handicaps
from sagetable.core.messages import capitalised, figures, listed, msg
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
    yield _on_the_best(ranking)
    for group, plural in handicaps.groups.items():
        if len(alike := [each for each in ranking if each.handicap.group == group]) > 1:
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
            "These games are too few to show for certain that a seat misses {things}. None is "
            "likely to be worth more than {gap} points.",
            things=listed(each.handicap.label for each in unclear),
            gap=figures(format(100 * max(0, *(each.effect.high for each in unclear)), ".1f")),
        )
        yield Finding(text, unclear[-1].sample)


def _differ(ranking: Sequence[Worth]) -> bool:
    shares = [each.summary.denied_share() for each in ranking]
    return spread(shares, of_same_games=False).excludes_zero


def _on_the_best(ranking: Sequence[Worth]) -> Finding:
    best, *others = ranking
    if others and not _differ(ranking):
        return Finding(msg("Nothing is clearly worth more than anything else."))
    if others and not _differ(ranking[:2]):
        text = msg(
            "{best} and {second} are worth most, and are too close to rank. A seat without {best} "
            "loses {effect} of its chance to win."
        )
    else:
        text = msg("{best} is worth most: a seat without it loses {effect} of its chance to win.")
    second = ranking[:2][-1].handicap.label
    filled = text.fill(best=best.handicap.label, second=second, effect=best.effect.points_text)
    return Finding(capitalised(filled), best.sample)


def _on_group(ranking: Sequence[Worth], plural: str) -> Finding:
    best, worst = ranking[0], ranking[-1]
    text = (
        msg("The {things} clearly differ: from {best}, at {most}, to {worst}, at {least}.")
        if _differ(ranking)
        else msg("The {things} may be equal: from {best}, at {most}, to {worst}, at {least}.")
    )
    filled = text.fill(
        things=plural,
        best=best.handicap.label,
        worst=worst.handicap.label,
        most=best.effect.points_text,
        least=worst.effect.points_text,
    )
    return Finding(filled, worst.sample)
