"""The bots that face a Gymnasium learner: built-in levels, and users' own."""

import inspect
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any, Protocol, TypeAlias

from sagetable.bots.levels import LEVELS, Bot
from sagetable.core.errors import quoted
from sagetable.core.messages import listed
from sagetable.core.protocol import View

Chooser: TypeAlias = Callable[[View], Any]


class _Chooses(Protocol):
    def choose(self, view: Any) -> Any: ...


Opponent: TypeAlias = str | type[_Chooses] | _Chooses | Chooser


def checked_opponents(given: Opponent | Sequence[Opponent], count: int) -> tuple[Opponent, ...]:
    """One opponent for each other seat. Raises `ValueError` with the cause."""
    is_list = isinstance(given, Sequence) and not isinstance(given, str)
    opponents: tuple[Any, ...] = tuple(given) if is_list else (given,) * count  # type: ignore[arg-type]
    if len(opponents) != count:
        raise ValueError(
            f"Give one opponent, or a list of {count} for {count + 1} players, "
            f"not a list of {len(opponents)}."
        )
    for opponent in opponents:
        if not _is_level(opponent):
            _users_bot(opponent)
    return opponents


def new_chooser(opponent: Opponent, seed: int) -> Chooser:
    """What chooses one seat's actions in one game. A class makes a new bot, as in a match."""
    if _is_level(opponent):
        return Bot(str(opponent), seed).choose
    bot = _users_bot(opponent)
    if inspect.isclass(bot):
        bot = bot(**{"seed": seed} if "seed" in inspect.signature(bot).parameters else {})
    chooser: Chooser = getattr(bot, "choose", bot)
    return chooser


def _is_level(opponent: Opponent) -> bool:
    return isinstance(opponent, str) and opponent in LEVELS


def _users_bot(opponent: Opponent) -> Any:
    bot = _imported(opponent) if isinstance(opponent, str) else opponent
    if not (hasattr(bot, "choose") or (callable(bot) and not inspect.isclass(bot))):
        raise ValueError(
            f"An opponent must have choose(view) or be a function of a view, unlike "
            f"{quoted(opponent)}."
        )
    return bot


def _imported(name: str) -> Any:
    if ":" not in name:
        raise ValueError(
            f"There is no bot {quoted(name)}. Choose {listed(LEVELS)}, "
            "or name one of your own as module:name."
        )
    try:
        return resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise ValueError(f"Cannot load {quoted(name)}: {error}") from error
