"""Fit the Territories evaluator to seeded self-play, and write its weights.

    .venv/bin/python -m scripts.train_territories

The players are the search's own rollout policy, with a few random actions for variety. Each round's
target blends the result with the network's estimates for later rounds (TD-lambda), since a
result alone says little about a position twenty rounds before it.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sagetable.core.setup import checked_setup
from sagetable.core.steps import Action
from sagetable.games.territories.definition import TERRITORIES
from sagetable.games.territories.policies.search.evaluator import WEIGHTS
from sagetable.games.territories.policies.search.features import features
from sagetable.games.territories.policies.search.rollout_policy import rollout_policy
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.playout import Playout, random_action

GAMES = {2: 30_000, 3: 7_000, 4: 5_000}  # by players
EXPLORATION = {"act": 0.1, "return": 0.1, "exchange": 0.1, "declare": 0.02}  # by kind of decision
HOUSE_RULES: dict[str, Sequence[object]] = {  # a game in four draws one value of each
    "tiebreak": ["throw", "knockouts"],
    "deck": [48, 40],
    "events": ["deck", "pile"],
    "reshuffles": [0, 1, 2, 3, 9],
    "rounds": [6, 12, 18, 24, 24, 30],
}
HIDDEN = (64, 24)
EPOCHS = 14
BATCH = 512
LAMBDA = 0.6
WEIGHT_DECAY = 0.05

Floats: TypeAlias = NDArray[np.floating[Any]]


class TrainingNetwork(NamedTuple):
    """The evaluator's `ValueNetwork`, as arrays that can be trained. The fields are the same."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    out: Floats

    def layers(self, inputs: Floats) -> tuple[Floats, Floats]:
        hidden = np.maximum(inputs @ self.first + self.first_bias, 0)
        return hidden, np.maximum(hidden @ self.second + self.second_bias, 0)

    def chances(self, inputs: Floats) -> Floats:
        """By state and seat, from features by state and seat."""
        return softmax(self.layers(inputs)[-1] @ self.out)


def softmax(scores: Floats) -> Floats:
    raised: Floats = np.exp(scores - scores.max(-1, keepdims=True))
    raised /= raised.sum(-1, keepdims=True)
    return raised


class Rounds(NamedTuple):
    """The start of every round of some games with one number of players, game after game."""

    inputs: NDArray[np.float16]
    winners: NDArray[np.int64]
    to_come: NDArray[np.int64]  # how many more rounds of the same game follow


def exploring_policy(view: TerritoriesView, random: Random) -> Action:
    explores = random.random() < EXPLORATION.get(view.position.agenda[0].kind, 0)
    return random_action(view, random) if explores else rollout_policy(view, random)


def play(players: int, seed: str) -> tuple[list[State], int]:
    """One game's rounds, and its winner."""
    random = Random(seed)
    varied = {name: random.choice(values) for name, values in HOUSE_RULES.items()}
    setup = checked_setup(TERRITORIES, players, varied if random.random() < 0.25 else {})
    playout = Playout(engine.opening(players, setup.options), random)
    states: list[State] = []
    while (state := playout.play(exploring_policy, len(states) + 1)).position.phase != "end":
        states.append(state)
    winner = playout.play(exploring_policy).position.winner
    assert winner is not None
    return states, winner


def rounds_of(games: Iterator[tuple[list[State], int]]) -> Rounds:
    inputs, winners, to_come = [], list[int](), list[int]()
    for states, winner in games:
        inputs.append(np.array(list(map(features, states)), np.float16))
        winners += [winner] * len(states)
        to_come += reversed(range(len(states)))
    return Rounds(np.concatenate(inputs), np.array(winners), np.array(to_come))


def targets(network: TrainingNetwork, rounds: Rounds, weight_of_result: float) -> Floats:
    chunks = np.array_split(rounds.inputs, len(rounds.inputs) // 4096 + 1)
    estimates = np.concatenate([network.chances(chunk.astype(np.float32)) for chunk in chunks])
    blended = np.eye(rounds.inputs.shape[1], dtype=np.float32)[rounds.winners]
    for left in range(1, rounds.to_come.max() + 1):
        following = np.flatnonzero(rounds.to_come == left) + 1
        blended[following - 1] = (
            weight_of_result * blended[following] + (1 - weight_of_result) * estimates[following]
        )
    return blended


def gradients(network: TrainingNetwork, inputs: Floats, wanted: Floats) -> list[Floats]:
    """The gradients of the mean cross-entropy, in the order of the network's fields."""
    rows = inputs.reshape(-1, inputs.shape[-1])
    first, second = network.layers(rows)
    errors = (softmax((second @ network.out).reshape(wanted.shape)) - wanted).ravel() / len(wanted)
    at_second = np.outer(errors, network.out) * (second > 0)
    at_first = (at_second @ network.second.T) * (first > 0)
    return [
        rows.T @ at_first,
        at_first.sum(0),
        first.T @ at_second,
        at_second.sum(0),
        errors @ second,
    ]


def untrained(width: int, generator: np.random.Generator) -> TrainingNetwork:
    one, two = HIDDEN
    shapes = [(width, one), (one,), (one, two), (two,), (two,)]
    drawn = (generator.normal(0, 0.7 / shape[0] ** 0.5, shape) for shape in shapes)
    return TrainingNetwork(*(each.astype(np.float32) for each in drawn))


def fit(tables: Sequence[Rounds], seed: int) -> TrainingNetwork:
    """Train with AdamW. The first epoch learns from results alone, as the network is untrained."""
    generator = np.random.default_rng(seed)
    network = untrained(tables[0].inputs.shape[-1], generator)
    means, squares = ([np.zeros_like(each) for each in network] for _ in range(2))
    for epoch in range(EPOCHS):
        rate = 2e-3 * (1 - epoch / EPOCHS) ** 2
        batches = []
        for rounds in tables:
            wanted = targets(network, rounds, LAMBDA if epoch else 1)
            order = generator.permutation(len(wanted))
            batches += [(rounds, wanted, i) for i in np.array_split(order, len(order) // BATCH + 1)]
        for number in generator.permutation(len(batches)):
            rounds, wanted, batch = batches[number]
            grads = gradients(network, rounds.inputs[batch].astype(np.float32), wanted[batch])
            for weights, grad, mean, square in zip(network, grads, means, squares, strict=True):
                mean += 0.1 * (grad - mean)
                square += 0.01 * (grad * grad - square)
                weights -= rate * (mean / (np.sqrt(square) + 1e-8) + WEIGHT_DECAY * weights)
    return network


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args(arguments)
    tables = []
    for players, games in GAMES.items():
        seeds = [f"train {given.seed} {players} {i}" for i in range(round(games * given.share))]
        print(f"Playing {len(seeds):,} games of {players} players")
        tables.append(rounds_of(play(players, seed) for seed in seeds))
    np.savez(given.out, **fit(tables, given.seed)._asdict())
    print(f"Wrote {given.out}")


if __name__ == "__main__":
    main()
