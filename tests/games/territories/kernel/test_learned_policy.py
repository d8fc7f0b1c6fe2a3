"""The policy that the compiled sage plays out its samples with."""

from random import Random

import pytest

from sagetable.games.territories.kernel.policies.network import ACTION_INPUTS
from sagetable.games.territories.rules import engine
from tests.games.territories.kernel.probe import Probe
from tests.support.territories import fighting_states


@pytest.mark.parametrize("seed", range(6))
def test_it_judges_by_what_its_seat_can_see_and_fills_every_input(seed):
    judged = 0
    for state in filter(engine.to_act, fighting_states(seed)):
        if not (kernel := Probe(state)).gains:
            continue
        dealt_again = engine.sample(engine.view(state, engine.to_act(state)[0]), Random(seed))
        assert Probe(dealt_again).gains == kernel.gains
        assert kernel.action_inputs_written == ACTION_INPUTS
        judged += dealt_again != state
    assert judged > 5
