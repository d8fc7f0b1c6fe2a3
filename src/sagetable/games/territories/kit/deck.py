"""The cards' faces, and their one back."""

from sagetable.core.graphics.kit import INK, WHITE, Deck, Part, Prose
from sagetable.core.graphics.shapes import (
    CLEAR,
    Box,
    Disc,
    Group,
    Label,
    Picture,
    Polygon,
    Shape,
    ring_of,
    spokes,
    tint,
)
from sagetable.core.messages import msg, msg_context
from sagetable.games.territories.kit.emblems import card_emblem, element_wheel
from sagetable.games.territories.rules.components.cards import EVENTS, Card
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text.cards import card_effect

_WIDTH, _HEIGHT = 60, 80  # nine to a page on either paper, with room for the cut marks
_MIDDLE = _WIDTH / 2
_LONG_TEXT = 105  # characters; more would take a fifth line at the usual size
_NIGHT, _GOLD, _EVENT_HUE = "#232c47", "#e3c577", "#4a3a78"
# By card: its colour, and the line at its foot.
_LOOKS = {
    Card.ATTACK: ("#b8372a", msg_context("when a card acts", "Strike")),
    Card.BLOCK: ("#2d5fa8", msg("Stands for the round")),
    Card.ANTI_BLOCK: ("#b25a14", msg("At once")),
    Card.REVIVE: ("#2f7d46", msg("On your turn")),
    Card.DOUBLE_ATTACK: ("#821f33", msg("Strike · costs two cards")),
    Card.DOUBLE_MOVE: ("#17798a", msg("In place of a strike")),
    Card.PAUSE: ("#565e6c", msg("Next round")),
    Card.SWAP: ("#94398a", msg("On your turn")),
}


def deck(position: Position) -> Deck:
    settings = position.settings
    cards = sorted((*settings.deck, *(settings.event_pile or ())), key=list(Card).index)
    when = (
        msg("Event · set aside when drawn")
        if settings.event_pile is None
        else msg("Event · own pile")
    )
    faces = {
        card: _face(card, card_effect(card, position), *_LOOKS.get(card, (_EVENT_HUE, when)))
        for card in set(cards)
    }
    return Deck([faces[card] for card in cards], _back(), _NIGHT)


def _face(card: Card, effect: str, hue: str, when: str) -> Part:
    is_event = card in EVENTS
    ground, rays = (hue, _GOLD) if is_event else (tint(hue, 0.14), tint(hue, 0.32))
    emblem = card_emblem(card, hue)
    art: list[Shape] = [
        Polygon(spokes([18.6, 15.6] * 16), rays),
        Disc(0, 0, 15, tint(hue, 0.05)),
        Group(0, 0, emblem, 0.245),
    ]
    shapes: list[Shape] = [
        Box(0, 0, _WIDTH, _HEIGHT, WHITE, outline=tint(INK, 0.2), line=0.1),
        Box(3, 3, _WIDTH - 6, _HEIGHT - 6, hue, corner=3),
        Box(3.8, 13, _WIDTH - 7.6, 39, ground),
        Box(3.8, 52, _WIDTH - 7.6, 19.4, WHITE),
        # A fanned hand shows only this corner.
        Disc(8.4, 8.1, 3.7, WHITE),
        Group(8.4, 8.1, emblem, 0.056),
        Label(13.6, 8.1, card.label, 4.3 if is_event else 5.4, WHITE, "start", True),
        Group(_MIDDLE, 32.5, art),
        Label(_MIDDLE, 74.2, when, 2.7, WHITE, bold=True),
    ]
    text = Prose(_MIDDLE, 61.7, _WIDTH - 12, effect, 3.2 if len(effect) <= _LONG_TEXT else 2.8)
    return Part(Picture(_WIDTH, _HEIGHT, card.label, shapes), [text])


def _back() -> Part:
    medallion = [
        *ring_of(20, [Polygon([(-0.9, -20.5), (0, -23.2), (0.9, -20.5)], _GOLD)]),
        Disc(0, 0, 19.6, CLEAR, _GOLD, 0.4),
        Disc(0, 0, 12, CLEAR, _GOLD, 0.6),
        Polygon(spokes([5.4, 2.1] * 5), _GOLD),
        *element_wheel(12, 5.4),
    ]
    # Translators: the two halves of the game's title, above and below the picture on a card's back.
    upper_title, lower_title = msg("THE SAGE OF"), msg("TERRITORIES")
    spark = [Polygon(spokes([2, 0.6] * 4), _GOLD)]
    shapes: list[Shape] = [
        Box(0, 0, _WIDTH, _HEIGHT, _NIGHT),
        Box(4, 4, _WIDTH - 8, _HEIGHT - 8, CLEAR, 2.5, _GOLD, 0.4),
        *(Group(x, y, spark) for x in (8, _WIDTH - 8) for y in (8, _HEIGHT - 8)),
        Label(_MIDDLE, 11, upper_title, 3.8, _GOLD, bold=True),
        Group(_MIDDLE, _HEIGHT / 2, medallion),
        Label(_MIDDLE, _HEIGHT - 11, lower_title, 3.8, _GOLD, bold=True),
    ]
    return Part(Picture(_WIDTH, _HEIGHT, msg("The back of a card"), shapes))
