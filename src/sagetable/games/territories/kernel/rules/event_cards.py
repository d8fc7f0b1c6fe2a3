"""The four events (T24)."""

from sagetable.games.territories.kernel.rules.codes import (
    ESCAPING_JUDGMENT,
    FUSING,
    FUSION,
    FUSION_STEP,
    JUDGMENT,
    NONE,
    PICKING_PARTNER,
    REVIVING,
    STORM,
    SURGING,
    Code,
    pack,
    three_operands,
)
from sagetable.games.territories.kernel.rules.hands import exchange_cards, holders
from sagetable.games.territories.kernel.rules.state import (
    Game,
    all_seats,
    piece_count,
    schedule,
    seat_in_order,
)
from sagetable.games.territories.kernel.rules.throw_offs import throw_off
from sagetable.jit.bit_sets import BitSet, has, has_several, only
from sagetable.jit.subroutines import subroutine


@subroutine
def fire(game: Game, event: int) -> None:
    game.counts[event] += 1
    if event == FUSION:
        schedule(game, pack(FUSION_STEP, all_seats(game), 0))
    elif event == JUDGMENT:
        if largest_clans(game) != all_seats(game):
            throw_off(game, largest_clans(game), ESCAPING_JUDGMENT, NONE, 1)
    else:
        for place in range(game.rules.players - 1, -1, -1):
            seat = seat_in_order(game, place)
            schedule(
                game, pack(SURGING, seat) if event == STORM else pack(REVIVING, seat, NONE, 24)
            )


@subroutine
def largest_clans(game: Game) -> BitSet:
    """The seats with most pieces on the table."""
    seats = most = 0
    for seat in range(game.rules.players):
        count = piece_count(game, seat)
        if count >= most:
            seats, most = only(seat) | (seats if count == most else 0), count
    return seats


@subroutine
def ask_for_a_partner(game: Game, still_to_ask: BitSet, exchanged: BitSet) -> None:
    """Elemental Fusion goes on to the next player in order who has not yet exchanged."""
    due = still_to_ask & holders(game) & ~exchanged if has_several(holders(game)) else 0
    for place in range(game.rules.players):
        seat = seat_in_order(game, place)
        if has(due, seat):
            schedule(game, pack(PICKING_PARTNER, seat, due & ~only(seat), exchanged))
            return


@subroutine
def possible_partners(game: Game, picking: Code) -> BitSet:
    seat, _, exchanged = three_operands(picking)
    others = holders(game) & ~only(seat)
    return others & ~exchanged or others


@subroutine
def pick_partner(game: Game, picking: Code, partner: int) -> None:
    seat, still_to_ask, exchanged = three_operands(picking)
    pair = only(seat) | only(partner)
    schedule(game, pack(FUSION_STEP, still_to_ask, exchanged | pair))
    schedule(game, pack(FUSING, pair, seat, partner))


@subroutine
def pick_card(game: Game, fusing: Code, seat: int, card: int) -> None:
    yet_to_pick, one, other = three_operands(fusing)
    game.clans[seat].sealed = card
    if has_several(yet_to_pick):
        schedule(game, pack(FUSING, yet_to_pick & ~only(seat), one, other))
    else:
        exchange_cards(game, one, game.clans[one].sealed, other, game.clans[other].sealed)
        game.clans[one].sealed = game.clans[other].sealed = NONE
