"""Judges each variant of a sweep against its goal, picks the nearest, and words the outcome.

The pick's own figure flatters it, since it was chosen as the best of several. So the verdict rests
on the confirmation, which plays the pick again on fresh games.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sagetable.core.messages import Message, figures, msg, msg_plural
from sagetable.games.registry import metrics_for
from sagetable.lab.statistics.endless import is_often_endless
from sagetable.lab.statistics.estimates import Estimate, spread
from sagetable.lab.statistics.findings import Finding
from sagetable.lab.statistics.measures import has_enough_games
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.studies.study import Study, StudyVariant

_NEAR_ENOUGH = 0.05  # of a length


class Score(NamedTuple):
    """How one variant does against the goal."""

    variant: StudyVariant
    estimate: Estimate  # the mean length, or the gap between the best and the worst
    target: float
    summaries: Sequence[SeriesSummary]  # those that it comes from

    @property
    def miss(self) -> float:
        return abs(self.estimate.value - self.target)

    def overlaps(self, other: "Score") -> bool:
        return self.estimate.low <= other.estimate.high and other.estimate.low <= self.estimate.high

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
    return has_enough_games(summary) and not is_often_endless(summary)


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
    others = [each for each in sweep if each is not pick]
    close = [each for each in others if each.overlaps(pick)]
    shown = confirmation.summaries[0]
    sample = shown.game_nearest("length", shown.mean("length").value)
    is_chance = bool(others) and len(close) == len(others)
    if is_chance:
        yield Finding(
            msg(
                "No value that was tried is clearly nearer to the goal than another. This may not "
                "be the rule to change, or it may take more games to tell."
            )
        )
    text = _verdict(confirmation, is_chance).fill(
        pick=pick.variant.phrase,
        clause=score_clause(study, confirmation),
        target=figures(f"{pick.target:g}"),
        unit=metrics_for(study.definition.name).length_unit,
        things=_things(study),
    )
    yield Finding(text, sample)
    if others and not is_chance:
        worst = max(others, key=lambda score: score.miss)
        text = msg("The farthest from the goal is {variant}, where {clause}.")
        yield Finding(text.fill(variant=worst.variant.phrase, clause=score_clause(study, worst)))
    if close and not is_chance:
        text = msg_plural(
            "{count} other value is within the margin of error of the pick.",
            "{count} other values are within the margin of error of the pick.",
            len(close),
        )
        yield Finding(text)


def _verdict(confirmation: Score, is_chance: bool) -> Message:
    _, low, high, is_share = confirmation.estimate
    if is_chance:
        return msg("The nearest, perhaps by chance, was {pick}. On fresh games, {clause}.")
    if is_share and low == 0:
        return msg("Try {pick}. On fresh games, {clause}, which may be no gap at all.")
    if is_share:
        return msg(
            "The {things} are most nearly equal with {pick}, but a clear gap remains. On fresh "
            "games, {clause}."
        )
    if low * (1 - _NEAR_ENOUGH) <= confirmation.target <= high * (1 + _NEAR_ENOUGH):
        return msg("Try {pick}. On fresh games, {clause}, against your goal of {target}.")
    return msg(
        "No value that was tried gives {target} {unit}. The nearest is {pick}: on fresh games, "
        "{clause}."
    )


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
