"""Which numbers are legal for the seat to act, and what each does. See `action_table.py`."""

from sagetable.games.territories.kernel.rules import camps
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import put_on_table
from sagetable.games.territories.kernel.rules.camps import NO_SPOT
from sagetable.games.territories.kernel.rules.codes import NO_ACTION, Code, kind_of, operand, pack
from sagetable.games.territories.kernel.rules.listing import Actions, is_moving, list_all_but_moves
from sagetable.games.territories.kernel.rules.movement import movers
from sagetable.games.territories.kernel.rules.state import Game, next_task
from sagetable.games.territories.kernel.rules.steps import decide, draw_chance, run_until_waiting
from sagetable.games.territories.rl.compiled.moves import Mover, move_code, mover_for
from sagetable.games.territories.rl.compiled.tables import Placing, Table
from sagetable.interfaces.observation_layout import Array
from sagetable.jit.bit_sets import BitSet, has
from sagetable.jit.decorators import inlined
from sagetable.jit.subroutines import subroutine


@subroutine
def write_mask(game: Game, table: Table, scratch: Actions, mask: Array) -> None:
    """The mask must be all zero."""
    kind = kind_of(next_task(game))
    if kind == c.DEPLOYING:
        for number in range(table.first_formation, table.first_return):
            mask[number] = _can_deploy(game, table, number)
    elif kind == c.REVIVING:
        for number in range(table.first_return, table.first_move):
            mask[number] = _can_return(game, table.returns[number - table.first_return])
    else:
        list_all_but_moves(game, scratch)
        for index in range(scratch.count):
            mask[_number_of(table, scratch.codes[index])] = 1
        _mask_moves(game, table, mask)


@subroutine
def checked_code(game: Game, table: Table, scratch: Actions, number: int) -> Code:
    """What to give `play` for a number, or `NO_ACTION` if it is illegal."""
    if not 0 <= number < table.count:
        return NO_ACTION
    if number < table.first_formation:
        return (
            table.listed[number] if _is_listed(game, scratch, table.listed[number]) else NO_ACTION
        )
    if number < table.first_return:
        return pack(c.DO_DEPLOY, number - table.first_formation) * _can_deploy(game, table, number)
    if number < table.first_move:
        return _return_code(game, table.returns[number - table.first_return])
    move = table.moves[number - table.first_move]
    if not has(_movers(game), move.piece):
        return NO_ACTION
    return move_code(game, mover_for(game, table, move.piece), move)


@subroutine
def play(game: Game, table: Table, code: Code) -> None:
    """Take the decision, and the chance that follows it."""
    if kind_of(code) == c.DO_DEPLOY:
        _deploy(game, table, operand(code, 0))
    else:
        decide(game, code)
    draw_chance(game)


@inlined
def _number_of(table: Table, code: Code) -> int:
    """A binary search, for a code that the table has."""
    low, high = 0, table.first_formation - 1
    while low < high:
        middle = (low + high) >> 1
        if table.listed[table.numbers_by_code[middle]] < code:
            low = middle + 1
        else:
            high = middle
    return table.numbers_by_code[low]


@inlined
def _is_listed(game: Game, scratch: Actions, code: Code) -> bool:
    list_all_but_moves(game, scratch)
    found = False
    for index in range(scratch.count):
        found |= scratch.codes[index] == code
    return found


@subroutine
def _can_deploy(game: Game, table: Table, number: int) -> bool:
    first, fits = (number - table.first_formation) * c.ELEMENTS, True
    for index in range(first, first + c.ELEMENTS):
        fits &= _is_free(game, table.formations[index])
    return fits and kind_of(next_task(game)) == c.DEPLOYING


@subroutine
def _deploy(game: Game, table: Table, formation: int) -> None:
    """In place of `decide`, which knows only the bots' formations."""
    for index in range(formation * c.ELEMENTS, (formation + 1) * c.ELEMENTS):
        placing = table.formations[index]
        if has(game.rules.pieces, placing.piece):
            put_on_table(game, placing.piece, (placing.x, placing.y))
    game.tasks -= 1
    run_until_waiting(game)


@subroutine
def _can_return(game: Game, placing: Placing) -> bool:
    task = next_task(game)
    is_due = kind_of(task) == c.REVIVING and has(camps.revivable(game, task), placing.piece)
    return is_due and _is_free(game, placing)


@subroutine
def _return_code(game: Game, placing: Placing) -> Code:
    if not _can_return(game, placing):
        return NO_ACTION
    x, y = placing.x, placing.y
    if (x, y) == NO_SPOT:
        x, y = camps.foremost_camp_spot(game, c.owner_of(placing.piece))
    return pack(c.DO_RETURN, placing.piece, x, y)


@inlined
def _is_free(game: Game, placing: Placing) -> bool:
    """An absent piece needs no spot, and a revival is only offered while some spot is free."""
    spot = placing.x, placing.y
    return spot == NO_SPOT or camps.is_free_for_a_piece(game, spot)


@inlined
def _movers(game: Game) -> BitSet:
    task = next_task(game)
    return movers(game, kind_of(task), operand(task, 0)) if is_moving(task) else 0


@subroutine
def _mask_moves(game: Game, table: Table, mask: Array) -> None:
    able, mover = _movers(game), Mover(c.NONE, 0, 0, 0, c.NONE, c.NONE)
    for number in range(table.first_move, table.count if able else 0):
        move = table.moves[number - table.first_move]
        if has(able, move.piece):
            if move.piece != mover.piece:
                mover = mover_for(game, table, move.piece)
            mask[number] = move_code(game, mover, move) != NO_ACTION
