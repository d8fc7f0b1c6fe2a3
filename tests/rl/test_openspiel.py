import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import sagetable.openspiel  # noqa: F401 (registers the games)
from sagetable.rl.environment_spec import checked_spec
from tests.rl.play import EVERY_TABLE, next_number


def load(game, **parameters):
    return pyspiel.load_game(f"python_sage_{game}", parameters)


def advanced(game, steps, seed=0):
    state, random = game.new_initial_state(), Random(seed)
    while len(state.history()) < steps and not state.is_terminal():
        state.apply_action(next_number(state.episode, random))
    return state


@pytest.mark.parametrize(("game", "players"), EVERY_TABLE)
def test_openspiels_random_sim_test_passes(game, players):
    short = {"rounds": 5} if game == "territories" else {}
    pyspiel.random_sim_test(load(game, players=players, **short), 1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "description",
    [
        "stones(captures=claim,colours=1,wrap=none,dice=entered,fallback_bonus=false,stones=5)",
        "stones(players=6,rows=4,stones=20,max_steps=60)",
        "territories",
        "territories(deck=40,throws=played,hands=open,events=pile,rounds=4,tiebreak=knockouts)",
        "territories(custom_deck=attack:12+swap:0,props=300/300/40,reshuffles=0,rounds=2)",
    ],
)
def test_openspiels_random_sim_test_passes_with_house_rules(description):
    game = pyspiel.load_game(f"python_sage_{description}")
    pyspiel.random_sim_test(game, 1, serialize=True, verbose=False)


def test_parameters_reach_the_rules():
    options = load("territories", players=3, custom_deck="attack:12", reshuffles=0)
    options = options.new_initial_state().episode.encoding.setup.options
    assert options["deck"].startswith("attack:12+")
    assert (options["reshuffles"], options["tiebreak"]) == (0, "knockouts")
    with pytest.raises(ValueError, match="Give deck or custom_deck"):
        load("territories", deck=40, custom_deck="attack:12")
    with pytest.raises(ValueError, match="2 to 4 players"):
        load("territories", players=5)


def test_chance_has_the_odds_of_the_rules():
    assert load("stones").new_initial_state().chance_outcomes() == [(n, 1 / 27) for n in range(27)]
    deal = advanced(load("territories"), 2)
    odds = {deal.action_to_string(number): p for number, p in deal.chance_outcomes()}
    assert (odds["draw p1 attack"], odds["draw p1 swap"], len(odds)) == (8 / 44, 4 / 44, 8)


def test_mcts_plays_a_whole_game_of_stones():
    game, random = load("stones", stones=6), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, random), random_state=random)
    assert sorted(evaluate_bots.evaluate_bots(game.new_initial_state(), [bot, bot], random)) == [
        -1,
        1,
    ]


@pytest.mark.parametrize(("players", "rounds", "throws"), [(2, 4, "auto"), (3, 1, "played")])
def test_is_mcts_plays_a_whole_game_of_territories(players, rounds, throws):
    game = load("territories", players=players, rounds=rounds, throws=throws)
    random, sampler = np.random.RandomState(0), pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 2, 6, random_state=random)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, sampler))  # seeded
    state = game.new_initial_state()
    while not state.is_terminal():
        is_chance = state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()) if is_chance else bot.step(state))
    assert max(state.returns()) == 1


@pytest.mark.parametrize("game", ["stones", "territories"])
def test_a_sample_has_the_same_information_state_and_no_secret_history(game):
    state = advanced(load(game, players=3), 60)
    sample = state.resample_from_infostate(1, pyspiel.UniformProbabilitySampler(0, 0.0, 1.0))
    assert sample.information_state_string(1) == state.information_state_string(1)
    assert sample.observation_tensor(1) == state.observation_tensor(1)
    assert sample.history() == (state.history() if game == "stones" else [])


@pytest.mark.parametrize("game", ["stones", "territories"])
@pytest.mark.parametrize("steps", [0, 1, 3, 21])
def test_an_illegal_action_or_outcome_is_refused_and_changes_nothing(game, steps):
    state = advanced(load(game), steps)
    before = state.history(), state.information_state_string(0)
    unlisted = min(set(range(10_000)) - set(state.legal_actions()))
    for number in (unlisted, 10_000, -2):
        with pytest.raises(ValueError, match=r"\([ST]\d+\)|must be a whole number"):
            state.apply_action(number)
    assert (state.history(), state.information_state_string(0)) == before


def test_a_game_ends_drawn_at_its_cap():
    game = load("stones", max_steps=7)
    state = advanced(game, 10**6)
    assert sum(step.player >= 0 for step in state.full_history()) == game.max_game_length() == 7
    assert state.returns() == [0, 0]
    with pytest.raises(ValueError, match="over"):
        state.apply_action(0)


def test_dice_that_always_miss_cannot_go_on_for_ever():
    game = load("stones", max_steps=7)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.string_to_action("123"))
    assert len(state.history()) == game.max_chance_nodes_in_history()


@pytest.mark.parametrize("name", ["stones", "territories"])
def test_the_observer_gives_the_shared_layout(name):
    game = load(name)
    state, observer = advanced(game, 30), observation.make_observation(game)
    observer.set_from(state, 1)
    expected = state.episode.encoding.observe(state.episode.view(1)).tolist()
    assert observer.tensor.tolist() == state.observation_tensor(1) == expected
    assert game.make_observer({}) is not None
    assert len(rl_environment.Environment(game).reset().observations["info_state"][0]) == len(
        expected
    )


def test_a_public_observer_is_refused_rather_than_shown_a_hand():
    public = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    with pytest.raises(ValueError, match="one player's secrets"):
        observation.make_observation(load("territories"), public)


def test_a_game_and_its_state_reach_a_new_process_which_exits_cleanly():
    game = load("territories", players=3)
    state = advanced(game, 50)
    code = (
        "import pickle, sys; game, state = pickle.load(sys.stdin.buffer); "
        "print(state.child(state.legal_actions()[0]).information_state_string(2), end='')"
    )
    other = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps((game, state)), capture_output=True
    )
    assert (other.returncode, other.stderr) == (0, b"")
    assert other.stdout.decode() == state.child(state.legal_actions()[0]).information_state_string(
        2
    )


def test_every_option_of_territories_is_a_parameter():
    given = {
        "range": 150,
        "close_range": 60,
        "move": 80,
        "double_move": 0,
        "gust": 70,
        "push": 40,
        "side": 700,
        "hand_size": 5,
        "cards_a_round": 3,
        "event_every": 0,
        "underdogs_every": 2,
        "rounds": 2,
        "fire": "once",
        "double_cost": "pair",
        "block_doubles": True,
        "earth": "strikes",
        "shock": "unblocked",
        "without": "p2.fire+swap",
    }
    written = ",".join(f"{name}={value}" for name, value in given.items())
    game = pyspiel.load_game(f"python_sage_territories(version=2,{written})")
    spec = pickle.loads(pickle.dumps(game)).new_initial_state().episode.spec
    assert spec == checked_spec("territories", 2, given, version=2)
    pyspiel.random_sim_test(game, 1, serialize=True, verbose=False)
