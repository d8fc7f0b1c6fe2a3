import copy
import pickle
import runpy
from pathlib import Path

import numpy as np
import pytest

import sagetable
from sagetable.batched import Timestep
from sagetable.batched import env as make
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.core.steps import Step
from sagetable.games.registry import GAMES
from sagetable.games.stones.kernel.dice import dice_for_turn
from sagetable.games.stones.rules.actions import ROLLS
from tests.rl.play import VARIANTS

CROWDED = [
    (6, {"rows": 4, "stones": 20, "captures": "claim", "fallback_bonus": False}),
    (3, {"rows": 6, "stones": 20, "wrap": "none"}),
    (5, {"rows": 8, "stones": 12, "wrap": "rows"}),
]


def any_legal(now, random):
    return (now.action_mask + random.random(now.action_mask.shape)).argmax(axis=1)


def run(games, now, steps=80, size=None):
    shown = []
    for _ in range(steps):
        now = games.step(now.action_mask.argmax(axis=1))
        shown.append([array[:size].tolist() for array in now])
    return shown


class Referee:
    """One row of a batch, played under the readable rules with that row's dice."""

    def __init__(self, setup, key):
        self.setup, self.key, self.rolls = setup, int(key), 0
        self.restart()

    def restart(self):
        self.game, self.steps = RunningGame(self.setup), 0
        self.roll()

    def roll(self):
        while self.game.state.phase == "roll":
            with np.errstate(over="ignore"):
                roll = ROLLS[dice_for_turn(self.key, self.rolls).roll]
            self.game.apply(Step(next(iter(self.game.to_act), None), roll))
            self.rolls += 1

    @property
    def view(self):
        return self.game.view(self.game.to_act[0])

    def play(self, action, max_steps):
        """The winner, whether the game was truncated, and the view at which it stopped."""
        self.game.apply(Step(self.view.seat, action))
        self.steps += 1
        winner, rolls = self.game.winner, self.rolls
        truncated = winner is None and self.steps == max_steps
        self.roll()
        if winner is None and not truncated:
            return None, False, None
        final, self.rolls = self.view if truncated else self.game.view(winner), rolls
        self.restart()
        return winner, truncated, final


@pytest.mark.parametrize(("players", "options"), VARIANTS["stones"] + CROWDED)
def test_a_batch_plays_as_the_readable_rules_do(players, options):
    games, random = make("stones", 6, players, max_steps=150, **options), np.random.default_rng(0)
    now, setup = games.reset(seed=1), checked_setup(GAMES["stones"], players, options)
    referees, endings = [Referee(setup, key) for key in games._games["key"]], 0
    for _ in range(320):
        before, actions = now, any_legal(now, random)
        now = games.step(actions)
        for row, referee in enumerate(referees):
            observation, mask = games.encode(referee.view)
            assert before.seat[row] == referee.view.seat
            assert np.array_equal(before.observation[row], observation)
            assert np.array_equal(before.action_mask[row], mask)
            action = games.decode(referee.view, actions[row])
            winner, truncated, final = referee.play(action, 150)
            assert now.final_seat[row] == (final.seat if final else -1)
            assert np.all(now.final_observation[row] == (games.encode(final)[0] if final else 0))
            assert (now.terminated[row], now.truncated[row]) == (winner is not None, truncated)
            loss = 0 if winner is None else np.float32(-1 / (players - 1))
            assert list(now.rewards[row]) == [1 if s == winner else loss for s in range(players)]
            endings += winner is not None or truncated
    assert endings >= 12


@pytest.fixture(params=["compiled", "readable"])
def either_engine(request, monkeypatch):
    if request.param == "readable":
        monkeypatch.setattr("sagetable.batched.has_numba", lambda: False)


@pytest.mark.usefixtures("either_engine")
@pytest.mark.parametrize("game", ["stones", "territories"])
def test_a_truncated_game_stops_at_what_a_longer_one_shows(game):
    short, long = make(game, 3, max_steps=9), make(game, 3)
    now, _ = long.reset(seed=2), short.reset(seed=2)
    for _ in range(9):
        actions = now.action_mask.argmax(axis=1)
        now, cut = long.step(actions), short.step(actions)
        assert not now.final_observation.any()
    assert cut.truncated.all()
    assert np.array_equal(cut.final_observation, now.observation)
    assert np.array_equal(cut.final_seat, now.seat)
    assert not np.array_equal(cut.observation, now.observation)


