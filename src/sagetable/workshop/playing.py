"""Plays one of the page's studies, and keeps its snapshot up to date. It runs in a worker."""

import time
from contextlib import closing, suppress
from pathlib import Path

from sagetable.core.messages import msg
from sagetable.lab.execution.local import AutoscalingExecutor, SerialExecutor
from sagetable.lab.execution.match_executor import MatchExecutor
from sagetable.lab.report.sample_games import odd_games
from sagetable.lab.stages import has_games_to_play, write_report
from sagetable.lab.statistics.findings import Finding
from sagetable.lab.statistics.results import StudyResults
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.studies.export import export_games
from sagetable.lab.studies.study_folder import StudyFolder, open_study_folder
from sagetable.lab.studies.study_runner import (
    check_can_carry_on,
    games_left,
    play_remaining,
    warm_up,
)
from sagetable.lab.study_files.loading import read_study
from sagetable.tables.errors import StorageError
from sagetable.workshop.charts import charts_of, sweep_of
from sagetable.workshop.contract import Sentence, Snapshot, Step, StudyVerdict
from sagetable.workshop.folders import StudyFiles
from sagetable.workshop.limits import MOST_WORKERS

_PASSES = 12  # over the series, so that every chart fills in from the start
_SNAPSHOT_SECONDS = 1


def play_study(path: Path) -> bool:
    """Returns false if the study was stopped before its end."""
    files = StudyFiles(path)
    with open_study_folder(path, read_study(files.study_text().encode(), ())) as folder:
        check_can_carry_on(folder)
        progress = _Progress(files, folder)
        with closing(AutoscalingExecutor(most=MOST_WORKERS)) as executor:
            while has_games_to_play(folder):
                progress.publish("preparing")
                warm_up(folder)
                if not _play_stage(files, folder, executor, progress):
                    return False
        progress.publish("writing")
        export_games(folder, with_parquet=False)
        about = files.about()
        notes = [
            f"{each['name']}: {each['note']}" for each in about["variants"] if each.get("note")
        ]
        results, links = write_report(folder, SerialExecutor(), about["origin"], notes)
        progress.conclude(results, links)
    return True


def _play_stage(
    files: StudyFiles, folder: StudyFolder, executor: MatchExecutor, progress: "_Progress"
) -> bool:
    is_planned = any(map(folder.unplayed, folder.study.planned))
    step: Step = "playing" if is_planned else "following-up"
    left, played = games_left(folder), 0
    history = [(time.monotonic(), played)]
    for count in play_remaining(folder, executor, _PASSES):
        played += count
        if (now := time.monotonic()) - history[-1][0] >= _SNAPSHOT_SECONDS:
            if files.about()["state"] != "running":
                return False
            # The later half of the run gives the speed, since the workers were slow to start.
            then, before = history[len(history) // 2]
            seconds_left = (left - played) * (now - then) / (played - before)
            progress.publish(step, seconds_left if len(history) > 1 else None)
            history.append((now, played))
    return True


class _Progress:
    """Writes the snapshots."""

    def __init__(self, files: StudyFiles, folder: StudyFolder) -> None:
        self._files, self._folder = files, folder
        self._summaries = [SeriesSummary(series, ()) for series in folder.study.planned]
        earlier = files.snapshot()
        # A finished study that gets one more check goes on showing what it found.
        self._finished = earlier if earlier and earlier["verdict"] else None

    def publish(self, step: Step, seconds_left: float | None = None) -> None:
        study, shown = self._folder.study, self._finished
        for summary in () if shown else self._summaries:
            for start, chunk in self._folder.chunks(summary.series.indices[summary.tally.games :]):
                summary.add(start, chunk)
        snapshot = Snapshot(
            step=step,
            played=study.games - games_left(self._folder),
            games=study.games,
            seconds_left=seconds_left,
            charts=shown["charts"] if shown else charts_of(study, self._summaries),
            sweep=shown["sweep"] if shown else sweep_of(study, self._summaries),
            verdict=shown["verdict"] if shown else None,
        )
        with suppress(StorageError):  # as on Windows while the server reads the last one
            self._files.set_snapshot(snapshot)

    def conclude(self, results: StudyResults, links: dict[int, str]) -> None:
        study = results.study
        self._files.set_snapshot(
            Snapshot(
                step="writing",
                played=study.games,
                games=study.games,
                seconds_left=None,
                charts=charts_of(study, results.planned, results.comparisons, links),
                sweep=sweep_of(study, results.planned, results.confirmation),
                verdict=_verdict(results, links),
            )
        )


def _verdict(results: StudyResults, links: dict[int, str]) -> StudyVerdict:
    def sentence(finding: Finding) -> Sentence:
        link = None if finding.sample is None else links.get(finding.sample)
        return Sentence(text=finding.text, link=link)

    odd = (
        Finding(msg("{game}, with {variant}.", game=each.label, variant=each.variant), each.game)
        for each in odd_games(results)
    )
    return StudyVerdict(
        findings=list(map(sentence, results.findings)),
        checks=list(map(sentence, results.checks)),
        cautions=results.cautions,
        odd_games=list(map(sentence, odd)),
        played_by=results.played_by,
    )
