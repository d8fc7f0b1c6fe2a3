"""The sage, a Monte Carlo search. It is the readable one's, with better and longer playouts."""

from math import sqrt
from typing import Annotated, Any

from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.action_values import Scoring
from sagetable.games.territories.kernel.policies.evaluator import Model, evaluate
from sagetable.games.territories.kernel.policies.inference import deal_again
from sagetable.games.territories.kernel.policies.learned_policy import Judging, play_out
from sagetable.games.territories.kernel.policies.shortlist import (
    MOST_CHOSEN,
    Shortlisting,
    shortlist,
)
from sagetable.games.territories.kernel.policies.simple_levels import adept
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.codes import MOST_PLAYERS, Code, kind_of, pack
from sagetable.games.territories.kernel.rules.state import Game, bot_below, next_task
from sagetable.games.territories.kernel.rules.steps import (
    decide,
    draw_outcome,
    seat_to_act,
    waits_for_chance,
)
from sagetable.jit.bit_sets import BitSet, has_several, members, only
from sagetable.jit.decorators import compiled
from sagetable.jit.random_bits import splitmix
from sagetable.jit.subroutines import subroutine

BUDGET = 5500  # decisions in playouts, after which no more samples are drawn
_MORE_ROUNDS = 1  # played out after the present one
_MOST_SAMPLES = 512
_SAMPLES_PER_BATCH = 8
_MARGIN = 2.0  # standard errors by which an action must trail to be dropped
_LEAST_SPREAD = 0.03  # a floor on the spread, since a few samples can all miss a key card
_NEGLIGIBLE = 0.0005  # a difference in the chance of winning


class Search:
    root: Game
    trial: Game
    work: Shortlisting
    judging: Judging
    results: Annotated[list[list[float]], MOST_CHOSEN, _MOST_SAMPLES]
    totals: Annotated[list[float], MOST_CHOSEN]
    chances: Annotated[list[float], MOST_PLAYERS]


@compiled
def sage_action(
    games: NDArray[Any], key: int, budget: int, models: NDArray[Any], searches: NDArray[Any]
) -> Code:
    """The action of the seat to act, in any decision but a deployment."""
    search: Search = searches[0]
    root, model = _hide_secrets(games[0], seat_to_act(games[0]), key, models[0], search), models[0]
    if kind_of(next_task(root)) == c.THROWING:  # only a random throw cannot be exploited
        return pack(c.DO_THROW, bot_below(root, c.SHAPES))
    shortlist(root, model, search.work)
    running, leader, samples = only(search.work.chosen.count) - 1, 0, 0
    for index in members(running):
        search.totals[index] = 0.0
    while has_several(running) and budget > 0 and samples < _MOST_SAMPLES:
        budget -= _play_out_sample(search, running, samples, model)
        samples += 1
        for index in members(running):
            leader = index if search.totals[index] > search.totals[leader] + 1e-9 else leader
        if samples % _SAMPLES_PER_BATCH == 0:
            running = _not_clearly_worse(search, running, leader, samples)
    return search.work.chosen.codes[leader]


@compiled
def estimate_chances(
    games: NDArray[Any],
    viewer: int,
    key: int,
    samples: int,
    models: NDArray[Any],
    searches: NDArray[Any],
) -> None:
    """Fill in the search's `chances`, as far as the viewer can tell."""
    search: Search = searches[0]
    root, work = _hide_secrets(games[0], viewer, key, models[0], search), search.work
    for seat in range(MOST_PLAYERS):
        search.chances[seat] = 0.0
    for sample in range(samples):
        deal_again(root, viewer, models[0])
        search.trial = root
        search.trial.key = splitmix(key, sample)
        _play_as_adepts(search.trial, root.round + _MORE_ROUNDS, work.scoring)
        evaluate(search.trial, models[0], work.evaluation)
        for seat in range(root.rules.players):
            search.chances[seat] += work.evaluation.chances[seat] / samples


@subroutine
def _play_as_adepts(game: Game, last_round: int, scoring: Scoring) -> None:
    """Chances are for ordinary players, who miss much that the search's own policy finds."""
    while game.round <= last_round and game.phase != c.END:
        if waits_for_chance(game):
            draw_outcome(game)
        else:
            decide(game, adept(game, scoring, False))


@subroutine
def _hide_secrets(game: Game, viewer: int, key: int, model: Model, search: Search) -> Game:
    """The search's own copy of the game, without its key or anything that the viewer cannot see."""
    search.root = game
    search.root.key, search.root.chance_draws, search.root.bot_draws = key, 0, 0
    deal_again(search.root, viewer, model)
    return search.root


@subroutine
def _play_out_sample(search: Search, running: BitSet, sample: int, model: Model) -> int:
    """Play out each action with the same cards and luck. Returns the number of decisions."""
    root, trial, work = search.root, search.trial, search.work
    seat, decisions = seat_to_act(root), 0
    deal_again(root, seat, model)
    for index in members(running):
        search.trial = root
        trial.key = splitmix(root.key, sample)
        decide(trial, work.chosen.codes[index])
        decisions += 1 + play_out(trial, root.round + _MORE_ROUNDS, model, search.judging)
        evaluate(trial, model, work.evaluation)
        search.results[index][sample] = work.evaluation.chances[seat]
        search.totals[index] += work.evaluation.chances[seat]
    return decisions


@subroutine
def _not_clearly_worse(search: Search, running: BitSet, leader: int, samples: int) -> BitSet:
    for index in members(running & ~only(leader)):
        behind, spread = (search.totals[leader] - search.totals[index]) / samples, _LEAST_SPREAD**2
        for sample in range(samples):
            spread += (search.results[leader][sample] - search.results[index][sample] - behind) ** 2
        if _MARGIN * sqrt(spread) / samples - behind <= _NEGLIGIBLE:
            running &= ~only(index)
    return running
