"""Values an ambush: Block a player, then bring Earth close enough for a heavy hit.

The adept ignores this tactic, and the sage adds it to the adept's values.
"""

from math import dist

from sagetable.core.steps import Action, Seat
from sagetable.games.territories.policies.heuristics.decision_context import DecisionContext
from sagetable.games.territories.policies.heuristics.position_values import Spots, heavy_range
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import (
    Block,
    Exchange,
    Move,
    SimpleAction,
)
from sagetable.games.territories.rules.model.position import Position


def pushable_pieces(position: Position, owner: Seat, blocked: Seat) -> list[Piece]:
    """The pieces that the owner of a Block on this player could yet push this round (T22)."""
    theirs, field = position.clans[blocked], position.field
    earth, settings = Piece(owner, Element.EARTH), position.settings
    if position.clans[owner].skill_spent or earth not in field.spots:
        return []
    if not settings.has_skill(earth) or (settings.push_needs_failed_hit and not theirs.strike):
        return []
    if theirs.has_acted or not theirs.has_turn or not position.can_be_blocked(theirs.strike):
        return []
    standing = field.standing(blocked)
    return (
        [p for p in standing if p.element is theirs.strike.striker] if theirs.strike else standing
    )


class Ambushes:
    """What an action adds to the adept's value of it, through heavy hits still to come."""

    def __init__(self, context: DecisionContext) -> None:
        self._context, position = context, context.position
        self._heavy_range = heavy_range(position.field.lengths)
        self._ambushes = [
            (Piece(owner, Element.EARTH), pieces)
            for owner, on in position.blocks
            if context.me in (owner, on) and (pieces := pushable_pieces(position, owner, on))
        ]

    def gain(self, action: Action) -> float:
        if isinstance(action, Block):
            return 0.8 * self._could_set_up(action.seat)
        if not self._ambushes:
            return 0
        spots = self._context.position.field.spots
        match action:
            case Move(element, (*_, end)):
                after = {**spots, Piece(self._context.me, element): end}
            case Exchange((one, other)):
                after = {**spots, one: spots[other], other: spots[one]}
            case SimpleAction.SWAP_PIECES:
                return 0.7 * any(self._is_in_time(pieces[0].seat) for _, pieces in self._ambushes)
            case _:
                return 0
        return self._worth(after) - self._worth(spots)

    def _worth(self, spots: Spots) -> float:
        return sum(
            self._context.worth_of_loss(pieces[0])
            for earth, pieces in self._ambushes
            if any(dist(spots[earth], spots[piece]) <= self._heavy_range for piece in pieces)
        )

    def _is_in_time(self, blocked: Seat) -> bool:
        return self._context.acts_before(self._context.me, blocked)

    def _could_set_up(self, blocked: Seat) -> bool:
        """Whether, with a Block on this player, a move or a Swap could bring Earth close enough."""
        position, me = self._context.position, self._context.me
        mine, earth = position.clans[me], Piece(me, Element.EARTH)
        if not mine.has_turn or not self._is_in_time(blocked) or (me, blocked) in position.blocks:
            return False
        pieces, spots = pushable_pieces(position, me, blocked), position.field.spots
        if not pieces:
            return False
        has_room = mine.cards_declared + 2 <= position.settings.cards_a_round
        may_swap = has_room and Card.SWAP in self._context.held
        if may_swap or SimpleAction.SWAP_PIECES in mine.declared:
            return True
        if mine.strike or position.is_blocked(me) or earth in position.paused_pieces:
            return False
        lengths = position.field.lengths
        reach = lengths.move + lengths.double_move * (SimpleAction.DOUBLE_MOVE in mine.declared)
        return min(dist(spots[earth], spots[piece]) for piece in pieces) < self._heavy_range + reach
