"""Each seat's chance of winning as a round begins, from the network."""

from collections.abc import Mapping
from functools import cache
from math import exp
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sagetable.games.territories.kernel.policies.features import Features, Row, write_features
from sagetable.games.territories.kernel.rules.codes import (
    END,
    HAND_CARDS,
    MOST_PLAYERS,
    NONE,
    operand,
)
from sagetable.games.territories.kernel.rules.state import Game, next_task
from sagetable.games.territories.policies.search.features import INPUTS
from sagetable.games.territories.policies.search.inference import SITUATIONS
from sagetable.games.territories.policies.search.weights import trained
from sagetable.jit.bit_sets import has, only
from sagetable.jit.records import new_records
from sagetable.jit.simd import popcount
from sagetable.jit.subroutines import subroutine

FIRST_LAYER, SECOND_LAYER = 64, 32


class Model:
    """The parts of `Weights` that the search reads."""

    first: Annotated[list[list[np.float32]], INPUTS, FIRST_LAYER]
    first_bias: Annotated[list[np.float32], FIRST_LAYER]
    second: Annotated[list[list[np.float32]], FIRST_LAYER, SECOND_LAYER]
    second_bias: Annotated[list[np.float32], SECOND_LAYER]
    out: Annotated[list[np.float32], SECOND_LAYER]
    card_odds: Annotated[list[list[float]], SITUATIONS, HAND_CARDS]


class Evaluation:
    features: Features
    first: Annotated[list[np.float32], FIRST_LAYER]
    second: Annotated[list[np.float32], SECOND_LAYER]
    chances: Annotated[list[float], MOST_PLAYERS]


def model_of(weights: Mapping[str, ArrayLike]) -> NDArray[Any]:
    """An array of one `Model`."""
    models = new_records(Model)
    for name in Model.__annotations__:
        models[name] = weights[name]
    return models


@cache
def trained_model() -> NDArray[Any]:
    return model_of(trained()._asdict())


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
        chances[seat] = exp(_score(evaluation.features.rows[seat], model, evaluation))
        total += chances[seat]
    for seat in range(players):
        chances[seat] /= total


@subroutine
def _score(row: Row, model: Model, evaluation: Evaluation) -> float:
    first, second, score = evaluation.first, evaluation.second, 0.0
    for unit in range(FIRST_LAYER):
        first[unit] = model.first_bias[unit]
    for index in range(INPUTS):
        value, weights = row.values[index], model.first[index]
        for unit in range(FIRST_LAYER if value else 0):
            first[unit] += value * weights[unit]
    for unit in range(SECOND_LAYER):
        second[unit] = model.second_bias[unit]
    for index in range(FIRST_LAYER):
        value, weights = first[index], model.second[index]
        for unit in range(SECOND_LAYER if value > 0 else 0):
            second[unit] += value * weights[unit]
    for unit in range(SECOND_LAYER):
        score += float(max(second[unit], np.float32(0)) * model.out[unit])
    return score
