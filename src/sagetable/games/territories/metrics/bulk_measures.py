"""Reads a study's measurements from the kernel's games. Importing this needs Numba."""

from collections.abc import Sequence

import numpy as np

from sagetable.core.setup import Setup
from sagetable.games.territories.bots.bulk import BotTable
from sagetable.games.territories.kernel.rules import state
from sagetable.games.territories.metrics.counting import (
    SQUARE_MM,
    column_of,
    empty_maps,
    with_totals,
)
from sagetable.games.territories.rules.components.cards import EVENTS, HAND_CARDS, Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS
from sagetable.games.territories.text.in_play import opening_position
from sagetable.interfaces.metrics import Measurements

_ELEMENTS = sorted(ELEMENTS)  # in the kernel's order
_INDICES = {
    **{column_of("event" if card in EVENTS else "card", card): n for n, card in enumerate(Card)},
    **{f"strikes_by_{each}": state.STRIKES_BY + n for n, each in enumerate(_ELEMENTS)},
    **{f"knockouts_by_{each}": state.KNOCKOUTS_BY + n for n, each in enumerate(_ELEMENTS)},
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
    unplayed, on_table = np.empty((len(indices), len(HAND_CARDS)), int), np.empty(len(indices), int)
    standings = []
    for row, index in enumerate(indices):
        for _ in bots.pages(index):
            for x, y in table["knockouts"][: table["knockout_count"]].tolist():
                fallen[row, y // SQUARE_MM, x // SQUARE_MM] += 1
        results[row], counts[row] = (game["winner"], game["ending"], game["round"]), game["counts"]
        unplayed[row], on_table[row] = table["kept"], game["on_table"]
        standings.append(table["standings"][: game["round"], : len(levels)].copy())
    columns = dict(zip(("winner", "ending", "length"), results.T, strict=True))
    columns |= {name: counts[:, _count_index(name)] for name in counted}
    columns |= {column_of("unplayed", card): unplayed[:, n] for n, card in enumerate(HAND_CARDS)}
    is_standing = on_table[:, None] >> np.arange(len(levels) * len(ELEMENTS)) & 1
    for element in ELEMENTS:
        theirs = is_standing[:, _ELEMENTS.index(element) :: len(ELEMENTS)]
        columns[f"standing_{element}"] = theirs.sum(axis=1)
    columns = with_totals(columns, opening_position(len(levels), setup.options))
    return Measurements(columns, {"fallen": fallen}, np.concatenate(standings), columns["length"])


def _count_index(column: str) -> int:
    index: int = _INDICES[column] if column in _INDICES else getattr(state, column.upper())
    return index
