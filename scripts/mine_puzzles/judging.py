"""Decides whether a position has one clearly best answer, first quickly and then with care."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sagetable.core.chance import keyed_number
from sagetable.core.steps import Action
from sagetable.games.registry import bot_suite, puzzle_mining, puzzle_solving
from sagetable.interfaces.puzzles import Budget
from sagetable.review.game_report import GRADES

MARGIN = GRADES["mistake"]
_CERTAINTY = 3  # standard errors that the margin must exceed
_FIRST_PART = 4  # a search first spends one part in this many, and gives up if nothing stands out
_TRIES = 12  # by each simple bot, to grade a puzzle


class Finding(NamedTuple):
    """Costs are in thousandths of a win, as in `Puzzle`."""

    best: Action
    chance: int
    right: dict[str, int]
    wrong: dict[str, int]


def find(view: Any, seed: int) -> Finding | None:
    mining = puzzle_mining(view.game)
    return _search(view, mining.probes(view, False), mining.FINDING, keyed_number(seed, "find"), 0)


def confirm(view: Any, seed: int) -> Finding | None:
    """It shares no playout with `find`, so a lucky first result does not carry over."""
    mining, key = puzzle_mining(view.game), keyed_number(seed, "confirm")
    return _search(view, mining.probes(view, True), mining.CONFIRMING, key, _CERTAINTY)


def leader(view: Any, seed: int) -> Action:
    """The best action by a search of the confirming size, however small its lead."""
    mining = puzzle_mining(view.game)
    actions = mining.probes(view, True)
    results = mining.play_out(view, actions, mining.CONFIRMING, seed % 2**63)
    return actions[results.mean(axis=1).argmax()]


def _search(
    view: Any, actions: Sequence[Action], budget: Budget, key: int, certainty: float
) -> Finding | None:
    play_out, first = puzzle_mining(view.game).play_out, budget.playouts // _FIRST_PART
    results = np.full((len(actions), budget.playouts), np.nan)
    results[:, :first] = play_out(view, actions, budget._replace(playouts=first), key % 2**63)
    costs = _costs(results)
    if (early := _clear_answer(view, actions, costs, MARGIN / 2)) is None:
        return None
    # An action that is plainly wrong already needs no more playouts.
    errors = (results[costs.argmin(), :first] - results[:, :first]).std(axis=1) / first**0.5
    bar = costs[early].max() + 2 * MARGIN
    open_rows = np.flatnonzero(costs - _CERTAINTY * errors < bar)
    rest = budget._replace(playouts=budget.playouts - first)
    open_actions = [actions[row] for row in open_rows]
    results[open_rows, first:] = play_out(view, open_actions, rest, (key >> 64) % 2**63)
    costs = _costs(results)
    if (is_right := _clear_answer(view, actions, costs, MARGIN)) is None:
        return None
    worst_right = np.where(is_right, costs, -np.inf).argmax()
    gaps = results[worst_right] - results[np.where(is_right, np.inf, costs).argmin()]
    gaps = gaps[~np.isnan(gaps)]
    if gaps.mean() < certainty * gaps.std() / len(gaps) ** 0.5:
        return None
    return _finding(view, actions, results, is_right)


def _costs(results: NDArray[np.float64]) -> NDArray[np.float64]:
    """How far each action trails the best, over the playouts that it had."""
    counts = (~np.isnan(results)).sum(axis=1)
    best = np.where(counts == counts.max(), np.nanmean(results, axis=1), -1).argmax()
    return np.asarray(np.nanmean(results[best] - results, axis=1))


def _clear_answer(
    view: Any, actions: Sequence[Action], costs: NDArray[np.float64], margin: float
) -> NDArray[np.bool_] | None:
    """Which actions are right, if the best few share one idea and the rest are far behind.

    No answer may have actions on both sides, and the right ones must be closer to each other than
    to any wrong one.
    """
    solving, ranked = puzzle_solving(view.game), costs.argsort(kind="stable")
    idea = solving.idea_of(actions[ranked[0]])
    for count in range(1, len(ranked)):
        last, following = ranked[count - 1], ranked[count]
        if solving.idea_of(actions[last]) != idea:
            break
        if costs[following] - costs[last] >= max(margin, costs[last]):
            answers = [solving.answer_of(view, actions[row]) for row in ranked]
            if set(answers[:count]).isdisjoint(answers[count:]):
                return np.asarray(costs <= costs[last])
    return None


def _finding(
    view: Any, actions: Sequence[Action], results: NDArray[np.float64], is_right: NDArray[np.bool_]
) -> Finding:
    costs, right, wrong = _costs(results), dict[str, int](), dict[str, int]()
    for row in costs.argsort(kind="stable"):
        answer, cost = puzzle_solving(view.game).answer_of(view, actions[row]), costs[row] * 1000
        if is_right[row]:
            right[answer] = int(cost)
        else:
            wrong.setdefault(answer, int(cost))
    best = costs.argmin()
    return Finding(actions[best], round(np.nanmean(results[best]) * 1000), right, wrong)


def level_of(view: Any, right: Sequence[str]) -> int:
    """1 if the novice mostly solves it, 2 if only the adept does, and otherwise 3."""
    answer_of, levels = puzzle_solving(view.game).answer_of, bot_suite(view.game).levels
    for level, bot in enumerate((levels["novice"], levels["adept"]), 1):
        solved = sum(answer_of(view, bot(view, Random(each))) in right for each in range(_TRIES))
        if 2 * solved >= _TRIES:
            return level
    return 3
