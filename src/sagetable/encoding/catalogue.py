"""Each game's encoding, by name."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from sagetable.core.errors import quoted
from sagetable.core.options import Value
from sagetable.core.setup import Setup, checked_setup
from sagetable.encoding.base import VERSION, Encoding
from sagetable.encoding.stones.encoding import StonesEncoding
from sagetable.encoding.territories.encoding import TerritoriesEncoding
from sagetable.games.catalogue import GAMES, find_game

ENCODINGS: Mapping[str, type[Encoding[Any]]] = {
    "stones": StonesEncoding,
    "territories": TerritoriesEncoding,
}


class Variant(NamedTuple):
    """Names an encoding in plain data, which is cheap to copy and can be pickled."""

    game: str
    names: tuple[str, ...]
    options: tuple[tuple[str, Value], ...]

    @property
    def encoding(self) -> Encoding[Any]:
        return _encoding(self)


def checked_variant(
    game: str, players: int | Sequence[str], options: Mapping[str, object], version: object
) -> Variant:
    """Raises `ValueError` with the cause."""
    if version != VERSION:
        raise ValueError(f"There is no version {quoted(version)}. The only one is {VERSION}.")
    if "seed" in options:
        raise ValueError("Give the seed to reset(), as in reset(seed=7).")
    given = {name: _plain(value) for name, value in options.items()}
    setup = checked_setup(find_game(game), _plain(players), given)
    return Variant(setup.definition.name, setup.names, tuple(setup.options.items()))


def _plain(value: Any) -> Any:
    """A sweep or a sampled configuration gives NumPy's scalars."""
    return value.item() if isinstance(value, np.generic) else value


@lru_cache(maxsize=64)
def _encoding(variant: Variant) -> Encoding[Any]:
    setup = Setup(GAMES[variant.game], variant.names, dict(variant.options))
    return ENCODINGS[variant.game](setup)
