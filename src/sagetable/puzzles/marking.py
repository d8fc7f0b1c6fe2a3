"""Marks an answer: to a shipped puzzle from its data, and to a past mistake as a review would."""

from random import Random
from typing import Any, NamedTuple

from sagetable.core.steps import Action
from sagetable.games.registry import GAMES, bot_suite, puzzle_solving
from sagetable.puzzles.collection import Puzzle
from sagetable.review.game_report import GRADES
from sagetable.review.verdicts import evaluate_step


class Mark(NamedTuple):
    best: Action
    cost: float | None = None  # of a wrong answer, in chance of winning
    chance: float | None = None  # of winning, after the best action
    answers: tuple[str, ...] = ()  # all that are right, where that is known


def mark_puzzle(puzzle: Puzzle, view: Any, played: Action | None) -> Mark:
    solving = puzzle_solving(view.game)
    best = GAMES[view.game].notation.read_action(puzzle.best)
    mark = Mark(best, None, puzzle.chance / 1000, tuple(puzzle.right))
    if played is None or (answer := solving.answer_of(view, played)) in puzzle.right:
        return mark
    if answer in puzzle.wrong:
        return mark._replace(cost=puzzle.wrong[answer] / 1000)
    assert solving.estimate_cost is not None
    return mark._replace(cost=_unless_slight(solving.estimate_cost(view, best, played, Random(0))))


def mark_mistake(view: Any, number: int, mistake: Action, played: Action | None) -> Mark:
    """`mistake` was step `number` of its game. It is marked exactly as the review marked it."""
    coach = bot_suite(view.game).coach
    then = evaluate_step(coach, view, mistake, number)
    now = None if played is None else evaluate_step(coach, view, played, number)
    return Mark(then.best if then else mistake, _unless_slight(now.loss) if now else None)


def _unless_slight(cost: float) -> float | None:
    """An answer is right if a review would not even call it doubtful."""
    return cost if cost >= GRADES["doubtful"] else None
