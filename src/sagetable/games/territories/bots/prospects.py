"""What a move prepares for, in the words of a hint: a heavy hit, a Double Attack or a Torrent."""

from collections.abc import Iterator, Sequence

from sagetable.core.messages import Message, listed, msg
from sagetable.games.territories.policies.heuristics.ambush import pushable_pieces
from sagetable.games.territories.rules.components.cards import Card, minus
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.battlefield import Battlefield
from sagetable.games.territories.rules.geometry.measuring import Point, within
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.turns import Acting
from sagetable.games.territories.text.names import piece_name


def prospects(
    view: TerritoriesView, piece: Piece, spot: Point, names: Sequence[str]
) -> Iterator[Message]:
    """Only on a turn, since at a shared screen everyone watches other decisions."""
    position, settings = view.position, view.position.settings
    if not isinstance(position.agenda[0], Acting):
        return
    before, after = position.field, position.field.with_spots({piece: spot})
    hand = [card for card in view.hand if (view.me, card) not in settings.without_cards]
    if piece.element is Element.EARTH and (doomed := _heavy_hits(view, after)):
        yield msg(
            "Earth can then push {enemy} for a heavy hit, thanks to the Block",
            enemy=piece_name(doomed[0], names),
        )
    was_close, is_close = (
        each.targets(piece, each.lengths.close_range) for each in (before, after)
    )
    can_pay = set(minus(tuple(hand), [Card.DOUBLE_ATTACK])) & set(settings.second_cards)
    if Card.DOUBLE_ATTACK in hand and can_pay and len(was_close) < 2 <= len(is_close):
        enemies = listed((piece_name(enemy, names) for enemy in is_close[:2]), "and")
        yield msg("it sets up a Double Attack on {enemies}", enemies=enemies)
    elif piece.element is Element.WATER and Card.REVIVE in hand and settings.has_skill(piece):
        can_revive = any(map(before.knocked_out, position.seats))
        if can_revive and not before.targets(piece) and (targets := after.targets(piece)):
            yield msg("it sets up a Torrent on {enemy}", enemy=piece_name(targets[0], names))


def _heavy_hits(view: TerritoriesView, field: Battlefield) -> list[Piece]:
    """The pieces that the player's Earth could push this round, and leave within its range."""
    earth = Piece(view.me, Element.EARTH)
    return [
        enemy
        for owner, on in view.position.blocks
        if owner == view.me
        for enemy in pushable_pieces(view.position, owner, on)
        if enemy in field.targets(earth)
        and within(field.spots[earth], field.pushed(enemy, earth), field.lengths.range)
    ]
