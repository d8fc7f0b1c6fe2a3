"""Shows a game in the terminal. Everything is printed as text, never read as markup."""

import json
import os
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import typer
from rich.console import Console

from sagetable.core.events import Moment
from sagetable.core.messages import joined, listed, msg
from sagetable.core.running_game import RunningGame
from sagetable.core.steps import Seat
from sagetable.extras.shell import command_line
from sagetable.locales.translator import Translator, translator_for
from sagetable.records.credits import Credits
from sagetable.render.terminal import to_text

_LANGUAGE_VARIABLES = ("SAGETABLE_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def translator() -> Translator:
    """For the language that the environment names, as in `LANG=de_DE.UTF-8` or `LANGUAGE=de:en`."""
    setting = next(filter(None, map(os.environ.get, _LANGUAGE_VARIABLES)), "")
    return translator_for(each.partition(".")[0] for each in setting.split(":"))


class _TranslatingConsole(Console):
    def print(self, *objects: Any, **settings: Any) -> None:
        super().print(*translator().data(objects), **settings)


def new_console(*, stderr: bool = False) -> Console:
    return _TranslatingConsole(
        stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True
    )


def show_position(console: Console, game: RunningGame, seat: Seat | None) -> None:
    definition, names, _ = game.setup
    console.print()
    console.print(to_text(translator().data(definition.drawing.diagram(game.view(seat), names))))
    console.print()


def show_title(console: Console, game: RunningGame) -> None:
    definition, names, _ = game.setup
    console.print(joined([definition.title, ", ".join(names)], ": "), style="bold")


def sentences(
    game: RunningGame, moment: Moment, seats: Collection[Seat], names: Sequence[str]
) -> Iterator[str]:
    """What happened, as these seats know it."""
    narrator = game.setup.narrator
    return (narrator.describe(event.seen_by(seats), names) for event in moment.events)


def status(game: RunningGame) -> str:
    names = game.setup.names
    if game.resigned is not None:
        return msg(
            "{name} resigned, so {winner} has won.",
            name=names[game.resigned],
            winner=names[1 - game.resigned],
        )
    if game.winner is not None:
        return msg("{name} has won.", name=names[game.winner])
    if game.to_act:
        return msg(
            "Waiting for {names} to decide.",
            names=listed((names[seat] for seat in game.to_act), "and"),
        )
    return msg("The game is not over.")


def show_outcome(console: Console, credits: Credits) -> None:
    """How the game stands, and who else than its players made moves in it."""
    game = credits.game
    is_won_by_play = game.winner is not None and game.resigned is None
    won = msg("{name} has won.", name=credits.winner_name())
    console.print(won if is_won_by_play else status(game))
    for sentence in credits.sentences():
        console.print(sentence)


def show_how_to_carry_on(console: Console, arguments: Sequence[str]) -> None:
    program = os.environ.get("SAGETABLE_COMMAND", "sagetable")  # ./play gives its own name
    console.print(msg("To carry on: {command}", command=command_line([program, *arguments])))


def print_result(game: RunningGame, checked_seed_hash: str | None = None) -> None:
    result = {
        "game": game.setup.definition.name,
        "players": game.setup.names,
        "over": game.winner is not None,
        "winner": game.winner,
        "checked_seed_hash": checked_seed_hash,
        "view": game.view(None).to_json(),
    }
    typer.echo(json.dumps(result, indent=2))