@pytest.mark.usefixtures("either_engine")
def test_a_won_game_stops_with_the_last_stone_placed():
    games = make("stones", 4, 3, stones=1)
    before = games.reset(seed=0)
    now = games.step(before.action_mask.argmax(axis=1))
    assert now.terminated.all()
    assert np.array_equal(now.final_seat, before.seat)
    assert np.array_equal(now.rewards.argmax(axis=1), before.seat)
    assert games.fields(now.final_observation)["supply"].tolist() == [[0, 1, 1]] * 4


def test_a_timestep_is_still_a_tuple_of_six():
    games = make("stones", 2, max_steps=1)
    now = games.step(games.reset(seed=0).action_mask.argmax(axis=1))
    _, _, seat, _, _, truncated = now
    assert truncated is now.truncated is Timestep(*now)._replace(seat=seat).truncated
    assert len(now._asdict()) == 6
    for twin in (now._replace(seat=seat), pickle.loads(pickle.dumps(now)), copy.copy(now)):
        assert np.array_equal(twin.final_observation, now.final_observation)


def test_the_dice_have_the_odds_of_the_rules():
    games = make("stones", 21_000)
    columns = games.fields(games.reset(seed=0).observation)["column"].sum(axis=0)
    assert columns == pytest.approx([1000, 3000, 6000, 1000, 6000, 3000, 1000], rel=0.1)


@pytest.mark.usefixtures("either_engine")
def test_a_seed_repeats_each_rows_own_games_whatever_the_size():
    small, large = make("stones", 4), make("stones", 9)
    first = run(small, small.reset(seed=3))
    following = run(small, small.reset())
    assert run(large, large.reset(seed=3), size=4) == first != following
    assert run(small, small.reset(seed=np.int64(3))) == first != run(large, large.reset(4), size=4)
    assert run(small, small.reset()) == following
    assert len({tuple(observation) for observation in first[20][0]}) == 4


@pytest.mark.parametrize("twin_of", [copy.copy, lambda games: pickle.loads(pickle.dumps(games))])
@pytest.mark.usefixtures("either_engine")
def test_a_copy_carries_on_from_there(twin_of):
    games = make("stones", 4, captures="claim")
    now = games.step(games.reset(seed=0).action_mask.argmax(axis=1))
    assert run(twin_of(games), now) == run(games, now)


@pytest.mark.parametrize("captures", ["auto", "claim"])
@pytest.mark.usefixtures("either_engine")
def test_every_masked_action_is_refused_with_its_rule_and_no_game_changes(captures):
    games, random = make("stones", 3, rows=4, captures=captures), np.random.default_rng(0)
    now = games.reset(seed=0)
    for _ in range(12):
        untouched, actions = copy.copy(games), any_legal(now, random)
        for number in np.flatnonzero(now.action_mask[2] == 0):
            with pytest.raises(sagetable.IllegalAction, match=rf"Game 2, action {number}: .+ \(S"):
                games.step([*actions[:2], number])
        for number in (-1, now.action_mask.shape[1], 2**40 + actions[2]):
            with pytest.raises(ValueError, match="Game 2: An action must be a whole number"):
                games.step([*actions[:2], number])
        now = games.step(actions)
        assert all(map(np.array_equal, now, untouched.step(actions)))


def test_bad_input_is_named():
    games = make("stones", 2)
    other_rules = sagetable.new_game("stones", wrap="none", seed=0)
    for attempt, cause in [
        (lambda: games.step([0, 0]), "Call reset"),
        (lambda: games.reset("7"), "A seed is a whole number"),
        (lambda: (games.reset(), games.step([0])), r"shape \(2,\), not int64 of shape \(1,\)"),
        (lambda: games.step([0.0, 0.0]), "not float64"),
        (lambda: games.fields(np.zeros(5)), "281 numbers, not 5"),
        (lambda: games.encode(other_rules.view(0)), "this batch's players and options"),
        (lambda: make("stones", 0), "batch must be"),
        (lambda: make("stones", 2, rows=3), "from 4 to 9"),
        (lambda: make("stones", 2, version=2), "no version '2' of stones. The only one is 1"),
    ]:
        with pytest.raises(ValueError, match=cause):
            attempt()


def test_the_training_example_learns_to_beat_random():
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples/train_stones_agent.py"))
    table = example["train"](steps=1200, seed=0)
    assert sum(example["beats_random"](table, seed) for seed in range(300)) > 0.6 * 300
