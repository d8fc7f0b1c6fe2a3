"""A study's charts as data, which the page draws. They can be made from any of its games."""

from collections.abc import Iterator, Mapping, Sequence

from sagetable.core.messages import capitalised, joined, msg
from sagetable.core.numbers import numbers_in
from sagetable.core.setup import checked_setup
from sagetable.games.registry import metrics_for
from sagetable.interfaces.metrics import Metrics
from sagetable.lab.statistics.comparisons import Comparison
from sagetable.lab.statistics.estimates import Estimate
from sagetable.lab.statistics.goals import Score, goal_label, scores
from sagetable.lab.statistics.measures import Measure, MeasureTopic, has_enough_games, measures_of
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.statistics.strength import Worth, rankings
from sagetable.lab.studies.study import Study, StudyVariant
from sagetable.workshop.contract import (
    Bar,
    Chart,
    ChartRow,
    Figure,
    Sweep,
    SweepAxis,
    SweepPick,
    SweepPoint,
)

# The title and the note of each topic that has one chart for all its measures.
_TOPICS = {
    MeasureTopic.SEATS: (msg("Fairness of seats"), msg("The upright line is a fair share.")),
    MeasureTopic.ENDINGS: (msg("How games end"), ""),
    MeasureTopic.BOTS: (
        msg("How much skill counts"),
        msg(
            "One seat has a bot that plays at random. The nearer it comes to the line of an even "
            "share, the more the game is luck."
        ),
    ),
}
_NOTES = {"comeback": msg("Wins by a player who was behind at halfway.")}
_WORTH = msg("The points of winning chance that a seat loses when it alone plays without each.")


def figure_of(estimate: Estimate, text: str = "") -> Figure:
    return Figure(
        value=estimate.value, low=estimate.low, high=estimate.high, text=text or str(estimate)
    )


def charts_of(
    study: Study,
    summaries: Sequence[SeriesSummary],
    comparisons: Sequence[Comparison] = (),
    links: Mapping[int, str] | None = None,
) -> list[Chart]:
    """Without `comparisons`, nothing is marked as clear. A sweep has only `sweep_of`."""
    if study.goal:
        return []
    ranking = next(iter(rankings(summaries, comparisons).values()), [])
    is_ranking = any(each.denied for each in study.series)
    charts = _measure_charts(study, summaries, comparisons, is_ranking)
    return [*_ranking_charts(study, ranking, links or {}), *charts]


def _ranking_charts(
    study: Study, ranking: Sequence[Worth], links: Mapping[int, str]
) -> Iterator[Chart]:
    if (handicaps := study.definition.handicaps) is None:
        return
    for group, plural in handicaps.groups.items():
        note = joined(filter(None, [_WORTH, handicaps.notes.get(group)]))
        rows = []
        for each in (each for each in ranking if each.handicap.group == group):
            figure = figure_of(each.effect, each.effect.short_points_text)
            link = None if each.sample is None else links.get(each.sample)
            bar = Bar(**figure, variant=0, is_clear=each.is_clear, link=link)
            key, label = f"without_{each.handicap.name}", capitalised(each.handicap.label)
            rows.append(ChartRow(key=key, label=label, bars=[bar], mark=0))
        if rows:
            title = msg("What the {things} are worth", things=plural)
            yield Chart(title=title, note=note, is_detail=False, rows=rows)


def _measure_charts(
    study: Study,
    summaries: Sequence[SeriesSummary],
    comparisons: Sequence[Comparison],
    is_ranking: bool,
) -> list[Chart]:
    """Each measure is a row, with a bar for each variant."""
    metrics = metrics_for(study.definition.name)
    labels = list(dict.fromkeys(each.variant.label for each in study.series))
    clear = {
        (each.summary, each.measure.key) for each in comparisons if each.is_clear and each.baseline
    }
    charts: dict[str, tuple[MeasureTopic, Chart]] = {}
    rows: dict[str, ChartRow] = {}
    for summary in (s for s in summaries if has_enough_games(s) and not s.series.denied):
        for measure in measures_of(summary, metrics):
            if measure.key not in rows:
                row = ChartRow(key=measure.key, label=measure.label, bars=[], mark=measure.fair)
                chart = _chart_for(measure, metrics, is_ranking)
                charts.setdefault(chart["title"], (measure.topic, chart))[1]["rows"].append(row)
                rows[measure.key] = row
            bar = Bar(
                **figure_of(measure.statistic.estimate),
                variant=labels.index(summary.variant.label),
                is_clear=(summary, measure.key) in clear,
                link=None,
            )
            rows[measure.key]["bars"].append(bar)
    return [chart for _, chart in sorted(charts.values(), key=lambda each: each[0])]


def _chart_for(measure: Measure, metrics: Metrics, is_ranking: bool) -> Chart:
    """The chart that the measure belongs in, with no rows yet."""
    title, note = _TOPICS.get(measure.topic, (measure.label, _NOTES.get(measure.key, "")))
    is_detail = is_ranking
    if measure.topic is MeasureTopic.DETAILS:
        groups = metrics.counts.items()
        title = next(name for name, group in groups if measure.key in (c.column for c in group))
        is_detail = not (is_ranking and title in metrics.counts_of_strength)
    return Chart(title=title, note=note, is_detail=is_detail, rows=[])


def sweep_of(
    study: Study, summaries: Sequence[SeriesSummary], confirmation: Score | None = None
) -> Sweep | None:
    if study.goal is None:
        return None
    first = study.series[0].variant
    numbers = numbers_in(study.definition.options, first.players, first.options)
    labels = {each.key: each.label for each in numbers}
    axes = [
        SweepAxis(label=labels[key], values=sorted({_at(s.variant)[n] for s in study.series}))
        for n, key in enumerate(first.choices)
    ]
    points = [
        SweepPoint(**figure_of(each.estimate, each.text), at=_at(each.variant))
        for each in scores(study, summaries)
    ]
    pick = None
    if confirmation:
        setup = checked_setup(study.definition, first.players, confirmation.variant.options)
        confirmed = figure_of(confirmation.estimate, confirmation.text)
        pick = SweepPick(
            at=_at(confirmation.variant), confirmed=confirmed, options={**setup.changes()}
        )
    label, is_share = goal_label(study), study.goal.name != "length"
    return Sweep(
        label=label,
        target=study.goal.target,
        is_share=is_share,
        axes=axes,
        points=points,
        pick=pick,
    )


def _at(variant: StudyVariant) -> list[int]:
    return [int(value) for value in variant.choices.values()]
