"""The few actions that a seat considers inside the search."""

from sagetable.games.territories.kernel.policies.decision_context import live_strikes
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import (
    obstacles_near,
    spot_of,
    squared_distance,
)
from sagetable.games.territories.kernel.rules.codes import (
    NONE,
    Code,
    kind_of,
    operand,
    pack,
    piece_of,
    pieces_of,
)
from sagetable.games.territories.kernel.rules.listing import (
    Actions,
    add,
    is_moving,
    list_all_but_moves,
)
from sagetable.games.territories.kernel.rules.movement import (
    AIMS_AT_AN_ENEMY,
    goal_by_enemy,
    move_towards,
    movers,
    nearest_of,
    reaches,
)
from sagetable.games.territories.kernel.rules.state import Game, bot_below, enemies, next_task
from sagetable.games.territories.kernel.rules.strikes import named_targets
from sagetable.jit.bit_sets import BitSet, members, only
from sagetable.jit.subroutines import subroutine


@subroutine
def list_likely_actions(game: Game, actions: Actions) -> None:
    task = next_task(game)
    if kind_of(task) == c.THROWING:  # only a random throw cannot be exploited
        actions.count = 0
        add(actions, pack(c.DO_THROW, bot_below(game, c.SHAPES)))
    elif kind_of(task) == c.SWAPPING_PIECES:
        _list_likely_exchanges(game, operand(task, 0), actions)
    else:
        list_all_but_moves(game, actions)
        if is_moving(task):
            _add_likely_moves(game, task, actions)


@subroutine
def _add_likely_moves(game: Game, task: Code, actions: Actions) -> None:
    """Moves relative to the nearest enemy, for the two foremost pieces and any in `_involved`."""
    kind, seat = kind_of(task), operand(task, 0)
    pieces = movers(game, kind, seat) if enemies(game, seat) else 0
    for piece in members(_two_foremost(game, seat, pieces) | pieces & _involved(game, seat)):
        start, reach = spot_of(game, piece), reaches(game, kind, piece)[1]
        enemy = nearest_of(game, enemies(game, seat), start)
        obstacles = obstacles_near(game, piece, reach)
        for aim in range(AIMS_AT_AN_ENEMY):
            goal = goal_by_enemy(game, start, enemy, aim, reach)
            move = move_towards(game, piece, goal, reach, obstacles)
            if move != c.NO_ACTION:
                add(actions, move)


@subroutine
def _two_foremost(game: Game, seat: int, pieces: BitSet) -> BitSet:
    first = second = (2**40, NONE)
    for piece in members(pieces):
        spot = spot_of(game, piece)
        enemy = nearest_of(game, enemies(game, seat), spot)
        entry = squared_distance(spot, spot_of(game, enemy)), piece
        if entry[0] < first[0]:
            first, second = entry, first
        elif entry[0] < second[0]:
            second = entry
    return pieces & (only(first[1]) | only(second[1]))


@subroutine
def _list_likely_exchanges(game: Game, seat: int, actions: Actions) -> None:
    actions.count = 0
    add(actions, c.DO_DECLINE)
    for one in members(game.on_table & (only(piece_of(seat, c.EARTH)) | _involved(game, seat))):
        for other in members(game.on_table & ~only(one)):
            add(actions, pack(c.DO_EXCHANGE, min(one, other), max(one, other)))


@subroutine
def _involved(game: Game, seat: int) -> BitSet:
    """The seat's pieces that are about to be hit, and its Earth if it has a Block to follow up."""
    pieces = 0
    for striking in members(live_strikes(game)):
        pieces |= named_targets(game.clans[striking].strike) & pieces_of(seat)
    for index in range(game.block_count):
        pieces |= (game.blocks[index].owner == seat) << piece_of(seat, c.EARTH)
    return pieces
