"""Every action and chance outcome, in the order of its number (docs/researchers/environments.md).

Seats are counted clockwise from the one that acts, so a number means the same to every agent.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rl import destinations, destinations_2
from sagetable.games.territories.rl.version_1 import (
    CARDS,
    ELEMENTS,
    FLAME_DICE,
    HAND_CARDS,
    SHAPES,
    WORDS,
)
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model import actions as act

_PLAIN_SKILLS = (act.Skill.DODGE, act.Skill.BURN, act.Skill.SHATTER)  # those that name nothing


def seats_from(seat: Seat, players: int) -> list[Seat]:
    return [(seat + later) % players for later in range(players)]


def numbered_actions(seat: Seat, players: int, version: int) -> tuple[Action, ...]:
    """The versions differ only in their last blocks, which put a piece somewhere."""
    seats = seats_from(seat, players)
    pieces = [Piece(each, element) for each, element in product(seats, ELEMENTS)]
    enemies = pieces[len(ELEMENTS) :]
    spots = destinations.destinations(enemies) if version == 1 else destinations_2.destinations()
    return (*_choices(seats, pieces, enemies), *_strikes(seats, pieces, enemies), *spots)


def numbered_outcomes(players: int) -> tuple[Action, ...]:
    seats = range(players)
    return (
        *(act.Drawn(seat, card) for seat, card in product(seats, CARDS)),
        *map(act.TurnedUp, CARDS),
        *map(act.RandomCard, HAND_CARDS),
        *map(act.ThrowOffResult, seats),
        *(act.Lightning(Piece(seat, element)) for seat, element in product(seats, ELEMENTS)),
        *FLAME_DICE,
    )


def _choices(
    seats: Sequence[Seat], pieces: Sequence[Piece], enemies: Sequence[Piece]
) -> Iterator[Action]:
    opponents = seats[1:]
    yield from WORDS
    yield from map(act.Throw, SHAPES)
    yield from map(act.Give, HAND_CARDS)
    for about_seat in (act.Block, act.Pause, act.SwapCards, act.Steal, act.Partner):
        yield from map(about_seat, opponents)
    yield from (act.AntiBlock(owner, on) for owner, on in product(opponents, seats) if on != owner)
    yield from map(act.Revive, pieces)
    yield from map(act.Push, enemies)
    yield from map(act.Burn, enemies)
    yield from map(act.Exchange, _pairs(pieces))


def _strikes(
    seats: Sequence[Seat], pieces: Sequence[Piece], enemies: Sequence[Piece]
) -> Iterator[Action]:
    for striker, target in product(ELEMENTS, enemies):
        yield act.Attack(striker, target)
    for skill, target in product(_PLAIN_SKILLS, enemies):
        yield act.Attack(act.SKILL_ELEMENTS[skill], target, skill)
    for target, paused in product(enemies, enemies):
        yield act.Attack(Element.THUNDER, target, act.Skill.PAUSE, pausing=paused)
    for target, opponent in product(enemies, seats[1:]):
        yield act.Attack(Element.THUNDER, target, act.Skill.PEEK, peeking=opponent)
    for striker, pair, card in product(
        ELEMENTS, _pairs(enemies), (Card.ATTACK, Card.DOUBLE_ATTACK)
    ):
        yield act.DoubleAttack(striker, pair, card)
    for target, revived in product(enemies, pieces):
        yield act.Torrent(target, revived)


def _pairs(pieces: Sequence[Piece]) -> list[tuple[Piece, Piece]]:
    return [(min(pair), max(pair)) for pair in combinations(pieces, 2)]
