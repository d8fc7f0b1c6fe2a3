"""Lists the actions of the seat to act: the same ones as `view.actions()`, in another order."""

from typing import Annotated

from sagetable.games.territories.kernel.rules import camps, declaring, reactions
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import obstacles_near, spot_of, targets
from sagetable.games.territories.kernel.rules.codes import (
    NO_ACTION,
    NONE,
    Code,
    element_of,
    kind_of,
    operand,
    pack,
    piece_of,
)
from sagetable.games.territories.kernel.rules.dealing import can_draw
from sagetable.games.territories.kernel.rules.hands import kinds_in
from sagetable.games.territories.kernel.rules.movement import (
    AIMS_AT_AN_ENEMY,
    DIRECTIONS,
    goal_by_compass,
    goal_by_enemy,
    move_towards,
    movers,
    nearest_of,
    reaches,
)
from sagetable.games.territories.kernel.rules.state import (
    FIRST_RETURN_SPOT,
    Game,
    enemies,
    knocked_out,
    next_task,
    opponents,
    standing,
)
from sagetable.games.territories.kernel.rules.steps import is_selection, seat_to_act, selection
from sagetable.jit.bit_sets import BitSet, has, members, only
from sagetable.jit.subroutines import subroutine

MOST_ACTIONS = 2048  # every piece in close range of every enemy gives about 1,800 declarations
_ENEMIES_AIMED_AT = 2
MOST_MOVES_OF_A_PIECE = 2 * (_ENEMIES_AIMED_AT * AIMS_AT_AN_ENEMY + DIRECTIONS)  # at two reaches
_PLAIN_SKILLS = (c.SHATTER, c.BURN, c.NO_SKILL, c.NO_SKILL, c.DODGE)  # by element
_SELECTING = (c.DO_BURN, c.DO_STEAL, c.DO_PARTNER)  # from the task `BURNING` on


class Actions:
    codes: Annotated[list[Code], MOST_ACTIONS]
    count: int


@subroutine
def add(actions: Actions, action: Code) -> None:
    actions.codes[actions.count] = action
    actions.count += 1


@subroutine
def add_new(actions: Actions, action: Code, since: int) -> None:
    """Add an action unless it is `NO_ACTION`, or is listed already from that index on."""
    is_new = action != NO_ACTION
    for index in range(since, actions.count):
        is_new &= actions.codes[index] != action
    if is_new:
        add(actions, action)


@subroutine
def _add_each(actions: Actions, kind: int, operands: BitSet) -> None:
    for each in members(operands):
        add(actions, pack(kind, each))


@subroutine
def list_actions(game: Game, actions: Actions) -> None:
    """The way to do nothing comes first, if there is one."""
    list_all_but_moves(game, actions)
    task = next_task(game)
    if is_moving(task):
        for piece in members(movers(game, kind_of(task), operand(task, 0))):
            add_varied_moves(game, kind_of(task), piece, actions, MOST_MOVES_OF_A_PIECE)


@subroutine
def is_moving(task: Code) -> bool:
    return kind_of(task) in (c.ACTING, c.SURGING)


@subroutine
def list_all_but_moves(game: Game, actions: Actions) -> None:
    task, seat = next_task(game), seat_to_act(game)
    kind, actions.count = kind_of(task), 0
    if kind == c.DECLARING:
        _add_declarations(game, seat, actions)
    elif kind == c.ACTING:
        add(actions, c.DO_WAIT)
        if can_draw(game, game.clans[seat].hand_size):
            add(actions, c.DO_REDRAW)
    elif kind == c.DEPLOYING:
        _add_formations(game, seat, actions)
    elif kind == c.REVIVING:
        _add_returns(game, task, actions)
    elif kind == c.FORCING:
        add(actions, c.DO_IGNORE)
        add(actions, c.DO_FORCE)
    elif kind == c.THROWING:
        _add_each(actions, c.DO_THROW, only(c.SHAPES) - 1)
    elif kind in (c.GIVING_BACK, c.FUSING):
        _add_each(actions, c.DO_GIVE, kinds_in(game.clans[seat].hand))
    elif is_selection(kind):
        _add_each(actions, _SELECTING[kind - c.BURNING], selection(game, task))
    else:
        _add_offers(game, task, actions)


@subroutine
def _add_offers(game: Game, task: Code, actions: Actions) -> None:
    """The decisions that may be declined (T18, T22 to T24)."""
    kind, seat = kind_of(task), operand(task, 0)
    add(actions, c.DO_DECLINE)
    if kind == c.SWAPPING_CARDS:
        add(actions, c.DO_TAKE)
    elif kind == c.SWAPPING_PIECES:
        for one in members(game.on_table):
            for other in members(game.on_table & -only(one + 1)):
                add(actions, pack(c.DO_EXCHANGE, one, other))
    elif kind == c.REACTING:
        if reactions.can_counter(game, seat):
            add(actions, c.DO_COUNTER)
        _add_each(actions, c.DO_PUSH, reactions.pushable(game, seat, operand(task, 1)))
    elif kind == c.PUSHING_ANOTHER:
        _add_each(actions, c.DO_PUSH, targets(game, piece_of(seat, c.EARTH), game.rules.range))


