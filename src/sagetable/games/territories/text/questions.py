"""The question that a player is asked for each kind of decision."""

from collections.abc import Sequence

from sagetable.core.messages import Message, msg, msg_plural
from sagetable.games.territories.rules.components.pieces import ELEMENTS
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Deploying, Reviving
from sagetable.games.territories.rules.phases.dealing import Forcing
from sagetable.games.territories.rules.phases.event_cards import Fusing, Judgment
from sagetable.games.territories.rules.phases.reactions import Reacting
from sagetable.games.territories.rules.phases.rounds import GoingFirst, Victory
from sagetable.games.territories.rules.phases.strikes import Flame
from sagetable.games.territories.rules.phases.swaps import GivingBack, SwappingCards
from sagetable.games.territories.rules.phases.throw_offs import Throwing
from sagetable.games.territories.rules.phases.turns import Acting
from sagetable.games.territories.text.cards import card_effect

_QUESTIONS = {
    "deploy": msg("{player}, set up your five pieces in your camp."),
    "declare": msg("{player}, declare a card, or pass."),
    "surge": msg("{player}, the storm lets you move one piece up to {move} mm."),
    "partner": msg("{player}, pick a partner to exchange a card with."),
    "exchange": msg("{player}, your Swap can exchange the places of any two pieces."),
    "push": msg("{player}, Earth may push another enemy back, with no knockout."),
    "burn": msg("{player}, choose a second enemy for Fire to knock out."),
    "steal": msg("{player}, choose whom to steal a random card from."),
}
_THROW_OFFS = {
    GoingFirst.purpose: msg("{player}, throw off to go first: rock, paper or scissors?"),
    Flame.purpose: msg("{player}, throw off over Flame Burn: rock, paper or scissors?"),
    Judgment.purpose: msg(
        "{player}, throw off to escape Thunder Judgment: rock, paper or scissors?"
    ),
    Victory.purpose: msg("{player}, throw off for the game: rock, paper or scissors?"),
}


def question(view: TerritoriesView, names: Sequence[str]) -> Message:
    position, player = view.position, names[view.me]
    match task := position.agenda[0]:
        case Deploying() if len(position.field.pieces(view.me)) < len(ELEMENTS):
            return msg_plural(
                "{player}, set up your {count} piece in your camp.",
                "{player}, set up your {count} pieces in your camp.",
                len(position.field.pieces(view.me)),
                player=player,
            )
        case Throwing(stake=stake) if (favoured := stake.winner_of_a_tie()) is not None:
            return msg(
                "{player}, throw once over Flame Burn, and a tie goes to {other}: rock, paper or "
                "scissors?",
                player=player,
                other=names[favoured],
            )
        case Throwing(stake=stake):
            return _THROW_OFFS[stake.purpose].fill(player=player)
        case Forcing(event=event):
            asked = (
                msg("{player}, you drew {card}. {effect} Force it now, at no cost?")
                if position.clans[view.me].has_acted
                else msg("{player}, you drew {card}. {effect} Force it now, and give up your turn?")
            )
            return asked.fill(player=player, card=event.label, effect=card_effect(event, position))
        case Reviving():
            first, *others = task.choices(position)
            if others:
                return msg(
                    "{player}, put one of your knocked-out pieces back in your camp.", player=player
                )
            return msg(
                "{player}, put {element} back in your camp.", player=player, element=first.label
            )
        case Fusing(pair=(one, other)):
            partner = names[other if one == view.seat else one]
            return msg("{player}, pick a card to give {other}.", player=player, other=partner)
        case SwappingCards(other=other):
            return msg(
                "{player}, use your Swap to take a random card from {other}, and give one back?",
                player=player,
                other=names[other],
            )
        case GivingBack(other=other) if view.taken:
            return msg(
                "{player}, you take {card}. Which card do you give {other} for it?",
                player=player,
                card=view.taken.label,
                other=names[other],
            )
        case Reacting(rest=rest):
            return msg(
                "{player}, your Block on {blocked} lets you use a skill.",
                player=player,
                blocked=names[rest.blocked],
            )
        case Acting():
            return _turn_question(task, position).fill(player=player)
    return _QUESTIONS[task.kind].fill(player=player, move=position.field.lengths.move)


def _turn_question(task: Acting, position: Position) -> Message:
    """Offers only what the player can do."""
    can_redraw = task.can_redraw(position)
    if position.is_blocked(task.seat):
        if can_redraw:
            return msg("{player}, a Block stops you from moving. Redraw your hand, or wait.")
        return msg("{player}, a Block stops you from moving. You can only wait.")
    if task.movers(position):
        if can_redraw:
            return msg("{player}, move a piece, redraw your hand, or wait.")
        return msg("{player}, move a piece, or wait.")
    if can_redraw:
        return msg("{player}, redraw your hand, or wait.")
    return msg("{player}, you can only wait.")
