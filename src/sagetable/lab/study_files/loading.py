"""Reads a study file, so that any mistake in it is found before a game is played."""

from collections.abc import Sequence

from sagetable.core.protocol import AnyDefinition
from sagetable.core.setup import checked_setup
from sagetable.games.registry import check_has_metrics, find_game
from sagetable.lab.matches.bot_loading import checked_bot_name
from sagetable.lab.studies.study import Study, all_series, games_for
from sagetable.lab.study_files.combinations import read_variants
from sagetable.lab.study_files.questions import read_checks, read_goal, read_handicaps
from sagetable.lab.study_files.schema import StudyFile, validate_study_file
from sagetable.lab.study_files.toml_text import at_key, read_toml

_DEFAULT_TITLE = "A balance study"


def read_study(data: bytes, folders: tuple[str, ...]) -> Study:
    """Raises `ValueError`, naming the key at fault. Users' bots are looked for in `folders`."""
    values, source = read_toml(data)
    file = validate_study_file(values)
    with at_key("game"):
        definition = find_game(file.game)
        check_has_metrics(definition.name)
    with at_key("players"):
        player_counts = _player_counts(file, definition)
    variants = read_variants(file, definition, player_counts, folders)
    with at_key("challengers"):
        challengers = _challengers(file, folders)
    goal = read_goal(file, definition, variants)
    handicaps = read_handicaps(file, definition, variants, goal)
    with at_key("check"):
        checks = read_checks(file, variants, folders)
    series = all_series(variants, challengers, handicaps, _games_per_series(file, player_counts))
    title = file.title or _DEFAULT_TITLE
    plan = title, definition, file.seed, file.precision, series, folders, source
    return Study(*plan, goal, checks, file.check_games)


def _player_counts(file: StudyFile, definition: AnyDefinition) -> list[int]:
    """By default, the fewest players that the game allows and that seat every bot."""
    counts = file.players or [max(definition.players[0], len(file.bots or ()))]
    for count in counts:
        checked_setup(definition, count, {})
    return counts


def _challengers(file: StudyFile, folders: tuple[str, ...]) -> list[str] | None:
    if file.challengers is None:
        return [] if file.strength or file.goal else None
    return list(dict.fromkeys(checked_bot_name(name, folders) for name in file.challengers))


def _games_per_series(file: StudyFile, player_counts: Sequence[int]) -> int:
    if file.games and file.precision:
        raise ValueError("Give games or precision, not both.")
    if file.games:
        return file.games
    if file.precision:
        return games_for(file.precision, player_counts)
    raise ValueError("Say how many games to play: games = 1000, or precision = 0.02.")
