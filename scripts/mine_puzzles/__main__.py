"""Mines a game's puzzles from seeded bot games. A run that is stopped carries on from its journal.

python -m scripts.mine_puzzles stones
python -m scripts.mine_puzzles stones --recheck 40
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random

from sagetable.core.chance import keyed_number
from sagetable.games.registry import games_with, puzzle_solving
from sagetable.puzzles.collection import DAYS, file_of, puzzles_of, write_puzzle
from scripts.mine_puzzles.judging import confirm, leader
from scripts.mine_puzzles.mining import in_shipping_order, mine

_FOR_PRACTICE = 180


def write_puzzles(game: str, seed: int, count: int, journals: Path, out: Path) -> None:
    journals.mkdir(parents=True, exist_ok=True)
    entries, found = mine(game, seed, count, journals / f"{game}-{seed}.jsonl")
    puzzles = in_shipping_order(found, seed)
    out.write_text("".join(f"{write_puzzle(each)}\n" for each in puzzles), "utf-8", newline="\n")
    tried = sum(len(entry.tried) for entry in entries)
    rejected = tried - sum(len(entry.puzzles) for entry in entries)
    print(f"{len(entries)} games, {sum(entry.searched for entry in entries)} positions")
    print(f"{tried} candidates, of which the confirming search rejected {rejected}")
    print(f"{sum(entry.seconds for entry in entries) / 60:.1f} CPU minutes")
    for (theme, level), number in sorted(Counter(each[:2] for each in puzzles).items()):
        print(f"{theme}, level {level}: {number}")


def recheck(game: str, seed: int, count: int) -> None:
    """Give some shipped puzzles the confirming search again, with new cards and luck."""
    solving, outcomes = puzzle_solving(game), Counter[str]()
    for puzzle in Random(seed).sample(puzzles_of(game), count):
        view = solving.read_position(puzzle.position)
        key = keyed_number(seed, f"recheck {puzzle.position}")
        again = confirm(view, key)
        best = again.best if again else leader(view, key)
        if solving.answer_of(view, best) not in puzzle.right:
            outcomes["another answer"] += 1
        else:
            outcomes["the same answer, " + ("by the full margin" if again else "by less")] += 1
    for outcome, number in outcomes.most_common():
        print(f"{outcome}: {number} of {count}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games_with("puzzles"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=DAYS + _FOR_PRACTICE)
    parser.add_argument("--journals", type=Path, default=Path("dist/puzzles"), help="a folder")
    parser.add_argument("--out", type=Path, help="by default, the file that the game ships")
    parser.add_argument("--recheck", type=int, metavar="COUNT", help=recheck.__doc__)
    given = parser.parse_args()
    if given.recheck:
        recheck(given.game, given.seed, given.recheck)
    else:
        out = given.out or file_of(given.game)
        write_puzzles(given.game, given.seed, given.count, given.journals, out)
