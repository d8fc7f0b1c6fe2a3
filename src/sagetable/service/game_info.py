"""What is on offer before any table exists: games, options, bots, rulebooks and printable kits."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sagetable.bots.levels import LEVELS
from sagetable.core.messages import msg, reason_of
from sagetable.core.options import Option, OptionError, read_assignments
from sagetable.core.protocol import AnyDefinition
from sagetable.core.setup import Setup, checked_setup
from sagetable.games.registry import GAMES, find_game, games_with
from sagetable.locales.translator import Translator
from sagetable.render.printing import print_kit
from sagetable.tables.errors import BadOption, as_bad_request


def games_and_bots(served_bots: Sequence[str] = ()) -> dict[str, Any]:
    bots = LEVELS | dict.fromkeys(served_bots, msg("This server's own bot."))
    return {
        "games": [_game(GAMES[game]) for game in games_with("web")],
        "bots": [{"name": level, "help": line} for level, line in bots.items()],
    }


def glossaries() -> dict[str, Any]:
    return {name: definition.glossary for name, definition in GAMES.items()}


def check_setup(game: str, players: int, options: Mapping[str, object]) -> Setup:
    """Raises `BadRequest` unless a table could be made with these options."""
    with as_bad_request():
        try:
            return checked_setup(find_game(game), players, options)
        except OptionError as error:
            raise BadOption(reason_of(error), error.option) from None


def read_rulebook(game: str, translator: Translator) -> dict[str, Any]:
    with as_bad_request():
        definition = find_game(game)
    return {"title": definition.title, "content": _rulebook(definition.name, translator)}


def kit_pdf(
    game: str,
    paper: str,
    names: Sequence[str],
    players: int | None,
    assignments: Sequence[str],
    translator: Translator,
    variant: tuple[str, str] | None = None,
) -> tuple[str, bytes]:
    """A print-and-play kit's file name and content. Each assignment is an option's `name=value`.

    `variant` is a checked name and note, to print with the kit.
    """
    with as_bad_request():
        definition = find_game(game)
        options = read_assignments(assignments)
        printout = print_kit(definition, paper, names, players, options, translator, variant)
    return f"{definition.name}-kit.pdf", printout.pdf


@cache
def _rulebook(game: str, translator: Translator) -> Sequence[object]:
    from sagetable.render.rulebook import rulebook  # here, so that no table waits for Markdown

    return rulebook(GAMES[game], translator)


def _game(definition: AnyDefinition) -> dict[str, Any]:
    return {
        "name": definition.name,
        "title": definition.title,
        "blurb": definition.blurb,
        "players": list(definition.players),
        "has_kit": definition.kit is not None,
        "has_puzzles": definition.name in games_with("puzzles"),
        "has_companion": definition.companion is not None,
        "options": [_option(option, definition.players) for option in definition.options],
        "presets": [preset._asdict() for preset in definition.presets],
    }


def _option(option: Option, players: range) -> dict[str, Any]:
    return {
        "name": option.name,
        "label": option.label,
        "help": option.help,
        "defaults": {count: option.default(count) for count in players},
        "players": [count for count in players if option.matters_with(count)],
        **option.form_field(),
    }
