"""Which declarations a seat may make, and why not the others (T15 to T17)."""

from collections.abc import Iterable
from typing import NamedTuple

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import Message, msg
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.components.cards import Card, Cards, kinds, plus
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.measuring import leg_length
from sagetable.games.territories.rules.model.actions import (
    SKILL_ELEMENTS,
    AboutSeat,
    AntiBlock,
    Attack,
    Block,
    DoubleAttack,
    Pause,
    Revive,
    SimpleAction,
    Skill,
    Strike,
    SwapCards,
    Torrent,
)
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.options.without import why_absent, why_no_skill
from sagetable.games.territories.rules.phases.declarations import targets

_COSTS: dict[object, Card] = {
    Attack: Card.ATTACK,
    Torrent: Card.REVIVE,
    Block: Card.BLOCK,
    AntiBlock: Card.ANTI_BLOCK,
    Revive: Card.REVIVE,
    Pause: Card.PAUSE,
    SwapCards: Card.SWAP,
    SimpleAction.SWAP_PIECES: Card.SWAP,
    SimpleAction.DOUBLE_MOVE: Card.DOUBLE_MOVE,
}
_SECOND_CARDS = (Card.ATTACK, Card.DOUBLE_ATTACK)
_ACTION_CARDS = (Card.ATTACK, Card.DOUBLE_MOVE)  # these use up the round's one action (T17)
_NO_TARGET = {
    Card.ATTACK: msg("No enemy is within {range} mm of a piece of yours that can strike."),
    Card.DOUBLE_ATTACK: msg("None of your strikers has two enemies within {range} mm."),
    Card.ANTI_BLOCK: msg("No other player's Block is standing."),
    Card.REVIVE: msg("No piece is knocked out."),
    Card.PAUSE: msg("Every opponent is already paused for next round."),
}


class _Limit(NamedTuple):
    """A rule that can stop a card. These are constants, as the search meets them at every step."""

    rule: str
    reason: Message

    def refusal(self, card: Card) -> IllegalAction:
        return IllegalAction(self.rule, self.reason.fill(card=card.label))


_WRONG_SECOND_CARD = _Limit(
    "T17", msg("A Double Attack's second card is an Attack or a Double Attack.")
)
_NOT_HELD = _Limit("T15", msg("You hold no {card} card."))
_NO_TURN = _Limit("T16", msg("With no turn this round, you may only Block or Anti-Block."))
_TOO_MANY_CARDS = _Limit("T15", msg("That takes two cards, and you may declare only one more."))
_NO_SECOND_CARD = _Limit(
    "T17", msg("A Double Attack needs a second card: an Attack or another Double Attack.")
)
_NO_PAIR = _Limit("T17", msg("By a house rule, a Double Attack takes two Double Attack cards."))
_LEFT_OUT = _Limit("T15", msg("By a house rule, you cannot declare {card}."))
_SECOND_LEFT_OUT = _Limit(
    "T15", msg("By a house rule you cannot declare Attack, so this takes two Double Attack cards.")
)
_SECOND_ACTION = _Limit("T17", msg("You may declare one strike or one Double Move a round."))
_SECOND_REVIVE = _Limit("T17", msg("You may declare one Revive card a round."))


def cost(action: Action) -> Cards:
    """The cards that a declaration spends. Any other action spends none."""
    if isinstance(action, DoubleAttack):
        return Card.DOUBLE_ATTACK, action.second_card
    card = _COSTS.get(action if isinstance(action, SimpleAction) else type(action))
    return () if card is None else (card,)


def strike_range(position: Position, strike: Strike) -> int:
    lengths = position.field.lengths
    return lengths.close_range if isinstance(strike, DoubleAttack) else lengths.range


def available(view: TerritoriesView) -> Cards:
    """The seat's hand, with the shared card if it has not yet used that (T13)."""
    shared = view.position.shared_card_for(view.me)
    return view.hand if shared is None else plus(view.hand, [shared])


def declarations(view: TerritoriesView) -> list[Action]:
    position, seat, held = view.position, view.me, available(view)
    return [
        action for card in kinds(held) for action in declarations_with(position, seat, held, card)
    ]


def why_unplayable(view: TerritoriesView, card: Card) -> IllegalAction | None:
    """Why this card cannot be declared in any way; `None` if it can."""
    position, seat, held = view.position, view.me, available(view)
    if any(declarations_with(position, seat, held, card)):
        return None
    if card is not Card.DOUBLE_ATTACK:
        barred = _broken_limit(position, seat, held, (card,), is_action=card in _ACTION_CARDS)
    else:
        seconds = position.settings.second_cards
        limits = [
            _broken_limit(position, seat, held, (card, each), is_action=True) for each in seconds
        ]
        barred = limits[0] if all(limits) else None
    if barred:
        return barred.refusal(card)
    lengths = position.field.lengths
    reach = lengths.close_range if card is Card.DOUBLE_ATTACK else lengths.range
    return IllegalAction("T17", _NO_TARGET[card].fill(range=reach))


def why_refused(view: TerritoriesView, action: Action) -> IllegalAction | None:
    is_action = isinstance(action, Strike) or action is SimpleAction.DOUBLE_MOVE
    cards = cost(action)
    barred = _broken_limit(view.position, view.me, available(view), cards, is_action)
    return barred.refusal(cards[0]) if barred else _why_bad_target(view.position, view.me, action)


