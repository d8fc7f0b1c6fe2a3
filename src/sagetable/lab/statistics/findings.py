"""Words what a study shows of variants, seats and bots, and claims no more than the tests do."""

from collections.abc import Sequence
from typing import NamedTuple

from sagetable.core.messages import capitalised, figures, joined, listed, msg
from sagetable.games.registry import metrics_for
from sagetable.lab.matches.bot_loading import is_built_in
from sagetable.lab.statistics.comparisons import Comparison
from sagetable.lab.statistics.measures import MeasureTopic
from sagetable.lab.studies.study import BOTS, VARIANTS, Study, choice_phrase

_LARGE_SEAT_SHIFT = 0.03  # a shift this large comes before any other difference


class Finding(NamedTuple):
    text: str
    sample: int | None = None  # the index of a game that shows it
    subject: Comparison | None = None  # the test that it rests on


def findings(study: Study, comparisons: Sequence[Comparison]) -> list[Finding]:
    """On seats, bots and variants, starting with what the study seems to be about."""
    of_fairness = [each for each in comparisons if each.baseline is None]
    of_bots = [each for each in of_fairness if each.measure.topic is MeasureTopic.BOTS]
    of_seats = [each for each in of_fairness if each.measure.topic is MeasureTopic.SEATS]
    of_user_bots = [each for each in of_bots if not all(map(is_built_in, each.summary.series.bots))]
    differences = [each for each in comparisons if each.baseline is not None]
    of_options = [each for each in differences if _changed_key(each)[0] != BOTS]
    seats, bots = _on_fairness(of_seats), _on_fairness(of_user_bots or of_bots)
    variants = _on_variants(study, of_options or differences)
    if of_user_bots:
        return [*bots, *variants, *seats]
    if of_options:
        # "No seat gains or loses" need not be followed by "no seat is off its share".
        is_said = len(variants) > 1 and variants[-1].subject is None
        is_fair = not any(each.is_clear for each in of_seats)
        # That a challenger loses under any rules says nothing about them.
        of_rivals = [each for each in of_bots if each.summary.series.is_main]
        return [*variants, *([] if is_said and is_fair else seats), *_on_fairness(of_rivals)]
    if any(len(set(each.variant.bots)) > 1 for each in study.series):
        return [*bots, *seats, *variants]
    return [*seats, *variants, *bots]


def stated(comparison: Comparison) -> str:
    """A clause with the comparison's figures, such as "with rows=7, a game lasts ..."."""
    measure, variant = comparison.measure, comparison.summary.variant
    if comparison.baseline_statistic is None:
        return msg("with {variant}, {clause}", variant=variant.phrase, clause=measure.clause)
    return msg(
        "with {variant}, {clause}, against {estimate} with {baseline}",
        variant=variant.phrase,
        clause=measure.clause,
        estimate=str(comparison.baseline_statistic.estimate),
        baseline=choice_phrase(*_changed_key(comparison)),
    )


def _on_fairness(comparisons: Sequence[Comparison]) -> list[Finding]:
    """At most one finding on whether each seat, or each bot, wins its fair share."""
    if not comparisons:
        return []
    best, clear = _clearest(comparisons), [each for each in comparisons if each.is_clear]
    is_of_seats = best.measure.topic is MeasureTopic.SEATS
    if not clear:
        is_common = len({each.measure.fair for each in comparisons}) == 1
        text = msg(
            "{subject} is clearly off {share}, though gaps of up to {gap} points are not ruled "
            "out; {clause}.",
            subject=msg("No seat") if is_of_seats else msg("No bot"),
            share=_fair_share(best) if is_common else msg("its fair share"),
            gap=_largest_possible_gap(comparisons),
            clause=stated(best),
        )
        return [Finding(text, subject=best)]
    opposed = [
        each
        for each in clear
        if each.measure.key == best.measure.key
        and each.difference.estimate.value * best.difference.estimate.value < 0
    ]
    tested, unfair = (len({c.summary.variant.label for c in each}) for each in (comparisons, clear))
    clause = capitalised(_against_fair(best))
    if opposed:
        text = msg("{clause}; but {other}.", clause=clause, other=_against_fair(_clearest(opposed)))
    elif tested == 1:
        text = msg("{clause}.", clause=clause)
    else:
        text = (
            msg("{clause}; the seats are clearly unequal in {unfair} of {tested} variants.")
            if is_of_seats
            else msg("{clause}; the bots are clearly unequal in {unfair} of {tested} variants.")
        ).fill(clause=clause, unfair=unfair, tested=tested)
    return [Finding(text, best.measure.sample, best)]


def _against_fair(comparison: Comparison) -> str:
    text = (
        msg("{clause}, clearly more than {share}")
        if comparison.difference.estimate.value > 0
        else msg("{clause}, clearly less than {share}")
    )
    return text.fill(clause=stated(comparison), share=_fair_share(comparison))


