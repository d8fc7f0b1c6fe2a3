import copy
import pickle
import warnings
from functools import partial
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import sagetable
from sagetable.games.registry import GAMES, encoding_class
from sagetable.gymnasium import env as make

SHORT = {"stones": {"stones": 3}, "territories": {"rounds": 2, "throws": "played"}}


def play_out(env, random):
    """Every step's results, as plain data."""
    steps = []
    while (mask := env.action_masks()).any():
        observation, *results, info = env.step(random.choice(mask.nonzero()[0]))
        assert observation in env.observation_space
        assert info["action_mask"].tolist() == env.action_masks().tolist()
        steps.append((observation.tolist(), *results))
    return steps


class First:
    def __init__(self, seed):
        assert 0 <= seed < 2**32

    def choose(self, view):
        return first(view)


def first(view):
    return str(view.actions()[0])


@pytest.mark.parametrize(
    ("game", "version"), [(game, each) for game in GAMES for each in encoding_class(game).versions]
)
@pytest.mark.parametrize("players", [2, 4])
def test_gymnasiums_checker_passes_with_no_warning(game, version, players):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(game, players, "novice", version=version))


@pytest.mark.parametrize("game", GAMES)
def test_the_learner_is_rewarded_for_its_own_result_in_any_seat(game):
    env, seats, rewards = make(game, 3, "random", **SHORT[game]), set(), set()
    for seed in range(20):
        seat = env.reset(seed=seed)[1]["seat"]
        *before, last = play_out(env, Random(seed))
        assert all(step[1:] == (0, False, False) for step in before)
        won = sagetable.load(env.record()).winner == seat
        assert last[1:] == (1 if won else -0.5, True, False)
        assert last[0] == env.encoder.encode(env.view()).observation.tolist()
        seats.add(seat)
        rewards.add(last[1])
    assert (seats, rewards) == ({0, 1, 2}, {1, -0.5})


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_fixes_a_series_of_games_and_a_copy_goes_on_alike(game):
    def series(env):
        games = []
        for _ in range(2):
            games.append((play_out(env, Random(0)), env.record()))
            env.reset()
        return games

    env, other = (make(game, opponent="novice", **SHORT[game]) for _ in range(2))
    env.reset(seed=5)
    other.reset(seed=np.int64(5))
    copies = [other, copy.copy(env), pickle.loads(pickle.dumps(env))]
    expected = series(env)
    assert expected[0] != expected[1]
    assert all(series(each) == expected for each in copies)


def test_a_seed_gives_the_dice_of_new_game():
    env = make("stones", seat=0)
    env.reset(seed=7)
    assert env.record() == sagetable.new_game("stones", seed=7).record()


@pytest.mark.parametrize("game", GAMES)
def test_a_masked_number_forfeits_and_one_out_of_range_changes_nothing(game):
    env = make(game, 3, "random")
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    record, masked = env.record(), env.action_masks().argmin()
    with pytest.raises(ValueError, match="whole number from 0"):
        env.step(env.action_space.n)
    _, *results, info = env.step(masked)
    assert results == [-1, True, False]
    assert info["illegal_action"].endswith(")")  # the rule's number
    assert env.record() == record
    assert not env.action_masks().any()
    with pytest.raises(ResetNeeded):
        env.step(masked)


def test_a_game_is_truncated_with_no_reward():
    env = make("stones", opponent="random", max_steps=6)
    env.reset(seed=0)
    assert play_out(env, Random(0))[-1][1:] == (0, False, True)


def test_a_game_that_ends_before_the_learners_turn_is_dealt_again():
    env = make("stones", opponent="random", seat=1, stones=1)  # Seat 0 wins unless its dice miss.
    for seed in range(5):
        assert env.reset(seed=seed)[1]["action_mask"].any()
    with pytest.raises(ValueError, match="before the learner's first decision"):
        make("territories", opponent="random", seat=1, max_steps=1).reset()


def test_a_users_bot_plays_in_each_of_its_forms():
    records = set()
    for opponent in (First, First(0), first, f"{__name__}:First", [first]):
        env = make("stones", opponent=opponent, stones=4)
        env.reset(seed=1)
        play_out(env, Random(0))
        records.add(env.record())
    assert len(records) == 1


def test_a_list_of_opponents_sits_clockwise_from_the_learner():
    asked = set()

    def bot(name, view):
        asked.add((name, view.seat))
        return first(view)

    env = make("territories", 3, [partial(bot, "next"), partial(bot, "last")], seat=1)
    env.reset(seed=0)
    env.step(env.action_masks().argmax())
    assert asked == {("next", 2), ("last", 0)}


def test_an_opponents_illegal_action_is_not_charged_to_the_learner():
    env = make("territories", opponent=lambda view: "wait", seat=0)
    env.reset(seed=0)
    with pytest.raises(sagetable.IllegalAction, match="opponent in seat 1 failed"):
        env.step(env.action_masks().argmax())
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opponent": "master"}, "no bot 'master'"),
        ({"opponent": "absent_module:Bot"}, "No module named 'absent_module'"),
        ({"opponent": "random:Absent"}, "no attribute 'Absent'"),
        ({"opponent": None}, "must have choose"),
        ({"opponent": ["adept", "sage"]}, "list of 1 for 2 players"),
        ({"seat": 2}, "seat must be a whole number from 0 to 1"),
        ({"render_mode": "film"}, "render_mode must be"),
        ({"seed": 1}, "seed to reset"),
        ({"rounds": 3}, "no option 'rounds'"),
    ],
)
def test_mistakes_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        make("stones", **arguments)


def test_reset_refuses_a_change_of_rules_and_a_bad_seed():
    with pytest.raises(ValueError, match="cannot change the rules"):
        make("stones").reset(options={"rows": 4})
    with pytest.raises(ValueError, match="negative"):
        make("stones").reset(seed=-1)


@pytest.mark.parametrize("mode", ["ansi", "rgb_array", "human"])
def test_it_renders_as_the_pettingzoo_environment_does(mode, capsys):
    shown = []
    for env in (
        make("stones", seat=0, render_mode=mode),
        sagetable.pettingzoo.env("stones", render_mode=mode),
    ):
        env.reset(seed=7)
        shown.append(capsys.readouterr().out if mode == "human" else env.render())
    assert len(shown[0]) > 100
    assert np.array_equal(*shown)


def test_it_runs_in_other_processes_and_restarts_there():
    makers = 2 * [partial(make, "territories", opponent="random", rounds=1)]
    envs, ended = gymnasium.vector.AsyncVectorEnv(makers, context="spawn"), 0
    try:
        _, info = envs.reset(seed=0)
        for _ in range(20):
            assert np.array_equal(envs.call("action_masks"), info["action_mask"])
            _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
            assert "illegal_action" not in info
            ended += terminated.sum()
    finally:
        envs.close()
    assert ended > 2
