"""Dice for simulated games: each roll is a hash of the game's key and the turn's number."""

from typing import NamedTuple

from sagetable.games.stones.kernel.bitboards import FALLBACK, WIDTH, Bitboard, column_cells
from sagetable.games.stones.policies import formulas
from sagetable.games.stones.policies.formulas import ALL_ROLLS, ROLLS_BY_COLUMN, random_below
from sagetable.games.stones.rules.actions import FACES
from sagetable.jit.decorators import inline_all, inlined
from sagetable.jit.random_bits import splitmix

inline_all(formulas)

MISS = -1
MISSES = ALL_ROLLS - sum(ROLLS_BY_COLUMN)
_SIDES = len(FACES)


class Dice(NamedTuple):
    """All the randomness of one turn."""

    roll: int  # an index into `ROLLS`
    column: int  # or `MISS`
    is_triple: bool
    random_bits: int  # for the bot's own choices


@inlined
def dice_for_turn(key: int, turn: int) -> Dice:
    first, bits = random_below(splitmix(key, turn), _SIDES)
    second, bits = random_below(bits, _SIDES)
    third, bits = random_below(bits, _SIDES)
    misses = (first != second) & (second != third) & (first != third)  # S4
    return Dice(
        (first * _SIDES + second) * _SIDES + third,
        MISS if misses else first + second + third,
        (first == second) & (second == third),
        bits,
    )


@inlined
def is_triple(column: int) -> bool:
    """Columns 3, 6 and 9 come from three equal faces, and from nothing else."""
    return column % _SIDES == 0


@inlined
def rolls_into(column: int, empty: Bitboard) -> int:
    """How many of the 27 rolls put a stone in a column that has room (S5, S6)."""
    rolls = ROLLS_BY_COLUMN[column]
    if column == FALLBACK:
        for other in range(WIDTH):
            rolls += 0 if empty & column_cells(other) else ROLLS_BY_COLUMN[other]
    return rolls
