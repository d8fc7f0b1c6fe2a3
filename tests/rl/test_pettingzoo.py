import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import sagetable
from sagetable.pettingzoo import env as make
from sagetable.rl.environment_spec import EnvironmentSpec
from tests.rl.play import EVERY_TABLE, VARIANTS, play_on

SHORT = {"stones": {}, "territories": {"rounds": 4, "throws": "played"}}
pytestmark = pytest.mark.filterwarnings("error")


def started(game, players=2, seed=3, **options):
    env = make(game, players, **{**SHORT[game], **options})
    env.reset(seed=seed)
    for agent in env.agents:
        env.action_space(agent).seed(seed)
    return env


@pytest.mark.parametrize(("game", "players"), EVERY_TABLE)
def test_pettingzoos_own_tests_pass(game, players):
    api_test(started(game, players))
    seed_test(lambda: started(game, players))


@pytest.mark.parametrize(
    ("game", "players", "options"), [(g, *each) for g in VARIANTS for each in VARIANTS[g]]
)
def test_pettingzoos_api_test_passes_with_house_rules(game, players, options):
    api_test(started(game, players, **options), num_cycles=40)


@pytest.mark.parametrize("game", SHORT)
def test_pettingzoos_render_test_passes(game):
    render_test(lambda render_mode: started(game, 3, render_mode=render_mode))


@pytest.mark.parametrize("game", SHORT)
def test_each_render_mode_follows_the_game(game, capsys):
    frames = {}
    for mode in ("ansi", "rgb_array", "human"):
        env = started(game, render_mode=mode)
        before = env.render()
        play_on(env, Random(0), 6)
        frames[mode] = before, env.render()
    assert not np.array_equal(*frames["rgb_array"])
    assert frames["ansi"][0] != frames["ansi"][1]
    assert (
        frames["ansi"][1].split()
        == capsys.readouterr().out.split()[-len(frames["ansi"][1].split()) :]
    )


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_in_mid_game_carries_on_from_there(game, twin_of):
    env = started(game, 3)
    play_on(env, Random(0), 16)  # in Territories, with a throw sealed
    twin, record = twin_of(env), env.record()
    rest = play_on(twin, Random(1))
    assert env.record() == record
    assert play_on(env, Random(1)) == rest
    assert env.record() == twin.record() != record


@pytest.mark.parametrize("game", SHORT)
def test_reseeding_repeats_a_series_in_which_each_game_has_its_own_seed(game):
    env = make(game, **SHORT[game])

    def series(seed):
        records = []
        for each in (seed, None, None):
            env.reset(seed=each)
            play_on(env, Random(0))
            records.append(env.record())
        return records

    first, other = series(5), series(6)
    assert len({*first, *other}) == 6
    assert series(np.int64(5)) == first


def test_a_seed_gives_the_dice_of_an_ordinary_game():
    assert started("stones", seed=9).record() == sagetable.new_game("stones", seed=9).record()


@pytest.mark.parametrize(("game", "players"), [("stones", 2), ("stones", 5), ("territories", 3)])
def test_the_winner_gets_one_and_the_others_share_the_loss(game, players):
    env = started(game, players)
    shown = play_on(env, Random(0))
    assert not any(any(step[3:]) for step in shown[:-players])
    winner = sagetable.load(env.record()).winner
    assert [step[2:] for step in shown[-players:]] == [
        ([], 1 if seat == winner else -1 / (players - 1), True, False) for seat in range(players)
    ]
    with pytest.raises(ValueError, match="Call reset"):
        env.step(0)


def test_an_endless_game_is_truncated_with_no_reward():
    shown = play_on(started("stones", 6, rows=4, stones=20), Random(0))
    assert len(shown) == 2000 + 6
    assert {step[3:] for step in shown[2000:]} == {(0, False, True)}
    assert len(play_on(started("territories", max_steps=5), Random(0))) == 5 + 2


def test_a_win_on_the_last_step_allowed_is_not_a_truncation():
    assert play_on(started("stones", stones=1, max_steps=1), Random(0))[-1][4:] == (True, False)


def test_a_player_with_no_pieces_plays_on_and_can_return():
    env = started(
        "territories", 3, seed=0, rounds=40, throws="auto", deck="attack:40+revive:0+block:0"
    )
    pieces = [
        (env.fields(np.array(observation))["on_table"][0].sum(), terminated)
        for agent, observation, _, _, terminated, _ in play_on(env, Random(0))
        if agent == "player_1"
    ][1:]
    wiped_out = pieces.index((0, False))
    assert any(count and not terminated for count, terminated in pieces[wiped_out:])


@pytest.mark.parametrize("game", SHORT)
def test_a_refused_action_changes_nothing(game):
    env = started(game)
    play_on(env, Random(0), 5)
    before, mask = env.record(), env.last()[0]["action_mask"]
    for number in np.flatnonzero(mask == 0):
        with pytest.raises(sagetable.IllegalAction):
            env.step(number)
    for nonsense in (-1, len(mask), 1.0, None, "5d", True):
        with pytest.raises(ValueError, match="An action must be a whole number from 0 to"):
            env.step(nonsense)
    assert env.record() == before


def test_of_two_who_throw_only_the_selected_one_has_a_mask_and_the_throw_stays_sealed():
    seen = []
    for rock_or_paper in (10, 11):
        env = started("territories")
        play_on(env, Random(0), 2)
        assert not env.observe("player_1")["action_mask"].any()
        env.step(rock_or_paper)
        assert env.agent_selection == "player_1"
        seen.append([env.observe(agent)["observation"].tolist() for agent in env.agents])
    assert seen[0][0] != seen[1][0]
    assert seen[0][1] == seen[1][1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "Choose stones or territories"),
        ({"players": 7}, "2 to 6 players"),
        ({"render_mode": "svg"}, "human, ansi or rgb_array"),
        ({"wrap": "some"}, "all, rows or none"),
        ({"max_steps": 0}, "max_steps must be"),
        ({"seed": 7}, "Give the seed to reset"),
        ({"version": 2}, "no version '2'"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        make(**{"game": "stones", **arguments})


def test_a_pickle_from_before_versions_and_the_newer_options_plays_on():
    env, older = started("territories"), started("territories")
    known = {"tiebreak", "throws", "fire", "hands", "forcing", "deck", "events", "reshuffles"}
    options = [each for each in env._spec.options if each[0] in {*known, "rounds", "props"}]
    older._spec = EnvironmentSpec("territories", env._spec.names, tuple(options))
    assert play_on(pickle.loads(pickle.dumps(older)), Random(0)) == play_on(env, Random(0))


def test_numpys_scalars_are_taken_as_arguments():
    env = started("stones", np.int64(3), rows=np.int32(7), fallback_bonus=np.False_)
    assert env.record() == started("stones", 3, rows=7, fallback_bonus=False).record()


def test_a_rule_given_to_reset_is_refused_and_not_ignored():
    env = started("stones", wrap="rows")
    env.reset(options={"wrap": "rows", "a wrapper's own": 1})
    with pytest.raises(ValueError, match="Give wrap to env"):
        env.reset(options={"wrap": "none"})
