"""From a request for a table to the table, before anything is stored."""

from collections.abc import Mapping, Sequence

from sagetable.bots.levels import LEVELS
from sagetable.bots.seating import seat_names
from sagetable.core.chance import secret_seed
from sagetable.core.errors import listed, quoted
from sagetable.core.running import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.catalogue import find_game
from sagetable.tables.clocks import TIME_LIMITS
from sagetable.tables.table import Occupant, Table

_SEAT_KINDS = ("me", "open", *LEVELS)


def lay_table(
    table_id: str,
    token_hash: str,
    game: str,
    seats: Sequence[str],
    names: Sequence[str | None],
    options: Mapping[str, object],
    time_limit: int | None,
) -> Table:
    """Raises `ValueError` with the cause."""
    definition = find_game(game)
    checked_setup(definition, len(seats), {})  # the count first: naming seats is work
    for kind in seats:
        if kind not in _SEAT_KINDS:
            raise ValueError(f"A seat must be {listed(_SEAT_KINDS)}, not {quoted(kind)}.")
    if len(names) != len(seats):
        raise ValueError(f"There are {len(seats)} seats, so give as many names, not {len(names)}.")
    if time_limit is not None and time_limit not in TIME_LIMITS:
        raise ValueError(f"A time limit is {TIME_LIMITS[0]} seconds to 30 days, not {time_limit}.")
    bots = [kind if kind in LEVELS else None for kind in seats]
    setup = checked_setup(definition, seat_names(bots, names), options)
    occupants = tuple(
        Occupant(name, bot, token_hash if kind == "me" else None)
        for name, bot, kind in zip(setup.names, bots, seats, strict=True)
    )
    return Table(
        id=table_id,
        seq=0,
        seed=secret_seed(),
        occupants=occupants,
        token_hashes=frozenset([token_hash]),
        game=RunningGame(setup),
        decisions=(0,) * len(seats),
        time_limit=time_limit,
    )
