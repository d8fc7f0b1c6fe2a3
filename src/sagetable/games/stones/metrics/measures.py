"""What the lab measures in Sage Stones.

Everything is counted from the kernel's turn logs. A game played on the readable rules is converted
to such a log first.
"""

from collections.abc import Sequence
from functools import cache
from string import ascii_lowercase
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sagetable.core.messages import msg
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import Setup
from sagetable.games.stones.kernel.turn_logs import Logs, log_of
from sagetable.games.stones.metrics.counting import COUNTS, count_games
from sagetable.games.stones.policies.cell_numbers import CELLS, bitboard_of
from sagetable.games.stones.rules.board import COLUMNS, MOST_ROWS, rays_from
from sagetable.games.stones.rules.settings import settings_for
from sagetable.interfaces.metrics import CountColumn, HeatMap, Measurements, Metrics

_ENDINGS = {
    "narrow": msg("a win by 1 stone"),
    "close": msg("a win by 2 or 3 stones"),
    "clear": msg("a win by 4 or more"),
}
_ENDING_MARGINS = (2, 4)  # the runner-up has at least this many stones left: "close", "clear"

_COUNTS: dict[str, Sequence[CountColumn]] = {
    msg("Turns and captures in a game"): (
        CountColumn("placed", msg("Stones placed")),
        CountColumn(
            "captured",
            msg("Stones captured"),
            phrase=msg("{estimate} stones are captured in a game"),
            trends=(msg("There are fewer captures."), msg("There are more captures.")),
        ),
        CountColumn("captured_own", msg("Captured by their owner")),
        CountColumn("misses", msg("Missed turns")),
        CountColumn("extra_turns", msg("Extra turns")),
        CountColumn("wipes", msg("Boards wiped")),
    ),
    msg("How stones are placed"): (
        CountColumn("placed_beside_rival", msg("Placed beside a rival"), out_of="placed"),
        CountColumn("placed_capturing", msg("Placed with a capture"), out_of="placed"),
        CountColumn("placed_in_fallback", msg("Sent to column 6"), out_of="placed"),
    ),
}


def _measure(game: RunningGame) -> Measurements:
    return _measurements(game.setup, log_of(game))


def _measure_bulk(setup: Setup, levels: Sequence[str], seed: int, indices: range) -> Measurements:
    from sagetable.games.stones.bots import bulk  # late, because it needs Numba

    return _measurements(setup, bulk.logs(setup, levels, seed, indices))


def _measurements(setup: Setup, logs: Logs) -> Measurements:
    settings, games = settings_for(len(setup.names), setup.options), len(logs.results)
    lengths = logs.results["turns"].astype(np.int64)
    counts = np.zeros(games, COUNTS)
    standings = np.zeros((len(logs.turns), len(setup.names)), np.int8)
    neighbours = _neighbours(settings.rows, settings.wrap)
    # As record arrays, their fields are attributes in plain Python too.
    turns, records = logs.turns.view(np.recarray), counts.view(np.recarray)
    count_games(lengths, turns, np.array(settings.owners), neighbours, records, standings)
    rounds = counts["rounds"].astype(np.int64)
    winners = np.array([*settings.owners, -1])[logs.results["colour"]]
    runner_up = np.sort(standings[np.cumsum(rounds) - 1], axis=1)[:, -2]
    endings = np.where(winners < 0, -1, np.digitize(settings.stones - runner_up, _ENDING_MARGINS))
    counted = {each.column: counts[each.column] for group in _COUNTS.values() for each in group}
    shape = games, len(COLUMNS), MOST_ROWS
    maps = {
        key: counts[f"{key}_at"].reshape(shape).swapaxes(1, 2)[:, : settings.rows]
        for key in ("placed", "captured")
    }
    columns = {"winner": winners, "ending": endings, "length": lengths, **counted}
    return Measurements(columns, maps, standings[: rounds.sum()], rounds)


@cache
def _neighbours(rows: int, wrap: str) -> NDArray[Any]:
    """For each cell, a bitboard of the cells next to it."""
    rays = (rays_from(cell, rows, wrap) for cell in CELLS)
    return np.array([bitboard_of(ray.cells[0] for ray in each if ray.cells) for each in rays])


def _maps(setup: Setup) -> list[HeatMap]:
    column_labels, row_labels = (
        list(map(str, COLUMNS)),
        ascii_lowercase[: int(setup.options["rows"])],
    )
    return [
        HeatMap("placed", "Where stones are placed", column_labels, row_labels),
        HeatMap("captured", "Where stones are captured", column_labels, row_labels),
    ]


METRICS = Metrics(
    length_unit=msg("turns"),
    length=CountColumn(
        "length", msg("Length in turns"), phrase=msg("a game lasts {estimate} turns")
    ),
    leader_description="whoever has the colour with the fewest stones left",
    endings=_ENDINGS,
    counts=_COUNTS,
    maps=_maps,
    measure=_measure,
    measure_bulk=_measure_bulk,
)
