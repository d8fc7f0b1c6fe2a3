"""Rock-paper-scissors among several, by chance or played (T12)."""

from sagetable.games.territories.kernel.rules.codes import (
    CHANCE_THROW_OFF,
    ESCAPING_JUDGMENT,
    NONE,
    SETTLING,
    SHAPES,
    THROWING,
    Code,
    operand,
    pack,
    three_operands,
)
from sagetable.games.territories.kernel.rules.state import Game, chance_below, schedule
from sagetable.games.territories.rules.phases.throw_offs import MOST_THROWS
from sagetable.jit.bit_sets import BitSet, has, has_several, member_at, members, only
from sagetable.jit.simd import popcount
from sagetable.jit.subroutines import subroutine


@subroutine
def throw_off(game: Game, among: BitSet, stake: int, wins_ties: int, attempt: int) -> None:
    """`wins_ties` is `NONE` if a tie is thrown again. The first attempt is 1."""
    if not has_several(among):
        schedule(game, pack(SETTLING, member_at(among, 0), stake))
    elif game.rules.throws_played and attempt <= MOST_THROWS:
        schedule(game, pack(THROWING, among, among, stake, wins_ties, attempt))
    else:
        schedule(game, pack(CHANCE_THROW_OFF, 0, among, stake, wins_ties))


@subroutine
def random_contender(game: Game, task: Code) -> int:
    contenders, wins_ties = operand(task, 1), operand(task, 3)
    count = popcount(contenders)
    ticket = chance_below(game, count + (wins_ties != NONE))
    return member_at(contenders, ticket) if ticket < count else wins_ties


@subroutine
def throw(game: Game, task: Code, seat: int, shape: int) -> None:
    yet_to_throw, contenders, stake = three_operands(task)
    wins_ties, attempt = operand(task, 3), operand(task, 4)
    game.clans[seat].sealed = shape
    yet_to_throw &= ~only(seat)
    if yet_to_throw:
        schedule(game, pack(THROWING, yet_to_throw, contenders, stake, wins_ties, attempt))
        return
    beaten = _reveal(game, contenders)
    if beaten:
        contenders = beaten if stake == ESCAPING_JUDGMENT else contenders & ~beaten
    elif wins_ties != NONE:
        contenders = only(wins_ties)
    throw_off(game, contenders, stake, wins_ties, attempt + 1)


@subroutine
def _reveal(game: Game, contenders: BitSet) -> BitSet:
    """Clear the sealed throws, and return who lost: nobody, unless exactly two shapes show."""
    shapes = beaten = 0
    for seat in members(contenders):
        shapes |= only(game.clans[seat].sealed)
    for seat in members(contenders):
        beaten |= has(shapes, (game.clans[seat].sealed + 1) % SHAPES) << seat
        game.clans[seat].sealed = NONE
    return beaten if popcount(shapes) == 2 else 0
