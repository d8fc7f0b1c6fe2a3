"""SplitMix64, for simulated games: quick and well mixed, but not secret as a table's dice are."""

import numpy as np

from sagetable.jit.decorators import inlined

# Signed overflow is undefined, and Numba makes a float of mixed signs, so these are unsigned.
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@inlined
def splitmix(key: int, number: int) -> int:
    """63 random bits."""
    bits = np.uint64(key) + np.uint64(number) * _GOLDEN
    bits = (bits ^ bits >> np.uint64(30)) * _MIX_1
    bits = (bits ^ bits >> np.uint64(27)) * _MIX_2
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]
