"""Goes through seeded bot games in order, and notes in a journal what each one gave."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from sagetable.core.chance import keyed_number
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES, bot_suite, puzzle_mining, puzzle_solving
from sagetable.puzzles.collection import DAYS, Puzzle, read_puzzle, write_puzzle
from scripts.mine_puzzles.judging import confirm, find, level_of

# The adept is far quicker than the sage, and the novice's slips leave chances to be taken.
_PLAYERS = (("adept", "adept"), ("adept", "novice"))
_MOST_FROM_A_GAME = 2
# Common kinds of puzzle would crowd out the rest, so each theme and level has a limit on how many
# of its candidates are tried. The limit rises by one after this many games.
_GAMES_A_TRY = 18


class Entry(NamedTuple):
    """A line of the journal, for one bot game."""

    searched: int  # positions
    tried: list[str]  # the kind of each candidate that had the confirming search
    puzzles: list[str]  # those that it confirmed
    seconds: float


def mine(game: str, seed: int, count: int, journal: Path) -> tuple[list[Entry], list[Puzzle]]:
    """Carry on from the journal until it has this many puzzles that are fit to ship."""
    lines = journal.read_text().splitlines(keepends=True) if journal.exists() else []
    lines = [line for line in lines if line.endswith("\n")]  # a stop may have cut the last short
    entries = [Entry(*json.loads(line)) for line in lines]
    tried = Counter(kind for entry in entries for kind in entry.tried)
    puzzles = [puzzle for entry in entries for puzzle in _fit_to_ship(game, entry)]
    with journal.open("w", buffering=1) as file:
        file.writelines(lines)
        while len(puzzles) < count:
            entries.append(_mine_game(game, seed, len(entries), tried))
            file.write(json.dumps(entries[-1]) + "\n")
            puzzles += _fit_to_ship(game, entries[-1])
    return entries, puzzles[:count]


def _fit_to_ship(game: str, entry: Entry) -> Iterator[Puzzle]:
    for puzzle in map(read_puzzle, entry.puzzles):
        view = puzzle_solving(game).read_position(puzzle.position)
        if puzzle_mining(game).is_easy_to_enter(view, [*puzzle.right]):
            yield puzzle


def in_shipping_order(found: list[Puzzle], seed: int) -> list[Puzzle]:
    """The daily puzzles, shuffled, and then those for practice, spread evenly over the rungs."""
    puzzles = Random(seed).sample(found, len(found))
    seen, place_in_rung = Counter[tuple[str, int]](), {}
    for puzzle in puzzles:
        place_in_rung[puzzle.position] = seen[puzzle.theme, puzzle.level]
        seen[puzzle.theme, puzzle.level] += 1
    practice = sorted(puzzles, key=lambda each: place_in_rung[each.position])[:-DAYS]
    return [*(each for each in puzzles if each not in practice), *practice]


def _mine_game(game: str, seed: int, index: int, tried: Counter[str]) -> Entry:
    began, mining, solving = time.process_time(), puzzle_mining(game), puzzle_solving(game)
    searched, kinds, puzzles = 0, list[str](), list[Puzzle]()
    for number, position in enumerate(_positions(game, seed, index)):
        view, key = solving.read_position(position), keyed_number(seed, f"{index} {number}")
        searched += 1
        found = find(view, key)
        theme = found and mining.theme_of(view, found.best)
        if not (found and theme) or any(each.theme == theme for each in puzzles):
            continue
        kind = f"{theme} {level_of(view, [*found.right])}"
        if tried[kind] > index // _GAMES_A_TRY:
            continue
        tried[kind] += 1
        kinds.append(kind)
        sure = confirm(view, key)
        theme = sure and mining.theme_of(view, sure.best)
        if sure and theme and solving.answer_of(view, found.best) in sure.right:
            level = level_of(view, [*sure.right])
            puzzles.append(Puzzle(theme, level, position, str(sure.best), *sure[1:]))
        if len(puzzles) == _MOST_FROM_A_GAME:
            break
    seconds = round(time.process_time() - began, 2)
    return Entry(searched, kinds, list(map(write_puzzle, puzzles)), seconds)


def _positions(game: str, seed: int, index: int) -> Iterator[str]:
    """A game's decisions in a random order, so that no stage of it is favoured."""
    compiled = bot_suite(game).compiled
    bulk, setup = compiled and compiled().bulk, checked_setup(GAMES[game], 2, {})
    assert bulk is not None
    replay, views = RunningGame(setup), list[Any]()
    for step in bulk.steps(setup, _PLAYERS[index // 2 % len(_PLAYERS)], seed, index):
        if step.seat is not None:
            views.append(replay.view(step.seat))
        replay.advance(step)
    Random(keyed_number(seed, index)).shuffle(views)
    return filter(None, map(puzzle_mining(game).write_position, views))
