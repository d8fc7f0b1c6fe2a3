"""Words what a second bot makes of a study's main finding, on games of its own.

Each check repeats a test that was chosen before its games were played, so it needs no correction
for the report's other tests.
"""

from collections.abc import Iterator, Sequence
from math import hypot

from sagetable.core.messages import capitalised, msg
from sagetable.games.registry import metrics_for
from sagetable.lab.statistics.comparisons import Comparison, compare
from sagetable.lab.statistics.estimates import Estimate
from sagetable.lab.statistics.findings import Finding, stated
from sagetable.lab.statistics.goals import Score, score_clause, scores
from sagetable.lab.statistics.measures import MeasureTopic
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.statistics.strength import Worth, rankings
from sagetable.lab.studies.study import Study

# Where the study found nothing, its check gets a second try. A stricter limit keeps the two
# together from finding what is not there much more often than the study alone.
_SECOND_TRY_P = 0.005
_MUCH_SMALLER = 0.5  # of the effect in the study


def checks_of_goal(
    study: Study, confirmation: Score | None, checks: Sequence[SeriesSummary]
) -> Iterator[Finding]:
    for score in scores(study, checks):
        text = (
            msg("It depends on who plays. With {bot} bots, {clause}.")
            if confirmation and _clearly_differ(score.estimate, confirmation.estimate)
            else msg("With {bot} bots it is not clearly different: {clause}.")
        )
        yield Finding(text.fill(bot=score.variant.bots[0], clause=score_clause(study, score)))


def _clearly_differ(one: Estimate, other: Estimate) -> bool:
    return abs(one.value - other.value) > hypot(one.high - one.value, other.high - other.value)


def checks_of_ranking(
    ranking: Sequence[Worth], checks: Sequence[SeriesSummary]
) -> Iterator[Finding]:
    firsts = {each.handicap: each.summary for each in ranking}
    for worth in (each for theirs in rankings(checks).values() for each in theirs):
        first = firsts[worth.handicap]
        gap = first.denied_share().minus(worth.summary.denied_share()).estimate
        if not gap.excludes_zero:
            text = msg(
                "To {bot}, {thing} is worth {effect}: not clearly more or less than to {first}."
            )
        elif gap.value > 0:
            text = msg("To {bot}, {thing} is worth {effect}: clearly more than to {first}.")
        else:
            text = msg("To {bot}, {thing} is worth {effect}: clearly less than to {first}.")
        yield Finding(
            text.fill(
                bot=worth.summary.variant.bots[0],
                thing=worth.handicap.label,
                effect=worth.effect.points_text,
                first=first.variant.bots[0],
            )
        )


def checks_of_comparison(
    study: Study, subject: Comparison, checks: Sequence[SeriesSummary]
) -> Iterator[Finding]:
    bot = checks[0].variant.bots[0]
    tests = [
        each
        for each in compare(checks, metrics_for(study.definition.name))
        if (each.baseline is None) == (subject.baseline is None)
        and each.measure.topic is not MeasureTopic.DETAILS
    ]
    alike = [each for each in tests if each.measure.topic is subject.measure.topic]
    # A challenger's measure is named after its rivals too, and they are other bots here.
    again = next((each for each in alike if each.measure.key == subject.measure.key), None)
    if (again := again or next(iter(alike), None)) is None:
        yield Finding(msg("Too few games with {bot} bots were finished to check this.", bot=bot))
        return
    gap = again.difference.estimate
    if not subject.is_clear:
        again = min(tests, key=lambda each: each.difference.p)
        if again.difference.p >= _SECOND_TRY_P:
            yield Finding(msg("With {bot} bots nothing is clear either.", bot=bot))
            return
        text = msg("With {bot} bots something is clear. {clause}.")
    elif not gap.excludes_zero:
        text = msg("With {bot} bots this is not clear. {clause}.")
    elif (ratio := gap.value / subject.difference.estimate.value) >= _MUCH_SMALLER:
        text = msg("It holds with {bot} bots too. {clause}.")
    elif ratio > 0:
        text = msg("With {bot} bots the effect is much smaller. {clause}.")
    else:
        text = msg("With {bot} bots it is the other way round. {clause}.")
    yield Finding(text.fill(bot=bot, clause=capitalised(stated(again))), again.measure.sample)
