"""The processes that bots think in."""

import os

from sagetable.bots.levels import Bot
from sagetable.core.protocol import View
from sagetable.tables.workers import Workers

THINKERS = max(2, min(4, os.cpu_count() or 1))


class Thinkers(Workers):
    def __init__(self) -> None:
        super().__init__(THINKERS)

    def choose(self, level: str, view: View, seed: int) -> str:
        return self.submit(_choose, level, view, seed).result()


def _choose(level: str, view: View, seed: int) -> str:
    return str(Bot(level, seed).choose(view))
