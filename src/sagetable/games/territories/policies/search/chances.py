"""Each seat's chance of winning, as far as one view can tell."""

from random import Random

from sagetable.games.territories.policies.search.evaluator import mean_chances
from sagetable.games.territories.policies.search.inference import likely_sample
from sagetable.games.territories.policies.search.rollout_policy import rollout_policy
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.playout import Playout

_SAMPLES = 12


def chances(view: TerritoriesView, random: Random) -> list[float]:
    """Sample the hidden cards, finish the present round, and average the network's estimates."""
    position = view.position
    ends = [likely_sample(view, random) for _ in range(_SAMPLES)]
    if position.phase != "order":
        ends = [Playout(state, random).play(rollout_policy, position.round + 1) for state in ends]
    return mean_chances(ends)
