"""Reads a study's measurements from the kernel's games. Importing this needs Numba."""

from collections.abc import Sequence

import numpy as np

from sagetable.core.setup import Setup
from sagetable.games.territories.bots.bulk import BotTable
from sagetable.games.territories.kernel.rules import state
from sagetable.games.territories.metrics.counting import SQUARE_MM, column_of, empty_maps
from sagetable.games.territories.rules.components.cards import EVENTS, Card
from sagetable.interfaces.metrics import Measurements

_CARD_COLUMNS = {
    column_of("event" if card in EVENTS else "card", card): n for n, card in enumerate(Card)
}


def measure_games(
    setup: Setup, levels: Sequence[str], seed: int, indices: range, counted: Sequence[str]
) -> Measurements:
    """`counted` names the columns to take from `Game.counts`."""
    bots, fallen = (
        BotTable(setup, levels, seed),
        empty_maps(len(indices), int(setup.options["side"])),
    )
    table, game = bots.table, bots.table["game"]
    results, counts = np.empty((len(indices), 3), int), np.empty((len(indices), state.COUNTS), int)
    standings = []
    for row, index in enumerate(indices):
        for _ in bots.pages(index):
            for x, y in table["knockouts"][: table["knockout_count"]].tolist():
                fallen[row, y // SQUARE_MM, x // SQUARE_MM] += 1
        results[row], counts[row] = (game["winner"], game["ending"], game["round"]), game["counts"]
        standings.append(table["standings"][: game["round"], : len(levels)].copy())
    columns = dict(zip(("winner", "ending", "length"), results.T, strict=True))
    columns |= {name: counts[:, _count_index(name)] for name in counted}
    return Measurements(columns, {"fallen": fallen}, np.concatenate(standings), columns["length"])


def _count_index(column: str) -> int:
    index: int = (
        _CARD_COLUMNS[column] if column in _CARD_COLUMNS else getattr(state, column.upper())
    )
    return index
