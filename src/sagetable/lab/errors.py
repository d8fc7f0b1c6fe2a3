"""The errors that end a match or a study, and a helper for wording mistakes in input."""

from collections.abc import Iterable
from difflib import get_close_matches

from sagetable.core.messages import listed


class RunStopped(Exception):
    """The games cannot go on. The message tells the user why."""


class FolderInUse(RunStopped):
    """Another process is running a study in the folder."""


class BotFailed(RunStopped):
    """A user's bot raised an error or played illegally. `record` is the game up to that point."""

    def __init__(self, reason: str, record: str) -> None:
        super().__init__(reason, record)
        self.reason = reason
        self.record = record

    def __str__(self) -> str:
        return self.reason


def suggestion(given: str, valid: Iterable[str]) -> str:
    """A sentence that offers the closest valid word, or all of them if none is close.

    >>> suggestion("Gaems", ["game", "games", "seed"])
    'Did you mean games?'
    >>> suggestion("x", ["game", "games", "seed"])
    'Choose game, games or seed.'
    """
    words = list(valid)
    nearest = get_close_matches(given.lower(), words, n=1)
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose {listed(words)}."
