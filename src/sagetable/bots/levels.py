"""The bots on offer. Each game supplies the policy for each level, in its `BotSuite`."""

from collections.abc import Collection
from functools import cache
from random import Random
from typing import Any

from sagetable.core.errors import quoted
from sagetable.core.messages import listed, msg
from sagetable.core.protocol import View
from sagetable.core.steps import Action
from sagetable.games.registry import bot_suite
from sagetable.interfaces.bots import BotSuite
from sagetable.jit.availability import has_numba

LEVELS = {  # each level's description, by its identifier
    "random": msg("Plays any legal move."),
    "novice": msg("Spots the obvious, some of the time."),
    "adept": msg("Weighs captures, threats and risk by the odds."),
    "sage": msg("Searches ahead with a trained eye. Hard to beat."),
}


def checked_level(level: str, served: Collection[str] = ()) -> str:
    """`served` names the bots that a server offers besides."""
    if level not in LEVELS and level not in served:
        raise ValueError(
            msg(
                "There is no bot {name}. Choose {choices}.",
                name=quoted(level),
                choices=listed([*LEVELS, *served]),
            )
        )
    return level


def second_level(bot: str) -> str:
    """A quick level that plays otherwise, with which to check what this bot's games show."""
    return "novice" if bot in ("adept", "random") else "adept"


@cache
def fastest_suite(game: str) -> BotSuite[Any]:
    """The game's compiled bots if it has any and Numba loads, and otherwise its plain ones."""
    plain = bot_suite(game)
    return plain.compiled() if plain.compiled and has_numba() else plain


def _checked(view: View) -> View:
    if not hasattr(view, "seat"):
        given = type(view).__name__
        raise ValueError(f"A bot takes a view, such as game.view(seat), and not a {given}.")
    return view


class Bot:
    """Chooses actions. The same seed and the same views give the same choices."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        self._level = checked_level(level)
        self._random = Random(seed)

    def choose(self, view: View) -> Action:
        """A legal action for the seat whose view this is."""
        actions = _checked(view).actions()
        if not actions:
            raise ValueError("The view's seat has no decision to make. Use a seat in game.to_act.")
        if self._level == "random":
            return self._random.choice(actions)
        return self._suite(view.game).levels[self._level](view, self._random)

    def chances(self, view: View) -> list[float]:
        """Each seat's chance of winning, as far as the view can tell. Only `sage` knows this."""
        if self._level != "sage":
            raise ValueError(f"The {self._level} bot gives no chances. Ask a sage.")
        # Not the bot's own generator, so that asking changes none of its choices.
        return list(self._suite(_checked(view).game).chances(view, Random(0)))

    def __repr__(self) -> str:
        return f"<{self._level} bot>"

    def _suite(self, game: str) -> BotSuite[Any]:
        return fastest_suite(game)


class TableBot(Bot):
    """A bot for playing with people. It never waits to compile, and plays alike on every host."""

    def _suite(self, game: str) -> BotSuite[Any]:
        return bot_suite(game)
