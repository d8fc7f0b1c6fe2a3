"""The forms that a user's bot can take: a class or an object with `choose`, or a function."""

import inspect
from collections.abc import Callable
from typing import Any, TypeAlias

from sagetable.core.protocol import View

Chooser: TypeAlias = Callable[[View], Any]


def is_bot(given: object) -> bool:
    return hasattr(given, "choose") or (callable(given) and not inspect.isclass(given))


def chooser_of(bot: Any, seed: int) -> Chooser:
    """What chooses one seat's actions in one game. A class makes a new bot for it."""
    if inspect.isclass(bot):
        bot = bot(**{"seed": seed} if "seed" in inspect.signature(bot).parameters else {})
    chooser: Chooser = getattr(bot, "choose", bot)
    return chooser
