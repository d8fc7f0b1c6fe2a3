"""Each event as a sentence that says what happened, and why."""

from collections.abc import Mapping, Sequence
from typing import Any

from sagetable.core.events import Event
from sagetable.core.messages import Message, joined, listed, msg, msg_plural
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.model.json_data import CLOSING_LINE
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.phases.event_cards import Judgment
from sagetable.games.territories.rules.phases.rounds import GoingFirst, Victory
from sagetable.games.territories.rules.phases.strikes import Flame
from sagetable.games.territories.text.action_labels import action_label
from sagetable.games.territories.text.cards import card_effect
from sagetable.games.territories.text.names import message_arguments

# By kind of event. `message_arguments` says which arguments a sentence can use.
_SENTENCES = {
    "deploy": msg("{player} sets up five pieces in camp."),
    "round": msg("Round {round} of {last} at most."),
    "sealed": msg("{player} throws {gesture}, sealed until all have thrown."),
    "deadlock": msg("Ten throws have brought no result, so chance picks."),
    "draw": msg("{player} draws {card}."),
    "reshuffle": msg("The deck is low, so the discards are shuffled in. Reshuffles left: {left}."),
    "set-aside": msg("{player} draws the event {card}, and sets it aside."),
    "ignore": msg("{player} ignores {card}."),
    "force": msg("{player} forces {card}, and has no further turn this round."),
    "unforceable": msg("{player} may not force {card} now, so it is discarded."),
    "turn-up": msg("It is an event round, and {card} is turned up."),
    "shared": msg("It is an event round, and {card} is turned up: everyone may declare it once."),
    "partner": msg("{player} will exchange a card with {other}."),
    "picked": msg("{player} picks {card} to give."),
    "trade": msg("{player} gives {other} {card} in exchange for {received}."),
    "stay": msg("{player} lets the storm pass."),
    "spared": msg("Everyone has equally many pieces, so the lightning spares them all."),
    "lightning": msg("Lightning strikes the largest clan: {target} is knocked out."),
    "revive": msg("{piece} is revived, and returns to camp."),
    "camp-full": msg("{player}'s camp has no free spot, so the revival lapses."),
    "already-back": msg("{piece} is already back, so its revival lapses."),
    "pass": msg("{player} passes."),
    "paused": msg("{player} is paused, and has no turn this round."),
    "turn-spent": msg("{player} forced an event, and has no turn this round."),
    "exchange": msg("{player} swaps the places of {piece} and {target}."),
    "take": msg("{player} takes {card} from {other} at random."),
    "swap-unused": msg("{player} leaves the Swap unused."),
    "swap-lapses": msg("{player} cannot swap with {other}: both must hold a card."),
    "gust": msg("{piece} uses Gust Assault to go farther."),
    "move": msg("{piece} moves {length} mm."),
    "redraw": msg("{player} redraws, discarding {cards}."),
    "wait": msg("{player} waits."),
    "hit": msg("{piece} hits {target}, in range and unblocked: it is knocked out."),
    "double-hit": msg("{piece} knocks out {target} with a Double Attack, which no Block stops."),
    "blocked": msg("{piece} strikes at {target}, but a Block makes the hit fail."),
    "shock": msg("{piece} shocks {target}: it can neither move nor strike next round."),
    "peek": msg("{player} peeks at {other}'s hand, and sees {card}."),
    "pause-fizzles": msg("{piece} has nothing to pause: the piece that it named is gone."),
    "shock-blocked": msg("The Block stops the skill of {piece} too."),
    "peek-fizzles": msg("{piece} has nothing to peek at: that hand is empty."),
    "steal": msg("Thunder Shock succeeded, so {player} steals {card} from {other}."),
    "flame-spreads": msg("Flame Burn succeeds: {piece} takes a second enemy."),
    "flame-dies": msg("Flame Burn fails: {piece} takes no second enemy."),
    "burn": msg("{piece} burns {target}: it is knocked out."),
    "no-reaction": msg("{player} uses no skill with the Block."),
    "counter": msg(
        "{piece} was the target of a blocked hit, and counters: {target} is knocked out."
    ),
    "push": msg("{piece} pushes {target} back, to {distance} mm away."),
    "no-push": msg("{player} pushes nobody else."),
    "heavy-hit": msg("{target} is still within {range} mm of {piece}: a heavy hit knocks it out."),
    "deck-empty": msg("No card is left to draw, so the game ends."),
    "last-round": msg("That was the last round."),
    "tie": msg("{players} tie for the most pieces, with {pieces} each."),
}
# For a reader who may not see the card or the gesture.
_SENTENCES_WITHOUT_SECRET = {
    "sealed": msg("{player} throws a shape, sealed until all have thrown."),
    "draw": msg("{player} draws a card."),
    "picked": msg("{player} picks a card to give."),
    "trade": msg("{player} gives {other} a card in exchange for another."),
    "take": msg("{player} takes a card from {other} at random."),
    "peek": msg("{player} peeks at {other}'s hand, and sees a card."),
    "steal": msg("Thunder Shock succeeded, so {player} steals a card from {other}."),
}
_THROW_OFFS = {
    GoingFirst.purpose: msg("{player} wins the throw-off to go first."),
    Flame.purpose: msg("{player} wins the throw-off over Flame Burn."),
    Judgment.purpose: msg("{player} loses the throw-off to escape Thunder Judgment."),
    Victory.purpose: msg("{player} wins the throw-off for the game."),
}
_LAPSES = {
    "striker-gone": msg("The strike by {piece} lapses: it has been knocked out."),
    "target-gone": msg("The strike by {piece} lapses: its target is gone."),
    "out-of-range": msg("The strike by {piece} lapses: its target is no longer in range."),
}
_DODGES = {
    "counter": msg("{target} dodges the counter of {piece}, with Gust Assault."),
    "heavy-hit": msg("{target} dodges the heavy hit of {piece}, with Gust Assault."),
}
_WINS = {
    "last-standing": msg("{player} wins with the only pieces left on the table."),
    "most-pieces": msg("{player} wins with the most pieces."),
    "knockouts": msg("{player} wins on knockout points."),
    "throw-off": msg("{player} wins by throw-off."),
}


