"""The `sagetable` command."""

import errno
import sys
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from sagetable.cli.commands.backup import backup, restore
from sagetable.cli.commands.join import join
from sagetable.cli.commands.match import match
from sagetable.cli.commands.play import play
from sagetable.cli.commands.players import players
from sagetable.cli.commands.print import print_game
from sagetable.cli.commands.replay import replay
from sagetable.cli.commands.review import review
from sagetable.cli.commands.serve import serve
from sagetable.cli.commands.study import study
from sagetable.cli.commands.withdraw import withdraw
from sagetable.cli.errors import BadInput, described
from sagetable.cli.screen import translator
from sagetable.cli.streams import prepare_streams, print_final_error
from sagetable.core.messages import msg, reason_of
from sagetable.extras import MissingExtra

_WRITE_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except EOFError as error:  # Typer would take it for Ctrl-D, and only say "Aborted!"
            raise RuntimeError(f"Some data ended too soon: {error}") from error


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, play, join, replay, review, match, study, backup, restore):
    app.command()(command)
app.command("print")(print_game)
# A record's id may start with a hyphen, and must not then be read as options.
_ANY_ID = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
app.command(context_settings=_ANY_ID)(withdraw)
app.add_typer(players, name="players")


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
        # As if it had been typed, so that its environment variables are read.
        group: Any = context.command
        serving = group.commands["serve"]
        with serving.make_context("serve", [], parent=context) as its_context:
            serving.invoke(its_context)


def main() -> None:
    prepare_streams()
    try:
        app(prog_name="sagetable")
    except (BadInput, MissingExtra) as error:
        cause = reason_of(error)
    except OSError as error:
        # Commands name the files that they write, so a write with no name is to stdout or stderr.
        is_output = error.filename is None and error.errno in _WRITE_FAILURES
        cause = described(error, msg("Cannot write the output") if is_output else "")
    print_final_error(translator().text(msg("Error: {cause}", cause=cause)))
    sys.exit(2)
