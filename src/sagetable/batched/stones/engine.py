"""Sage Stones' batch engine, on the bots' kernel."""

from dataclasses import replace

import numpy as np

from sagetable.batched.engine import Timestep
from sagetable.batched.stones import stepping
from sagetable.batched.stones.slots import SLOT
from sagetable.bots.stones.bitboards import lowest
from sagetable.bots.stones.dice import luck_of
from sagetable.bots.stones.position import Position, stones_of
from sagetable.bots.stones.translation import CELLS, cell_of, variant_of
from sagetable.core.chance import keyed_number
from sagetable.encoding.catalogue import Variant
from sagetable.encoding.layout import Array
from sagetable.games.stones.actions import ROLLS
from sagetable.games.stones.board import Board
from sagetable.games.stones.settings import settings_for
from sagetable.games.stones.state import State
from sagetable.games.stones.view import StonesView


class StonesEngine:
    def __init__(self, variant: Variant, max_steps: int) -> None:
        encoding = variant.encoding
        self._settings = settings_for(encoding.players, encoding.setup.options)
        self._house_rules, self._max_steps = variant_of(self._settings), max_steps
        self._prizes = np.array([*map(encoding.rewards, range(encoding.players))], np.float32)

    def start(self, size: int, seed: int, out: Timestep) -> Array:
        slots = np.zeros(size, SLOT)
        stepping.start_games(self._house_rules, slots, keyed_number(seed, "batch") % 2**63)
        stepping.show_games(self._house_rules, slots, out)
        return slots

    def step(self, games: Array, actions: Array, out: Timestep) -> int | None:
        rules = self._house_rules
        refused = stepping.step_games(rules, games, actions, self._max_steps, self._prizes, out)
        if refused != stepping.ALL_LEGAL:
            return refused
        stepping.show_games(rules, games, out)
        return None

    def fits(self, view: object) -> bool:
        if not isinstance(view, StonesView) or view.seat is None:
            return False
        return replace(view.position.settings, dice_entered=False) == self._settings

    def position(self, games: Array, index: int) -> tuple[State, StonesView]:
        slot, settings = (
            dict(zip(SLOT.names or (), games[index].item(), strict=True)),
            self._settings,
        )
        position = Position(slot["ones"], slot["twos"], slot["fours"], slot["colour"])
        by_colour = [stones_of(position, colour) for colour in range(len(settings.owners))]
        by_colour[position.colour] |= slot["placed"]
        stones = {
            cell: colour
            for colour, bits in enumerate(by_colour)
            for bit, cell in enumerate(CELLS)
            if bits >> bit & 1
        }
        with np.errstate(over="ignore"):  # The hash is meant to wrap round.
            roll = ROLLS[luck_of(slot["key"], slot["rolls"] - 1).roll]
        state = State(
            settings,
            Board(settings.rows, settings.wrap, stones),
            supply=tuple(settings.stones - bits.bit_count() for bits in by_colour),
            colour=position.colour,
            phase="claim" if slot["placed"] else "place",
            roll=roll,
            column=cell_of(lowest(slot["cells"])).column,
            placed=cell_of(slot["placed"]) if slot["placed"] else None,
        )
        return state, StonesView(state.seat, state)
