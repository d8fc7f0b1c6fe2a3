"""What an arrangement of the pieces is worth to a seat, given its hand and the round's strikes."""

import math
from collections.abc import Iterator

from sagetable.core.steps import Seat
from sagetable.games.territories.actions import DoubleAttack, Strike
from sagetable.games.territories.battlefield import CLOSE_RANGE, GRID, RANGE, Battlefield
from sagetable.games.territories.cards import Card
from sagetable.games.territories.pieces import Element, Piece
from sagetable.games.territories.play.strikes import targets_in_range
from sagetable.games.territories.position import Position
from sagetable.games.territories.view import TerritoriesView

_PULL_OF_BATTLE = 0.0012  # a millimetre: enough to close in, too little to outweigh a threat
_ENEMY_ARMS = 0.25  # what being in range costs, against an ordinary hand


def strikes_to_come(position: Position) -> Iterator[tuple[Seat, Strike]]:
    for seat in position.order:
        clan = position.clans[seat]
        if clan.strike and not clan.has_acted:
            yield seat, clan.strike


def will_hit(position: Position, seat: Seat, strike: Strike) -> list[Piece]:
    """What a strike knocks out if nothing changes."""
    stopped = position.is_blocked(seat) and not isinstance(strike, DoubleAttack)
    return [] if stopped else targets_in_range(position, seat, strike)


def worth_of_loss(view: TerritoriesView, piece: Piece) -> float:
    """What it is worth to the seat that this piece goes: most for the strongest rival's."""
    if piece.seat == view.seat:
        return -1
    counts = view.position.piece_counts()
    strongest = max(counts[seat] for seat in view.position.opponents(view.me))
    return 1 - 0.15 * (strongest - counts[piece.seat])


def layout_value(view: TerritoriesView, field: Battlefield) -> float:
    position = view.position._replace(field=field)
    this_round = sum(
        worth_of_loss(view, target) * (1 if view.seat in (seat, target.seat) else 0.3)
        for seat, strike in strikes_to_come(position)
        for target in will_hit(position, seat, strike)
    )
    return this_round + _next_round(view, field)


def _next_round(view: TerritoriesView, field: Battlefield) -> float:
    enemies = {piece: at for piece, at in field.spots.items() if piece.seat != view.seat}
    gaps = {
        piece: sorted((math.dist(at, there), enemy) for enemy, there in enemies.items())
        for piece, at in field.spots.items()
        if piece.seat == view.seat
    }
    if not gaps or not enemies:
        return 0
    nearest = sorted(each[0][0] for each in gaps.values())
    appetite, hand = _appetite(view), view.hand
    value = appetite * (nearest[0] <= RANGE) + 0.1 * appetite * (nearest[0] <= RANGE - GRID)
    if not _is_running_out_the_clock(view):
        value -= _PULL_OF_BATTLE * max(nearest[0] - RANGE, 0)
        value -= 0.25 * _PULL_OF_BATTLE * sum(max(gap - RANGE, 0) for gap in nearest[1:])
    for piece, around in gaps.items():
        close = [enemy for gap, enemy in around if gap <= CLOSE_RANGE]
        value -= 0.3 * any(enemy.element is Element.EARTH for enemy in close)  # a heavy hit
        if piece.element is Element.EARTH and close and Card.BLOCK in hand:
            value += 0.45
        if len(close) > 1 and _can_double_attack(view):
            value += 0.5
        if piece.element in (Element.FIRE, Element.THUNDER) and around[0][0] <= RANGE:
            value += 0.08 * (Card.ATTACK in hand)
    return value


def _appetite(view: TerritoriesView) -> float:
    """Range is mutual, so whether to be in it depends on who is better armed."""
    if _is_running_out_the_clock(view):
        return -0.5
    hand = view.hand
    attack = (
        0.45 + 0.15 * (Card.ANTI_BLOCK in hand) if Card.ATTACK in hand else 0.06 * (4 - len(hand))
    )
    return attack + 0.15 * (Card.BLOCK in hand) - _ENEMY_ARMS


def _can_double_attack(view: TerritoriesView) -> bool:
    doubles = view.hand.count(Card.DOUBLE_ATTACK)
    return doubles > 1 or (doubles == 1 and Card.ATTACK in view.hand)


def is_leading(view: TerritoriesView) -> bool:
    counts = view.position.piece_counts()
    return all(counts[view.me] > counts[seat] for seat in view.position.opponents(view.me))


def _is_running_out_the_clock(view: TerritoriesView) -> bool:
    position = view.position
    deck_is_low = not position.reshuffles and position.undrawn <= 2 * len(position.clans)
    return (deck_is_low or position.settings.last_round - position.round <= 2) and is_leading(view)
