"""A puzzle in the engines of Firefox and of Safari."""

from sagetable.puzzles.ladder import find_puzzle
from tests.web.engines.visitor import by_id


def test_a_puzzle_is_missed_and_then_solved(visitor):
    puzzle = find_puzzle("stones", "1")
    visitor.go("/puzzles/stones#practice=1")
    visitor.click_middle(f'.legal[data-cell="{next(iter(puzzle.wrong))}"] > :first-child')
    visitor.see("lesson-coach", "That cuts your chance of winning")
    visitor.click(by_id("try-again"))
    visitor.click_middle(f'.legal[data-cell="{puzzle.best}"] > :first-child')
    visitor.see("lesson-coach", f"Best: Place on {puzzle.best}.")
    visitor.click(by_id("practice"))
    visitor.see(by_id(f"rung-{puzzle.theme}-{puzzle.level}"), "1/")
