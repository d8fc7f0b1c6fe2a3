"""The fields that version 2 adds to an observation: the house rules in force."""

from itertools import product

from sagetable.core.steps import Seat
from sagetable.games.territories.rl.numbering import seats_from
from sagetable.games.territories.rl.version_1 import CARDS, ELEMENTS, HAND_CARDS
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.model.position import Position
from sagetable.interfaces.observation_layout import Field

_FLAMES = ("throw", "dice", "once")


def rule_fields(position: Position, seat: Seat) -> list[tuple[Field, list[int]]]:
    """Each field with its values. The bounds are the options' limits, so rules can be compared."""
    settings, field, lengths = position.settings, position.field, position.field.lengths
    seats = seats_from(seat, len(position.clans))
    pieces = [Piece(*each) for each in product(seats, ELEMENTS)]
    every_card = (*settings.deck, *(settings.event_pile or ()))
    distances = [
        *(lengths.range, lengths.close_range, lengths.move),
        *(lengths.double_move, lengths.gust, lengths.push),
    ]
    switches = [
        settings.knockouts_break_ties,
        settings.throws_played,
        settings.hands_open,
        settings.forcing,
        settings.event_pile is not None,
        Card.ATTACK not in settings.second_cards,
        settings.blocks_stop_doubles,
        settings.push_needs_failed_hit,
        settings.blocks_stop_shock,
    ]
    by_piece = (len(seats), len(ELEMENTS))
    return [
        (Field("lengths", (len(distances),), 1000), distances),
        (Field("side", (1,), 2000), [field.side]),
        (Field("full_hand", (1,), 10), [settings.hand_size]),
        (Field("cards_a_round", (1,), 6), [settings.cards_a_round]),
        (Field("periods", (2,), 50), [settings.event_every, settings.underdogs_every]),
        (Field("last_round", (1,), 200), [settings.last_round]),
        (Field("deck", (len(CARDS),), 40), [every_card.count(card) for card in CARDS]),
        (Field("fire", (len(_FLAMES),)), [settings.flame == each for each in _FLAMES]),
        (Field("switches", (len(switches),)), [*switches]),
        (Field("without_pieces", by_piece), [piece in field.absent for piece in pieces]),
        (Field("without_skills", by_piece), [not settings.has_skill(piece) for piece in pieces]),
        (
            Field("without_cards", (len(seats), len(HAND_CARDS))),
            [each in settings.without_cards for each in product(seats, HAND_CARDS)],
        ),
    ]
