"""The rules in a few paragraphs, as the house rules make them."""

from sagetable.core.messages import Message, joined, listed, msg, msg_plural
from sagetable.games.territories.rules.components.cards import EVENTS
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Piece
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text.cards import card_effect
from sagetable.games.territories.text.in_play import cards_in_play
from sagetable.games.territories.text.periods import drawn_events, event_step, underdog_step
from sagetable.games.territories.text.skills import skill_heading, skills_in_play


def summary(position: Position) -> Message:
    settings = position.settings
    aim = msg(
        "Knock out every enemy, or have the most pieces when the deck runs out or round {last} "
        "ends.",
        last=settings.last_round,
    )
    each_round = msg_plural(
        "Each round a throw-off sets the order and hands refill to {hand}. Then players go round "
        "declaring {count} card each at most, face up.",
        "Each round a throw-off sets the order and hands refill to {hand}. Then players go round "
        "declaring up to {count} cards each, face up.",
        settings.cards_a_round,
        hand=settings.hand_size,
    )
    turn = msg(
        "Then each takes a turn: a Revive, any Swaps, and one action. A declared strike is that "
        "action; otherwise move a piece up to {move} mm, redraw, or wait.",
        move=position.field.lengths.move,
    )
    cards = (
        msg("{card}: {effect}", card=card.label, effect=card_effect(card, position))
        for card in cards_in_play(position)
        if card not in EVENTS
    )
    skills = [
        joined([skill_heading(element), skill.text])
        for element, skill in skills_in_play(position).items()
    ]
    drawn = drawn_events(position) if set(EVENTS) & set(settings.deck) else None
    paragraphs = [
        joined([*pieces_in_words(position), aim]),
        joined([each_round, turn]),
        joined(cards, "\n"),
        joined([msg("One skill a round."), *skills] if skills else [], "\n"),
        joined(filter(None, [event_step(position), drawn, underdog_step(position)])),
    ]
    return joined(filter(None, paragraphs), "\n\n")


def pieces_in_words(position: Position) -> list[Message]:
    """Which pieces each player has, in one sentence if they all have the same."""
    owned = [
        listed((e.label for e in ELEMENTS if Piece(seat, e) not in position.field.absent), "and")
        for seat in position.seats
    ]
    if not position.field.absent:
        return [msg("Each player has five pieces.")]
    if len(set(owned)) == 1:
        return [msg("Each player has {pieces}.", pieces=owned[0])]
    return [
        msg("Player {number} has all five pieces.", number=seat + 1)
        if len(position.field.pieces(seat)) == len(ELEMENTS)
        else msg("Player {number} has {pieces}.", number=seat + 1, pieces=pieces)
        for seat, pieces in enumerate(owned)
    ]
