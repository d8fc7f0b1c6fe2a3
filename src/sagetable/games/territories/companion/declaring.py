"""Naming a declaration, one tap at a time, from among those that the engine lists as legal."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from sagetable.core.companion import Choice, Question
from sagetable.core.messages import joined, msg
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.companion.tracker import Tracker, card_choice, piece_choice
from sagetable.games.territories.rules.components.cards import HAND_CARDS, Card
from sagetable.games.territories.rules.components.pieces import Piece, seat_label
from sagetable.games.territories.rules.model.actions import (
    Attack,
    DoubleAttack,
    Revive,
    Strike,
    Torrent,
)
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.phases.declarations.legality import declarations_with
from sagetable.games.territories.text.skills import skill_uses

STRIKE_CARDS = (Card.ATTACK, Card.DOUBLE_ATTACK, Card.REVIVE)
_TORRENT = Choice("torrent", msg("Torrent"), "water")
_STRIKES = (Card.ATTACK, Card.DOUBLE_ATTACK, _TORRENT.entry)
_QUESTIONS = {
    "striker": msg("Pick the striker."),
    "skill": msg("How does it strike?"),
    "target": msg("Pick the target."),
    "second-target": msg("Pick the second target."),
    "second-card": msg("Pay with which second card?"),
    "pausing": msg("Pick the piece to pause."),
    "peeking": msg("Whose hand?"),
    "reviving": msg("Revive which piece?"),
    "declarer": msg("Who declares it?"),
    "declaration": msg("What is declared?"),
}


class Part(NamedTuple):
    """One tap of a declaration: the kind of question, and what is named in answer."""

    kind: str
    named: object


def card_choices(tracker: Tracker) -> Iterator[Choice]:
    """Each card that someone could still declare, with the Torrent as a card of its own."""
    for choice in (*map(card_choice, HAND_CARDS), _TORRENT):
        if any(any(_declarations(tracker, s, choice.entry)) for s in tracker.position.seats):
            yield choice


def name_declaration(tracker: Tracker, entry: str) -> tuple[Seat, Action]:
    """Asks for the rest of a declaration, once one of `card_choices` has been chosen."""
    position = tracker.position
    card = Card.REVIVE if entry == _TORRENT.entry else Card(entry)
    if entry in _STRIKES:
        return name_strike(tracker, position, [card], lambda seat, _: seat not in tracker.acted)
    seats = [seat for seat in position.order if any(_declarations(tracker, seat, entry))]
    trail: list[str] = [card.label]
    seat = _pick(tracker, "declarer", seats, trail)
    assert isinstance(seat, int)
    return seat, _narrow(tracker, _declarations(tracker, seat, entry), trail)


def _strikers(
    tracker: Tracker,
    position: Position,
    cards: Iterable[Card],
    allows: Callable[[Seat, Strike], bool],
) -> Iterator[Piece]:
    for seat in position.order:
        for piece in position.field.standing(seat):
            if any(allows(seat, each) for each in _strikes(tracker, position, piece, cards)):
                yield piece


def name_strike(
    tracker: Tracker,
    position: Position,
    cards: Iterable[Card],
    allows: Callable[[Seat, Strike], bool],
) -> tuple[Seat, Strike]:
    """Asks for a strike that is legal in this position, and that `allows` accepts."""
    trail: list[str] = []
    striker = _pick(tracker, "striker", _strikers(tracker, position, cards, allows), trail)
    assert isinstance(striker, Piece)
    found = _strikes(tracker, position, striker, cards)
    strike = _narrow(tracker, (each for each in found if allows(striker.seat, each)), trail)
    assert isinstance(strike, Strike)
    return striker.seat, strike


def _declarations(tracker: Tracker, seat: Seat, entry: str) -> Iterator[Action]:
    if seat in tracker.acted and entry in (*_STRIKES, Card.DOUBLE_MOVE):
        return iter(())  # an applied trial was their action
    is_torrent = entry == _TORRENT.entry
    card = Card.REVIVE if is_torrent else Card(entry)
    found = declarations_with(tracker.position, seat, tracker.any_hand, card)
    return (each for each in found if isinstance(each, Torrent) == is_torrent)


def _strikes(
    tracker: Tracker, position: Position, striker: Piece, cards: Iterable[Card]
) -> Iterator[Strike]:
    # Pausing all the others saves listing their strikes, which can number a thousand.
    others = position.field.spots.keys() - {striker}
    alone = position._replace(paused_pieces=position.paused_pieces | others)
    for card in cards:
        found = declarations_with(alone, striker.seat, tracker.any_hand, card)
        yield from (each for each in found if isinstance(each, Strike))


def _narrow(tracker: Tracker, actions: Iterable[Action], trail: list[str]) -> Action:
    left = [(parts, action) for action in actions for parts in _ways_to_name(action)]
    depth = 0
    while depth < len(left[0][0]):
        offered = dict.fromkeys(parts[depth].named for parts, _ in left)
        named = _pick(tracker, left[0][0][depth].kind, offered, trail)
        left = [(parts, action) for parts, action in left if parts[depth].named == named]
        depth += 1
    return left[0][1]


def _ways_to_name(action: Action) -> list[list[Part]]:
    match action:
        case Attack(_, target, skill, pausing, peeking):
            parts = [Part("skill", str(skill or "attack")), Part("target", target)]
            extras = Part("pausing", pausing), Part("peeking", peeking)
            return [parts + [each for each in extras if each.named is not None]]
        case DoubleAttack(_, targets, card):
            way, cost = Part("skill", "double-attack"), Part("second-card", card)
            return [
                [way, Part("target", one), Part("second-target", other), cost]
                for one, other in (targets, targets[::-1])
            ]
        case Torrent(target, piece):
            return [[Part("skill", "torrent"), Part("target", target), Part("reviving", piece)]]
        case Revive(piece):
            return [[Part("reviving", piece)]]
    return [[Part("declaration", action)]]


def _pick(tracker: Tracker, kind: str, offered: Iterable[object], trail: list[str]) -> object:
    """`trail` is what has been picked so far, in words, and is added to."""
    values = {seat_label(each) if isinstance(each, int) else str(each): each for each in offered}
    choices = (_choice(tracker, kind, each) for each in values.values())
    notes = [joined(trail, " · ")] if trail else []
    text = _QUESTIONS[kind] if values else msg("No piece can strike now.")
    named = tracker.choose(Question(kind, "T17", text, choices, notes), values)
    trail.append(
        tracker.name_of(named) if isinstance(named, Piece) else _choice(tracker, kind, named).label
    )
    return named


def _choice(tracker: Tracker, kind: str, named: object) -> Choice:
    match named:
        case str(way) if kind == "skill":
            return Choice(way, _way_of_striking(tracker, way))
        case Piece():
            return piece_choice(named)
        case Card():
            return card_choice(named)
        case int(seat):
            return tracker.seat_choice(seat)
    return tracker.action_choice(named)


def _way_of_striking(tracker: Tracker, way: str) -> str:
    if way == Card.ATTACK:
        return msg("Attack, with no skill")
    if way == Card.DOUBLE_ATTACK:
        return Card.DOUBLE_ATTACK.label
    if way == _TORRENT.entry:
        return _TORRENT.label
    return msg("Attack, with {skill}", skill=skill_uses(tracker.position)[way].name)
