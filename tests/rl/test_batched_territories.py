"""A compiled batch of Territories, checked at every step against the readable encoding."""

import copy
import pickle
from random import Random

import numpy as np
import pytest

import sagetable
import sagetable.pettingzoo
from sagetable.batched import env as make
from sagetable.core.steps import Step
from sagetable.games.territories.rl.compiled import steps
from sagetable.games.territories.rl.pending import DECISIONS
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.model import actions
from tests.rl.play import VARIANTS, house_rules, lively_choice
from tests.rl.test_batched import any_legal, run

# On a small table the pieces meet at once, and are often in each other's way.
BRAWLS = [
    (2, {"side": 300, "throws": "played", "event_every": 1, "events": "pile"}),
    (3, {"side": 375, "close_range": 200, "cards_a_round": 4, "hand_size": 6}),
    (4, {"side": 600, "range": 400, "props": "300/300/40+300/300/60", "underdogs_every": 1}),
]
# With few kinds of piece and card, the rarest decisions are common.
_ALL_IN_RANGE = {"range": 1000, "underdogs_every": 1}
_BLOCKING = "attack:40+block:40+anti-block:0+revive:0+double-move:0+pause:0+swap:0"
BRAWLS += [
    (
        2,
        {
            **_ALL_IN_RANGE,
            "without": "fire+water+thunder+p1.earth+p2.wind+p2.attack",
            "deck": _BLOCKING,
        },
    ),
    (4, {**_ALL_IN_RANGE, "without": "fire+water+thunder", "deck": _BLOCKING}),
    (4, {**_ALL_IN_RANGE, "without": "wind+water+earth", "deck": "attack:40+block:0+swap:0"}),
    (4, {**_ALL_IN_RANGE, "without": "wind+water+earth+thunder", "deck": "attack:40+block:0"}),
]
RULES = [
    *((players, {**options, "rounds": 8}) for players, options in VARIANTS["territories"] + BRAWLS),
    *map(house_rules, range(9)),
]


def compare(players, options, version, seed, size, length):
    """Returns what was met: the fields that were set, and the kinds of decision and action."""
    games = make("territories", size, players, version=version, **options)
    encoding, now, random, met = games._spec.encoding, games.reset(seed), Random(seed), set()

    def positions():
        return [games._engine.position(games._games, row) for row in range(size)]

    before = positions()
    for _ in range(length):
        numbers = []
        for row, (state, view) in enumerate(before):
            legal = encoding.legal(view)
            assert now.seat[row] == view.seat
            assert now.observation[row].tolist() == encoding.observe(view).tolist()
            assert np.flatnonzero(now.action_mask[row]).tolist() == legal
            met.add(state.position.agenda[0].kind)
            numbers.append(
                lively_choice({n: encoding.meaning(view.seat, n) for n in legal}, random)
            )
        met |= {name for name, values in games.fields(now.observation).items() if values.any()}
        now, after = games.step(numbers), positions()
        for row, (state, view) in enumerate(before):
            action = encoding.action(view, numbers[row])
            expected = engine.advance(state, Step(view.seat, action))
            if engine.odds(expected):
                continue  # The kernel's own tests follow it through chance.
            met.add(type(action))
            if (winner := expected.position.winner) is None:
                assert after[row][0] == expected
                continue
            met.add("ending")
            final = encoding.observe(engine.view(expected, view.seat))
            assert (now.terminated[row], now.final_seat[row]) == (True, view.seat)
            assert now.final_observation[row].tolist() == final.tolist()
            assert now.rewards[row] == pytest.approx(encoding.rewards(winner))
            assert after[row][0].position == encoding.opening
        before = after
    return met


@pytest.mark.parametrize("version", [1, 2])
def test_a_batch_shows_and_does_what_the_readable_encoding_says(version):
    met = set()
    for seed, (players, options) in enumerate(RULES):
        met |= compare(players, options, version, seed, size=1, length=130)
    layout = make("territories", 1, version=version)._spec.encoding.layout
    # The seat to act has never sealed anything, and a game that is won starts again at once.
    unset = {field.name for field in layout.fields} - met
    assert unset <= {"sealed_throw", "sealed_card", "winner"}
    assert met >= {*DECISIONS, "ending", actions.Deploy, actions.Move, actions.Return}
    assert len(steps.step_games.signatures) == 1  # No house rule or version compiled anything.


@pytest.mark.parametrize("version", [1, 2])
def test_a_batch_starts_as_pettingzoo_does(version):
    options = {"version": version, "without": "p1.fire", "side": 700}
    env = sagetable.pettingzoo.env("territories", 3, **options)
    games = make("territories", 2, 3, **options)
    now = games.reset()
    for _ in range(3):  # Until the cards are dealt, no chance separates them.
        seen = env.last()[0]
        for name, array in seen.items():
            assert getattr(now, name).dtype == array.dtype
            assert np.array_equal(getattr(now, name), [array] * 2)
        env.step(number := seen["action_mask"].argmax())
        now = games.step([number] * 2)


@pytest.mark.parametrize("version", [1, 2])
def test_a_masked_number_is_refused_with_its_rule_and_no_game_changes(version):
    games, random = make("territories", 2, side=300, version=version), np.random.default_rng(0)
    now = games.reset(seed=0)
    untouched = copy.copy(games)
    for _ in range(50):
        legal = any_legal(now, random)
        for number in random.choice(np.flatnonzero(now.action_mask[1] == 0), 12):
            with pytest.raises(sagetable.IllegalAction, match=rf"Game 1, action {number}: .+ \(T"):
                games.step([legal[0], number])
        for number in (-1, now.action_mask.shape[1]):
            with pytest.raises(ValueError, match="Game 1: An action must be a whole number"):
                games.step([legal[0], number])
        now = games.step(legal)
        assert all(map(np.array_equal, now, untouched.step(legal)))


def test_a_seed_repeats_each_rows_own_games_and_each_game_is_new():
    small, large = make("territories", 3, rounds=1), make("territories", 5, rounds=1)
    first = run(small, small.reset(seed=3))
    assert run(large, large.reset(seed=3), size=3) == first != run(small, small.reset())
    hands = {
        small.fields(np.array(observation))["known"].tobytes()
        for observations, *_ in first
        for observation in observations
    }
    assert len(hands) > 20


@pytest.mark.parametrize("has_numba", [True, False])
def test_a_pickled_batch_carries_on_from_there(has_numba, monkeypatch):
    monkeypatch.setattr("sagetable.batched.has_numba", lambda: has_numba)
    games = make("territories", 2, version=2, rounds=2)
    now = games.step(games.reset(seed=0).action_mask.argmax(axis=1))
    assert run(pickle.loads(pickle.dumps(games)), now, steps=30) == run(games, now, steps=30)
