"""The cards and events, and the decks made of them (T7)."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeAlias

from sagetable.core.messages import Message, msg_context


class Card(StrEnum):
    ATTACK = "attack"
    BLOCK = "block"
    ANTI_BLOCK = "anti-block"
    REVIVE = "revive"
    DOUBLE_ATTACK = "double-attack"
    DOUBLE_MOVE = "double-move"
    PAUSE = "pause"
    SWAP = "swap"
    FUSION = "elemental-fusion"
    STORM = "storm-surge"
    EARTHQUAKE = "earthquake-revival"
    JUDGMENT = "thunder-judgment"

    @property
    def label(self) -> Message:
        """The name that players read."""
        return CARD_NAMES[self]


CARD_NAMES = {
    Card.ATTACK: msg_context("card", "Attack"),
    Card.BLOCK: msg_context("card", "Block"),
    Card.ANTI_BLOCK: msg_context("card", "Anti-Block"),
    Card.REVIVE: msg_context("card", "Revive"),
    Card.DOUBLE_ATTACK: msg_context("card", "Double Attack"),
    Card.DOUBLE_MOVE: msg_context("card", "Double Move"),
    Card.PAUSE: msg_context("card", "Pause"),
    Card.SWAP: msg_context("card", "Swap"),
    Card.FUSION: msg_context("card", "Elemental Fusion"),
    Card.STORM: msg_context("card", "Storm Surge"),
    Card.EARTHQUAKE: msg_context("card", "Earthquake Revival"),
    Card.JUDGMENT: msg_context("card", "Thunder Judgment"),
}


EVENTS = (Card.FUSION, Card.STORM, Card.EARTHQUAKE, Card.JUDGMENT)
HAND_CARDS = tuple(card for card in Card if card not in EVENTS)

# A pile has no order: each draw is a chance outcome, so there is no shuffled order to leak.
Cards: TypeAlias = tuple[Card, ...]

_COPIES = {  # in the deck of 48, and in the deck of 40
    Card.ATTACK: (8, 8),
    Card.BLOCK: (8, 8),
    Card.ANTI_BLOCK: (8, 8),
    Card.REVIVE: (4, 3),
    Card.DOUBLE_ATTACK: (4, 2),
    Card.DOUBLE_MOVE: (4, 3),
    Card.PAUSE: (4, 2),
    Card.SWAP: (4, 2),
    **dict.fromkeys(EVENTS, (1, 1)),
}
DECKS: Mapping[int, Mapping[Card, int]] = {
    48: {card: _COPIES[card][0] for card in Card},
    40: {card: _COPIES[card][1] for card in Card},
}


def plus(cards: Cards, more: Iterable[Card]) -> Cards:
    """The cards with more added, kept sorted so that equal piles compare equal."""
    return tuple(sorted((*cards, *more)))


def minus(cards: Cards, gone: Iterable[Card]) -> Cards:
    """The cards without one copy of each in `gone`. A card that is not there is ignored."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def kinds(cards: Cards) -> list[Card]:
    """One of each card, in order."""
    return list(dict.fromkeys(cards))
