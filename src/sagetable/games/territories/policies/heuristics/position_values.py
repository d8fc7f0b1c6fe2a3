"""What an arrangement of the pieces is worth to a seat, given its hand and the round's strikes."""

from collections.abc import Iterable, Mapping
from math import dist
from typing import TypeAlias

from sagetable.games.territories.policies.heuristics.decision_context import (
    DecisionContext,
    live_strikes,
)
from sagetable.games.territories.rules.components.cards import Card, Cards
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.battlefield import Lengths
from sagetable.games.territories.rules.geometry.measuring import Point, within
from sagetable.games.territories.rules.options.rule_settings import RuleSettings
from sagetable.games.territories.rules.phases.declarations.legality import strike_range

ADVANCE_BONUS = 0.0012  # per mm: enough to close in, too little to outweigh a threat
COST_OF_CONTACT = 0.25  # what being in range costs, against an ordinary hand
_SKILLED_STRIKERS = (Element.FIRE, Element.THUNDER)

Spots: TypeAlias = Mapping[Piece, Point]
PieceScore: TypeAlias = tuple[float, float]  # a piece's gap to the nearest enemy, and its own merit


class PlacementScorer:
    """Scores placements of the pieces that differ a little from the one on the table."""

    def __init__(self, context: DecisionContext) -> None:
        self._me, self._spots, hand = context.me, context.position.field.spots, context.usable
        self._lengths, settings = context.position.field.lengths, context.position.settings
        self._has_skill = settings.has_skill
        self._is_hiding = _is_running_out_the_clock(context)
        self._aggression = -0.5 if self._is_hiding else _aggression(context)
        self._can_attack, self._can_block = Card.ATTACK in hand, Card.BLOCK in hand
        self._can_double_attack = can_pay_double_attack(settings, hand)
        self._pending_hits = [
            (
                Piece(seat, strike.striker),
                target,
                strike_range(context.position, strike),
                context.worth_of_loss(target) * (1 if self._me in (seat, target.seat) else 0.3),
            )
            for seat, strike in live_strikes(context.position)
            for target in strike.targets
        ]
        self._enemies = self._enemies_among(self._spots)
        self._scores = self._scores_among(self._spots, *self._enemies)
        self.current_value = self._this_round(self._spots) + self._next_round(self._scores.values())

    def value(self, spots: Spots) -> float:
        scores = self._scores_among(spots, *self._enemies_among(spots))
        return self._this_round(spots) + self._next_round(scores.values())

    def value_with(self, element: Element, spot: Point) -> float:
        """The value once one piece of the seat's own is at this spot; quicker than `value`."""
        scores = {**self._scores, element: self._piece_score(element, spot, *self._enemies)}
        value = self._next_round(scores.values())
        if self._pending_hits:
            value += self._this_round({**self._spots, Piece(self._me, element): spot})
        return value

    def _this_round(self, spots: Spots) -> float:
        """The value of the declared strikes that would still be in range."""
        value = 0.0
        for striker, target, limit, worth in self._pending_hits:
            if (
                striker in spots
                and target in spots
                and within(spots[striker], spots[target], limit)
            ):
                value += worth
        return value

    def _next_round(self, scores: Iterable[PieceScore]) -> float:
        """The value of how near each of the seat's pieces is to the enemy."""
        in_order = sorted(scores)
        if not in_order or not in_order[0][0]:
            return 0
        nearest, reach = in_order[0][0], self._lengths.range
        is_cornered = nearest <= reach - self._lengths.move
        value = self._aggression * ((nearest <= reach) + 0.1 * is_cornered)
        pull = 0 if self._is_hiding else ADVANCE_BONUS
        for gap, merit in in_order:
            value += merit if gap <= reach else pull * (reach - gap)
            pull = pull and ADVANCE_BONUS / 4  # those behind the nearest follow
        return value

    def _enemies_among(self, spots: Spots) -> tuple[list[Point], list[Point]]:
        """Where all the enemies stand, and where the Earths that can push do."""
        enemies = [piece for piece in spots if piece.seat != self._me]
        earth = Element.EARTH
        earths = [spots[e] for e in enemies if e.element is earth and self._has_skill(e)]
        return [spots[e] for e in enemies], earths

    def _scores_among(
        self, spots: Spots, enemies: list[Point], earths: list[Point]
    ) -> dict[Element, PieceScore]:
        return {
            element: self._piece_score(element, spot, enemies, earths)
            for (seat, element), spot in spots.items()
            if seat == self._me
        }

    def _piece_score(
        self, element: Element, spot: Point, enemies: list[Point], earths: list[Point]
    ) -> PieceScore:
        gaps = [dist(spot, enemy) for enemy in enemies]
        nearest = min(gaps) if gaps else 0
        lengths = self._lengths
        if nearest > lengths.range:
            return nearest, 0
        has_skill = self._has_skill(Piece(self._me, element))
        merit = 0.08 if self._can_attack and has_skill and element in _SKILLED_STRIKERS else 0
        if nearest <= (heavy := heavy_range(lengths)):
            merit -= 0.3 * any(within(spot, earth, heavy) for earth in earths)
            merit += 0.45 * (self._can_block and has_skill and element is Element.EARTH)
        if self._can_double_attack:
            merit += 0.5 * (sum(gap <= lengths.close_range for gap in gaps) > 1)
        return nearest, merit


def heavy_range(lengths: Lengths) -> int:
    """From this near, even a full push ends in range, and so is a heavy hit."""
    return lengths.range - lengths.push


def can_pay_double_attack(settings: RuleSettings, hand: Cards) -> bool:
    takes_attack = Card.ATTACK in hand and Card.ATTACK in settings.second_cards
    return settings.cards_a_round > 1 and hand.count(Card.DOUBLE_ATTACK) + takes_attack > 1


def _aggression(context: DecisionContext) -> float:
    """How much the seat wants to be in range. Range is mutual, so it depends on its hand."""
    hand, to_draw = context.usable, context.position.settings.hand_size - len(context.hand)
    attack = 0.45 + 0.15 * (Card.ANTI_BLOCK in hand) if Card.ATTACK in hand else 0.06 * to_draw
    return attack + 0.15 * (Card.BLOCK in hand) - COST_OF_CONTACT


def _is_running_out_the_clock(context: DecisionContext) -> bool:
    position = context.position
    deck_is_low = not position.reshuffles and position.undrawn <= 2 * len(position.clans)
    is_late = deck_is_low or position.settings.last_round - position.round <= 2
    return is_late and context.is_leading
