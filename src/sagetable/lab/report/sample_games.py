"""The games that a report links to: one for each finding, and the oddest of each variant."""

import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from typing import NamedTuple

from sagetable.core.messages import msg
from sagetable.games.registry import metrics_for
from sagetable.lab.errors import RunStopped
from sagetable.lab.execution.match_executor import MatchExecutor
from sagetable.lab.matches.bot_loading import is_built_in
from sagetable.lab.matches.tally import UNFINISHED
from sagetable.lab.statistics.results import StudyResults
from sagetable.lab.studies.study_folder import StudyFolder
from sagetable.lab.studies.study_runner import record_of

_MOST_VARIANTS = 2
_HIGHEST = 2**15  # above any stored value


class OddGame(NamedTuple):
    label: str
    variant: str
    game: int  # its index


def odd_games(results: StudyResults) -> Iterator[OddGame]:
    """Of the variants that the main finding is about."""
    labels = {each.variant.label for each in results.basis}
    unit = metrics_for(results.study.definition.name).length_unit
    main = [each for each in results.planned if each.series.is_main]
    subjects = [each for each in main if each.variant.label in labels] or main
    for summary in (each for each in subjects[:_MOST_VARIANTS] if each.finished):
        least, most = min(summary.lengths), max(summary.lengths)
        shortest = msg("The shortest game, of {length} {unit}", length=least, unit=unit)
        longest = msg("The longest game, of {length} {unit}", length=most, unit=unit)
        games = {
            shortest: summary.game_with("length", least),
            longest: summary.game_with("length", most),
            msg("The most changes of lead"): summary.game_nearest("lead_changes", _HIGHEST),
        }
        for label, index in games.items():
            if index is not None:
                yield OddGame(label, summary.variant.phrase, index)
    endless = ((each, each.game_with("winner", UNFINISHED)) for each in main)
    for summary, index in [pair for pair in endless if pair[1] is not None][:_MOST_VARIANTS]:
        yield OddGame(msg("A game that never ends"), summary.variant.phrase, index or 0)


def sample_links(
    folder: StudyFolder, results: StudyResults, executor: MatchExecutor
) -> dict[int, str]:
    """By a game's index, the path that opens it in the review of any Sagetable.

    A game is left out if it cannot be played again, and a user's bot is not run for this.
    """
    ranked = [] if results.study.goal else results.ranking
    wanted = {
        *(each.sample for each in (*results.findings, *results.checks)),
        *(each.sample for each in ranked),
        *(each.game for each in odd_games(results)),
    }
    links = {}
    for series in results.study.series:
        indices = [index for index in wanted if index is not None and index in series.indices]
        for index in indices if all(map(is_built_in, series.bots)) else ():
            try:
                links[index] = _link(record_of(folder, index, executor))
            except RunStopped:
                break
    return links


def _link(record: str) -> str:
    """In version 1 of the format in `web/review/link-format.js`."""
    data = urlsafe_b64encode(zlib.compress(record.encode())).decode().rstrip("=")
    return f"/open#record={data}&at=0&v=1"
