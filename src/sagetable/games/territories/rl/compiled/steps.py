"""The compiled loops over a batch."""

from typing import NamedTuple

from sagetable.games.territories.kernel.rules.codes import NO_ACTION, NONE, Code
from sagetable.games.territories.kernel.rules.state import Game
from sagetable.games.territories.kernel.rules.steps import seat_to_act
from sagetable.games.territories.rl.compiled.actions import checked_code, play, write_mask
from sagetable.games.territories.rl.compiled.observations import write_observation
from sagetable.interfaces.batch_engine import Endings, Results
from sagetable.interfaces.observation_layout import Array
from sagetable.jit.decorators import compiled, inlined
from sagetable.jit.random_bits import splitmix
from sagetable.jit.subroutines import subroutine

ALL_LEGAL = -1


class Row:
    """One game of a batch. It always waits at a decision, and is reused when it ends."""

    game: Game
    decisions: int
    chosen: Code  # this step's action, kept while the other games' are checked


class Shared(NamedTuple):
    """What all the games of a batch have in common."""

    opening: Array  # one `Row`
    tables: Array  # a `Table` for each seat
    starts: Array  # one record, of where each field of an observation starts
    blanks: Array  # an observation for each seat
    payoffs: Array  # the rewards, by winner
    max_steps: int


@compiled
def start_games(shared: Shared, rows: Array, key: int) -> None:
    for index in range(len(rows)):
        _new_game(shared, rows, index, splitmix(key, index))


@compiled
def step_games(
    shared: Shared, rows: Array, numbers: Array, scratch: Array, out: Results, endings: Endings
) -> int:
    """The first game whose action is illegal, or `ALL_LEGAL`. `scratch` is one `Actions`."""
    for index in range(len(rows)):
        row = rows[index]
        table = shared.tables[seat_to_act(row.game)]
        row.chosen = checked_code(row.game, table, scratch[0], numbers[index])
        if row.chosen == NO_ACTION:
            return index
    for index in range(len(rows)):
        row, game = rows[index], rows[index].game
        seat = seat_to_act(game)
        play(game, shared.tables[seat], row.chosen)
        row.decisions += 1
        if game.winner != NONE:
            out.terminated[index] = True
            for each in range(game.rules.players):
                out.rewards[index, each] = shared.payoffs[game.winner, each]
        elif row.decisions == shared.max_steps:
            out.truncated[index], seat = True, seat_to_act(game)
        else:
            continue
        endings.final_seat[index] = seat
        _observe(shared, game, seat, endings.final_observation[index])
        _new_game(shared, rows, index, splitmix(game.key, 0))
    return ALL_LEGAL


@compiled
def observe_games(shared: Shared, rows: Array, scratch: Array, out: Results) -> None:
    for index in range(len(rows)):
        game, mask = rows[index].game, out.action_mask[index]
        out.seat[index] = seat = seat_to_act(game)
        _observe(shared, game, seat, out.observation[index])
        mask[:] = 0
        write_mask(game, shared.tables[seat], scratch[0], mask)


@inlined
def _new_game(shared: Shared, rows: Array, index: int, key: int) -> None:
    """No chance comes before the first decision."""
    rows[index] = shared.opening[0]
    rows[index].game.key = key


@subroutine
def _observe(shared: Shared, game: Game, seat: int, observation: Array) -> None:
    blank = shared.blanks[seat]
    for index in range(len(blank)):
        observation[index] = blank[index]
    write_observation(game, seat, shared.tables[seat], shared.starts[0], observation)
