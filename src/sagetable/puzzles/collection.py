"""A game's puzzles, as its file `puzzles/puzzles.tsv` holds them, one on each line."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sagetable.games.registry import folder_of

DAYS = 366  # the first puzzles are the daily ones, and the rest are for practice
LEVELS = (1, 2, 3)  # easy, medium and hard


class Puzzle(NamedTuple):
    """Chances and costs are in thousandths of a win, as the confirming search found them."""

    theme: str
    level: int
    position: str
    best: str  # an action, in notation
    chance: int  # of winning, after the best action
    right: Mapping[str, int]  # by answer, the cost of its worst action
    wrong: Mapping[str, int]  # by answer, the cost of its best action

    @property
    def margin(self) -> int:
        """By how much every right action beats every wrong one."""
        return min(self.wrong.values()) - max(self.right.values())


def read_puzzle(line: str) -> Puzzle:
    theme, level, position, best, chance, right, wrong = line.split("\t")
    return Puzzle(theme, int(level), position, best, int(chance), _costs(right), _costs(wrong))


def write_puzzle(puzzle: Puzzle) -> str:
    fields = *puzzle[:-2], _written(puzzle.right), _written(puzzle.wrong)
    return "\t".join(map(str, fields))


def _written(costs: Mapping[str, int]) -> str:
    return ";".join(f"{answer}={cost}" for answer, cost in costs.items())


def _costs(text: str) -> dict[str, int]:
    pairs = (each.split("=") for each in text.split(";"))
    return {answer: int(cost) for answer, cost in pairs}


def file_of(game: str) -> Path:
    return folder_of(game) / "puzzles" / "puzzles.tsv"


@cache
def puzzles_of(game: str) -> tuple[Puzzle, ...]:
    """Browsers store places in this list, so add only at its end."""
    return tuple(map(read_puzzle, file_of(game).read_text("utf-8").splitlines()))
