import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import sagetable
from sagetable.games.registry import GAMES, encoding_class
from sagetable.lab.matches.bot_loading import describe_error

TABLES = [
    ("stones", 2, {"captures": "claim", "stones": 3}),
    ("stones", 4, {"rows": 5, "stones": 2}),
    ("territories", 2, {"rounds": 2, "reshuffles": 5}),
    ("territories", 3, {"rounds": 1, "throws": "played", "props": [(375, 375, 30)]}),
]


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_it_gives_what_the_environments_give_and_plays_the_same_game(name, players, options):
    env, random = sagetable.pettingzoo.env(name, players, **options), Random(0)
    env.reset(seed=3)
    game = sagetable.new_game(name, players, 3, **options)
    named = sagetable.encoder(name, players, **options)
    while not game.is_over:
        seat = min(game.to_act)
        view, expected = game.view(seat), env.last()[0]
        for encoder in (named, sagetable.encoder(view)):
            observation, mask = encoder.encode(view)
            assert np.array_equal(observation, expected["observation"])
            assert np.array_equal(mask, expected["action_mask"])
        number = random.choice(mask.nonzero()[0])
        game.play(seat, named.decode(view, number))
        env.step(number)
    assert game.record() == env.record()
    assert named.action_meaning(1, 22) == env.action_meaning("player_1", 22)
    assert named.fields(observation).keys() == env.fields(observation).keys()
    assert np.array_equal(named.high, env.observation_space("player_0")["observation"].high)


@pytest.mark.parametrize(
    ("name", "players", "options", "message"),
    [
        ("stones", 2, {}, "for territories, but the view is for stones"),
        ("territories", 3, {}, "for 2 players, but the view is for 3"),
        ("territories", 2, {"reshuffles": 0}, "for reshuffles=1, but the view is for reshuffles=0"),
        ("territories", 2, {"range": 150, "without": "fire"}, "is for range=150 without=fire"),
    ],
)
def test_a_view_of_another_game_is_refused(name, players, options, message):
    encoder = sagetable.encoder("territories")
    view = sagetable.new_game(name, players, **options).view(0)
    with pytest.raises(ValueError, match=message):
        encoder.encode(view)
    with pytest.raises(ValueError, match=message):
        encoder.decode(view, 0)


def test_two_players_with_four_colours_are_not_mistaken_for_four_players():
    with pytest.raises(ValueError, match="for 4 players, but the view is for 2"):
        sagetable.encoder("stones", 4).encode(sagetable.new_game("stones", 2).view(0))


def test_names_and_options_that_change_nothing_do_not_count():
    game = sagetable.new_game("stones", ["Ann", "Bo", "Cy"], dice="entered", colours=1)
    encoder = sagetable.encoder("stones", 3)
    assert not encoder.encode(game.view(0)).mask.any()  # A roll has no number.
    game.play(0, "113")
    assert encoder.encode(game.view(0)).mask.sum() == 9


@pytest.mark.parametrize("name", GAMES)
def test_a_view_from_a_record_or_another_process_makes_an_encoder_of_any_version(name):
    view = pickle.loads(pickle.dumps(sagetable.load(sagetable.new_game(name, 3).record()).view(1)))
    for version in encoding_class(name).versions:
        encoder = pickle.loads(pickle.dumps(sagetable.encoder(view, version=version)))
        assert repr(encoder) == f"<encoder of {name} for 3 players, version {version}>"
        assert len(encoder.encode(view).mask) == sagetable.encoder(name, 3, version).action_count


def test_mistakes_are_named():
    game, encoder = sagetable.new_game("stones"), sagetable.encoder("stones")
    for mistake, message in [
        (lambda: encoder.encode(game), "takes a view.+not a Game"),
        (lambda: encoder.encode(game.view(0).to_json()), "takes a view.+not a dict"),
        (lambda: encoder.encode(game.view(None)), "spectator"),
        (lambda: encoder.decode(game.view(0), 63), "from 0 to 62"),
        (lambda: encoder.action_meaning(2, 0), "from 0 to 1"),
        (lambda: sagetable.encoder(game), "takes a view.+not a Game"),
        (lambda: sagetable.encoder(game.view(0), 3), "its own players"),
        (lambda: sagetable.encoder("chess"), "no game 'chess'"),
        (lambda: sagetable.encoder("stones", version=9), "no version '9'"),
    ]:
        with pytest.raises(ValueError, match=message):
            mistake()


def test_a_plain_import_reaches_the_environments_and_an_encoder_needs_no_extra():
    code = (
        "import sys, sagetable; sagetable.encoder('territories'); "
        "assert not {'gymnasium', 'numba'} & sys.modules.keys(); "
        "sagetable.gymnasium.env('stones'); sagetable.batched.env; "
        "assert not hasattr(sagetable, 'gym')"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_bots_misuse_of_an_encoder_is_reported_at_the_bots_own_line():
    with pytest.raises(ValueError, match="the view is for") as raised:
        sagetable.encoder("territories").encode(sagetable.new_game("stones").view(0))
    assert f"({__file__}, line " in describe_error(raised.value)
