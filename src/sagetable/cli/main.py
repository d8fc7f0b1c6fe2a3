"""The `sagetable` command."""

import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from sagetable.cli.backup import backup, restore
from sagetable.cli.errors import BadInput
from sagetable.cli.match import match
from sagetable.cli.play import play
from sagetable.cli.print import print_game
from sagetable.cli.replay import replay
from sagetable.cli.review import review
from sagetable.cli.serve import serve
from sagetable.cli.study import study
from sagetable.extras import MissingExtra

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, play, replay, review, match, study, backup, restore):
    app.command()(command)
app.command("print")(print_game)


@app.callback(invoke_without_command=True)
def sagetable(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Tabletop games with every rule enforced. With no command, opens a table in the browser."""
    if show_version:
        typer.echo(f"sagetable {version('sagetable')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(db=os.environ.get("SAGETABLE_DB"))


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name in another script must not stop a game
    try:
        app(prog_name="sagetable")
    except (BadInput, MissingExtra) as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
