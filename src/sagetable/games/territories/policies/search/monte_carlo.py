"""The sage, a Monte Carlo search.

It samples the hidden cards, plays out each candidate to the end of the round, and drops the clear
losers. All candidates share the same samples and random numbers, so few playouts can rank them.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean

from sagetable.core.steps import Action
from sagetable.games.territories.policies.search.deployment import best_deployment
from sagetable.games.territories.policies.search.evaluator import evaluate
from sagetable.games.territories.policies.search.inference import likely_sample
from sagetable.games.territories.policies.search.rollout_policy import rollout_policy
from sagetable.games.territories.policies.search.shortlist import shortlist
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Deploying
from sagetable.games.territories.rules.phases.throw_offs import Throwing
from sagetable.games.territories.rules.playout import Playout

_BUDGET = 500  # decisions in playouts, after which no more samples are drawn
_SAMPLES_PER_BATCH = 4
_BATCH_BUDGET = 1000  # decisions; a deck that is mostly events makes for very long rounds
_MARGIN = 1.5  # standard errors by which an action must trail to be dropped
_LEAST_SPREAD = 0.02  # a floor on the spread, since a few samples can all miss a key card
_NEGLIGIBLE = 0.002  # a difference in the chance of winning


def sage(view: TerritoriesView, random: Random) -> Action:
    if isinstance(view.position.agenda[0], Throwing):  # only a random throw cannot be exploited
        return rollout_policy(view, random)
    if isinstance(view.position.agenda[0], Deploying):
        return best_deployment(view.position.field, view.me)
    actions = shortlist(view, random)
    results: list[list[float]] = []
    work = 0
    while len(actions) > 1 and work < _BUDGET:
        outcomes, decisions = play_out_batch(view, actions, random)
        results, work = results + outcomes, work + decisions
        running = _not_clearly_worse(results)
        actions = [actions[index] for index in running]
        results = [[row[index] for index in running] for row in results]
    return actions[0]


def play_out_batch(
    view: TerritoriesView, actions: Sequence[Action], random: Random
) -> tuple[list[list[float]], int]:
    """The seat's chances by sample and action, and the number of decisions played out."""
    results, decisions = [], 0
    for _ in range(_SAMPLES_PER_BATCH):
        state, luck, chances = likely_sample(view, random), random.getrandbits(64), []
        for action in actions:
            playout = Playout(state, Random(luck))
            playout.decide(view.me, action)
            end = playout.play(rollout_policy, until_round=view.position.round + 1)
            chances.append(evaluate(end)[view.me])
            decisions += playout.decisions
        results.append(chances)
        if decisions > _BATCH_BUDGET:
            break
    return results, decisions


def _not_clearly_worse(results: Sequence[Sequence[float]]) -> list[int]:
    """The columns that may yet prove the best, the leader first. A tie goes to the earlier."""
    means, samples = [round(fmean(each), 9) for each in zip(*results, strict=True)], len(results)
    leader, *others = sorted(range(len(means)), key=lambda index: -means[index])

    def may_gain(index: int) -> float:
        behind = [row[leader] - row[index] for row in results]
        error = sqrt((variance(behind) + _LEAST_SPREAD**2 / samples) / samples)
        return _MARGIN * error - fmean(behind)

    return [leader, *(index for index in others if may_gain(index) > _NEGLIGIBLE)]


def variance(values: Sequence[float]) -> float:
    """As `statistics.pvariance`, whose exact fractions are too slow here."""
    mean = fmean(values)
    return fmean([(value - mean) ** 2 for value in values])
