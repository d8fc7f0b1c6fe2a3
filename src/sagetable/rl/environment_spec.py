"""Which game, players, options and version of the numbering an environment is for."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from sagetable.core.errors import quoted
from sagetable.core.messages import listed
from sagetable.core.options import Value
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES, encoding_class, find_game
from sagetable.interfaces.encoding import VERSION, Encoding


class EnvironmentSpec(NamedTuple):
    """Names an encoding in plain data, which is cheap to copy and can be pickled."""

    game: str
    names: tuple[str, ...]
    options: tuple[tuple[str, Value], ...]
    version: int = VERSION

    @property
    def encoding(self) -> Encoding[Any]:
        return _encoding(self)


def checked_spec(
    game: str, players: int | Sequence[str], options: Mapping[str, object], version: object
) -> EnvironmentSpec:
    """Raises `ValueError` with the cause."""
    if "seed" in options:
        raise ValueError("Give the seed to reset(), as in reset(seed=7).")
    given = {name: _plain(value) for name, value in options.items()}
    setup = checked_setup(find_game(game), _plain(players), given)
    name = setup.definition.name
    spec = EnvironmentSpec(
        name, setup.names, tuple(setup.options.items()), _checked_version(name, version)
    )
    _encoding(spec)  # It may refuse the options.
    return spec


def _checked_version(game: str, given: object) -> int:
    versions = encoding_class(game).versions
    for version in versions:
        if given == version:
            return version
    choices = listed([str(version) for version in versions])
    advice = f"Choose {choices}." if versions[1:] else f"The only one is {choices}."
    raise ValueError(f"There is no version {quoted(given)} of {game}. {advice}")


def _plain(value: Any) -> Any:
    """A sweep or a sampled configuration gives NumPy's scalars."""
    return value.item() if isinstance(value, np.generic) else value


@lru_cache(maxsize=64)
def _encoding(spec: EnvironmentSpec) -> Encoding[Any]:
    # A spec that an earlier release pickled lacks the newer options, which take their defaults.
    setup = checked_setup(GAMES[spec.game], spec.names, dict(spec.options))
    return encoding_class(spec.game)(setup, spec.version)
