"""The kernel's sage, on the readable rules' views. Importing this needs Numba."""

from random import Random

from sagetable.core.steps import Action, Step
from sagetable.games.territories.kernel.from_kernel import action_of
from sagetable.games.territories.kernel.policies.evaluator import trained_model
from sagetable.games.territories.kernel.policies.monte_carlo import (
    BUDGET,
    Search,
    estimate_chances,
    sage_action,
)
from sagetable.games.territories.kernel.rules.codes import NONE
from sagetable.games.territories.kernel.to_kernel import game_of
from sagetable.games.territories.policies.search.deployment import best_deployment
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Deploying
from sagetable.games.territories.rules.phases.throw_offs import Throwing
from sagetable.jit.records import new_records

_SAMPLES_FOR_CHANCES = 64


def sage(view: TerritoriesView, random: Random) -> Action:
    task = view.position.agenda[0]
    if isinstance(task, Deploying):
        return best_deployment(view.position.field, view.me)
    if isinstance(task, Throwing) or len(view.actions()) == 1:
        return random.choice(view.actions())
    state = engine.sample(view, random)
    if (first := task.seats()[0]) != view.me:  # in the kernel, a Fusion's lower seat picks first
        state = engine.advance(state, Step(first, engine.view(state, first).actions()[0]))
    games = game_of(state)
    code = sage_action(games, random.getrandbits(63), BUDGET, trained_model(), new_records(Search))
    return action_of(games[0], view.me, code)


def chances(view: TerritoriesView, random: Random) -> list[float]:
    games, searches = game_of(engine.sample(view, random)), new_records(Search)
    viewer, key = NONE if view.seat is None else view.seat, random.getrandbits(63)
    estimate_chances(games, viewer, key, _SAMPLES_FOR_CHANCES, trained_model(), searches)
    by_seat = searches[0]["chances"][: len(view.position.clans)]
    return list(map(float, by_seat / by_seat.sum()))
