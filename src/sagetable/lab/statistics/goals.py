"""Judges each variant of a sweep against its goal, picks the nearest, and words the outcome.

The pick's own figure flatters it, since it was chosen as the best of several. So the verdict rests
on the confirmation, which plays the pick again on fresh games.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sagetable.core.messages import capitalised, msg, msg_plural
from sagetable.games.registry import metrics_for
from sagetable.lab.statistics.estimates import Estimate, spread
from sagetable.lab.statistics.findings import Finding
from sagetable.lab.statistics.measures import has_enough_games
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.studies.study import Study, StudyVariant

_LEAST_FINISHED = 0.95  # with fewer, the finished games are no fair sample of a variant


class Score(NamedTuple):
    """How one variant does against the goal."""

    variant: StudyVariant
    estimate: Estimate  # the mean length, or the gap between the best and the worst
    target: float
    summaries: Sequence[SeriesSummary]  # those that it comes from

    @property
    def miss(self) -> float:
        return abs(self.estimate.value - self.target)

    @property
    def text(self) -> str:
        return self.estimate.points_text if self.estimate.is_share else str(self.estimate)


def scores(study: Study, summaries: Sequence[SeriesSummary]) -> list[Score]:
    """For each variant that can be judged, among the series of one stage."""
    assert study.goal is not None
    goal, found = study.goal, []
    for _, group in groupby(summaries, lambda each: (each.variant.label, each.variant.bots)):
        theirs = list(group)
        denials = [s for s in theirs if s.series.denied and s.series.denied.group == goal.name]
        used = denials or [each for each in theirs if each.series.is_main]
        if not used or not all(map(_can_be_judged, used)):
            continue
        if goal.name == "length":
            estimate = used[0].mean("length").estimate
        elif goal.name == "seats":
            seats = [used[0].seat_share(seat) for seat in range(used[0].variant.players)]
            estimate = spread(seats, of_same_games=True)
        elif len(denials) > 1:
            estimate = spread([each.denied_share() for each in denials], of_same_games=False)
        else:
            continue
        found.append(Score(used[0].variant, estimate, goal.target, used))
    return found


def _can_be_judged(summary: SeriesSummary) -> bool:
    return has_enough_games(summary) and summary.finished >= _LEAST_FINISHED * summary.tally.games


def nearest(sweep: Sequence[Score]) -> Score | None:
    return min(sweep, key=lambda score: score.miss, default=None)


def goal_label(study: Study) -> str:
    """What a score measures."""
    assert study.goal is not None
    if study.goal.name == "length":
        return metrics_for(study.definition.name).length.label
    return msg("Gap between the best and the worst of the {things}", things=_things(study))


def goal_findings(
    study: Study, sweep: Sequence[Score], confirmation: Score | None
) -> Iterator[Finding]:
    if (pick := nearest(sweep)) is None:
        yield Finding(msg("Too few games were finished to choose a value."))
        return
    if confirmation is None:
        yield Finding(
            msg("The nearest is {pick}, but it is not confirmed.", pick=pick.variant.phrase)
        )
        return
    _, low, high, _ = confirmation.estimate
    if not confirmation.estimate.is_share:
        text = (
            msg("Try {pick}. On fresh games, {clause}, which fits the goal of {target}.")
            if low <= pick.target <= high
            else msg("The nearest to {target} is {pick}. On fresh games, {clause}.")
        )
    elif low == 0:
        text = msg("Try {pick}. On fresh games, {clause}, which may be no gap at all.")
    else:
        text = msg(
            "The {things} are most nearly equal with {pick}, but a clear gap remains. On fresh "
            "games, {clause}."
        )
    shown = confirmation.summaries[0]
    yield Finding(
        text.fill(
            pick=pick.variant.phrase,
            clause=score_clause(study, confirmation),
            target=f"{pick.target:g}",
            things=_things(study),
        ),
        shown.game_nearest("length", shown.mean("length").value),
    )
    yield from _on_the_others(study, sweep, pick)


def _on_the_others(study: Study, sweep: Sequence[Score], pick: Score) -> Iterator[Finding]:
    others = [each for each in sweep if each is not pick]
    close = [
        each
        for each in others
        if each.estimate.low <= pick.estimate.high and pick.estimate.low <= each.estimate.high
    ]
    if others and len(close) == len(others):
        yield Finding(
            msg(
                "Every other value is within the margin of error of this one, so the pick may be "
                "chance. This rule may have little to do with the goal."
            )
        )
    elif others:
        worst = max(others, key=lambda score: score.miss)
        clause = msg(
            "with {variant}, {clause}",
            variant=worst.variant.phrase,
            clause=score_clause(study, worst),
        )
        yield Finding(
            msg("{clause}, which is the farthest from the goal.", clause=capitalised(clause))
        )
        if close:
            text = msg_plural(
                "{count} other value is within the margin of error of the pick.",
                "{count} other values are within the margin of error of the pick.",
                len(close),
            )
            yield Finding(text)


def score_clause(study: Study, score: Score) -> str:
    phrase = metrics_for(study.definition.name).length.phrase
    if phrase and not score.estimate.is_share:
        return phrase.fill(estimate=score.text)
    return msg(
        "the best and the worst of the {things} are {gap} apart",
        things=_things(study),
        gap=score.text,
    )


def _things(study: Study) -> str:
    assert study.goal is not None
    groups = study.definition.handicaps.groups if study.definition.handicaps else {}
    return groups.get(study.goal.name) or msg("seats")
