"""Tabletop games with every rule enforced. Only the names in `__all__` are public."""

from sagetable.api import Game, load, new_bot, new_game
from sagetable.core.errors import IllegalAction, RecordError

__all__ = ["Game", "IllegalAction", "RecordError", "load", "new_bot", "new_game"]
