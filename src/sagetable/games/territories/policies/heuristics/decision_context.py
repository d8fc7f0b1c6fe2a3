"""Facts that the heuristics share, worked out once for each decision."""

import math
from collections.abc import Iterator
from functools import cached_property

from sagetable.core.steps import Seat
from sagetable.games.territories.rules.components.cards import Card, Cards
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.measuring import within
from sagetable.games.territories.rules.model.actions import Strike
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.declarations.legality import available
from sagetable.games.territories.rules.phases.strikes import targets_in_range

CARD_WORTH = {
    Card.ATTACK: 0.5,
    Card.REVIVE: 0.5,
    Card.BLOCK: 0.45,
    Card.ANTI_BLOCK: 0.25,
    Card.DOUBLE_ATTACK: 0.2,
    Card.PAUSE: 0.2,
    Card.SWAP: 0.15,
    Card.DOUBLE_MOVE: 0.1,
}


def live_strikes(position: Position) -> Iterator[tuple[Seat, Strike]]:
    """The strikes still to come this round that no Block stops."""
    for seat in position.order:
        clan = position.clans[seat]
        strike = None if clan.has_acted else clan.strike
        if strike and _is_unstopped(position, seat, strike):
            yield seat, strike


def will_hit(position: Position, seat: Seat, strike: Strike) -> list[Piece]:
    """What a strike knocks out if nothing changes."""
    return targets_in_range(position, seat, strike) if _is_unstopped(position, seat, strike) else []


def _is_unstopped(position: Position, seat: Seat, strike: Strike) -> bool:
    return not (position.is_blocked(seat) and position.can_be_blocked(strike))


class DecisionContext:
    """One seat's situation.

    `usable` is the part of its hand that the house rules let it declare, and `held` is that
    together with any shared card that it may use.
    """

    def __init__(self, view: TerritoriesView) -> None:
        self.position, self.me = view.position, view.me
        self.hand = view.hand
        self.usable, self.held = self._allowed(view.hand), self._allowed(available(view))

    def _allowed(self, cards: Cards) -> Cards:
        barred = self.position.settings.without_cards
        return tuple(card for card in cards if (self.me, card) not in barred) if barred else cards

    def card_worth(self, card: Card) -> float:
        """The value of keeping a card, which falls when the hand has several copies."""
        if (self.me, card) in self.position.settings.without_cards:
            return 0
        return CARD_WORTH[card] / math.sqrt(self.hand.count(card) or 1)

    def can_use_skill(self, seat: Seat, element: Element) -> bool:
        is_spent = self.position.clans[seat].skill_spent
        return not is_spent and self.position.settings.has_skill(Piece(seat, element))

    def acts_before(self, seat: Seat, other: Seat) -> bool:
        return self.position.order.index(seat) < self.position.order.index(other)

    def worth_of_loss(self, piece: Piece) -> float:
        """The value to the seat of this piece being knocked out: highest for the top rival's."""
        if piece.seat == self.me:
            return -1
        return 1 - 0.15 * (self._strongest_rival - self._counts[piece.seat])

    def takes_heavy_hit(self, piece: Piece, pusher: Seat) -> bool:
        """Whether a push by this player's Earth would knock the piece out."""
        field = self.position.field
        earth = field.spots.get(Piece(pusher, Element.EARTH))
        if earth is None or not self.can_use_skill(pusher, Element.EARTH):
            return False
        limit = field.lengths.range
        is_near = piece in field.spots and within(earth, field.spots[piece], limit)
        return is_near and within(earth, field.pushed(piece, Piece(pusher, Element.EARTH)), limit)

    @property
    def is_leading(self) -> bool:
        return self._counts[self.me] > self._strongest_rival

    @cached_property
    def in_contact(self) -> set[Seat]:
        """The rivals with a piece in range of one of the seat's."""
        return {enemy.seat for _, enemy in self.position.field.contacts(self.me)}

    @cached_property
    def threats(self) -> list[tuple[Seat, Strike]]:
        """The strikes that will land on the seat's pieces, unless its own strike comes first."""
        position, me = self.position, self.me
        mine = position.clans[me].strike
        doomed = will_hit(position, me, mine) if mine else []
        return [
            (seat, strike)
            for seat, strike in live_strikes(position)
            if any(target.seat == me for target in targets_in_range(position, seat, strike))
            and not (Piece(seat, strike.striker) in doomed and self.acts_before(me, seat))
        ]

    @cached_property
    def _counts(self) -> list[int]:
        return self.position.piece_counts()

    @cached_property
    def _strongest_rival(self) -> int:
        return max(self._counts[seat] for seat in self.position.opponents(self.me))
