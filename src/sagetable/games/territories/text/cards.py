"""What each card and event does under the house rules. Its name is in `rules/components`."""

from sagetable.core.messages import Message, joined, listed, msg, msg_plural
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text.in_play import (
    anyone_can_declare,
    has_torrent,
    seats_with_skill,
)

# A text may name any length by its option's name.
_EFFECTS = {
    Card.ATTACK: msg("Knock out an enemy within {range} mm of your striker."),
    Card.ANTI_BLOCK: msg("Cancel another player's standing Block, on anyone."),
    Card.REVIVE: msg("Bring any knocked-out piece back to its camp."),
    Card.DOUBLE_MOVE: msg("Your move this round may be {double_move} mm longer."),
    Card.PAUSE: msg("An opponent has no turn next round."),
    Card.SWAP: msg("Trade a card for a random one of an opponent's, or exchange any two pieces."),
    Card.FUSION: msg("Each player picks a partner, and they exchange a card in secret."),
    Card.STORM: msg("Each player may move one piece up to {move} mm."),
    Card.EARTHQUAKE: msg("Each player with a piece out revives one."),
    Card.JUDGMENT: msg("The player with the most pieces loses one at random."),
}


def card_effect(card: Card, position: Position) -> Message:
    """In a line or two, with who may not declare it."""
    barred = [seat for seat in position.seats if (seat, card) in position.settings.without_cards]
    if len(barred) == len(position.seats):
        return msg("By a house rule, this card can be held but not declared.")
    effect = _effect(card, position)
    if not barred:
        return effect
    numbers = listed((seat + 1 for seat in barred), "and")
    note = msg_plural(
        "Not for player {numbers}.", "Not for players {numbers}.", len(barred), numbers=numbers
    )
    return joined([effect, note])


def stopped_strikes(position: Position) -> Message:
    """The strikes that a Block makes fail, as a list such as "Attack or Torrent"."""
    strikes = [Card.ATTACK.label]
    if position.settings.blocks_stop_doubles:
        strikes.append(Card.DOUBLE_ATTACK.label)
    return listed([*strikes, msg("Torrent")] if has_torrent(position) else strikes)


def _effect(card: Card, position: Position) -> Message:
    if card is Card.BLOCK:
        return msg(
            "An opponent cannot move this round, and their {strikes} fails.",
            strikes=stopped_strikes(position),
        )
    if card is Card.DOUBLE_ATTACK:
        return _double_attack(position)
    effect = _EFFECTS[card].fill(**position.field.lengths._asdict())
    if card is Card.ATTACK and any(
        seats_with_skill(position, each) for each in ELEMENTS if each is not Element.WATER
    ):
        return joined([effect, msg("May add the striker's skill.")])
    if card is Card.REVIVE and has_torrent(position):
        return joined([effect, msg("Or pay for Water's Torrent.")])
    return effect


def _double_attack(position: Position) -> Message:
    settings = position.settings
    if settings.cards_a_round < 2:
        return msg("It takes two cards, so with one card a round it cannot be declared.")
    effect = (
        msg("With an Attack or a second of these: knock out two enemies within {range} mm.")
        if Card.ATTACK in settings.second_cards and anyone_can_declare(position, Card.ATTACK)
        else msg("With a second of these: knock out two enemies within {range} mm.")
    )
    blocking = (
        msg("A Block stops it.") if settings.blocks_stop_doubles else msg("No Block stops it.")
    )
    return joined([effect.fill(range=position.field.lengths.close_range), blocking])
