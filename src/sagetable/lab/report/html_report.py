"""Renders the report. Its layout and most of its prose are in `templates/report.html.jinja`."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.metadata import version

import jinja2

from sagetable.core.messages import listed
from sagetable.core.setup import checked_setup
from sagetable.games.registry import metrics_for
from sagetable.lab.report.chart_sections import ChartSections
from sagetable.lab.report.charts import chart_style
from sagetable.lab.report.question_sections import question_sections
from sagetable.lab.report.sample_games import odd_games
from sagetable.lab.statistics.measures import MeasureTopic
from sagetable.lab.statistics.results import StudyResults
from sagetable.lab.studies.study import Study, StudyVariant

_MAX_MAIN_DIFFERENCES = 12
_MOST_DESCRIBED = 3  # variants whose rules are given at the top


def report_page(
    results: StudyResults, links: Mapping[int, str] | None = None, notes: Sequence[str] = ()
) -> str:
    """The report's HTML, with its styles and charts inlined. `links` has sample games' URLs."""
    study = results.study
    with chart_style():
        chart_sections = [*question_sections(results), *ChartSections(results)]
    variants = [each.variant for each in study.planned if each.is_main]
    differences = [each for each in results.comparisons if each.baseline is not None]
    clear = [each for each in differences if each.is_clear]
    main = sorted(
        (each for each in clear if each.measure.topic is not MeasureTopic.DETAILS),
        key=lambda each: each.measure.topic,
    )[:_MAX_MAIN_DIFFERENCES]
    return _template().render(
        results=results,
        study=study,
        player_counts=sorted({each.variant.players for each in study.series}),
        house_rules=partial(_house_rules, study),
        described=variants if len(variants) <= _MOST_DESCRIBED else [],
        notes=notes,
        links=links or {},
        odd_games=list(odd_games(results)),
        headings={
            count.column: heading
            for heading, counts in metrics_for(study.definition.name).counts.items()
            for count in counts
        },
        chart_sections=chart_sections,
        differences=differences,
        main_differences=main,
        other_clear_differences=[each for each in clear if each not in main],
        version=version("sagetable"),
    )


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        anchor=_anchor,
        listed=listed,
        split_at_intervals=_split_at_intervals,
        svg_url=_svg_url,
        thousands="{:,}".format,
    )
    return environment.get_template("report.html.jinja")


def _anchor(heading: str) -> str:
    return heading.lower().replace(",", "").replace(" ", "-")


def _split_at_intervals(sentence: str) -> list[str]:
    """Plain text and bracketed intervals in turn, starting with text."""
    return re.split(r"(\([\d.,]+\u2013[\d.,]+\))", sentence)


def _svg_url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _house_rules(study: Study, variant: StudyVariant) -> list[str]:
    setup = checked_setup(study.definition, variant.players, variant.options)
    return setup.with_numbered_players().house_rules_in_words()
