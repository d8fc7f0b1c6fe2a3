"""Each seat's chance of winning as a round begins, from the network."""

from collections.abc import Mapping
from functools import cache
from math import exp
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.features import Features, write_features
from sagetable.games.territories.kernel.policies.network import Layers, Network, score
from sagetable.games.territories.kernel.rules.codes import (
    END,
    HAND_CARDS,
    MOST_PLAYERS,
    NONE,
    operand,
)
from sagetable.games.territories.kernel.rules.state import Game, next_task
from sagetable.games.territories.policies.search.inference import SITUATIONS
from sagetable.games.territories.policies.search.weights import WEIGHTS
from sagetable.jit.bit_sets import has, only
from sagetable.jit.records import new_records
from sagetable.jit.simd import popcount
from sagetable.jit.subroutines import subroutine


class Model:
    """The parts of the weights that the search reads."""

    value: Network
    action: Network
    sharpness: Annotated[list[float], MOST_PLAYERS - 1]
    card_odds: Annotated[list[list[float]], SITUATIONS, HAND_CARDS]


class Evaluation:
    features: Features
    layers: Layers
    chances: Annotated[list[float], MOST_PLAYERS]


def load_networks(models: NDArray[Any], weights: Mapping[str, NDArray[Any]]) -> None:
    """Into an array of one `Model`."""
    for name in Network.__annotations__:
        models[0]["value"][name][: len(weights[name])] = weights[name]
        models[0]["action"][name] = weights[f"action_{name}"]


@cache
def trained_model() -> NDArray[Any]:
    models = new_records(Model)
    with WEIGHTS.open("rb") as file, np.load(file) as weights:
        load_networks(models, weights)
        models["sharpness"], models["card_odds"] = weights["sharpness"], weights["card_odds"]
    return models


@subroutine
def evaluate(game: Game, model: Model, evaluation: Evaluation) -> None:
    """Fill in `evaluation.chances`. The game must be at the start of a round, or at the end."""
    chances, players = evaluation.chances, game.rules.players
    if game.phase == END:  # it is won, or about to be thrown off
        left = operand(next_task(game), 1) if game.winner == NONE else only(game.winner)
        for seat in range(players):
            chances[seat] = has(left, seat) / popcount(left)
        return
    write_features(game, evaluation.features)
    total = 0.0
    for seat in range(players):
        points = score(model.value, evaluation.features.rows[seat], evaluation.layers)
        chances[seat] = exp(model.sharpness[players - 2] * points)
        total += chances[seat]
    for seat in range(players):
        chances[seat] /= total
