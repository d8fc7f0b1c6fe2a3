"""Records for compiled code, declared as annotated classes so that mypy checks their fields.

The class is never instantiated. Compiled code is given an element of `new_records`, and reads
and writes its fields in place.
"""

from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

from sagetable.jit.subroutines import subroutine

# Every whole number is 64 bits wide, because Numba compiles a function again for each width.
_SCALARS = {int: np.int64, bool: np.bool_, float: np.float64}


@cache
def dtype_of(record: type) -> np.dtype[Any]:
    """A field is a number, another record, or a list of either with its shape.

    >>> class Hand:
    ...     size: int
    ...     cards: Annotated[list[list[int]], 4, 12]
    >>> dtype_of(Hand)["cards"].shape
    (4, 12)
    """
    if record in _SCALARS:
        return np.dtype(_SCALARS[record])
    if issubclass(record, np.generic):
        return np.dtype(record)
    hints = get_type_hints(record, include_extras=True)
    return np.dtype([(name, _field(hint)) for name, hint in hints.items()], align=True)


def _field(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is not Annotated:
        return dtype_of(hint)
    item, *shape = get_args(hint)
    while get_origin(item) is list:
        (item,) = get_args(item)
    return np.dtype((dtype_of(item), tuple(shape)))


@subroutine
def widened(number: np.integer[Any]) -> int:
    """A narrow field as 64 bits. Numba's `int` keeps a number's width."""
    return np.int64(number)  # type: ignore[return-value]


def new_records(record: type, count: int = 1) -> NDArray[Any]:
    """An array of records, with every field zero."""
    return np.zeros(count, dtype_of(record))
