"""The one list of games, and the way to each game's parts.

A game's `Definition` is imported at once. Its other parts are found by their place in its folder,
and imported only when asked for, so that a game among people loads neither NumPy nor Numba.

To add a game, copy `tests/toy_game/nim`, which has only the required parts, and `register` it here.
The optional parts are `web/`, `metrics/`, `puzzles/` and `rl/`.
"""

from functools import cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from sagetable.core.errors import quoted
from sagetable.core.messages import listed, msg
from sagetable.core.protocol import AnyDefinition
from sagetable.games.stones.definition import STONES
from sagetable.games.territories.definition import TERRITORIES

if TYPE_CHECKING:  # these need NumPy
    from sagetable.interfaces.batch_engine import BatchEngine
    from sagetable.interfaces.bots import BotSuite
    from sagetable.interfaces.encoding import Encoding
    from sagetable.interfaces.metrics import Metrics
    from sagetable.interfaces.puzzles import Mining, Solving

GAMES: dict[str, AnyDefinition] = {}


def register(game: AnyDefinition) -> None:
    """Offer a game everywhere. Each process, workers included, must make this call."""
    GAMES[game.name] = game


register(STONES)
register(TERRITORIES)


def find_game(name: str) -> AnyDefinition:
    """The game with this name or title, however it is spaced or capitalised."""
    for game in GAMES.values():
        if _normalised(str(name)) in (game.name, _normalised(game.title)):
            return game
    raise ValueError(
        msg("There is no game {name}. Choose {choices}.", name=quoted(name), choices=listed(GAMES))
    )


def _normalised(title: str) -> str:
    return "".join(filter(str.isalnum, title.lower())).removeprefix("the")


def folder_of(game: str) -> Path:
    return Path(str(files(GAMES[game].package)))


def games_with(part: str) -> list[str]:
    """The games that have this file or folder, such as `rl/encoding.py`."""
    return [game for game in GAMES if (folder_of(game) / part).exists()]


@cache
def bot_suite(game: str) -> "BotSuite[Any]":
    suite: BotSuite[Any] = _load(game, "bots.suite", "BOT_SUITE")
    return suite


def check_has_metrics(game: str) -> None:
    """Raises `ValueError` if not. Unlike `metrics_for`, it does not load NumPy."""
    if game not in games_with("metrics"):
        raise ValueError(f"{GAMES[game].title} has no metrics, so it cannot be studied.")


@cache
def metrics_for(game: str) -> "Metrics":
    """Raises `ValueError` if the game has none."""
    check_has_metrics(game)
    metrics: Metrics = _load(game, "metrics.measures", "METRICS")
    return metrics


@cache
def encoding_class(game: str) -> "type[Encoding[Any]]":
    """Raises `ValueError` if the game has none."""
    if game not in games_with("rl/encoding.py"):
        raise ValueError(f"{GAMES[game].title} has no encoding, so it cannot be an environment.")
    encoding: type[Encoding[Any]] = _load(game, "rl.encoding", "ENCODING")
    return encoding


def batch_engine_class(game: str) -> "type[BatchEngine] | None":
    """The game's compiled engine, if it has one. Loading it needs Numba."""
    if game not in games_with("rl/batch_engine.py"):
        return None
    engine: type[BatchEngine] = _load(game, "rl.batch_engine", "BATCH_ENGINE")
    return engine


@cache
def puzzle_solving(game: str) -> "Solving":
    """Raises `ValueError` if the game has no puzzles."""
    if game not in games_with("puzzles"):
        raise ValueError(msg("{game} has no puzzles.", game=GAMES[game].title))
    return cast("Solving", import_module(f"{GAMES[game].package}.puzzles.solving"))


def puzzle_mining(game: str) -> "Mining":
    """Loading it needs Numba."""
    return cast("Mining", import_module(f"{GAMES[game].package}.puzzles.mining"))


def _load(game: str, module: str, name: str) -> Any:
    return getattr(import_module(f"{GAMES[game].package}.{module}"), name)
