"""States at the start of a round, as numbers for the evaluator: a row of them for each seat."""

from collections.abc import Sequence
from math import inf, tanh

from sagetable.games.territories.policies.search.reach import FAR, Reach, reaches
from sagetable.games.territories.rules.components.cards import HAND_CARDS, Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import State
from sagetable.neural.matrix import vector_sum

_ATTACK, _DOUBLE_ATTACK = HAND_CARDS.index(Card.ATTACK), HAND_CARDS.index(Card.DOUBLE_ATTACK)
_BLOCK, _ANTI_BLOCK = HAND_CARDS.index(Card.BLOCK), HAND_CARDS.index(Card.ANTI_BLOCK)
_REVIVE, _SWAP = HAND_CARDS.index(Card.REVIVE), HAND_CARDS.index(Card.SWAP)
_WIND, _FIRE, _WATER, _EARTH, _THUNDER = range(len(ELEMENTS))
_CARDS_SPENT_A_ROUND = 1.8  # by one player


def features(state: State) -> list[list[float]]:
    return SeatFeatures(state).rows(reaches(state.position, state.position.field.spots))


class SeatFeatures:
    """The features of one state. A search tries it with its pieces in many places."""

    def __init__(self, state: State) -> None:
        position, secrets = state
        self._position, self._clock = position, _clock(state)
        barred = position.settings.without_cards
        self._hands = [
            [0 if (seat, card) in barred else hand.count(card) for card in HAND_CARDS]
            for seat, hand in enumerate(secrets.hands)
        ]
        self._has_turn = [not clan.paused for clan in position.clans]
        breaks_ties = position.settings.knockouts_break_ties
        self._knockout_leads = _leads([clan.knockouts * breaks_ties for clan in position.clans])

    def rows(self, by_seat: Sequence[Reach]) -> list[list[float]]:
        """By seat: its own features, the average of its rivals', and the clock."""
        own = [
            [*standing, has_turn, *_tactics(self._position, reach, hand)]
            for standing, has_turn, reach, hand in zip(
                self._standings(by_seat), self._has_turn, by_seat, self._hands, strict=True
            )
        ]
        totals, rivals = vector_sum(own), len(own) - 1
        return [
            [*row, *[(a - b) / rivals for a, b in zip(totals, row, strict=True)], *self._clock]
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
    by_deck = max(cards, 0) / (_CARDS_SPENT_A_ROUND * players)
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


def _tactics(position: Position, reach: Reach, hand: Sequence[int]) -> list[float]:
    """What one clan can do with its cards from where it stands."""
    lengths = position.field.lengths
    holds, front, far = [count > 0 for count in hand], min(reach.nearest), FAR * lengths.range
    in_range = [gap <= lengths.range for gap in reach.nearest]
    is_close = [gap <= lengths.close_range for gap in reach.nearest]
    can_strike = reach.strike_gap <= lengths.range
    attacks = can_strike and holds[_ATTACK]
    has_double = hand[_DOUBLE_ATTACK] + holds[_ATTACK] > 1
    can_revive = holds[_REVIVE] and not all(reach.is_on)
    return [
        front / far,
        front <= lengths.range + lengths.move,
        front <= lengths.range + 2 * lengths.move,
        reach.camp_gap / far,
        sum(hand) / position.settings.hand_size,
        can_strike,
        attacks,
        attacks and holds[_ANTI_BLOCK],
        attacks and holds[_BLOCK],
        attacks and reach.strike_gap <= lengths.close_range,
        attacks and reach.reaches_past_water,
        attacks and reach.fire_reaches_two,
        attacks and in_range[_THUNDER],
        has_double,
        reach.has_two_close,
        has_double and reach.has_two_close,
        holds[_BLOCK] and is_close[_EARTH],
        holds[_BLOCK] and in_range[_EARTH],
        holds[_BLOCK] and holds[_SWAP] and reach.is_on[_EARTH],
        can_revive,
        can_revive and in_range[_WATER],
        *reach.is_on,
        *is_close,
        *in_range,
        *[min(max(2 - gap / lengths.range, 0), 1) for gap in reach.nearest],
        *[count / 2 for count in hand],
        *holds[:_DOUBLE_ATTACK],
    ]


def _leads(scores: Sequence[float]) -> list[float]:
    """By seat: how far each is ahead of the best of the others."""
    *_, second, best = sorted(scores)
    return [score - (second if score == best else best) for score in scores]
