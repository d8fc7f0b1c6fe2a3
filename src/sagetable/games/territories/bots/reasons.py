"""The reason that a hint gives for an action, worked out from the player's view alone.

A hint reads "{action}: {reason}.", so each reason is a whole clause with no capital or full stop.
"""

from collections.abc import Iterator, Sequence

from sagetable.core.messages import Message, listed, msg, msg_plural
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.bots.prospects import prospects
from sagetable.games.territories.policies.heuristics.decision_context import (
    DecisionContext,
    live_strikes,
)
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.battlefield import Battlefield
from sagetable.games.territories.rules.geometry.measuring import Point, squared_distance, within
from sagetable.games.territories.rules.model import actions as a
from sagetable.games.territories.rules.model.json_data import action_json
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Formation, formation_of
from sagetable.games.territories.rules.phases.declarations.legality import strike_range
from sagetable.games.territories.rules.phases.turns import Acting
from sagetable.games.territories.text.action_labels import label_before_colon
from sagetable.games.territories.text.names import piece_name

_SIMPLE_REASONS: dict[Action, Message] = {
    a.SimpleAction.DECLINE: msg("nothing on offer is worth it"),
    a.SimpleAction.IGNORE: msg("the event is not worth its cost"),
    a.SimpleAction.FORCE: msg("the event is worth its cost"),
    a.SimpleAction.REDRAW: msg("a new hand is likely to be better"),
    a.SimpleAction.COUNTER: msg("the striker goes out instead"),
    a.SimpleAction.TAKE: msg("an unknown card is likely to beat the worst one held"),
    a.SimpleAction.SWAP_PIECES: msg("a trade of places can bring a piece into range, or out of it"),
}
_FORMATION_REASONS = {
    None: msg("it looks sound"),
    Formation.FRONT_LINE: msg("the pieces start as far forward as they can"),
    Formation.WEDGE: msg("the pieces stand in depth, so few are in harm's way"),
    Formation.TWO_RANKS: msg("the front rank starts forward, with any others kept behind it"),
    Formation.CLOSE_GUARD: msg("the pieces stay deep in camp, so rivals must come to them"),
}


def reason(view: TerritoriesView, action: Action, names: Sequence[str]) -> Message:
    """What to do, and then why."""
    if isinstance(action, a.Deploy):
        why = _FORMATION_REASONS[formation_of(view.position.field, view.me, action)]
        return msg("Set up in this formation: {reason}.", reason=why)
    if isinstance(action, a.Move | a.Return):
        if isinstance(action, a.Move):
            sentence, spot = msg("Move {element}: {reason}."), action.corners[-1]
        else:
            sentence, spot = msg("Bring back {element}: {reason}."), action.spot
        piece = Piece(view.me, action.element)
        if ahead := [*prospects(view, piece, spot, names)]:
            effects = [*_escape(view, {piece: spot}, names), *ahead]
        else:
            effects = [*_range_changes(view, {piece: spot}, names)] or [
                _relation_to_nearest_enemy(view, piece, spot, names)
            ]
        return sentence.fill(element=action.element.label, reason=listed(effects, "and"))
    label = label_before_colon(action_json(action), names, view.position)
    # Translators: a hint, such as "Wait: no move would leave the pieces better placed."
    return msg("{action}: {reason}.", action=label, reason=_why(view, action, names))


def drawback(view: TerritoriesView, played: Action, best: Action) -> Message | None:
    """The player's pieces that this action leaves in danger, and the best one does not."""
    (struck, near), (struck_anyway, near_anyway) = (_dangers(view, each) for each in (played, best))
    if pieces := struck - struck_anyway:
        sentence = msg("It does not stop the strike on {pieces}.")
    elif pieces := near - near_anyway:
        sentence = msg("It leaves {pieces} within an enemy's range.")
    else:
        return None
    return sentence.fill(pieces=listed((piece.element.label for piece in sorted(pieces)), "and"))


def _dangers(view: TerritoriesView, action: Action) -> tuple[set[Piece], set[Piece]]:
    """After the action: the player's pieces that a declared strike would hit, and any in range."""
    position, field = view.position, view.position.field
    if isinstance(action, a.Move):
        field = field.with_spots({Piece(view.me, action.element): action.corners[-1]})
    struck = {
        target
        for seat, strike in live_strikes(position)
        if not (action == a.Block(seat) and position.can_be_blocked(strike))
        for target in strike.targets
        if target.seat == view.me
        and _in_range(field, Piece(seat, strike.striker), target, strike_range(position, strike))
    }
    return struck, {own for own, _ in field.contacts(view.me)}


