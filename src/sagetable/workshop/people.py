"""Measures the games that people played under a variant, as the bots' are. It runs in a worker."""

from collections.abc import Sequence

from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.core.steps import Step
from sagetable.games.registry import find_game, metrics_for
from sagetable.lab.statistics.estimates import Mean
from sagetable.lab.statistics.measures import measures_of
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.studies.chunk_data import ChunkData, columns_of
from sagetable.lab.studies.study import Series, StudyVariant
from sagetable.service.store import PlayedGame
from sagetable.workshop.charts import figure_of
from sagetable.workshop.contract import PeoplesGames

_FEWEST_FOR_INTERVAL = 5  # two games of equal length would give a mean an interval of no width


def measure_people(game: str, players: int, played: Sequence[PlayedGame]) -> PeoplesGames:
    definition, metrics = find_game(game), metrics_for(game)
    people = StudyVariant("", {}, {}, ("",) * players, "")
    summary = SeriesSummary(Series(people, None, range(len(played))), ())
    for index, (options, steps) in enumerate(played):
        replayed = RunningGame(checked_setup(definition, players, options))
        for seat, action in steps:
            replayed.apply(Step(seat, definition.notation.read_action(action)))
        if replayed.winner is not None:
            summary.add(index, ChunkData(columns_of(metrics.measure(replayed)), {}))
    figures = {}
    for measure in measures_of(summary, metrics) if summary.finished else ():
        estimate, text = measure.statistic.estimate, ""
        if isinstance(measure.statistic, Mean) and summary.finished < _FEWEST_FOR_INTERVAL:
            estimate = estimate._replace(low=estimate.value, high=estimate.value)
            text = estimate.value_text
        figures[measure.key] = figure_of(estimate, text)
    return PeoplesGames(games=summary.finished, figures=figures)
