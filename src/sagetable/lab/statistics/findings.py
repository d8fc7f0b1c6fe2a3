"""Analyses a study, and words its findings so that they claim no more than the tests show."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sagetable.bots.seating import BOTS_GAVE_UP
from sagetable.core.messages import listed
from sagetable.games.registry import metrics_for
from sagetable.lab.matches.bot_loading import is_built_in
from sagetable.lab.statistics.comparisons import Comparison, MeasureTopic, compare, has_enough_games
from sagetable.lab.statistics.estimates import MIN_GAMES_FOR_MEANS
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.studies.bot_versions import changed_bots
from sagetable.lab.studies.study import BOTS, Study
from sagetable.lab.studies.study_folder import StudyFolder

_MAX_VARIANT_SENTENCES = 3


class StudyResults(NamedTuple):
    """Everything that the report and the command print."""

    study: Study
    summaries: Sequence[SeriesSummary]  # by series
    comparisons: Sequence[Comparison]
    findings: Sequence[str]  # the main one first
    cautions: Sequence[str]


def analyse(folder: StudyFolder) -> StudyResults:
    """Summarise and test the folder's games."""
    study = folder.study
    summaries = [SeriesSummary(series, folder.chunks(series.indices)) for series in study.series]
    comparisons = compare(summaries, metrics_for(study.definition.name))
    cautions = list(_cautions(study, summaries, changed_bots(folder)))
    return StudyResults(study, summaries, comparisons, findings(study, comparisons), cautions)


def findings(study: Study, comparisons: Sequence[Comparison]) -> list[str]:
    """Sentences on seats, bots and variants, starting with what the study seems to be about."""
    of_fairness = [each for each in comparisons if each.baseline is None]
    of_bots = [each for each in of_fairness if each.measure.topic is MeasureTopic.BOTS]
    of_user_bots = [each for each in of_bots if not all(map(is_built_in, each.summary.series.bots))]
    differences = [each for each in comparisons if each.baseline is not None]
    of_options = [each for each in differences if _changed_key(each)[0] != BOTS]
    seats = _fairness_sentences(
        "seat", [c for c in of_fairness if c.measure.topic is MeasureTopic.SEATS]
    )
    bots = _fairness_sentences("bot", of_user_bots or of_bots)
    variants = _variant_sentences(of_options or differences)
    if of_user_bots:
        ordered = [*bots, *variants, *seats]
    elif of_options:
        ordered = [*variants, *seats, *bots]
    elif any(len(set(each.variant.bots)) > 1 for each in study.series):
        ordered = [*bots, *seats, *variants]
    else:
        ordered = [*seats, *variants, *bots]
    return ordered or ["Too few games were finished to say anything."]


def _fairness_sentences(noun: str, comparisons: Sequence[Comparison]) -> list[str]:
    """At most one sentence on whether each seat, or each bot, wins its fair share."""
    if not comparisons:
        return []
    best, clear = _clearest(comparisons), [each for each in comparisons if each.is_clear]
    if not clear:
        share = (
            _fair_share_text(best)
            if len(set(map(_fair_share_text, comparisons))) == 1
            else "its fair share"
        )
        gap = _largest_possible_gap(comparisons)
        return [
            f"No {noun} is clearly off {share}, though gaps of up to {gap} "
            f"points are not ruled out; with {_state_measure(best)}."
        ]
    alike = (each for each in clear if each.measure.label == best.measure.label)
    if opposed := [
        each
        for each in alike
        if each.difference.estimate.value * best.difference.estimate.value < 0
    ]:
        return [
            f"With {_state_against_fair(best)}; but with {_state_against_fair(_clearest(opposed))}."
        ]
    tested, unfair = (len({c.summary.variant.label for c in each}) for each in (comparisons, clear))
    extent = f"; the {noun}s are clearly unequal in {unfair} of {tested} variants"
    return [f"With {_state_against_fair(best)}{extent if tested > 1 else ''}."]