def _fair_share(comparison: Comparison) -> str:
    assert comparison.measure.fair is not None
    return msg("a fair {share}").fill(
        share=figures(f"{round(100 * comparison.measure.fair, 1):g}%")
    )


def _on_variants(study: Study, comparisons: Sequence[Comparison]) -> list[Finding]:
    """The largest clear difference on each topic, in the order of their weight with a designer.

    The details are left to the report's tables. They include the change itself: with no Swap in
    the deck, none is played.
    """
    main = [each for each in comparisons if each.measure.topic is not MeasureTopic.DETAILS]
    clear = [each for each in main if each.is_clear]
    found = _ranked([each for each in clear if not _is_set_directly(study, each)])
    if found:
        topics = {each.subject.measure.topic for each in found if each.subject}
        found += _ranked([each for each in clear if each.measure.topic not in topics])
    of_seats = [each for each in main if each.measure.topic is MeasureTopic.SEATS]
    if not of_seats or any(each.is_clear for each in of_seats):
        return found
    gap = _largest_possible_gap(of_seats)
    if found:
        text = msg(
            "No seat clearly gains or loses, though shifts of up to {gap} points are not ruled "
            "out.",
            gap=gap,
        )
        return [*found, Finding(text)]
    keys = dict.fromkeys(_changed_key(each)[0] for each in comparisons)
    text = (
        msg(
            "Changing {rules} makes no clear difference to the seats, the length or the course of "
            "a game beyond the change itself, though shifts of up to {gap} points are not ruled "
            "out in a seat's share of wins."
        )
        if any(each.is_clear for each in comparisons)
        else msg(
            "Changing {rules} makes no clear difference, though shifts of up to {gap} points are "
            "not ruled out in a seat's share of wins."
        )
    )
    rules = listed(msg("the rules") if key == VARIANTS else key for key in keys)
    return [Finding(text.fill(rules=rules, gap=gap), subject=_clearest(of_seats))]


def _is_set_directly(study: Study, comparison: Comparison) -> bool:
    assert comparison.baseline is not None
    ours, theirs = comparison.summary.variant.options, comparison.baseline.variant.options
    set_by = metrics_for(study.definition.name).set_by
    return any(
        ours[name] != theirs[name] and comparison.measure.key in set_by[name] for name in set_by
    )


def _best_of(topic: MeasureTopic, comparisons: Sequence[Comparison]) -> Comparison:
    alike = [each for each in comparisons if each.measure.topic is topic]
    if topic is MeasureTopic.ENDINGS:  # the shares add up to 1, so report the one that rose
        alike = [each for each in alike if each.difference.estimate.value > 0] or alike
    return _clearest(alike)


def _is_large_seat_shift(comparison: Comparison) -> bool:
    is_large = abs(comparison.difference.estimate.value) >= _LARGE_SEAT_SHIFT
    return comparison.measure.topic is MeasureTopic.SEATS and is_large


def _ranked(clear: Sequence[Comparison]) -> list[Finding]:
    best = [_best_of(topic, clear) for topic in sorted({each.measure.topic for each in clear})]
    best.sort(key=lambda each: (_is_large_seat_shift(each), each.effect_size), reverse=True)
    return [Finding(_difference_text(each), each.measure.sample, each) for each in best]


def _difference_text(comparison: Comparison) -> str:
    measure, rise = comparison.measure, comparison.difference.estimate.value
    if measure.topic is MeasureTopic.BOTS and measure.fair is not None:
        # The farther a bot is from a fair share, on either side, the more skill counts.
        lead = measure.statistic.estimate.value - measure.fair
        rise = abs(lead) - abs(lead - rise)
    trend = measure.trends[rise > 0]
    return joined([trend, msg("{clause}.", clause=capitalised(stated(comparison)))])


def _clearest(comparisons: Sequence[Comparison]) -> Comparison:
    """The clearest result. If bots are compared, prefer results with the bots listed first."""
    first = comparisons[0].summary.variant.choices.get(BOTS)
    return max(
        comparisons,
        key=lambda c: (c.is_clear, c.summary.variant.choices.get(BOTS) == first, c.clarity),
    )


def _changed_key(comparison: Comparison) -> tuple[str, str]:
    """The key in which the baseline differs, and its value there."""
    assert comparison.baseline is not None
    ours, theirs = comparison.summary.variant.choices, comparison.baseline.variant.choices
    return next((key, value) for key, value in theirs.items() if ours[key] != value)


def _largest_possible_gap(comparisons: Sequence[Comparison]) -> str:
    """The largest difference that any of the intervals allows, in percentage points."""
    ends = (
        end
        for each in comparisons
        for end in (each.difference.estimate.low, each.difference.estimate.high)
    )
    return figures(f"{100 * max(map(abs, ends)):.1f}")
