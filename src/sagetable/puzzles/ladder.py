"""Which puzzle a day has, and the order of the others."""

from datetime import date

from sagetable.core.errors import quoted
from sagetable.core.messages import msg
from sagetable.games.registry import GAMES, puzzle_solving
from sagetable.puzzles.collection import DAYS, LEVELS, Puzzle, puzzles_of
from sagetable.puzzles.contract import Ladder, Rung, Theme


def find_puzzle(game: str, name: str) -> Puzzle:
    """By its date, such as `2027-03-01`, or its number in the ladder. Raises `ValueError`."""
    puzzles = puzzles_of(game)
    try:
        if "-" in name:
            return puzzles[date.fromisoformat(name).toordinal() % DAYS]
        if 1 <= int(name) <= len(puzzles) - DAYS:
            return puzzles[DAYS + int(name) - 1]
    except ValueError:
        pass
    raise ValueError(msg("There is no puzzle {name}.", name=quoted(name)))


def ladder_of(game: str) -> Ladder:
    titles, themes = puzzle_solving(game).THEMES, list[Theme]()
    practice = list(enumerate(puzzles_of(game)[DAYS:], 1))
    for name, title in titles.items():
        rungs = [
            Rung(level=level, numbers=[n for n, each in practice if each[:2] == (name, level)])
            for level in LEVELS
        ]
        themes.append(Theme(name=name, title=title, rungs=rungs))
    return Ladder(title=GAMES[game].title, themes=themes)
