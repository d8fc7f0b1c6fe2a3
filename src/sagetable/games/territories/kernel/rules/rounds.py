"""The steps of a round, and the check for the game's end after it (T12 to T14, T26)."""

from sagetable.games.territories.kernel.rules.battlefield import win
from sagetable.games.territories.kernel.rules.codes import (
    BURNING,
    BY_THROW_OFF,
    DECLARATIONS,
    END,
    END_ROUND,
    FLAME,
    GOING_FIRST,
    HAND_CARDS,
    MOST_KNOCKOUTS,
    MOST_PIECES_LEFT,
    NEW_ROUND,
    NO_ACTION,
    NONE,
    ORDER,
    PICKING_LIGHTNING_TARGET,
    PLAYER_TURN,
    REFILL,
    REFILLING,
    REVIVING,
    TAKE_SET_ASIDE,
    TURN_UP,
    UNDERDOG_PHASE,
    UNDERDOGS,
    VICTORY,
    pack,
)
from sagetable.games.territories.kernel.rules.dealing import can_draw, discard
from sagetable.games.territories.kernel.rules.event_cards import largest_clans
from sagetable.games.territories.kernel.rules.state import (
    Game,
    all_seats,
    is_round_of,
    schedule,
    seat_in_order,
)
from sagetable.games.territories.kernel.rules.throw_offs import throw_off
from sagetable.jit.bit_sets import BitSet, has_several, member_at, members, only
from sagetable.jit.subroutines import subroutine


@subroutine
def begin_round(game: Game) -> None:
    game.round += 1
    game.phase = ORDER
    game.paused_pieces, game.paused_pieces_next = game.paused_pieces_next, 0
    for seat in range(game.rules.players):
        clan = game.clans[seat]
        clan.paused = clan.paused_next
        clan.paused_next = clan.forced = clan.has_double_move = clan.has_revive = False
        clan.used_shared = clan.skill_spent = clan.has_acted = False
        clan.declarations, clan.cards_declared, clan.strike = 0, 0, NO_ACTION
    throw_off(game, all_seats(game), GOING_FIRST, NONE, 1)


@subroutine
def settle(game: Game, seat: int, stake: int) -> None:
    """What follows a throw-off, given its winner, or for Thunder Judgment its loser."""
    if stake == GOING_FIRST:
        _plan_round(game, seat)
    elif stake == VICTORY:
        win(game, seat, BY_THROW_OFF)
    elif stake != FLAME:
        schedule(game, pack(PICKING_LIGHTNING_TARGET, seat))
    elif seat == game.turn:
        schedule(game, pack(BURNING, seat))


@subroutine
def _plan_round(game: Game, first: int) -> None:
    game.first, game.phase, last = first, REFILLING, game.rules.players - 1
    schedule(game, END_ROUND)
    for place in range(last, -1, -1):
        schedule(game, pack(PLAYER_TURN, seat_in_order(game, place)))
    schedule(game, DECLARATIONS)
    if is_round_of(game, game.rules.underdogs_every):
        schedule(game, UNDERDOGS)
    if is_round_of(game, game.rules.event_every):
        schedule(game, TURN_UP)
    schedule(game, TAKE_SET_ASIDE)
    for place in range(last, -1, -1):
        schedule(game, pack(REFILL, seat_in_order(game, place)))


@subroutine
def revive_underdogs(game: Game) -> None:
    """The last two in order, but never the first (T14)."""
    game.phase, last = UNDERDOG_PHASE, game.rules.players - 1
    for place in range(last, max(last - 2, 0), -1):
        schedule(game, pack(REVIVING, seat_in_order(game, place), NONE, 14))


@subroutine
def end_round(game: Game) -> None:
    for card in range(HAND_CARDS):
        discard(game, card, game.declared_cards[card] + (card == game.shared))
        game.declared_cards[card] = 0
    game.shared, game.block_count, game.turn = NONE, 0, NONE
    for seat in range(game.rules.players):
        game.clans[seat].blocks_on = 0
    if can_draw(game, 0) and game.round < game.rules.last_round:
        schedule(game, NEW_ROUND)
    else:
        _end_game(game)


@subroutine
def _end_game(game: Game) -> None:
    """On the count of pieces, with any tie-break (T26)."""
    game.phase, leaders, ending = END, largest_clans(game), MOST_PIECES_LEFT
    if has_several(leaders) and game.rules.knockouts_break_ties:
        leaders, ending = _most_knockouts(game, leaders), MOST_KNOCKOUTS
    if has_several(leaders):
        throw_off(game, leaders, VICTORY, NONE, 1)
    else:
        win(game, member_at(leaders, 0), ending)


@subroutine
def _most_knockouts(game: Game, among: BitSet) -> BitSet:
    seats = most = 0
    for seat in members(among):
        points = game.clans[seat].knockouts
        if points >= most:
            seats, most = only(seat) | (seats if points == most else 0), points
    return seats
