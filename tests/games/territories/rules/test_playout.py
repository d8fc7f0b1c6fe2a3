"""A playout takes short cuts, yet plays the very game that the checked rules do."""

from collections import Counter
from random import Random

import pytest

from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.playout import Playout
from tests.conformance.territories import choose, random_house_rules
from tests.support.territories import (
    ATTACK,
    BLOCK,
    SWAP,
    opening,
    scene,
)


@pytest.mark.parametrize("seed", range(12))
def test_every_step_is_accepted_by_the_checked_rules_and_gives_the_same_state(seed):
    random, steps, seen = Random(seed), [], {}
    state = opening(2 + seed % 3, **random_house_rules(random)).game.state

    def watched(view, random):
        seen[len(steps)] = view
        return choose(view, random)

    end = Playout(state, random, steps).play(watched)
    for number, step in enumerate(steps):
        if step.seat is not None:
            assert seen[number] == engine.view(state, step.seat)
            assert step.action in seen[number].actions()
        state, _ = engine.apply(state, step)
    assert state == end
    assert engine.winner(end) is not None


def test_a_playout_counts_decisions_and_not_chance():
    state, steps = opening(3).game.state, []
    playout = Playout(state, Random(4), steps)
    playout.play(choose)
    decisions = [step for step in steps if step.seat is not None]
    assert playout.decisions == len(decisions) < len(steps)


def test_it_can_stop_as_a_round_begins():
    position, _ = Playout(opening().game.state, Random(1)).play(choose, until_round=3)
    assert (position.round, position.phase) == (3, "order")


def test_chance_keeps_its_odds():
    state = scene(hands=[[SWAP] * 3, [ATTACK] * 4], undrawn=[BLOCK] * 3 + [ATTACK], reshuffles=0)
    state = state.finish_round().play("throw-off ann").game.state
    random, drawn = Random(1), Counter()
    for _ in range(400):
        Playout(state, random, steps := []).play(choose, until_round=3)
        drawn[steps[0].action.card] += 1
    assert drawn[BLOCK] == pytest.approx(300, abs=30)
    assert drawn[BLOCK] + drawn[ATTACK] == 400
