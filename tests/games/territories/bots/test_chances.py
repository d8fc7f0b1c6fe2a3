"""Chances of winning The Sage of Territories, and the training of the evaluator behind them."""

from random import Random

import numpy as np
import pytest

from sagetable.games.territories.bots.suite import BOT_SUITE
from sagetable.games.territories.policies.search.evaluator import WEIGHTS, read_network
from sagetable.games.territories.policies.search.features import features
from sagetable.games.territories.rules import engine
from scripts import train_territories as training
from tests.support.territories import (
    ANN,
    ATTACK,
    BLOCK,
    BO,
    CY,
    FIRE,
    OUT,
    PAUSE,
    WATER,
    WIND,
    fighting_states,
    only,
    opening,
    scene,
)


def chances(game, seat=None):
    return BOT_SUITE.chances(game.view(seat), Random(1))


@pytest.mark.parametrize("seed", range(6))
def test_every_view_of_every_phase_gives_shares_of_one_and_gives_them_again(seed):
    by_phase = {(s.position.phase, engine.odds(s) is None): s for s in fighting_states(seed)}
    for state in by_phase.values():
        for view in (engine.view(state, seat) for seat in (None, seed % 2)):
            shares = BOT_SUITE.chances(view, Random(seed))
            assert len(shares) == len(state.position.clans)
            assert min(shares) >= 0
            assert sum(shares) == pytest.approx(1)
            assert BOT_SUITE.chances(view, Random(seed)) == shares


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_starts_about_even(players):
    assert chances(opening(players)) == pytest.approx([1 / players] * players, abs=0.05)


def test_a_won_game_is_certain_and_so_is_one_that_nothing_can_save():
    game = scene({FIRE: (250, 300)}, only({WIND: (400, 300)}), hands=[[ATTACK], [PAUSE]])
    game.play("ann attack fire bo.wind")
    assert chances(game, BO) == [1, 0]
    assert chances(game.declare()) == [1, 0]


@pytest.mark.parametrize("throws", ["auto", "played"])
def test_a_throw_off_for_the_game_is_even_between_those_who_tie(throws):
    game = scene(bo={WIND: OUT}, players=3, round=24, throws=throws)
    assert chances(game) == chances(game.finish_round()) == [0.5, 0, 0.5]


def test_a_lead_counts_for_more_as_the_end_nears():
    early, late = (chances(scene(bo={WIND: OUT}, round=n, first=None))[ANN] for n in (2, 23))
    assert 0.5 < early < 0.7 < late


def test_the_seat_with_most_pieces_is_favoured_among_three():
    game = scene({WIND: OUT, FIRE: OUT}, {WIND: OUT}, players=3, round=18, first=None)
    shares = chances(game)
    assert shares[ANN] < shares[BO] < shares[CY]


def test_a_card_counts_only_for_those_who_see_it():
    def struck_holding(card):
        game = scene({FIRE: (250, 300)}, {WATER: (430, 300)}, hands=[[ATTACK], [card]], round=21)
        return game.play("ann attack fire bo.water")

    with_block, without = struck_holding(BLOCK), struck_holding(PAUSE)
    assert chances(with_block, BO)[BO] > chances(without, BO)[BO] + 0.2
    assert chances(with_block, ANN) == chances(without, ANN)


def test_training_repeats_from_its_seed_and_makes_a_network_like_the_one_shipped(tmp_path):
    for name in ("one.npz", "two.npz"):
        training.main(["--share", "0.0002", "--out", str(tmp_path / name)])
    with np.load(tmp_path / "one.npz") as one, np.load(tmp_path / "two.npz") as two:
        trained, repeated = training.TrainingNetwork(**one), training.TrainingNetwork(**two)
    with np.load(WEIGHTS) as shipped:
        assert [each.shape for each in trained] == [each.shape for each in shipped.values()]
    assert all(map(np.array_equal, trained, repeated))
    inputs = list(map(features, training.play(3, "a seed")[0]))
    loaded = read_network((tmp_path / "one.npz").read_bytes())
    assert np.allclose(list(map(loaded.chances, inputs)), trained.chances(np.array(inputs)))


def test_the_gradients_are_those_of_the_loss():
    generator = np.random.default_rng(1)
    inputs, wanted = generator.normal(size=(5, 3, 4)), generator.dirichlet([1, 1, 1], 5)
    net = training.TrainingNetwork(
        *(each.astype(float) for each in training.untrained(4, generator))
    )

    def loss():
        return -(wanted * np.log(net.chances(inputs))).sum() / len(wanted)

    for weights, slope in zip(net, training.gradients(net, inputs, wanted), strict=True):
        before, nudge = loss(), generator.normal(0, 1e-7, weights.shape)
        weights += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=1e-3)
