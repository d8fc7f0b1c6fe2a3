"""States at the start of a round, as numbers for the evaluator: a row of them for each seat."""

from collections.abc import Sequence
from math import inf, log2, tanh
from operator import and_
from typing import NamedTuple

from sagetable.core.steps import Seat
from sagetable.games.territories.policies.heuristics.position_values import can_pay_double_attack
from sagetable.games.territories.policies.search.reach import FAR, Reach, reaches
from sagetable.games.territories.rules.components.cards import HAND_CARDS, Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS, pieces_of
from sagetable.games.territories.rules.geometry.battlefield import Lengths
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import State
from sagetable.neural.matrix import vector_sum

_ATTACK, _DOUBLE_ATTACK = HAND_CARDS.index(Card.ATTACK), HAND_CARDS.index(Card.DOUBLE_ATTACK)
_BLOCK, _ANTI_BLOCK = HAND_CARDS.index(Card.BLOCK), HAND_CARDS.index(Card.ANTI_BLOCK)
_REVIVE, _SWAP = HAND_CARDS.index(Card.REVIVE), HAND_CARDS.index(Card.SWAP)
_WIND, _FIRE, _WATER, _EARTH, _THUNDER = range(len(ELEMENTS))
CARDS_SPENT_A_ROUND = 1.8  # by one player
SEAT_INPUTS = 69
INPUTS = 2 * SEAT_INPUTS + 23


def features(state: State) -> list[list[float]]:
    return SeatFeatures(state).rows(reaches(state.position, state.position.field.spots))


class SeatFeatures:
    """The features of one state. A search tries it with its pieces in many places."""

    def __init__(self, state: State) -> None:
        position = state.position
        self._lengths, self._clock = position.field.lengths, _clock(state)
        self._shared = self._clock + _house_rules(position)
        self._resources = [_resources(state, seat) for seat in position.seats]
        self._has_turn = [not clan.paused for clan in position.clans]
        breaks_ties = position.settings.knockouts_break_ties
        self._knockout_leads = _leads([clan.knockouts * breaks_ties for clan in position.clans])

    def rows(self, by_seat: Sequence[Reach]) -> list[list[float]]:
        """By seat: its own features, the average of its rivals', the clock and the house rules."""
        own = [
            [*standing, has_turn, *_tactics(self._lengths, reach, resources)]
            for standing, has_turn, reach, resources in zip(
                self._standings(by_seat), self._has_turn, by_seat, self._resources, strict=True
            )
        ]
        totals, rivals = vector_sum(own), len(own) - 1
        return [
            [*row, *[(a - b) / rivals for a, b in zip(totals, row, strict=True)], *self._shared]
            for row in own
        ]

    def _standings(self, by_seat: Sequence[Reach]) -> list[list[float]]:
        """By seat: its pieces, and its lead in them, which matters more as the end nears."""
        counts, urgency = [sum(reach.is_on) for reach in by_seat], self._clock[0]
        knockouts = self._knockout_leads
        with_ties = [count + tanh(lead) / 2 for count, lead in zip(counts, knockouts, strict=True)]
        return [
            [
                count / 5,
                *[count <= few for few in (0, 1, 2, 4)],
                lead / 2,
                lead * urgency,
                ((lead > 0) - (lead < 0)) * urgency,
                tanh(lead_with_ties * 2) * urgency,
                tanh(knockout_lead / 3),
            ]
            for count, lead, lead_with_ties, knockout_lead in zip(
                counts, _leads(counts), _leads(with_ties), knockouts, strict=True
            )
        ]


def _clock(state: State) -> list[float]:
    """How soon the game ends, which special rounds are near, and what is left in the deck."""
    position, secrets = state
    players, number, settings = len(position.clans), position.round, position.settings
    to_come = secrets.deck + position.discards if position.reshuffles else secrets.deck
    recycled = len(settings.deck) - settings.hand_size * players - 6
    cards = position.undrawn + position.reshuffles * max(recycled, 0)
    cards -= sum([max(settings.hand_size - len(hand), 0) for hand in secrets.hands])
    by_deck = max(cards, 0) / (CARDS_SPENT_A_ROUND * players)
    left = min(settings.last_round - number, by_deck)  # rounds after this one
    to_underdogs = -number % settings.underdogs_every if settings.underdogs_every else inf
    return [
        (1 + left) ** -0.5,
        min(left, 24) / 12,
        left == 0,
        min(by_deck, 3) / 3,
        to_underdogs == 0,
        to_underdogs <= left,
        position.is_event_round,
        players == 3,
        players == 4,
        *[4 * to_come.count(card) / (len(to_come) + 4) for card in HAND_CARDS[:_DOUBLE_ATTACK]],
    ]


