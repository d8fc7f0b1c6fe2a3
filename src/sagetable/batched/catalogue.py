"""The games that have a compiled engine."""

from collections.abc import Callable

from sagetable.batched.engine import Engine
from sagetable.batched.stones.engine import StonesEngine
from sagetable.core.errors import listed
from sagetable.encoding.catalogue import Variant

_ENGINES = {"stones": StonesEngine}


def find_engine(game: str) -> Callable[[Variant, int], Engine]:
    if game not in _ENGINES:
        raise ValueError(
            f"Only {listed(_ENGINES, 'and')} can be batched. For {game}, use sagetable.pettingzoo."
        )
    return _ENGINES[game]
