"""Many games stepped at once in compiled code, with NumPy arrays in and out."""

from sagetable.batched.catalogue import find_engine
from sagetable.batched.engine import Timestep
from sagetable.batched.environment import Batch
from sagetable.encoding.base import VERSION, whole_number
from sagetable.encoding.catalogue import checked_variant

__all__ = ["Batch", "Timestep", "env"]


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
    variant = checked_variant(game, players, options, version)
    size = whole_number(batch, "batch", 1, 10**7)
    engine = find_engine(variant.game)(variant, variant.encoding.max_steps(max_steps))
    return Batch(variant, engine, size)
