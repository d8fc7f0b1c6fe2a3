"""A view survives the trip to a bot on another machine."""

import dataclasses
import json
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sagetable
from sagetable.bots.view_data import read_view, write_view
from sagetable.games.registry import GAMES
from tests.conformance.random_games import cases, replay, viewers


def parts_of(value):
    """With every type, which `==` overlooks in named tuples and in enums of strings."""
    if dataclasses.is_dataclass(value):
        parts = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, dict):
        parts = value.items()
    elif isinstance(value, frozenset | set):
        parts = sorted(value, key=repr)
    elif isinstance(value, tuple | list):
        parts = value
    else:
        return type(value), value
    return type(value), [parts_of(each) for each in parts]


@pytest.mark.parametrize("case", cases(variants=2), ids=str)
def test_a_view_comes_back_the_same_and_tells_no_secret(case):
    random = Random(case.seed)
    for game in replay(case, stops=40):
        seat = random.choice([*game.to_act, random.choice(viewers(case))])
        view = game.view(seat)
        text = json.dumps(write_view(view))
        copy = read_view(case.game, json.loads(text))
        assert parts_of(copy) == parts_of(view)
        assert copy.actions() == view.actions()
        other_secrets = game.rules.sample(view, random)
        assert json.dumps(write_view(game.rules.view(other_secrets, seat))) == text


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_bot_chooses_alike_from_the_copy(name):
    game = sagetable.new_game(name, seed=1)
    for number in range(12):
        view = game.view(game.to_act[0])
        copy = read_view(name, json.loads(json.dumps(write_view(view))))
        action = sagetable.new_bot("adept", number).choose(view)
        assert sagetable.new_bot("adept", number).choose(copy) == action
        game.play(view.seat, action)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"this.Zen": {}}, "the rules have no 'this.Zen'"),
        ({"Position": {}}, "the rules have no 'Position'"),  # which is another game's
        ({"StonesView": {"seat": 0, "position": None, "newer": 1}}, "newer"),
        ({"Cell": {"column": 3, "row": 0}}, "no view of stones"),
    ],
)
def test_data_that_does_not_fit_the_rules_is_refused(data, cause):
    with pytest.raises(ValueError, match=cause):
        read_view("stones", data)
    assert "this" not in sys.modules


KEYS = st.sampled_from(["dict", "frozenset", "Card", "Piece", "seat", "element", "x"])
JUNK = st.recursive(
    st.none() | st.integers() | KEYS,
    lambda each: st.lists(each, max_size=3) | st.dictionaries(KEYS, each, max_size=2),
)


@given(JUNK)
@settings(deadline=None, database=None)
def test_any_other_data_is_a_value_error(data):
    with pytest.raises(ValueError, match="no view of territories"):
        read_view("territories", data)


def test_a_view_that_could_not_be_read_back_is_not_written():
    view = sagetable.new_game("stones").view(0)._replace(position=range(3))
    with pytest.raises(TypeError, match=r"builtins\.range"):
        write_view(view)
