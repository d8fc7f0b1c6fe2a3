"""Takes a study from its plan to its report. The command and the workshop both come this way.

The planned games come first. What they show decides the follow-ups: the confirmation of a sweep's
pick, and the check of the main finding by other bots.
"""

from collections.abc import Iterator, Sequence

from sagetable.lab.execution.match_executor import MatchExecutor
from sagetable.lab.report.html_report import report_page
from sagetable.lab.report.sample_games import sample_links
from sagetable.lab.statistics.results import StudyResults, analyse
from sagetable.lab.studies.study import FollowUp, whole_rotations
from sagetable.lab.studies.study_folder import REPORT, StudyFolder, atomic_write
from sagetable.lab.studies.study_runner import games_left

USUAL_ORIGIN = "http://127.0.0.1:7243"  # of `./play`, where a report's links open their games
_CHECK_GAMES, _SAGE_CHECK_GAMES = 5000, 300  # the most in a series, unless the file says


def has_games_to_play(folder: StudyFolder) -> bool:
    """Once the planned games are played, this adds any follow-ups to the folder's study."""
    if games_left(folder):
        return True
    study = folder.study
    added = study.series[len(study.planned) :]
    done = {each.variant.bots[0] if each.stage == "check" else None for each in added}
    missing = [bot for bot in (*([None] if study.goal else []), *study.checks) if bot not in done]
    if missing and (follow_ups := list(_follow_ups(analyse(folder), missing))):
        folder.add_follow_ups(follow_ups)
    return games_left(folder) > 0


def _follow_ups(results: StudyResults, bots: list[str | None]) -> Iterator[FollowUp]:
    """None among the `bots` stands for the confirmation."""
    study, basis = results.study, [each.series for each in results.basis]
    for bot in bots:
        for series in (each for each in basis if bot is None or bot != each.challenger):
            games = len(series.indices)
            if bot is not None:
                most = _SAGE_CHECK_GAMES if bot == "sage" else _CHECK_GAMES
                games = whole_rotations(
                    study.check_games or min(games, most), series.variant.players
                )
            yield FollowUp(study.series.index(series), games, bot)


def write_report(
    folder: StudyFolder,
    executor: MatchExecutor,
    origin: str = USUAL_ORIGIN,
    notes: Sequence[str] = (),
) -> tuple[StudyResults, dict[int, str]]:
    """Returns the results, and the paths of their sample games. `notes` are the designer's."""
    results = analyse(folder)
    links = sample_links(folder, results, executor)
    page = report_page(results, {index: origin + path for index, path in links.items()}, notes)
    with atomic_write(folder.path / REPORT) as temporary:
        temporary.write_text(page, encoding="utf-8")
    return results, links
