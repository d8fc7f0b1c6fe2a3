"""The kernel against the readable rules and policies, step by step, under random house rules."""

from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from sagetable.games.territories.policies.heuristics.action_values import action_scorer
from sagetable.games.territories.policies.heuristics.decision_context import DecisionContext
from sagetable.games.territories.policies.search.evaluator import evaluate
from sagetable.games.territories.policies.search.features import features
from sagetable.games.territories.policies.search.inference import situation
from sagetable.games.territories.policies.search.rollout_policy import ambush_aware_scorer
from sagetable.games.territories.policies.simple_levels import adept
from sagetable.games.territories.rules import engine
from tests.conformance.territories import choose, random_house_rules
from tests.games.territories.kernel.probe import Probe
from tests.support.territories import ATTACK, BLOCK, FIRE, WATER, WIND, opening, scene

SEEDS = range(24)


@cache
def twin_states(seed):
    """Plays a game in both forms, checking each step, and gives its states."""
    random = Random(seed)
    state = opening(2 + seed % 3, **{**random_house_rules(random), "rounds": 8}).game.state
    kernel, states = Probe(state, seed), [state]
    while state.position.winner is None:
        if seats := engine.to_act(state):
            view = engine.view(state, seats[0])
            assert set(kernel.values(view.me)) == set(view.actions())
            step = kernel.decide(view.me, random.choice([adept, choose])(view, random))
        else:
            step = kernel.draw()
        state = engine.advance(state, step)
        assert kernel.state == state
        states.append(state)
    return states


@pytest.mark.parametrize("seed", SEEDS)
def test_both_list_the_same_actions_and_reach_the_same_states_which_convert_back(seed):
    for state in twin_states(seed)[::3]:
        assert Probe(state).state == state


@pytest.mark.parametrize("seed", SEEDS)
def test_both_adepts_give_every_action_the_same_value_and_so_do_the_rollout_policies(seed):
    for state in filter(engine.to_act, twin_states(seed)):
        view = engine.view(state, engine.to_act(state)[0])
        scorers = {False: action_scorer(DecisionContext(view)), True: ambush_aware_scorer(view)}
        for sees_ambushes, value in scorers.items():
            values = Probe(state, sees_ambushes=sees_ambushes).values(view.me)
            assert np.allclose(list(values.values()), list(map(value, values)), atol=1e-9, rtol=0)


@pytest.mark.parametrize("seed", SEEDS)
def test_both_sages_see_the_same_situations_features_and_chances(seed):
    for state in twin_states(seed)[::2]:
        kernel, position = Probe(state), state.position
        assert kernel.situations == [situation(position, seat) for seat in position.seats]
        if position.phase != "end":
            assert np.allclose(kernel.features, features(state), atol=1e-5)
        assert np.allclose(kernel.chances, evaluate(state), atol=1e-4)


def _burning(fire):
    bo = {WIND: (400, 300), WATER: (300, 400)}
    return scene({FIRE: (300, 300)}, bo, hands=[[ATTACK]], fire=fire).declare(
        "ann attack fire bo.wind with burn"
    )


@pytest.mark.parametrize(
    "waiting",
    [
        *(_burning(fire) for fire in ("throw", "dice", "once")),
        scene(players=3, first=None),
        scene(hands=[[BLOCK] * 3], first=None).play("throw-off ann"),
    ],
    ids=["throw", "dice", "once", "order", "draw"],
)
def test_its_chance_has_the_odds_of_the_rules(waiting):
    state, tries = waiting.game.state, 1500
    odds, drawn = (
        engine.odds(state),
        Counter(Probe(state, key).draw().action for key in range(tries)),
    )
    assert set(drawn) == set(odds.outcomes)
    for outcome, weight in zip(odds.outcomes, odds.weights, strict=True):
        share = weight / sum(odds.weights)
        assert abs(drawn[outcome] / tries - share) < 4 * (share * (1 - share) / tries) ** 0.5
