"""Many games stepped at once in compiled code, with NumPy arrays in and out."""

import logging

from sagetable.games.registry import batch_engine_class
from sagetable.interfaces.batch_engine import Timestep
from sagetable.interfaces.encoding import VERSION, checked_int
from sagetable.jit.availability import has_numba
from sagetable.rl.batch import Batch
from sagetable.rl.environment_spec import checked_spec
from sagetable.rl.readable_batch_engine import ReadableBatchEngine

__all__ = ["Batch", "Timestep", "env"]

_log = logging.getLogger(__name__)


def env(
    game: str,
    batch: int,
    players: int = 2,
    *,
    max_steps: int | None = None,
    version: int = VERSION,
    **options: object,
) -> Batch:
    """`batch` games, each truncated after `max_steps` decisions. Options are keywords."""
    spec = checked_spec(game, players, options, version)
    size = checked_int(batch, "batch", 1, 10**7)
    limit = spec.encoding.max_steps(max_steps)
    if not has_numba():
        _log.warning("Numba is not installed or does not load here, so this batch will be slow.")
    elif compiled_engine := batch_engine_class(spec.game):
        return Batch(spec, compiled_engine(spec.encoding, limit), size)
    return Batch(spec, ReadableBatchEngine(spec, limit), size)
