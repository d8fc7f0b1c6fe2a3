"""`sagetable play`: from its arguments to a game ready to be played."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from sagetable.bots.levels import LEVELS
from sagetable.bots.seating import (
    HUMAN,
    SEATS_HEADER,
    is_import_name,
    is_users_bot,
    names_of_people,
    seat_names,
    seats_header,
)
from sagetable.cli import screen
from sagetable.cli.errors import BadInput, checking_input
from sagetable.cli.files import STANDARD_INPUT, new_save_path, open_record
from sagetable.cli.terminal_table import TerminalTable
from sagetable.cli.user_bots import start_bot
from sagetable.core.chance import secret_seed
from sagetable.core.errors import quoted
from sagetable.core.messages import listed, msg
from sagetable.core.options import read_assignments
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.core.steps import Seat
from sagetable.games.registry import GAMES, find_game
from sagetable.lab.matches.bot_loading import read_bot_name
from sagetable.records.credits import read_credits
from sagetable.records.player_list import read_names
from sagetable.records.record import Notes, Record

_SEAT_KINDS = (HUMAN, *LEVELS, "module:name")
_USUAL_SEATS = "human,adept"


def play(
    context: typer.Context,
    game: Annotated[
        str | None, typer.Argument(help=f"{listed(GAMES)}; not needed with --resume.")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            help=f"In order of play, each {listed(_SEAT_KINDS)}. Default: {_USUAL_SEATS}."
        ),
    ] = None,
    names: Annotated[str | None, typer.Option(help="Names in seat order, such as Ann,Bo.")] = None,
    option: Annotated[
        list[str] | None,
        typer.Option("--option", "-o", metavar="KEY=VALUE", help="A house rule; may be repeated."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Makes chance and bots repeatable.")] = None,
    save: Annotated[
        Path | None,
        typer.Option(help="Where to keep the record; by default in your data folder."),
    ] = None,
    resume: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Carry on from a record, and keep saving to it."),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Play on stderr, and print the result as JSON.")
    ] = False,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    with checking_input():
        if resume is None:
            bots = _read_seats(_USUAL_SEATS if seats is None else seats)
            running, notes = _new_game(game, bots, names, option or []), Notes()
        else:
            if names is not None or option:
                raise BadInput(msg("A resumed game keeps its names and options; leave them out."))
            running, notes = open_record(resume)
            bots = _resumed_seats(Record(running, notes), game, seats)
    # With no such header it was typed by hand, and is about to gain rolls that nobody rolled.
    is_ours = notes.header(SEATS_HEADER) is not None
    stand_ins = {} if resume is None else _stand_ins(Record(running, notes), bots)
    notes = notes.with_header(SEATS_HEADER, seats_header(bots))
    resumed = None if resume is None or resume == STANDARD_INPUT else Path(resume)
    path = save or resumed or new_save_path(running.setup.definition.name)
    processes = context.with_resource(ExitStack())
    own_bots = [bot for bot in dict.fromkeys(bots) if bot and is_import_name(bot)]
    table = TerminalTable(
        Record(running, notes),
        bots,
        secret_seed() if seed is None else seed,
        screen.new_console(stderr=as_json),
        stand_ins,
        {bot: start_bot(processes, bot) for bot in own_bots},
    )
    is_same_file = resumed is not None and path.resolve() == resumed.resolve()
    table.save_to(path, replacing_itself=is_ours and is_same_file)
    interrupted = table.play()
    if as_json:
        screen.print_result(running)
    if interrupted:
        raise typer.Exit(130)


def _read_seats(text: str) -> list[str | None]:
    """Each seat's level or `module:name`, or `None` for a person."""
    return [_read_seat(kind) for kind in text.split(",")]


def _read_seat(text: str) -> str | None:
    if is_import_name(text):
        return read_bot_name(text)
    kind = text.strip().lower()
    if kind not in _SEAT_KINDS:
        refusal = msg("A seat must be {kinds}, not {given}.")
        raise BadInput(refusal.fill(kinds=listed(_SEAT_KINDS), given=quoted(kind)))
    return None if kind == HUMAN else kind


def _seats_in_header(record: Record) -> str | None:
    """Anyone can write a record, so a name that comes from one is never imported."""
    header = record.notes.header(SEATS_HEADER)
    for kind in filter(is_users_bot, (header or "").split(",")):
        refusal = msg(
            "The record has {bot} in a seat, and a record never loads a bot that is not built "
            "in. Say who plays each seat with --seats."
        )
        raise BadInput(refusal.fill(bot=quoted(kind.strip())))
    return header


def _new_game(
    game: str | None, bots: list[str | None], names: str | None, options: list[str]
) -> RunningGame:
    if game is None:
        raise BadInput(msg("Name a game ({games}), or give --resume FILE.", games=listed(GAMES)))
    given = [name or None for name in read_names(names or "")[0]]
    if len(given) > len(bots):
        raise BadInput(
            msg("There are {seats} seats, but {names} names.", seats=len(bots), names=len(given))
        )
    players = seat_names(bots, given + [None] * (len(bots) - len(given)))
    return RunningGame(checked_setup(find_game(game), players, read_assignments(options)))


def _stand_ins(record: Record, bots: list[str | None]) -> dict[Seat, str]:
    """The bots that carry on in seats which go by a person's name."""
    header, credits = record.notes.header(SEATS_HEADER), read_credits(*record)
    people = names_of_people(record.game.setup.names, header, credits.is_left_to_a_bot)
    return {seat: level for seat, level in enumerate(bots) if level and people[seat] is not None}


def _resumed_seats(record: Record, game: str | None, seats: str | None) -> list[str | None]:
    definition, names, _ = record.game.setup
    if game is not None and find_game(game) is not definition:
        refusal = msg("That record is of {game}, not {given}.")
        raise BadInput(refusal.fill(game=definition.title, given=find_game(game).title))
    seats = seats or _seats_in_header(record)
    bots = _read_seats(seats or ",".join([HUMAN] * len(names)))
    if len(bots) != len(names):
        refusal = msg("The record has {players} players, but there are {seats} seats.")
        raise BadInput(refusal.fill(players=len(names), seats=len(bots)))
    return bots