def _house_rules(position: Position) -> list[float]:
    """The rules that matter most. The numbers are about 0 at their defaults."""
    settings, lengths = position.settings, position.field.lengths
    scaled = (
        2 * lengths.close_range,
        2 * lengths.move,
        2 * lengths.push + 1,
        position.field.side // 3,
    )
    return [
        *[max(min(log2(length / lengths.range), 2), -2) for length in scaled],
        log2(settings.hand_size / 4),
        log2(settings.cards_a_round / 2),
        min(5 / settings.underdogs_every, 3) - 1 if settings.underdogs_every else -1,
        settings.knockouts_break_ties,
        settings.blocks_stop_doubles,
        settings.push_needs_failed_hit,
    ]


class _Resources(NamedTuple):
    """What a clan has to fight with, wherever its pieces stand."""

    holds: list[bool]  # by card
    share_usable: float  # of a full hand
    has_double: bool
    has_skill: list[bool]  # by element
    pieces: int  # that it plays with
    features: list[float]


def _resources(state: State, seat: Seat) -> _Resources:
    settings, pieces = state.position.settings, len(state.position.field.pieces(seat))
    hand = tuple(
        card for card in state.secrets.hands[seat] if (seat, card) not in settings.without_cards
    )
    features = [hand.count(card) / 2 for card in HAND_CARDS]
    for card in HAND_CARDS[:_DOUBLE_ATTACK]:
        features += card in hand, (seat, card) in settings.without_cards
    return _Resources(
        [card in hand for card in HAND_CARDS],
        len(hand) / settings.hand_size,
        can_pay_double_attack(settings, hand),
        list(map(settings.has_skill, pieces_of(seat))),
        pieces,
        [*features, (len(ELEMENTS) - pieces) / 2],
    )


def _tactics(lengths: Lengths, reach: Reach, resources: _Resources) -> list[float]:
    """What one clan can do with its cards from where it stands."""
    holds, nearest, limit = resources.holds, reach.nearest, lengths.range
    skilled = list(map(and_, reach.is_on, resources.has_skill))
    front, far = min(nearest), FAR * limit
    attacks = reach.strike_gap <= limit and holds[_ATTACK]
    ambushes = holds[_BLOCK] and skilled[_EARTH]
    can_revive = holds[_REVIVE] and sum(reach.is_on) < resources.pieces
    row = [
        front / far,
        reach.camp_gap / far,
        resources.share_usable,
        front <= limit + lengths.move,
        front <= limit + 2 * lengths.move,
        reach.strike_gap <= limit,
        attacks,
        attacks and holds[_ANTI_BLOCK],
        attacks and holds[_BLOCK],
        attacks and reach.strike_gap <= limit - lengths.move,
        attacks and reach.reaches_past_water,
        attacks and reach.fire_reaches_two and skilled[_FIRE],
        attacks and nearest[_THUNDER] <= limit and skilled[_THUNDER],
        resources.has_double,
        reach.has_two_close,
        resources.has_double and reach.has_two_close,
        ambushes and nearest[_EARTH] <= limit - lengths.push,
        ambushes and nearest[_EARTH] <= limit,
        ambushes and holds[_SWAP],
        can_revive,
        can_revive and nearest[_WATER] <= limit and skilled[_WATER],
    ]
    for has_skill, gap in zip(skilled, nearest, strict=True):
        row += has_skill, gap <= lengths.close_range, gap <= limit, min(max(2 - gap / limit, 0), 1)
    return row + resources.features


def _leads(scores: Sequence[float]) -> list[float]:
    """By seat: how far each is ahead of the best of the others."""
    *_, second, best = sorted(scores)
    return [score - (second if score == best else best) for score in scores]
