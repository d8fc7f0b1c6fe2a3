"""OpenSpiel's information-state tensors."""

import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import tabular_qlearner

import sagetable.openspiel  # noqa: F401 (registers the games)
from sagetable.games.registry import GAMES, encoding_class
from tests.rl.play import next_number
from tests.rl.test_openspiel import advanced, load

SHORT = {"stones": {"stones": 2}, "territories": {"rounds": 2, "throws": "played"}}


def played(game, *texts):
    """Takes the step with each meaning; for `None`, the first that is legal."""
    state = game.new_initial_state()
    for text in texts:
        state.apply_action(state.string_to_action(text) if text else state.legal_actions()[0])
    return state


@pytest.mark.parametrize(
    ("name", "version"), [(name, each) for name in GAMES for each in encoding_class(name).versions]
)
def test_openspiels_random_sim_test_passes_with_recall(name, version):
    game = load(name, players=3, recall=2, version=version, **SHORT[name])
    assert game.get_type().provides_information_state_tensor
    pyspiel.random_sim_test(game, 1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_without_recall_an_rl_environment_gives_observations_as_it_always_has(name):
    env = rl_environment.Environment(load(name))
    given = env.reset().observations["info_state"]
    assert given == [env.get_state.observation_tensor(seat) for seat in range(2)]


@pytest.mark.parametrize("name", GAMES)
def test_a_tensor_holds_the_observation_and_then_the_seats_last_decisions(name):
    game, random, decisions = load(name, recall=3), Random(0), []
    state = game.new_initial_state()
    observer = observation.make_observation(game, observation.INFO_STATE_OBS_TYPE)
    while len(decisions) < 6:
        number = next_number(state.episode, random)
        if state.current_player() == 1:
            decisions.insert(0, (state.observation_tensor(1), number))
        state.apply_action(number)
        observer.set_from(state, 0)  # One observer serves every seat.
        observer.set_from(state, 1)
        now, tensor = state.observation_tensor(1), state.information_state_tensor(1)
        assert tensor == observer.tensor.tolist()
        assert (tensor[: len(now)], len(tensor)) == (now, game.information_state_tensor_size())
        past = zip(observer.dict["past_observations"], observer.dict["past_actions"], strict=True)
        recalled = [(seen.tolist(), chosen.argmax()) for seen, chosen in past if chosen.any()]
        assert recalled == decisions[:3]
    for twin in (state.clone(), pickle.loads(pickle.dumps(state))):
        assert twin.information_state_tensor(1) == tensor


def test_cards_that_a_seat_never_saw_leave_its_tensor_alone():
    def after_a_swap(taken, given):
        hands = [("swap", given, "pause", "pause"), (taken, *["attack"] * 3), ["anti-block"] * 4]
        deal = [f"draw p{seat + 1} {card}" for seat, hand in enumerate(hands) for card in hand]
        swap = ["swap p2", *["pass"] * 3, "take", f"random-card {taken}", f"give {given}"]
        game = load("territories", players=3, recall=8)
        state = played(game, *[None] * 3, *deal, "throw-off p1", *swap)
        return [state.information_state_tensor(seat) for seat in range(3)]

    one, other = after_a_swap("block", "revive"), after_a_swap("revive", "double-move")
    assert [a == b for a, b in zip(one, other, strict=True)] == [False, False, True]


def test_a_sample_keeps_the_seats_own_recall_and_nobody_elses():
    state = advanced(load("territories", recall=4), 40)
    sample = state.resample_from_infostate(1, pyspiel.UniformProbabilitySampler(0, 0.0, 1.0))
    assert sample.information_state_tensor(1) == state.information_state_tensor(1)
    now = len(state.observation_tensor(0))
    assert any(state.information_state_tensor(0)[now:])
    assert not any(sample.information_state_tensor(0)[now:])


def test_an_openspiel_learner_trains_on_the_tensors():
    game, kinds = load("territories", rounds=1, recall=1), rl_environment.ObservationType
    env = rl_environment.Environment(game, observation_type=kinds.INFORMATION_STATE)
    agents = [tabular_qlearner.QLearner(seat, game.num_distinct_actions()) for seat in range(2)]
    step = env.reset()
    while not step.last():
        step = env.step([agents[step.current_player()].step(step).action])
    for agent in agents:
        agent.step(step)
    assert np.abs([agent.loss for agent in agents]).tolist() == [1, 1]  # The result was news.


def test_recall_is_checked():
    with pytest.raises(ValueError, match="recall must be a whole number from 0"):
        load("stones", recall=-1)
