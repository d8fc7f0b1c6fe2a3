"""Games pickled by release 0.1.0. Never edit a sample: add another when the format changes."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

import sagetable
from tests.rl.play import play_on

SAMPLES = Path(__file__).parent / "samples" / "pickles"


@pytest.mark.parametrize("name", ["stones", "territories"])
def test_a_released_pickle_loads_and_plays_on_with_the_same_chance(name):
    """The JSON has the moves that the release went on to play, and its record after them."""
    game = pickle.loads((SAMPLES / f"{name}.pickle").read_bytes())
    expected = json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))
    for seat, action in expected["moves"]:
        game.play(seat, action)
    assert game.record() == expected["record"]


def test_a_released_pettingzoo_environment_carries_on_though_it_lacks_the_newer_options():
    loaded = pickle.loads((SAMPLES / "pettingzoo.pickle").read_bytes())
    fresh = sagetable.pettingzoo.env("territories", rounds=2)
    fresh.reset(seed=1)
    fresh.step(312)
    assert play_on(loaded, Random(0)) == play_on(fresh, Random(0))
