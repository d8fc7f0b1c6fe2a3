"""`sagetable join`: a bot plays a seat at a table on any server."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated

import typer

from sagetable.bots.levels import LEVELS, TableBot
from sagetable.bots.seating import default_name
from sagetable.cli import screen
from sagetable.cli.errors import BadInput, checking_input
from sagetable.cli.user_bots import start_bot
from sagetable.core.chance import secret_seed
from sagetable.core.errors import BotError
from sagetable.core.messages import msg, reason_of
from sagetable.core.protocol import View
from sagetable.core.setup import checked_name
from sagetable.games.registry import GAMES
from sagetable.lab.matches.bot_loading import read_bot_name
from sagetable.user_bots.invitation import read_invitation


def join(
    context: typer.Context,
    url: Annotated[str, typer.Argument(metavar="URL", help="The table's invitation.")],
    bot: Annotated[
        str,
        typer.Option(
            "--bot", metavar="BOT", help=f"{', '.join(LEVELS)}, or your own as module:name."
        ),
    ],
    name: Annotated[str | None, typer.Option(help="What the table calls the bot.")] = None,
) -> None:
    """Have a bot take an open seat at a table on any server, and play to the end."""
    # Imported here, so that the other commands do not wait for the client's libraries to load.
    from sagetable.user_bots.remote_player import RemotePlayer
    from sagetable.user_bots.table_client import JoinError, TableClient

    with checking_input():
        invitation, bot = read_invitation(url), read_bot_name(bot)
        # Without its module, whose name would crowd out the page's mark of a bot.
        name = checked_name(default_name(0, bot).rpartition(":")[2] if name is None else name)
    # Loaded first, so that a bot that cannot be loaded takes no seat.
    choose = _chooser(context.with_resource(ExitStack()), bot)
    console = screen.new_console()
    client = TableClient(invitation, screen.translator().language, console.print)
    player = RemotePlayer(client, bot, choose, console.print)

    def show_way_back() -> None:
        screen.show_how_to_carry_on(console, ["join", str(client.invitation), "--bot", bot])

    try:
        table = player.sit_down(name)
        assert player.seat is not None
        seated = msg("{name} has seat {number} in {game}.")
        name, title = table.seats[player.seat].name, GAMES[table.game].title
        console.print(seated.fill(name=name, number=player.seat + 1, game=title))
        console.print(msg("If this command stops during the game, the seat is kept for it."))
        show_way_back()
        if not table.started:
            console.print(msg("The game starts when every seat is taken."))
        console.print(msg("{name} has won.", name=player.play_to_the_end().winner_name))
    except JoinError as error:
        raise BadInput(reason_of(error)) from None
    except BotError as error:
        show_way_back()
        raise BadInput(reason_of(error)) from None
    except KeyboardInterrupt:
        console.print()
        if player.seat is not None:
            player.leave()
            if player.seat is None:
                console.print(msg("The bot has left, and its seat is open again."))
            else:
                show_way_back()
        raise typer.Exit(130) from None


def _chooser(processes: ExitStack, bot: str) -> Callable[[View], str]:
    if bot in LEVELS:
        built_in = TableBot(bot)
        return lambda view: str(built_in.choose(view))
    process = start_bot(processes, bot)
    return lambda view: process.choose("", view, secret_seed())
