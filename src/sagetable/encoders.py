"""The public `encoder`. Import it from `sagetable`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from sagetable.core.protocol import View

if TYPE_CHECKING:
    from sagetable.rl.encoder import Encoder


def encoder(
    game: str | View,
    players: int | Sequence[str] | None = None,
    version: int = 1,
    **options: object,
) -> "Encoder":
    """Translates between a seat's views and the arrays and numbers of the environments.

    Name a game, with its players (two by default) and options. Or give a view, which has them all.

    >>> encoder("stones", players=3).action_count
    63
    """
    # Imported late, so that `import sagetable` does not load NumPy.
    from sagetable.rl.encoder import Encoder, spec_for_view
    from sagetable.rl.environment_spec import checked_spec

    if isinstance(game, str):
        return Encoder(checked_spec(game, 2 if players is None else players, options, version))
    if players is not None or options:
        raise ValueError("A view has its own players and options. Give only version= with it.")
    return Encoder(spec_for_view(game, version))
