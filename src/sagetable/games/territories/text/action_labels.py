"""What each action is called, as a button or a menu says it."""

from collections.abc import Mapping, Sequence
from typing import Any

from sagetable.core.messages import Message, msg, msg_context
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text.names import message_arguments

_ATTACKS_BY_SKILL = {
    None: msg("Attack {targets} with {striker}"),
    "dodge": msg("Attack {targets} with {striker}, dodging by Gust Assault"),
    "burn": msg("Attack {targets} with {striker}, adding Flame Burn"),
    "shatter": msg("Attack {targets} with {striker}, adding Earth Shatter to push"),
    "pause": msg("Attack {targets} with {striker}, adding Thunder Shock to pause {piece}"),
    "peek": msg("Attack {targets} with {striker}, adding Thunder Shock to peek at {player}'s hand"),
}
# By an action's whole notation, or else by its first word.
_LABELS = {
    "double-attack": msg("Double Attack {targets} with {striker}, paying {card} too"),
    "torrent": msg("Torrent: revive {piece}, then hit {targets} with Water"),
    "double-move": msg_context("card", "Double Move"),
    "block": msg("Block {player}"),
    "anti-block": msg("Anti-Block {owner}'s Block on {blocked}"),
    "revive": msg("Revive {piece}"),
    "pause": msg("Pause {player}"),
    "swap": msg("Swap a card with {player}"),
    "swap pieces": msg("Swap two pieces"),
    "exchange": msg("Exchange {targets}"),
    "give": msg("Give {card}"),
    "push": msg("Push {piece}"),
    "burn": msg("Burn {piece}"),
    "steal": msg("Steal from {player}"),
    "partner": msg("Exchange with {player}"),
    "throw": msg("Throw {gesture}"),
    "take": msg("Take a random card"),
    "counter": msg("Counter with Water"),
    "force": msg("Force it"),
    "ignore": msg("Ignore it"),
    "redraw": msg("Redraw: discard your hand and draw {hand}"),
    "pass": msg_context("action", "Pass"),
    "wait": msg_context("action", "Wait"),
    "decline": msg_context("action", "Decline"),
}
_WITHOUT_COLON = {
    "torrent": msg("Torrent, revive {piece}, then hit {targets} with Water"),
    "redraw": msg("Redraw, discard your hand and draw {hand}"),
}


def action_label(action: Mapping[str, Any], names: Sequence[str], position: Position) -> Message:
    """The label for the result of `action_json`, unless it is a move or a return."""
    notation, verb = action["action"], action["verb"]
    if verb == "deploy":
        return msg("Deploy {spots}", spots=notation.removeprefix("deploy "))
    if verb == "attack":
        label = _ATTACKS_BY_SKILL[action["skill"]]
    else:
        label = _LABELS.get(notation) or _LABELS[verb]
    return label.fill(**message_arguments(action, names), hand=position.settings.hand_size)


def label_before_colon(
    action: Mapping[str, Any], names: Sequence[str], position: Position
) -> Message:
    """`action_label` with no colon of its own, so that a colon and a reason can follow it."""
    if label := _WITHOUT_COLON.get(action["verb"]):
        return label.fill(**message_arguments(action, names), hand=position.settings.hand_size)
    return action_label(action, names, position)
