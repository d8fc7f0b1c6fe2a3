"""The training of the sage."""

import numpy as np
import pytest

from sagetable.games.territories.policies.search.evaluator import network_of
from sagetable.games.territories.policies.search.features import INPUTS, features
from sagetable.games.territories.policies.search.weights import WEIGHTS, read_weights
from scripts.train_territories import __main__ as training
from scripts.train_territories.learning import Learner, TrainingNetwork, gradients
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
    assert np.allclose(list(map(loaded.chances, inputs)), network.chances(np.array(inputs)))


def test_the_gradients_are_those_of_the_loss():
    generator = np.random.default_rng(1)
    inputs, wanted = generator.normal(size=(5, 3, INPUTS)), generator.dirichlet([1, 1, 1], 5)
    net = TrainingNetwork(*(each.astype(float) for each in Learner(1).network))

    def loss():
        return -(wanted * np.log(net.chances(inputs))).sum() / len(wanted)

    for weights, slope in zip(net, gradients(net, inputs, wanted), strict=True):
        before, nudge = loss(), generator.normal(0, 1e-7, weights.shape)
        weights += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=1e-3)