def _state_against_fair(comparison: Comparison) -> str:
    side = "more" if comparison.difference.estimate.value > 0 else "less"
    return f"{_state_measure(comparison)}, clearly {side} than {_fair_share_text(comparison)}"


def _fair_share_text(comparison: Comparison) -> str:
    assert comparison.measure.fair is not None
    return f"a fair {round(100 * comparison.measure.fair, 1):g}%"


def _variant_sentences(comparisons: Sequence[Comparison]) -> list[str]:
    """The clearest difference on each of the first few topics that have one."""
    sentences = []
    for topic in MeasureTopic:
        clear = [each for each in comparisons if each.is_clear and each.measure.topic is topic]
        if topic is MeasureTopic.ENDINGS:  # the shares add up to 1, so report the one that rose
            clear = [each for each in clear if each.difference.estimate.value > 0] or clear
        if clear:
            best = _clearest(clear)
            change = "=".join(_changed_key(best))
            sentences.append(
                f"With {_state_measure(best)}, against {best.baseline_estimate} with {change}"
            )
    of_seats = [each for each in comparisons if each.measure.topic is MeasureTopic.SEATS]
    if of_seats and not any(each.is_clear for each in of_seats):
        room = f"though shifts of up to {_largest_possible_gap(of_seats)} points are not ruled out"
        if sentences:
            sentences[0] += f"; no seat clearly gains or loses, {room}"
        else:
            keys = listed(dict.fromkeys(_changed_key(each)[0] for each in comparisons))
            no_effect = f"Changing {keys} makes no clear difference"
            sentences = [f"{no_effect}, {room} in a seat's share of wins"]
    return [f"{sentence}." for sentence in sentences[:_MAX_VARIANT_SENTENCES]]


def _clearest(comparisons: Sequence[Comparison]) -> Comparison:
    """The clearest result. If bots are compared, prefer results with the bots listed first."""
    first = comparisons[0].summary.variant.choices.get(BOTS)
    return max(
        comparisons,
        key=lambda c: (c.is_clear, c.summary.variant.choices.get(BOTS) == first, c.strength),
    )


def _changed_key(comparison: Comparison) -> tuple[str, str]:
    """The key in which the baseline differs, and its value there."""
    assert comparison.baseline is not None
    ours, theirs = comparison.summary.variant.choices, comparison.baseline.variant.choices
    return next((key, value) for key, value in theirs.items() if ours[key] != value)


def _state_measure(comparison: Comparison) -> str:
    measure, variant = comparison.measure, comparison.summary.variant.label.split(", ")
    return f"{listed(variant, 'and')}, {measure.phrase.format(measure.statistic.estimate)}"


def _largest_possible_gap(comparisons: Sequence[Comparison]) -> str:
    """The largest difference that any of the intervals allows, in percentage points."""
    ends = (
        end
        for each in comparisons
        for end in (each.difference.estimate.low, each.difference.estimate.high)
    )
    return f"{100 * max(map(abs, ends)):.1f}"


def _cautions(
    study: Study, summaries: Sequence[SeriesSummary], changed: list[str]
) -> Iterator[str]:
    """Warnings about what limits the results."""
    if unfinished := sum(each.tally.games - each.finished for each in summaries):
        missed = " So the wanted precision may be missed." if study.precision else ""
        yield (
            f"{unfinished:,} of {study.games:,} games did not finish, and are left out of the "
            f"figures.{missed} {BOTS_GAVE_UP}"
        )
    if empty := dict.fromkeys(
        each.variant.label for each in summaries if not has_enough_games(each)
    ):
        yield f"Too few games finished to give every figure for: {'; '.join(empty)}."
    if any(has_enough_games(each) and each.finished < MIN_GAMES_FOR_MEANS for each in summaries):
        yield (
            f"With fewer than {MIN_GAMES_FOR_MEANS} finished games, the intervals of averages are "
            "rough, and averages are not tested."
        )
    if changed:
        yield (
            f"Some or all of these games were played by another version of "
            f"{listed(changed, 'and')}. For this version alone, run the study in a new folder."
        )
