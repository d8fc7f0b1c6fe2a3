"""The report's sections on a study's own question: a ranking, or a sweep toward a goal."""

from collections.abc import Iterator, Sequence

from sagetable.core.messages import capitalised
from sagetable.lab.report import charts
from sagetable.lab.report.chart_sections import Chart, ChartSection, rows_chart
from sagetable.lab.report.charts import ChartRow
from sagetable.lab.statistics.estimates import Estimate
from sagetable.lab.statistics.goals import goal_label
from sagetable.lab.statistics.results import StudyResults
from sagetable.lab.statistics.strength import Worth


def question_sections(results: StudyResults) -> Iterator[ChartSection]:
    if results.sweep:
        yield _sweep(results)
    if results.rankings:
        yield _rankings(results)


def _rankings(results: StudyResults) -> ChartSection:
    handicaps = results.study.definition.handicaps
    assert handicaps is not None
    effects = [each.effect for ranking in results.rankings.values() for each in ranking]
    limits = min(0, *(e.low for e in effects)) - 0.01, max(0, *(e.high for e in effects)) + 0.01
    drawn = [
        rows_chart(capitalised(plural), rows, limits)._replace(
            note=f"With {ranking[0].summary.variant.phrase}. {handicaps.notes.get(group, '')}"
        )
        for ranking in results.rankings.values()
        for group, plural in handicaps.groups.items()
        if (rows := _rows([each for each in ranking if each.handicap.group == group]))
    ]
    introduction = (
        "The points of winning chance that a seat loses when it alone plays without each, with "
        "the seats rotating. A * marks a clear effect."
    )
    return ChartSection("What each thing is worth", introduction, drawn)


def _rows(ranking: Sequence[Worth]) -> list[ChartRow]:
    return [
        ChartRow(capitalised(w.handicap.label), w.effect, 0, w.is_clear, w.effect.short_points_text)
        for w in ranking
    ]


def _sweep(results: StudyResults) -> ChartSection:
    """The first key that is compared runs along the x axis, and the others make a line each."""
    title, first = goal_label(results.study), results.sweep[0]
    key = next(iter(first.variant.choices), "players")
    lines: dict[str, list[tuple[str, Estimate]]] = {}
    for variant, estimate, *_ in results.sweep:
        choices = {"players": str(variant.players), **variant.choices}
        line = ", ".join(f"{name}={value}" for name, value in choices.items() if name != key)
        lines.setdefault(line, []).append((choices.get(key, ""), estimate))
    rows = [ChartRow(each.variant.label, each.estimate, text=each.text) for each in results.sweep]
    listing = rows_chart("Every value", rows, (0, 1.08 * max(row.estimate.high for row in rows)))
    curve = Chart(title, charts.curves(lines, key, first.target), listing.alt_text)
    introduction = (
        "The dashed line is the goal. The nearest value was picked from these games, and then "
        "played again on fresh ones, since the best of several figures tends to flatter."
    )
    return ChartSection("The sweep", introduction, [curve, listing])
