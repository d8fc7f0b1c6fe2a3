"""Tabletop games with every rule enforced. The names in `__all__` are public.

So are the research environments' modules, each of which is imported when it is first named.
"""

from importlib import import_module
from types import ModuleType

from sagetable.api import Game, load, new_bot, new_game
from sagetable.core.errors import IllegalAction, RecordError
from sagetable.encoders import encoder

__all__ = ["Game", "IllegalAction", "RecordError", "encoder", "load", "new_bot", "new_game"]

_ENVIRONMENTS = ("batched", "gymnasium", "openspiel", "pettingzoo")


def __getattr__(name: str) -> ModuleType:
    if name not in _ENVIRONMENTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
