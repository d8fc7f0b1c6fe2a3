"""The bots that face a Gymnasium learner: built-in levels, and users' own."""

from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any, Protocol, TypeAlias

from sagetable.bots.choosers import Chooser, chooser_of, is_bot
from sagetable.bots.levels import LEVELS, Bot
from sagetable.core.errors import quoted
from sagetable.core.messages import listed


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
    """What chooses one seat's actions in one game."""
    if _is_level(opponent):
        return Bot(str(opponent), seed).choose
    return chooser_of(_users_bot(opponent), seed)


def _is_level(opponent: Opponent) -> bool:
    return isinstance(opponent, str) and opponent in LEVELS


def _users_bot(opponent: Opponent) -> Any:
    bot = _imported(opponent) if isinstance(opponent, str) else opponent
    if not is_bot(bot):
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
