"""An observation is one flat vector of integers, made of named fields."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array: TypeAlias = NDArray[Any]


class Field(NamedTuple):
    name: str
    shape: tuple[int, ...]
    high: int = 1  # the least is always 0


class Layout:
    """Where each field lies in the vector. `high` has the largest value of each element."""

    def __init__(self, fields: Sequence[Field], dtype: DTypeLike) -> None:
        self.fields = tuple(fields)
        sizes = [math.prod(field.shape) for field in fields]
        self.high = np.repeat([field.high for field in fields], sizes).astype(dtype)
        self._places: dict[str, slice] = {}
        start = 0
        for field, size in zip(fields, sizes, strict=True):
            self._places[field.name] = slice(start, start + size)
            start += size

    def start_of(self, name: str) -> int:
        return int(self._places[name].start)

    def blank(self) -> Array:
        return np.zeros_like(self.high)

    def split(self, observations: Array) -> dict[str, Array]:
        """Each field in its own shape. Writing to one writes to the observation."""
        *batch, size = np.shape(observations) or (0,)
        if size != len(self.high):
            raise ValueError(f"An observation has {len(self.high)} numbers, not {size}.")
        return {
            name: observations[..., self._places[name]].reshape(*batch, *shape)
            for name, shape, _ in self.fields
        }
