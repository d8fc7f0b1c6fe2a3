"""What a Block's owner may do after the blocked player's action: counter or push (T22, T23)."""

from sagetable.games.territories.kernel.rules.battlefield import (
    knock_out,
    move_to,
    pushed,
    targets,
)
from sagetable.games.territories.kernel.rules.codes import (
    EARTH,
    NONE,
    PUSHING_ANOTHER,
    REACTING,
    REACTIONS,
    WATER,
    pack,
    piece_of,
    pieces_of,
)
from sagetable.games.territories.kernel.rules.state import (
    SKILL_COUNTER,
    SKILL_DODGE,
    SKILL_HEAVY_HIT,
    SKILL_PUSH,
    Game,
    schedule,
)
from sagetable.jit.bit_sets import BitSet, has, only
from sagetable.jit.subroutines import subroutine


@subroutine
def begin_reactions(game: Game, blocked: int, striker: int, target: int, can_dodge: bool) -> None:
    """The striker and the target are `NONE` if no hit failed."""
    game.failed_striker, game.failed_target, game.can_dodge = striker, target, can_dodge
    schedule(game, pack(REACTIONS, blocked, 0))


@subroutine
def ask_next_blocker(game: Game, blocked: int, blocks_done: int) -> None:
    skipped = 0
    for index in range(game.block_count):
        if game.blocks[index].on == blocked:
            if skipped == blocks_done:
                schedule(game, pack(REACTIONS, blocked, blocks_done + 1))
                schedule(game, pack(REACTING, game.blocks[index].owner, blocked))
            skipped += 1


@subroutine
def can_use_skill(game: Game, seat: int, element: int) -> bool:
    """T23."""
    is_ready = has(game.rules.skilled & game.on_table, piece_of(seat, element))
    return is_ready and not game.clans[seat].skill_spent


@subroutine
def can_counter(game: Game, seat: int) -> bool:
    was_target = game.failed_target == piece_of(seat, WATER)
    return (
        was_target and has(game.on_table, game.failed_striker) and can_use_skill(game, seat, WATER)
    )


@subroutine
def pushable(game: Game, seat: int, blocked: int) -> BitSet:
    """The pieces that the owner of a Block may push now."""
    if not can_use_skill(game, seat, EARTH):
        return 0
    near = targets(game, piece_of(seat, EARTH), game.rules.range)
    if game.failed_striker != NONE:
        return near & only(game.failed_striker)
    return 0 if game.rules.push_needs_failed_hit else near & pieces_of(blocked)


@subroutine
def counter(game: Game, seat: int) -> None:
    game.clans[seat].skill_spent = True
    game.counts[SKILL_COUNTER] += 1
    _hit_back(game, piece_of(seat, WATER), game.failed_striker)


@subroutine
def push(game: Game, seat: int, piece: int) -> None:
    """T5."""
    game.counts[SKILL_PUSH] += 1
    move_to(game, piece, pushed(game, piece, piece_of(seat, EARTH)))


@subroutine
def follow_push_back(game: Game, seat: int, piece: int) -> None:
    """A reaction's push that ends in range is a heavy hit, which earns a second push."""
    game.clans[seat].skill_spent = True
    is_heavy = has(targets(game, piece_of(seat, EARTH), game.rules.range), piece)
    if is_heavy and _hit_back(game, piece_of(seat, EARTH), piece):
        game.counts[SKILL_HEAVY_HIT] += 1
        schedule(game, pack(PUSHING_ANOTHER, seat))


@subroutine
def _hit_back(game: Game, by: int, piece: int) -> bool:
    """Knock the piece out unless it dodges, and return whether it was knocked out."""
    if game.can_dodge:
        game.can_dodge = False
        game.counts[SKILL_DODGE] += 1
        return False
    knock_out(game, piece, by)
    return True
