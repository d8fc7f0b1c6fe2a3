"""How the bots below `sage` choose a move. `policies/tactics.py` is the authority."""

import math

import numpy as np

from sagetable.games.stones.kernel.bitboards import (
    CELLS,
    HEIGHT,
    Bitboard,
    column_cells,
    index_of,
    lowest,
    nth_in_column,
    rotated,
    sandwich,
    step_masks,
)
from sagetable.games.stones.kernel.dice import rolls_into
from sagetable.games.stones.kernel.moves import EVERY_LINE, LINES, on_lines
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    Position,
    RollEffect,
    all_strides,
    captured,
    capturing_cells,
    occupied,
    position_after,
    sandwiches,
    seat_of,
    stones_of,
)
from sagetable.games.stones.policies.formulas import (
    ROLLS_BY_COLUMN,
    STONE_WORTH,
    TACTICS_TIE_BREAK,
    THREAT_DECAY,
    THREAT_WEIGHT,
    exposure_between,
    novice_looks,
    random_below,
    share_after_exposure,
)
from sagetable.jit.decorators import compiled, inlined
from sagetable.jit.random_bits import splitmix
from sagetable.jit.simd import item, popcount, to_vector, union

_STRENGTHS = np.array([STONE_WORTH**stones for stones in range(CELLS + 1)])
_ROLLS_BY_CELL = np.repeat(ROLLS_BY_COLUMN, HEIGHT)
_UNJOINED = step_masks(HEIGHT, "none")


@inlined
def random_choice(
    settings: KernelSettings, effect: RollEffect, random_bits: int
) -> tuple[Bitboard, int]:
    """Any cell, and a bit for each direction in which it happens to claim."""
    n, random_bits = random_below(random_bits, popcount(effect.cells))
    lines = random_below(random_bits, EVERY_LINE + 1)[0] if settings.must_claim else EVERY_LINE
    return nth_in_column(effect.cells, n), lines


@compiled
def random_move(
    settings: KernelSettings, position: Position, effect: RollEffect, random_bits: int
) -> Move:
    placed, lines = random_choice(settings, effect, random_bits)
    return Move(placed, on_lines(sandwiches(settings, position, position.colour, placed), lines))


@compiled
def novice_move(
    settings: KernelSettings, position: Position, effect: RollEffect, random_bits: int
) -> Move:
    """Takes a capture when it happens to look, never across the edge, and thinks no further."""
    looks = novice_looks(random_bits)
    own, seat = stones_of(position, position.colour), seat_of(settings, position.colour)
    rivals = 0
    for colour in range(settings.colours):
        rivals |= stones_of(position, colour) if seat_of(settings, colour) != seat else 0
    best, best_score, cells = 0, -math.inf, effect.cells
    while cells:
        cell = lowest(cells)
        cells ^= cell
        seen = union(
            sandwich(cell, own, occupied(position) & ~own, all_strides(), to_vector(_UNJOINED))
        )
        score = looks * (popcount(seen & rivals) - popcount(seen & ~rivals)) + _tie_break(
            random_bits, cell
        )
        if score > best_score:
            best, best_score = cell, score
    return Move(best, _worth_taking(settings, position, best))


@compiled
def adept_move(
    settings: KernelSettings, position: Position, effect: RollEffect, random_bits: int
) -> Move:
    """Weighs what a cell captures against the threats that it makes and leaves, by the odds."""
    best, best_score, cells = Move(0, 0), -math.inf, effect.cells
    while cells:
        cell = lowest(cells)
        cells ^= cell
        move = Move(cell, _worth_taking(settings, position, cell))
        ahead = position_after(settings, position, effect, move)
        score = _expected_share(settings, ahead, position.colour, _exposure(settings, cell))
        score += _tie_break(random_bits, cell)
        if score > best_score:
            best, best_score = move, score
    return best


@inlined
def _tie_break(random_bits: int, cell: Bitboard) -> float:
    return splitmix(random_bits, index_of(cell)) * TACTICS_TIE_BREAK


@compiled
def _worth_taking(settings: KernelSettings, position: Position, placed: Bitboard) -> Bitboard:
    """Every sandwich; or given the choice, those that cost rivals more than its other colour."""
    by_direction = sandwiches(settings, position, position.colour, placed)
    if not settings.must_claim:
        return int(union(by_direction))
    ahead = position_after(settings, position, RollEffect(placed, False, False), Move(placed, 0))
    seat, taken = seat_of(settings, position.colour), 0
    share = _shares(settings, ahead, 0, seat, seat)[0]
    for direction in range(LINES):
        line = item(by_direction, direction)
        if line and _shares(settings, ahead, line, seat, seat)[0] > share:
            taken |= line
    return taken


@inlined
def _exposure(settings: KernelSettings, cell: Bitboard) -> float:
    """How easily the dice reach both sides of a cell: least on the top and bottom rows."""
    neighbours = rotated(cell, all_strides()[0]) & to_vector(settings.step_masks)
    exposure = 0.0
    for direction in range(LINES // 2):
        one, opposite = item(neighbours, direction), item(neighbours, direction + LINES // 2)
        if one and opposite:
            exposure += exposure_between(
                _ROLLS_BY_CELL[index_of(one)], _ROLLS_BY_CELL[index_of(opposite)]
            )
    return exposure


@inlined
def _expected_share(
    settings: KernelSettings, position: Position, mover: int, exposure: float
) -> float:
    """The mover's share of the game, counting each colour's likely capture."""
    seat, empty = seat_of(settings, mover), settings.cells & ~occupied(position)
    share, _, total = _shares(settings, position, 0, seat, seat)
    colours_share = _STRENGTHS[popcount(stones_of(position, mover))] / total
    expected = share_after_exposure(share, colours_share, exposure)
    colour, weight = position.colour, THREAT_WEIGHT
    for _ in range(settings.colours):
        cells, owner = capturing_cells(settings, position, colour), seat_of(settings, colour)
        owners_share = _shares(settings, position, 0, seat, owner)[1] if cells else 0.0
        while cells:
            column = index_of(lowest(cells)) // HEIGHT
            best, swing = owners_share, 0.0
            while cells & column_cells(column):
                taken = captured(settings, position, colour, lowest(cells))
                cells ^= lowest(cells)
                ours, theirs, _ = _shares(settings, position, taken, seat, owner)
                if theirs > best:
                    best, swing = theirs, ours - share
            expected += weight * rolls_into(column, empty) * swing
        colour, weight = 0 if colour + 1 == settings.colours else colour + 1, weight * THREAT_DECAY
    return float(expected)


@inlined
def _shares(
    settings: KernelSettings, position: Position, taken: Bitboard, seat: int, other: int
) -> tuple[float, float, float]:
    """Two seats' rough chances from the stones left on the board; and the total strength."""
    ours = theirs = total = 0.0
    for colour in range(settings.colours):
        strength = _STRENGTHS[popcount(stones_of(position, colour) & ~taken)]
        total += strength
        ours += strength if seat_of(settings, colour) == seat else 0.0
        theirs += strength if seat_of(settings, colour) == other else 0.0
    return ours / total, theirs / total, total