def declarations_with(position: Position, seat: Seat, held: Cards, card: Card) -> Iterable[Action]:
    """The legal declarations whose only or first card is this one."""
    if list_targets := targets.WITH_ONE_CARD.get(card):
        is_barred = _broken_limit(position, seat, held, (card,), card in _ACTION_CARDS)
        return () if is_barred else list_targets(position, seat)
    seconds = [
        each
        for each in _SECOND_CARDS
        if not _broken_limit(position, seat, held, (card, each), True)
    ]
    return targets.double_attacks(position, seat, seconds) if seconds else ()


def _broken_limit(
    position: Position, seat: Seat, held: Cards, cards: Cards, is_action: bool
) -> _Limit | None:
    """The limit that stops these cards, whatever they name."""
    lead, clan, settings = cards[0], position.clans[seat], position.settings
    if len(cards) == 2 and cards[1] not in _SECOND_CARDS:
        return _WRONG_SECOND_CARD
    if lead not in held:
        return _NOT_HELD
    if (seat, lead) in settings.without_cards:
        return _LEFT_OUT
    if not clan.has_turn and lead not in (Card.BLOCK, Card.ANTI_BLOCK):
        return _NO_TURN
    if clan.cards_declared + len(cards) > settings.cards_a_round:
        return _TOO_MANY_CARDS
    if len(cards) == 2:
        if cards[1] not in settings.second_cards:
            return _NO_PAIR
        if (seat, cards[1]) in settings.without_cards:
            return _SECOND_LEFT_OUT
        if held.count(cards[1]) < cards.count(cards[1]):
            return _NO_SECOND_CARD if len(settings.second_cards) > 1 else _NO_PAIR
    if is_action and clan.has_declared_action:
        return _SECOND_ACTION
    if clan.declared and lead is Card.REVIVE and any(lead in cost(each) for each in clan.declared):
        return _SECOND_REVIVE
    return None


def _why_bad_target(position: Position, seat: Seat, action: Action) -> IllegalAction | None:
    match action:
        case AboutSeat(named) if named not in position.opponents(seat):
            return IllegalAction(
                "T17", msg("A {card} must name an opponent.", card=cost(action)[0].label)
            )
        case Pause(named) if position.clans[named].paused_next:
            return IllegalAction("T17", msg("That player is already paused for next round."))
        case AntiBlock(owner, on) if owner == seat or (owner, on) not in position.blocks:
            return IllegalAction(
                "T17", msg("An Anti-Block must name another player's standing Block.")
            )
        case Revive(piece) | Torrent(_, piece) if piece in position.field.absent:
            return why_absent(piece)
        case Revive(piece) | Torrent(_, piece) if (
            piece.seat not in position.seats or piece in position.field.spots
        ):
            return IllegalAction("T17", msg("Only a knocked-out piece can be revived."))
        case Attack():
            return _why_cannot_hit(position, seat, action) or _why_bad_skill(position, seat, action)
        case DoubleAttack(_, (one, other), _) if one == other:
            return IllegalAction("T17", msg("A Double Attack names two different enemies."))
        case Torrent() if not position.settings.has_skill(Piece(seat, action.striker)):
            return why_no_skill(action.striker)
        case DoubleAttack() | Torrent():
            return _why_cannot_hit(position, seat, action)
    return None


def _why_cannot_hit(position: Position, seat: Seat, strike: Strike) -> IllegalAction | None:
    spots, striker, name = position.field.spots, Piece(seat, strike.striker), strike.striker.label
    if striker in position.field.absent:
        return why_absent(striker)
    if striker not in spots:
        return IllegalAction(
            "T17", msg("Your {element} is knocked out, so it cannot strike.", element=name)
        )
    if striker in position.paused_pieces:
        return IllegalAction(
            "T17", msg("Your {element} is paused, so it cannot strike this round.", element=name)
        )
    for target in strike.targets:
        if target.seat == seat or target not in spots:
            return IllegalAction("T17", msg("A target must be an enemy piece on the table."))
        distance = leg_length(spots[striker], spots[target])
        if distance > strike_range(position, strike):
            return IllegalAction(
                "T17",
                msg(
                    "That {target} is {distance} mm from your {striker}, and this strike reaches "
                    "{range}.",
                    target=target.element.label,
                    distance=distance,
                    striker=name,
                    range=strike_range(position, strike),
                ),
            )
    return None


def _why_bad_skill(position: Position, seat: Seat, attack: Attack) -> IllegalAction | None:
    if attack.skill is None:
        return None
    if SKILL_ELEMENTS[attack.skill] is not attack.striker:
        return IllegalAction(
            "T23",
            # Translators: the skill is a word of the notation, such as "burn".
            msg(
                "Only {element} can attack with {skill}.",
                element=SKILL_ELEMENTS[attack.skill].label,
                skill=attack.skill,
            ),
        )
    if not position.settings.has_skill(Piece(seat, attack.striker)):
        return why_no_skill(attack.striker)
    if attack.skill is Skill.PAUSE and attack.pausing not in position.field.enemies(seat):
        return IllegalAction("T23", msg("Thunder's pause must name an enemy piece on the table."))
    if attack.skill is Skill.PEEK and attack.peeking not in position.opponents(seat):
        return IllegalAction("T23", msg("Thunder's peek must name an opponent."))
    return None