def _why(view: TerritoriesView, action: Action, names: Sequence[str]) -> Message:
    position, context = view.position, DecisionContext(view)
    match action:
        case a.Attack() | a.DoubleAttack() | a.Torrent():
            return _why_strike(context, action, names)
        case a.Block(seat):
            if any(striker == seat for striker, _ in live_strikes(position)):
                return msg("it stops the strike that they have declared")
            return msg("they can neither step away nor land an Attack this round")
        case a.AntiBlock(_, on) if on == view.me:
            has_strike = position.clans[on].strike is not None
            return msg("it lets the strike land") if has_strike else msg("it frees the clan to act")
        case a.AntiBlock(_, on):
            return msg("it frees {player} to act", player=names[on])
        case a.Revive(piece) if piece.seat == view.me:
            return msg("pieces on the table win the game")
        case a.Revive() if len(position.clans) > 2:
            return msg("it props up a rival of the leader")
        case a.Revive():
            return msg("it makes room in the hand for a new card")
        case a.Pause():
            return msg("next round they cannot strike or step away")
        case a.SwapCards() | a.Steal() | a.Partner():
            return msg("it is the best chance of a better card")
        case a.Give():
            return msg("it will be missed least")
        case a.Burn():
            return msg("it puts one more piece out")
        case a.Push(piece) if context.takes_heavy_hit(piece, view.me):
            return msg("it ends within Earth's range, so the heavy hit knocks it out")
        case a.Push(piece):
            end = position.field.pushed(piece, Piece(view.me, Element.EARTH))
            return listed(
                [*_range_changes(view, {piece: end}, names)] or [msg("it drives the piece back")],
                "and",
            )
        case a.Exchange((one, other)):
            spots = position.field.spots
            effects = _range_changes(view, {one: spots[other], other: spots[one]}, names)
            return listed([*effects] or [msg("both stand better for the next round")], "and")
        case a.Throw():
            return msg("any shape is as good, so long as it cannot be guessed")
        case a.SimpleAction.PASS:
            return (
                msg("the cards will do more later")
                if len(view.actions()) > 1
                else msg("no card can be played")
            )
        case a.SimpleAction.SWAP_PIECES if later := _later_strikers(context):
            return msg(
                "the swap comes before {player}'s strike, and can put its target out of range",
                player=names[later[0]],
            )
        case a.SimpleAction.DOUBLE_MOVE:
            extra = position.field.lengths.double_move
            return msg("a piece can go {length} mm further this round", length=extra)
        case a.SimpleAction.WAIT:
            return msg("no move would leave the pieces better placed")
    return _SIMPLE_REASONS.get(action) or msg("it looks the most promising")


def _later_strikers(context: DecisionContext) -> list[Seat]:
    """Those who will strike the player's pieces after the player's own turn."""
    return [
        seat
        for seat, strike in live_strikes(context.position)
        if any(target.seat == context.me for target in strike.targets)
        and context.acts_before(context.me, seat)
    ]


def _why_strike(context: DecisionContext, strike: a.Strike, names: Sequence[str]) -> Message:
    position, me, seat = context.position, context.me, strike.targets[0].seat
    if not position.can_be_blocked(strike):
        return msg("it can take two pieces, and no Block stops it")
    if position.is_blocked(me):
        return msg("it lands if the Block is lifted")
    if isinstance(strike, a.DoubleAttack):
        return msg("it can take two pieces")
    if not position.clans[seat].has_turn:
        return msg("{player} has no turn in which to answer it", player=names[seat])
    if position.is_blocked(seat):
        return msg("{player} is Blocked, and cannot step away", player=names[seat])
    if context.acts_before(me, seat):
        return msg("{player} acts later, and cannot step away in time", player=names[seat])
    return msg("{player} must spend a card or a move to escape it", player=names[seat])


def _escape(
    view: TerritoriesView, moved: dict[Piece, Point], names: Sequence[str]
) -> Iterator[Message]:
    """The first declared strike that lapses when these pieces stand there, if any does."""
    position, me = view.position, view.me
    before, after = position.field, position.field.with_spots(moved)
    for seat, strike in live_strikes(position):
        striker, reach = Piece(seat, strike.striker), strike_range(position, strike)
        for target in strike.targets:
            if target.seat == me and _in_range(before, striker, target, reach) > _in_range(
                after, striker, target, reach
            ):
                yield msg(
                    "{element} escapes {enemy}",
                    element=target.element.label,
                    enemy=piece_name(striker, names),
                )
                return


def _range_changes(
    view: TerritoriesView, moved: dict[Piece, Point], names: Sequence[str]
) -> Iterator[Message]:
    """How ranges change when these pieces stand there."""
    if escape := [*_escape(view, moved, names)]:
        yield from escape
        return
    position, me = view.position, view.me
    before, after = position.field, position.field.with_spots(moved)
    had, has = ({enemy for _, enemy in field.contacts(me)} for field in (before, after))
    if gained := sorted(has - had):
        enemies = listed((piece_name(enemy, names) for enemy in gained), "and")
        if len(gained) > 2:
            enemies = msg_plural("{count} enemy", "{count} enemies", len(gained))
        # Mention the hand only on a turn: at a shared screen, everyone watches other decisions.
        if isinstance(position.agenda[0], Acting) and Card.ATTACK in view.hand:
            yield msg("it brings {enemies} into range, with an Attack in hand", enemies=enemies)
        else:
            yield msg("it brings {enemies} into range", enemies=enemies)
    was, now = ({own for own, _ in field.contacts(me)} for field in (before, after))
    if sheltered := sorted(was - now):
        pieces = listed((piece.element.label for piece in sheltered), "and")
        yield msg("it takes {pieces} out of every enemy's range", pieces=pieces)


def _in_range(field: Battlefield, one: Piece, other: Piece, reach: int) -> bool:
    spots = field.spots
    return one in spots and other in spots and within(spots[one], spots[other], reach)


def _relation_to_nearest_enemy(
    view: TerritoriesView, piece: Piece, spot: Point, names: Sequence[str]
) -> Message:
    field = view.position.field
    enemy = min(field.enemies(view.me), key=lambda each: squared_distance(spot, field.spots[each]))
    there, named = field.spots[enemy], piece_name(enemy, names)
    if within(spot, there, field.lengths.range):
        return msg("it keeps {enemy} in range", enemy=named)
    if piece in field.spots and squared_distance(spot, there) < squared_distance(
        field.spots[piece], there
    ):
        return msg("it closes on {enemy}, but stays out of range", enemy=named)
    return msg("it stays out of every enemy's range")
