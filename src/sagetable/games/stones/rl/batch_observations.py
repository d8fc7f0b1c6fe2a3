"""Writes one game's observation and action mask, in the layout of `encoding.py`."""

from typing import Any

from sagetable.games.stones.kernel.bitboards import CELLS, HEIGHT, WIDTH, index_of, lowest
from sagetable.games.stones.kernel.position import KernelSettings, seat_of, stones_of
from sagetable.games.stones.rl.batch_state import claimable, position_in
from sagetable.games.stones.rl.encoding import CLAIMS, FIRST_CLAIM
from sagetable.interfaces.observation_layout import Array
from sagetable.jit.decorators import inlined
from sagetable.jit.simd import popcount


@inlined
def _write_bits(row: Array, start: int, bits: int, length: int) -> None:
    part = row[start : start + length]  # With indices that cannot be negative, this vectorises.
    for index in range(length):
        part[index] = bits >> index & 1


@inlined
def write_observation(settings: KernelSettings, game: Any, row: Array) -> None:
    position, colours = position_in(game), settings.colours
    supply = colours * CELLS
    mine, to_play, column = supply + colours, supply + 2 * colours, supply + 3 * colours
    for later in range(colours):
        colour = position.colour + later
        colour -= colours if colour >= colours else 0
        stones = stones_of(position, colour) | (0 if later else game.placed)
        _write_bits(row, later * CELLS, stones, CELLS)
        row[supply + later] = settings.stones - popcount(stones)
        row[mine + later] = seat_of(settings, colour) == seat_of(settings, position.colour)
        row[to_play + later] = later == 0
    column_bit = 1 << index_of(lowest(game.cells)) // HEIGHT if game.cells else 0
    row_bit = 1 << index_of(game.placed) % HEIGHT if game.placed else 0
    _write_bits(row, column, column_bit | row_bit << WIDTH, WIDTH + HEIGHT)
    row[column + WIDTH + HEIGHT] = game.goes_again


@inlined
def write_mask(settings: KernelSettings, game: Any, row: Array) -> None:
    _write_bits(row, 0, 0 if game.placed else game.cells, CELLS)
    if settings.must_claim:
        claims, unclaimable = row[FIRST_CLAIM:], ~claimable(settings, game)
        for claim in range(CLAIMS):
            claims[claim] = (game.placed != 0) & (claim & unclaimable == 0)
