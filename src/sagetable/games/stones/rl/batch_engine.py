"""Sage Stones' batch engine, on the bots' kernel."""

import numpy as np

from sagetable.core.chance import keyed_number
from sagetable.games.stones.kernel.bitboards import lowest
from sagetable.games.stones.kernel.conversion import cell_of, kernel_settings
from sagetable.games.stones.kernel.dice import dice_for_turn
from sagetable.games.stones.kernel.position import Position, stones_of
from sagetable.games.stones.policies.cell_numbers import CELLS
from sagetable.games.stones.rl import batch_steps
from sagetable.games.stones.rl.batch_state import GAME_STATE
from sagetable.games.stones.rules.actions import ROLLS
from sagetable.games.stones.rules.board import Board
from sagetable.games.stones.rules.settings import settings_for
from sagetable.games.stones.rules.state import State
from sagetable.games.stones.rules.view import StonesView
from sagetable.interfaces.batch_engine import Endings, Results
from sagetable.interfaces.encoding import Encoding
from sagetable.interfaces.observation_layout import Array


class StonesBatchEngine:
    def __init__(self, encoding: Encoding[StonesView], max_steps: int) -> None:
        self._settings = settings_for(encoding.players, encoding.setup.options)
        self._kernel_settings, self._max_steps = kernel_settings(self._settings), max_steps
        self._payoffs = np.array([*map(encoding.rewards, range(encoding.players))], np.float32)

    def start(self, size: int, seed: int, out: Results) -> Array:
        games = np.zeros(size, GAME_STATE)
        batch_steps.start_games(self._kernel_settings, games, keyed_number(seed, "batch") % 2**63)
        batch_steps.observe_games(self._kernel_settings, games, out)
        return games

    def step(self, games: Array, actions: Array, out: Results, endings: Endings) -> int | None:
        rules = self._kernel_settings
        refused = batch_steps.step_games(
            rules, games, actions, self._max_steps, self._payoffs, out, endings
        )
        if refused != batch_steps.ALL_LEGAL:
            return refused
        batch_steps.observe_games(rules, games, out)
        return None

    def position(self, games: Array, index: int) -> tuple[State, StonesView]:
        game = dict(zip(GAME_STATE.names or (), games[index].item(), strict=True))
        settings = self._settings
        position = Position(game["ones"], game["twos"], game["fours"], game["colour"])
        by_colour = [stones_of(position, colour) for colour in range(len(settings.owners))]
        by_colour[position.colour] |= game["placed"]
        stones = {
            cell: colour
            for colour, bits in enumerate(by_colour)
            for bit, cell in enumerate(CELLS)
            if bits >> bit & 1
        }
        with np.errstate(over="ignore"):  # The hash is meant to wrap round.
            roll = ROLLS[dice_for_turn(game["key"], game["rolls"] - 1).roll]
        state = State(
            settings,
            Board(settings.rows, settings.wrap, stones),
            supply=tuple(settings.stones - bits.bit_count() for bits in by_colour),
            colour=position.colour,
            phase="claim" if game["placed"] else "place",
            roll=roll,
            column=cell_of(lowest(game["cells"])).column,
            placed=cell_of(game["placed"]) if game["placed"] else None,
        )
        return state, StonesView(state.seat, state)


BATCH_ENGINE = StonesBatchEngine
