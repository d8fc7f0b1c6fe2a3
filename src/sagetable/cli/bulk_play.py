"""What `match` and `study` share: their workers, their progress bar, and how they stop."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from sagetable.cli import screen
from sagetable.cli.errors import BadInput, checking_input
from sagetable.cli.files import new_save_path
from sagetable.lab.errors import BotFailed, Stopped

if TYPE_CHECKING:
    from sagetable.lab.crews import Crew

Workers = Annotated[
    int | None,
    typer.Option(min=1, max=1024, metavar="N", help="Processes to play in. Default: every core."),
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask scheduler at this address.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


@contextmanager
def hired(workers: int | None, cluster: str | None) -> Iterator["Crew"]:
    from sagetable.lab.crews import Crew, GrowingCrew, LocalCrew

    crew: Crew
    if cluster is None:
        crew = GrowingCrew() if workers is None else LocalCrew(workers) if workers > 1 else Crew()
    elif workers is None:
        from sagetable.lab.cluster import ClusterCrew

        with checking_input():
            crew = ClusterCrew(cluster)
    else:
        raise BadInput("A cluster has its own workers: give --workers or --cluster, not both.")
    try:
        yield crew
    finally:
        crew.close()


@contextmanager
def progress_bar(games: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each number of games played."""
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich import progress

    with progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.completed:,.0f} of {task.total:,.0f} games,"),
        progress.TimeRemainingColumn(),
        progress.TextColumn("left"),
        console=screen.new_console(stderr=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=games, completed=done)
        yield lambda played: bar.advance(task, played)


@contextmanager
def explaining_stops(game: str, afterword: str = "") -> Iterator[None]:
    """Ends the command with one message, whatever stops the games."""
    try:
        yield
    except KeyboardInterrupt:
        typer.echo(f"Stopped. {afterword}".strip(), err=True)
        raise typer.Exit(130) from None
    except BotFailed as failure:
        message = f"{failure}\n{afterword}".strip()
        raise BadInput(f"{message}\n{_kept(failure.record, game)}") from None
    except Stopped as stop:
        raise BadInput(f"{stop} {afterword}".strip()) from None


def _kept(record: str, game: str) -> str:
    try:
        path = new_save_path(game)
        path.write_text(record, encoding="utf-8")
    except (BadInput, OSError):
        return f"The record up to that decision:\n\n{record}"
    return f"The record up to that decision is in {path}"
