"""Whole games in the kernel: legal, measured as readable games are, and played as well."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from sagetable.games.territories.bots import bulk
from sagetable.games.territories.metrics.measures import METRICS
from sagetable.games.territories.rules import engine
from sagetable.lab.matches.match import Match
from sagetable.lab.matches.tally import play_and_tally
from tests.conformance.territories import random_house_rules
from tests.games.territories.kernel.replay import replay


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_its_games_replay_through_the_readable_rules(first):
    assert all(map(replay, range(first, first + 50)))


def test_a_game_longer_than_a_page_of_the_log_replays():
    match = Match("territories", {"rounds": 200, "reshuffles": 99}, ("random",) * 4, 1)
    game = match.play(0)
    assert len(game.steps) > 3000
    assert game.winner is not None


@pytest.mark.parametrize("seed", range(30))
def test_a_study_measures_the_same_in_either_form(seed):
    match = Match(
        "territories", random_house_rules(Random(seed)), ("adept",) * (2 + seed % 3), seed
    )
    fast = METRICS.measure_bulk(match.setup(), match.bots, seed, range(1, 2))
    readable = METRICS.measure(match.play(1))
    assert list(fast.columns) == list(readable.columns)
    assert fast.columns == readable.columns
    assert np.array_equal(fast.maps["fallen"], readable.maps["fallen"])
    assert np.array_equal(fast.standings, readable.standings)


@pytest.mark.parametrize("seed", range(6))
def test_the_sage_plays_legally_under_any_house_rules(seed):
    options = {**random_house_rules(Random(seed)), "rounds": 3}
    bots = ("sage", *["adept"] * (1 + seed % 3))
    assert Match("territories", options, bots, seed).play(seed).winner is not None


def test_a_game_depends_only_on_the_seed_and_its_index():
    match = Match("territories", {}, ("adept", "novice"), 5)
    whole, part = (bulk.outcomes(match.setup(), match.bots, 5, range(n, 20)) for n in (0, 13))
    assert np.array_equal(whole.decisions[13:], part.decisions)
    assert len(set(whole.decisions)) > 10


@pytest.mark.parametrize(
    ("bots", "least", "most"),
    [(("adept", "novice"), 0.82, 0.92), (("novice", "random"), 0.78, 0.88)],
)
def test_each_level_beats_the_one_below_as_the_readable_ones_do(bots, least, most):
    tally = play_and_tally(Match("territories", {}, bots, 1), range(1500))
    assert least < tally.by_entry[0] / tally.games < most


def test_random_gives_each_listed_action_the_same_chance():
    """Its first move, counted by whether it is Wind's, which has nearly twice as many."""
    match, expected, seen = Match("territories", {"rounds": 1}, ("random",) * 2, 1), 0, Counter()
    for index in range(600):
        state = engine.opening(2, match.setup().options)
        for step in bulk.steps(match.setup(), match.bots, 1, index):
            if state.position.agenda[0].kind == "act":
                listed = list(map(str, engine.view(state, step.seat).actions()))
                expected += sum("wind" in each for each in listed) / len(listed)
                seen["wind" in str(step.action)] += 1
                break
            state = engine.advance(state, step)
    assert seen[True] == pytest.approx(expected, abs=4 * expected**0.5)
    assert seen.total() > 500
