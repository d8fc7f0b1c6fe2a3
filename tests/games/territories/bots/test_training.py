"""The training of the sage."""

from functools import partial

import numpy as np
import pytest

from sagetable.games.territories.policies.search.evaluator import network_of
from sagetable.games.territories.policies.search.features import INPUTS, features
from sagetable.games.territories.policies.search.weights import WEIGHTS, read_weights
from scripts.train_territories import __main__ as training
from scripts.train_territories.learning import (
    Learner,
    Rounds,
    cross_entropy_slope,
    softmax,
    squared_error_slope,
)
from scripts.train_territories.optimizer import AdamW, TrainingNetwork
from tests.support.territories import fighting_states


def test_training_repeats_from_its_seed_and_makes_weights_like_those_shipped(tmp_path):
    for name in ("one.npz", "two.npz"):
        training.main(["--games", "1", "--out", str(tmp_path / name)])
    with np.load(tmp_path / "one.npz") as one, np.load(tmp_path / "two.npz") as two:
        trained, repeated = dict(one), dict(two)
    with np.load(WEIGHTS) as shipped:
        assert {k: v.shape for k, v in trained.items()} == {k: v.shape for k, v in shipped.items()}
    assert all(map(np.array_equal, trained.values(), repeated.values()))
    inputs = list(map(features, fighting_states(1)[::20]))
    loaded = network_of(read_weights((tmp_path / "one.npz").read_bytes()))
    network = TrainingNetwork(*(trained[name] for name in TrainingNetwork._fields))
    scores = trained["sharpness"][len(inputs[0]) - 2] * network.scores(np.array(inputs))
    assert np.allclose(list(map(loaded.chances, inputs)), softmax(scores))


@pytest.mark.parametrize(
    ("slope", "loss"),
    [
        (cross_entropy_slope, lambda wanted, scores: -wanted * np.log(softmax(scores))),
        (squared_error_slope, lambda wanted, scores: (wanted - scores) ** 2 / 2),
    ],
)
def test_the_gradients_are_those_of_the_loss(slope, loss):
    generator = np.random.default_rng(1)
    inputs, wanted = generator.normal(size=(5, 3, INPUTS)), generator.dirichlet([1, 1, 1], 5)
    net = TrainingNetwork(*(each.astype(float) for each in AdamW(INPUTS, generator).network))

    def mean_loss():
        return loss(wanted, net.scores(inputs)).sum() / len(wanted)

    for weights, gradient in zip(net, net.gradients(inputs, partial(slope, wanted)), strict=True):
        before, nudge = mean_loss(), generator.normal(0, 1e-7, weights.shape)
        weights += nudge
        assert mean_loss() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_the_sharpness_that_is_fitted_is_that_of_the_games():
    generator, learner = np.random.default_rng(2), Learner(1)
    inputs = generator.normal(0, 20, (5000, 2, INPUTS)).astype(np.float32)
    network = TrainingNetwork(*(learner.weights()[name] for name in TrainingNetwork._fields))
    winners = generator.random(len(inputs)) < softmax(1.3 * network.scores(inputs))[:, 1]
    rounds = Rounds(inputs, winners.astype(int), np.zeros(len(inputs), int))
    assert learner.best_sharpness(rounds) == pytest.approx(1.3, abs=0.1)
