"""The compiled loops over a batch."""

from typing import Any

from sagetable.games.stones.kernel.moves import on_lines
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    RollEffect,
    captured,
    position_after,
    sandwiches,
    seat_of,
    wins,
)
from sagetable.games.stones.rl.batch_observations import write_mask, write_observation
from sagetable.games.stones.rl.batch_state import (
    claimable,
    effect_in,
    new_game,
    position_in,
    roll_until_decision,
)
from sagetable.games.stones.rl.encoding import FIRST_CLAIM
from sagetable.interfaces.batch_engine import Endings, Results
from sagetable.interfaces.observation_layout import Array
from sagetable.jit.decorators import compiled, inlined
from sagetable.jit.random_bits import splitmix

ALL_LEGAL = -1


@compiled
def start_games(settings: KernelSettings, games: Array, key: int) -> None:
    for index in range(len(games)):
        game = games[index]
        game.key, game.rolls = splitmix(key, index), 0
        new_game(settings, game)


@compiled
def step_games(
    settings: KernelSettings,
    games: Array,
    actions: Array,
    max_steps: int,
    payoffs: Array,
    out: Results,
    endings: Endings,
) -> int:
    """The first game whose action is illegal, or `ALL_LEGAL`. `payoffs` is rewards by winner."""
    for index in range(len(games)):
        if not _is_legal(settings, games[index], actions[index]):
            return index
    _, _, _, rewards, terminated, truncated = out
    for index in range(len(games)):
        game = games[index]
        game.steps += 1
        if not game.placed and wins(settings, position_in(game), effect_in(game)):
            terminated[index] = True
            for seat in range(len(payoffs)):
                rewards[index, seat] = payoffs[seat_of(settings, game.colour), seat]
            _win(settings, game, actions[index])
            _restart(settings, game, endings, index, game.rolls)
        elif game.steps == max_steps:
            truncated[index], rolls = True, game.rolls
            _play(settings, game, actions[index])
            _restart(settings, game, endings, index, rolls)
        else:
            _play(settings, game, actions[index])
    return ALL_LEGAL


@compiled
def observe_games(settings: KernelSettings, games: Array, out: Results) -> None:
    observations, masks, seats, _, _, _ = out
    for index in range(len(games)):
        game = games[index]
        write_observation(settings, game, observations[index])
        write_mask(settings, game, masks[index])
        seats[index] = seat_of(settings, game.colour)


@inlined
def _is_legal(settings: KernelSettings, game: Any, action: int) -> bool:
    if game.placed:
        return action >= FIRST_CLAIM and (action - FIRST_CLAIM) & ~claimable(settings, game) == 0
    # A cell's number is the index of its bit.
    return 0 <= action < FIRST_CLAIM and bool(game.cells >> action & 1)


@inlined
def _play(settings: KernelSettings, game: Any, action: int) -> None:
    position = position_in(game)
    if game.placed:
        lines = sandwiches(settings, position, position.colour, game.placed)
        move = Move(game.placed, on_lines(lines, action - FIRST_CLAIM))
    elif settings.must_claim:
        game.placed = 1 << action
        return
    else:
        move = Move(1 << action, captured(settings, position, position.colour, 1 << action))
    roll_until_decision(settings, game, position_after(settings, position, effect_in(game), move))


@inlined
def _win(settings: KernelSettings, game: Any, action: int) -> None:
    """Place the last stone. No claim or roll follows, and the winner stays the colour to play."""
    position, placed = position_in(game), 1 << action
    taken = 0 if settings.must_claim else captured(settings, position, position.colour, placed)
    after = position_after(settings, position, RollEffect(placed, True, False), Move(placed, taken))
    game.ones, game.twos, game.fours, game.colour = after
    game.cells = game.goes_again = 0


@inlined
def _restart(settings: KernelSettings, game: Any, endings: Endings, index: int, rolls: int) -> None:
    """Show where the game stopped, and start the next one from this roll of the row's dice."""
    write_observation(settings, game, endings.final_observation[index])
    endings.final_seat[index] = seat_of(settings, game.colour)
    game.rolls = rolls
    new_game(settings, game)