def describe(event: Event, names: Sequence[str], position: Position) -> Message:
    """The position supplies only the house rules, so any of the same game will do."""
    kind, facts = event.kind, event.facts
    arguments = message_arguments(facts, names)
    match kind:
        case "deploy" if None in facts["spots"]:
            return msg_plural(
                "{player} sets up {count} piece in camp.",
                "{player} sets up {count} pieces in camp.",
                len(position.field.pieces(facts["seat"])),
                **arguments,
            )
        case "double-hit" if position.settings.blocks_stop_doubles:
            return msg("{piece} knocks out {target} with an unblocked Double Attack.", **arguments)
        case "blocked" if event.rule == "T17":
            return msg("{piece} makes a Double Attack, but a Block makes it fail.", **arguments)
        case "heavy-hit":
            return _SENTENCES[kind].fill(**arguments, range=position.field.lengths.range)
        case "declare":
            sentence = (
                msg("{player} declares: {action}, using the shared card.")
                if facts["shared"]
                else msg("{player} declares: {action}.")
            )
            return sentence.fill(
                action=action_label(facts["declaration"], names, position), **arguments
            )
        case "event":
            return msg(
                "{card}! {effect}",
                effect=card_effect(Card(facts["card"]), position),
                **arguments,
            )
        case "underdogs":
            return msg_plural(
                "It is an underdog round: {players}, last in order, must revive a piece if one is "
                "out.",
                "It is an underdog round: {players}, last in order, must revive a piece if one is "
                "out.",
                len(facts["seats"]),
                **arguments,
            )
        case "redraw" if not facts["cards"]:
            return msg("{player} redraws, discarding nothing.", **arguments)
        case "throws":
            return _throws(facts, names)
        case "throw-off":
            return _THROW_OFFS[facts["purpose"]].fill(**arguments)
        case "lapse":
            return _LAPSES[facts["cause"]].fill(**arguments)
        case "dodge":
            return _DODGES[facts["blow"]].fill(**arguments)
        case "win":
            return joined([_WINS[facts["ending"]].fill(**arguments), CLOSING_LINE])
    if kind in _SENTENCES_WITHOUT_SECRET and "card" not in facts and "shape" not in facts:
        return _SENTENCES_WITHOUT_SECRET[kind].fill(**arguments)
    return _SENTENCES[kind].fill(**arguments)


def _throws(facts: Mapping[str, Any], names: Sequence[str]) -> Message:
    # Translators: one item of a list, such as "Ann rock".
    throw = msg("{player} {gesture}")
    throws = (throw.fill(**message_arguments(each, names)) for each in facts["throws"])
    shown = msg("The throws: {throws}.", throws=listed(throws, "and"))
    if len(facts["seats"]) == 1:
        if len({each["shape"] for each in facts["throws"]}) == 1:  # only under `fire=once`
            return joined([shown, msg("A tie goes to the target's owner.")])
        return shown
    players = listed((names[seat] for seat in facts["seats"]), "and")
    return joined([shown, msg("{players} are still in.", players=players)])
