"""Reviews and hints for The Sage of Territories: `interfaces.bots.Coach`."""

from random import Random
from statistics import fmean

from sagetable.core.steps import Action
from sagetable.games.territories.bots import reasons
from sagetable.games.territories.policies.search.evaluator import mean_chances
from sagetable.games.territories.policies.search.monte_carlo import play_out_batch, sage, variance
from sagetable.games.territories.policies.search.rollout_policy import rollout_policy
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.throw_offs import Throwing
from sagetable.games.territories.rules.playout import Playout
from sagetable.interfaces.bots import Evaluation

_PLAYOUTS, _PLAYOUTS_NEAR_THE_END = 8, 32
_BATCHES = 6

chance_outcomes = engine.odds
reason = reasons.reason


def win_chances(state: State, random: Random) -> list[float]:
    """Play the round out several times, and average the network's estimates at its end."""
    position = state.position
    if position.winner is not None or position.phase == "order":
        ends = [state]
    else:
        ends = _ends_of_the_round(state, _PLAYOUTS, random)
        if any(end.position.winner is not None for end in ends):  # a win or loss is noisier
            ends += _ends_of_the_round(state, _PLAYOUTS_NEAR_THE_END, random)
    return mean_chances(ends)


def _ends_of_the_round(state: State, count: int, random: Random) -> list[State]:
    playouts = (Playout(state, Random(random.getrandbits(64))) for _ in range(count))
    return [playout.play(rollout_policy, state.position.round + 1) for playout in playouts]


def evaluate_action(view: TerritoriesView, played: Action, random: Random) -> Evaluation | None:
    """Compare the action played with the sage's choice, on new samples that favour neither."""
    if len(view.actions()) == 1 or isinstance(view.position.agenda[0], Throwing):
        return None
    best = sage(view, random)
    if best == played:
        return Evaluation(played, 0)
    gaps = sampled_gaps(view, best, played, random, _BATCHES)
    # Subtract one standard error, so that noise alone seldom blames the player.
    loss = fmean(gaps) - (variance(gaps) / len(gaps)) ** 0.5
    return Evaluation(best, loss) if loss > 0 else Evaluation(played, 0)


def sampled_gaps(
    view: TerritoriesView, best: Action, played: Action, random: Random, batches: int
) -> list[float]:
    """For each sample of the hidden cards, how much more often `best` wins than `played`."""
    results = [play_out_batch(view, [best, played], random)[0] for _ in range(batches)]
    return [of_best - of_played for batch in results for of_best, of_played in batch]


def risks(view: TerritoriesView) -> None:
    return None
