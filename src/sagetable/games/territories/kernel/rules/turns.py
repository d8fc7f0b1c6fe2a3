"""A player's turn: a revival, any Swaps, then one action (T18 to T21)."""

from sagetable.games.territories.kernel.rules.codes import (
    ACTING,
    DO_REVIVE,
    DO_SWAP_CARDS,
    DO_SWAP_PIECES,
    DO_TORRENT,
    NO_ACTION,
    NO_SKILL,
    NONE,
    REVIVING,
    SWAPPING_CARDS,
    SWAPPING_PIECES,
    TAKE_ACTION,
    TURNS,
    kind_of,
    operand,
    owner_of,
    pack,
)
from sagetable.games.territories.kernel.rules.reactions import begin_reactions
from sagetable.games.territories.kernel.rules.state import (
    STRIKES_LAPSED,
    Game,
    has_turn,
    is_blocked,
    schedule,
)
from sagetable.games.territories.kernel.rules.strikes import carry_out, skill_of, targets_in_range
from sagetable.jit.subroutines import subroutine


@subroutine
def begin_turn(game: Game, seat: int) -> None:
    """T18."""
    clan, revived = game.clans[seat], NONE
    game.phase, game.turn = TURNS, seat
    if not has_turn(clan):
        return
    schedule(game, pack(TAKE_ACTION, seat))
    for index in range(clan.declarations - 1, -1, -1):
        action = clan.declared[index]
        if action == DO_SWAP_PIECES:
            schedule(game, pack(SWAPPING_PIECES, seat))
        elif kind_of(action) == DO_SWAP_CARDS:
            schedule(game, pack(SWAPPING_CARDS, seat, operand(action, 0)))
        elif kind_of(action) in (DO_REVIVE, DO_TORRENT):
            revived = operand(action, 0 if kind_of(action) == DO_REVIVE else 2)
    if revived != NONE:
        schedule(game, pack(REVIVING, owner_of(revived), revived, 18))


@subroutine
def take_action(game: Game, seat: int) -> None:
    """Carry out the declared strike. If there is none, or it lapses, act freely (T19)."""
    clan = game.clans[seat]
    clan.has_acted = True
    if clan.strike != NO_ACTION:
        if targets_in_range(game, clan.strike):
            carry_out(game, seat, clan.strike)
            return
        game.counts[STRIKES_LAPSED] += 1
        if skill_of(clan.strike) != NO_SKILL:
            clan.skill_spent = False
    if is_blocked(game, seat):
        begin_reactions(game, seat, NONE, NONE, False)
    schedule(game, pack(ACTING, seat))
