"""`sagetable study`. The lab's libraries are imported only when it runs."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sagetable.cli.bulk_play import (
    ClusterOption,
    JsonOption,
    WorkersOption,
    monitoring,
    open_executor,
    reporting_failures,
)
from sagetable.cli.errors import BadInput, checking_input
from sagetable.cli.files import STANDARD_INPUT
from sagetable.lab.errors import RunStopped
from sagetable.lab.execution.local import limit_library_threads

if TYPE_CHECKING:
    from sagetable.lab.statistics.results import StudyResults
    from sagetable.lab.studies.study import Study

_RESUME_ADVICE = "The games played so far are kept: run the same command to carry on."


def study(
    file: Annotated[
        str, typer.Argument(metavar="FILE.toml", help="The study, or - for standard input.")
    ],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="For the report and the rows. A study resumes here.")
    ],
    workers: WorkersOption = None,
    cluster: ClusterOption = None,
    record: Annotated[
        int | None,
        typer.Option(metavar="INDEX", help="Only print the record of this game of the study."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Run a balance study, and write its report.

    A study file can be as short as this. See docs/designers/lab.md for every key.

    \b
        game = "stones"
        games = 2000
        [compare]
        colours = [2, 1]
    """
    limit_library_threads()
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # Arrow's own keeps freed memory
    planned = _read(file)
    with reporting_failures(planned.definition.name):
        if record is not None:
            if as_json:
                raise BadInput("A record is text: give --record or --json, not both.")
            typer.echo(_record(planned, out, record), nl=False)
            return
        results = _run(planned, out, workers, cluster)
    typer.echo(json.dumps(_json(results), indent=2) if as_json else _text(results, out))


def _read(file: str) -> "Study":
    from sagetable.lab.study_files.loading import read_study
    from sagetable.lab.study_files.toml_text import MAX_STUDY_BYTES

    folders = tuple(dict.fromkeys(map(str, (Path(file).absolute().parent, Path.cwd()))))
    if file == STANDARD_INPUT:
        with checking_input("Standard input"):
            return read_study(sys.stdin.buffer.read(MAX_STUDY_BYTES + 1), folders)
    with checking_input(file), Path(file).open("rb") as opened:
        return read_study(opened.read(MAX_STUDY_BYTES + 1), folders)


def _record(planned: "Study", out: Path, index: int) -> str:
    from sagetable.lab.studies.study_folder import PROGRESS, open_study_folder
    from sagetable.lab.studies.study_runner import record_of

    if not (out / PROGRESS).exists():
        raise BadInput(f"There is no study in {out}. Run it first, without --record.")
    with (
        open_executor(1, None, planned.bots) as executor,
        open_study_folder(out, planned) as folder,
    ):
        return record_of(folder, index, executor)


def _run(planned: "Study", out: Path, workers: int | None, cluster: str | None) -> "StudyResults":
    from sagetable.lab.stages import has_games_to_play, write_report
    from sagetable.lab.studies.export import export_games
    from sagetable.lab.studies.study_folder import CSV, open_study_folder
    from sagetable.lab.studies.study_runner import (
        check_can_carry_on,
        games_left,
        play_remaining,
        warm_up,
    )

    with (
        open_executor(workers, cluster, planned.bots) as executor,
        open_study_folder(out, planned) as folder,
    ):
        try:
            check_can_carry_on(folder)
        except RunStopped as stop:
            export_games(folder)
            raise RunStopped(f"{stop} The games so far are in {out / CSV}.") from None
        with reporting_failures(planned.definition.name, _RESUME_ADVICE):
            if 0 < (left := games_left(folder)) < (games := folder.study.games):
                typer.echo(f"Carrying on after {games - left:,} of {games:,} games.", err=True)
            while has_games_to_play(folder):
                if cluster is None:
                    warm_up(folder)
                games = folder.study.games
                with monitoring(games, games - games_left(folder)) as advance:
                    for played in play_remaining(folder, executor):
                        advance(played)
            export_games(folder)
            results, _ = write_report(folder, executor)
    return results


def _text(results: "StudyResults", out: Path) -> str:
    from sagetable.lab.studies.export import can_write_parquet
    from sagetable.lab.studies.study_folder import CSV, PARQUET, REPORT

    main, *others = (each.text for each in results.findings)
    files = (
        f" and {PARQUET}." if can_write_parquet() else f". With the lab extra, {PARQUET} is too."
    )
    lines = [
        f"{results.study.title} ({results.study.games:,} games, seed {results.study.seed})",
        "",
        main,
        *(each.text for each in results.checks),
        *others,
        *(f"Caution: {caution}" for caution in results.cautions),
        *_ranking_lines(results),
        "",
        results.played_by,
        f"The report is {out / REPORT}, beside {CSV}{files}",
    ]
    return "\n".join(lines)


def _ranking_lines(results: "StudyResults") -> Iterator[str]:
    for label, ranking in {} if results.study.goal else results.rankings.items():
        yield f"\nWhat a seat loses without each ({label}). A * marks a clear effect."
        for each in ranking:
            yield f"  {each.handicap.name:<15}{each.effect.points_text}{' *' * each.is_clear}"


def _json(results: "StudyResults") -> dict[str, Any]:
    summary: dict[str, Any] = {
        "game": results.study.definition.name,
        "seed": results.study.seed,
        "games": results.study.games,
        "findings": [each.text for each in results.findings],
        "checks": [each.text for each in results.checks],
        "cautions": results.cautions,
        "series": [
            {
                "variant": each.variant.label,
                "seats": each.series.bots,
                "options": each.variant.options,
                "denied": each.series.denied and each.series.denied.name,
                "stage": each.series.stage,
                "games": each.tally.games,
                "unfinished": each.tally.games - each.finished,
                "wins": each.tally.by_entry,
                "wins_by_seat": each.tally.by_seat,
            }
            for each in results.summaries
        ],
    }
    if any(each.denied for each in results.study.series):
        summary["strength"] = [
            {
                "name": w.handicap.name,
                "effect": w.effect[0],
                "interval": w.effect[1:3],
                "variant": label,
            }
            for label, ranking in results.rankings.items()
            for w in ranking
        ]
    if results.study.goal:
        pick = results.confirmation
        summary["pick"] = pick and {
            "variant": pick.variant.label,
            "value": pick.estimate.value,
            "interval": pick.estimate[1:3],
        }
    return summary
