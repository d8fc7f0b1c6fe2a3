"""Which cards and skills the house rules leave in a game, so that no text offers the others."""

from sagetable.core.options import Options
from sagetable.core.steps import Seat
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.position import Position


def opening_position(players: int, options: Options) -> Position:
    """Wording reads the house rules from a position, and any position of the game will do."""
    return engine.opening(players, options).position


def cards_in_play(position: Position) -> list[Card]:
    """One of each card and event that the game is played with, declarable or not."""
    present = {*position.settings.deck, *(position.settings.event_pile or ())}
    return [card for card in Card if card in present]


def can_declare(position: Position, seat: Seat, card: Card) -> bool:
    return card in position.settings.deck and (seat, card) not in position.settings.without_cards


def anyone_can_declare(position: Position, card: Card) -> bool:
    return any(can_declare(position, seat, card) for seat in position.seats)


def seats_with_skill(position: Position, element: Element) -> list[Seat]:
    pieces = (Piece(seat, element) for seat in position.seats)
    return [
        piece.seat
        for piece in pieces
        if piece not in position.field.absent and position.settings.has_skill(piece)
    ]


def has_torrent(position: Position) -> bool:
    waters = seats_with_skill(position, Element.WATER)
    return any(can_declare(position, seat, Card.REVIVE) for seat in waters)