@subroutine
def _add_formations(game: Game, seat: int, actions: Actions) -> None:
    for wind in range(0, FIRST_RETURN_SPOT, c.ELEMENTS):
        fire, water, earth, thunder = wind + 1, wind + 2, wind + 3, wind + 4
        deployment = pack(c.DO_DEPLOY, earth, fire, thunder, water, wind)
        if camps.can_deploy(game, seat, deployment):
            add(actions, deployment)


@subroutine
def _add_returns(game: Game, task: Code, actions: Actions) -> None:
    seat = operand(task, 0)
    free = camps.free_return_spots(game, seat)
    for piece in members(camps.revivable(game, task)):
        for index in members(free or 1):
            x, y = (
                camps.camp_spot(game, seat, index) if free else camps.foremost_camp_spot(game, seat)
            )
            add(actions, pack(c.DO_RETURN, piece, x, y))


@subroutine
def add_varied_moves(game: Game, kind: int, piece: int, actions: Actions, enough: int) -> None:
    """Towards and away from the nearest enemies, and in the eight compass directions.

    It may stop once it has added enough.
    """
    (plain, most), start, since = reaches(game, kind, piece), spot_of(game, piece), actions.count
    obstacles = obstacles_near(game, piece, most)
    for reach in range(plain, most + 1, max(most - plain, 1)):
        others = enemies(game, c.owner_of(piece))
        for _ in range(_ENEMIES_AIMED_AT):
            enemy = nearest_of(game, others, start)
            others &= ~only(enemy)
            for aim in range(0 if enemy == NONE else AIMS_AT_AN_ENEMY):
                goal = goal_by_enemy(game, start, enemy, aim, reach)
                add_new(actions, move_towards(game, piece, goal, reach, obstacles), since)
            if actions.count - since >= enough:
                return
        for direction in range(DIRECTIONS):
            goal = goal_by_compass(start, direction, reach)
            add_new(actions, move_towards(game, piece, goal, reach, obstacles), since)


@subroutine
def _add_declarations(game: Game, seat: int, actions: Actions) -> None:
    """T17."""
    cards, rivals = declaring.playable_cards(game, seat), opponents(game, seat)
    add(actions, c.DO_PASS)
    for striker in members(standing(game, seat) & ~game.paused_pieces):
        if has(cards, c.ATTACK):
            _add_attacks(game, striker, actions)
        if has(cards, c.DOUBLE_ATTACK):
            _add_double_attacks(game, striker, actions)
    if has(cards, c.REVIVE):
        _add_revivals(game, seat, actions)
    if has(cards, c.BLOCK):
        _add_each(actions, c.DO_BLOCK, rivals)
    for index in range(game.block_count if has(cards, c.ANTI_BLOCK) else 0):
        block = game.blocks[index]
        if block.owner != seat:
            add_new(actions, pack(c.DO_ANTI_BLOCK, block.owner, block.on), 0)
    if has(cards, c.DOUBLE_MOVE):
        add(actions, c.DO_DOUBLE_MOVE)
    for rival in members(rivals if has(cards, c.PAUSE) else 0):
        if not game.clans[rival].paused_next:
            add(actions, pack(c.DO_PAUSE, rival))
    if has(cards, c.SWAP):
        add(actions, c.DO_SWAP_PIECES)
        _add_each(actions, c.DO_SWAP_CARDS, rivals)


@subroutine
def _add_attacks(game: Game, striker: int, actions: Actions) -> None:
    seat, element = c.owner_of(striker), element_of(striker)
    for target in members(targets(game, striker, game.rules.range)):
        add(actions, pack(c.DO_ATTACK, striker, target, c.NO_SKILL, 0))
        if element == c.WATER or not has(game.rules.skilled, striker):
            continue
        if element != c.THUNDER:
            add(actions, pack(c.DO_ATTACK, striker, target, _PLAIN_SKILLS[element], 0))
            continue
        for enemy in members(enemies(game, seat)):
            add(actions, pack(c.DO_ATTACK, striker, target, c.SHOCK, enemy))
        for rival in members(opponents(game, seat)):
            add(actions, pack(c.DO_ATTACK, striker, target, c.PEEK, rival))


@subroutine
def _add_double_attacks(game: Game, striker: int, actions: Actions) -> None:
    close = targets(game, striker, game.rules.close_range)
    for one in members(close):
        for other in members(close & -only(one + 1)):
            for card in members(declaring.second_cards(game, c.owner_of(striker))):
                add(actions, pack(c.DO_DOUBLE_ATTACK, striker, one, other, card))


@subroutine
def _add_revivals(game: Game, seat: int, actions: Actions) -> None:
    water = piece_of(seat, c.WATER)
    _add_each(actions, c.DO_REVIVE, knocked_out(game))
    is_ready = has(game.rules.skilled & ~game.paused_pieces, water)
    if is_ready and not declaring.has_declared_action(game.clans[seat]):
        for target in members(targets(game, water, game.rules.range)):
            for piece in members(knocked_out(game)):
                add(actions, pack(c.DO_TORRENT, water, target, piece))
