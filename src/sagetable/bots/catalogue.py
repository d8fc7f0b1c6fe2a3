"""Finds a game's mind when a bot first needs it, so that people alone never wait for Numba."""

from functools import cache
from importlib import import_module
from typing import Any

from sagetable.bots.mind import Mind


@cache
def mind_for(game: str) -> Mind[Any]:
    mind: Mind[Any] = import_module(f"sagetable.bots.{game}.mind").MIND
    return mind
