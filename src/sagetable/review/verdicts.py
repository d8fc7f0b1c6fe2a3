"""A verdict on each step of a game: the luck in an outcome, or the cost of a decision."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from sagetable.core.chance import Odds
from sagetable.core.running_game import RunningGame
from sagetable.core.steps import Action, Step
from sagetable.games.registry import bot_suite
from sagetable.interfaces.bots import Coach, Evaluation

_COMMON_SEED = 0  # every state is valued with one seed, so that noise makes fewer false swings


class Verdict(NamedTuple):
    number: int  # of the step, from 1
    chances: Sequence[float]  # by seat, just after it
    luck: Sequence[float] | None = None  # by seat, for an outcome of chance
    loss: float | None = None  # for a decision with a real choice
    better: str | None = None  # the best action, in notation, if the one played lost something
    reason: str | None = None  # a message that says what the better action does


def judge(game: RunningGame, numbers: range) -> list[Verdict]:
    """A verdict depends on its step and those before it alone, so ranges can run in parallel."""
    replay, verdicts = RunningGame(game.setup), []
    for number, step in enumerate(game.steps[: numbers.stop - 1], 1):
        before = replay.state
        replay.advance(step)
        if number in numbers:
            verdicts.append(_verdict(replay, number, before, step))
    return verdicts


def _verdict(game: RunningGame, number: int, before: Any, step: Step) -> Verdict:
    coach = bot_suite(game.setup.definition.name).coach
    chances = coach.win_chances(game.state, Random(_COMMON_SEED))
    if (odds := coach.chance_outcomes(before)) is not None:
        expected = _expected(game, before, step, odds)
        return Verdict(number, chances, [a - b for a, b in zip(chances, expected, strict=True)])
    view = game.rules.view(before, step.seat)
    evaluation = evaluate_step(coach, view, step.action, number)
    if evaluation is None:
        return Verdict(number, chances)
    if not evaluation.loss:
        return Verdict(number, chances, loss=0.0)
    reason = coach.reason(view, evaluation.best, game.setup.names)
    return Verdict(number, chances, None, evaluation.loss, str(evaluation.best), reason)


def evaluate_step(coach: Coach, view: Any, action: Action, number: int) -> Evaluation | None:
    """The step's number is the seed, so every action there is set against the same best one."""
    return coach.evaluate_action(view, action, Random(number))


def _expected(game: RunningGame, before: Any, step: Step, odds: Odds) -> list[float]:
    """The mean win chances over all outcomes. They are valued alike, so luck averages to zero."""
    coach, expected = bot_suite(game.setup.definition.name).coach, [0.0] * len(game.setup.names)
    for outcome, weight in zip(odds.outcomes, odds.weights, strict=True):
        state = game.rules.advance(before, step._replace(action=outcome))
        for seat, chance in enumerate(coach.win_chances(state, Random(_COMMON_SEED))):
            expected[seat] += chance * weight / sum(odds.weights)
    return expected
