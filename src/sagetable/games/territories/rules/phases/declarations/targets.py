"""Lists every declaration that each card could make now (T17). `legality.py` adds the limits."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import (
    SKILL_ELEMENTS,
    AntiBlock,
    Attack,
    Block,
    DoubleAttack,
    Pause,
    Revive,
    SimpleAction,
    Skill,
    SwapCards,
    Torrent,
)
from sagetable.games.territories.rules.model.position import Position

_SKILLS_WITHOUT_TARGET = {
    SKILL_ELEMENTS[skill]: skill for skill in (Skill.DODGE, Skill.BURN, Skill.SHATTER)
}


def double_attacks(position: Position, seat: Seat, second_cards: list[Card]) -> Iterator[Action]:
    close = _contacts(position, seat, position.field.lengths.close_range)
    for (striker, one), (same, other) in combinations(close, 2):
        if striker == same:
            yield from (DoubleAttack(striker.element, (one, other), c) for c in second_cards)


def _attacks(position: Position, seat: Seat) -> Iterator[Action]:
    for striker, target in _contacts(position, seat, position.field.lengths.range):
        element = striker.element
        yield Attack(element, target)
        if not position.settings.has_skill(striker):
            continue
        if element in _SKILLS_WITHOUT_TARGET:
            yield Attack(element, target, _SKILLS_WITHOUT_TARGET[element])
        elif element is Element.THUNDER:
            for enemy in position.field.enemies(seat):
                yield Attack(element, target, Skill.PAUSE, pausing=enemy)
            for opponent in position.opponents(seat):
                yield Attack(element, target, Skill.PEEK, peeking=opponent)


def _revivals(position: Position, seat: Seat) -> Iterator[Action]:
    out = [piece for owner in position.seats for piece in position.field.knocked_out(owner)]
    yield from map(Revive, out)
    water = Piece(seat, Element.WATER)
    is_ready = water not in position.paused_pieces and position.settings.has_skill(water)
    if out and is_ready and not position.clans[seat].has_declared_action:
        for target in position.field.targets(water):
            yield from (Torrent(target, piece) for piece in out)


def _blocks(position: Position, seat: Seat) -> Iterator[Action]:
    return map(Block, position.opponents(seat))


def _anti_blocks(position: Position, seat: Seat) -> Iterator[Action]:
    return (AntiBlock(owner, on) for owner, on in position.blocks if owner != seat)


def _pauses(position: Position, seat: Seat) -> Iterator[Action]:
    return (Pause(s) for s in position.opponents(seat) if not position.clans[s].paused_next)


def _swaps(position: Position, seat: Seat) -> Iterator[Action]:
    yield SimpleAction.SWAP_PIECES
    yield from map(SwapCards, position.opponents(seat))


def _double_moves(position: Position, seat: Seat) -> Iterator[Action]:
    yield SimpleAction.DOUBLE_MOVE


def _contacts(position: Position, seat: Seat, limit: int) -> list[tuple[Piece, Piece]]:
    """Each piece that may strike, with each enemy that it reaches."""
    contacts, paused = position.field.contacts(seat, limit), position.paused_pieces
    return [pair for pair in contacts if pair[0] not in paused] if paused else contacts


WITH_ONE_CARD: Mapping[Card, Callable[[Position, Seat], Iterator[Action]]] = {
    Card.ATTACK: _attacks,
    Card.BLOCK: _blocks,
    Card.ANTI_BLOCK: _anti_blocks,
    Card.REVIVE: _revivals,
    Card.DOUBLE_MOVE: _double_moves,
    Card.PAUSE: _pauses,
    Card.SWAP: _swaps,
}
