"""All that the sage has learned. `scripts/train_territories` writes it."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple, TypeAlias
from zipfile import ZipFile

from sagetable.neural.npy import read_rows

WEIGHTS = files(__package__) / "weights.npz"

Rows: TypeAlias = Sequence[Sequence[float]]


class Weights(NamedTuple):
    """Each is a matrix, even if it has only one row. Only the kernel reads the action network."""

    first: Rows
    first_bias: Rows
    second: Rows
    second_bias: Rows
    out: Rows
    sharpness: Rows  # by number of players from 2, a factor on the scores
    card_odds: Rows  # by `inference.situation`, for each card
    spot_values: Rows  # by number of players from 2, for each element on each spot of a formation


def read_weights(npz: bytes) -> Weights:
    with ZipFile(BytesIO(npz)) as stored:
        return Weights(*(read_rows(stored.read(f"{name}.npy")) for name in Weights._fields))


@cache
def trained() -> Weights:
    return read_weights(WEIGHTS.read_bytes())
