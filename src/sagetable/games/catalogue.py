"""The games on offer, by name."""

from sagetable.core.errors import listed, quoted
from sagetable.core.protocol import AnyDefinition
from sagetable.games.stones.definition import STONES
from sagetable.games.territories.definition import TERRITORIES

GAMES: dict[str, AnyDefinition] = {game.name: game for game in (STONES, TERRITORIES)}


def find_game(name: str) -> AnyDefinition:
    """The game with this name or title, however it is spaced or capitalised."""
    for game in GAMES.values():
        if _bare(str(name)) in (game.name, _bare(game.title)):
            return game
    raise ValueError(f"There is no game {quoted(name)}. Choose {listed(GAMES)}.")


def _bare(title: str) -> str:
    return "".join(filter(str.isalnum, title.lower())).removeprefix("the")
