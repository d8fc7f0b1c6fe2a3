"""A seat's view as one line of text, at a declaration or a move between two players.

It is a JSON list. A pile of cards is a letter for each, and a set of pieces is a list of their
places in `_PIECES`. Only what the seat knows is written, so a puzzle cannot depend on a secret.
"""

import json
from collections.abc import Iterable
from typing import Any

from sagetable.core.options import resolve
from sagetable.games.territories.notation.syntax import read_action
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.components.cards import Card, Cards
from sagetable.games.territories.rules.components.pieces import Piece, pieces_of
from sagetable.games.territories.rules.model.position import AgendaItem, Clan, StandingBlock
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.options.house_rules import OPTIONS
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring
from sagetable.games.territories.rules.phases.rounds import EndRound
from sagetable.games.territories.rules.phases.turns import Acting, PlayerTurn

_OPENING = engine.opening(2, resolve(OPTIONS, 2, {})).position
_PIECES = (*pieces_of(0), *pieces_of(1))
_CARDS = {
    "a": Card.ATTACK,
    "b": Card.BLOCK,
    "n": Card.ANTI_BLOCK,
    "r": Card.REVIVE,
    "d": Card.DOUBLE_ATTACK,
    "m": Card.DOUBLE_MOVE,
    "p": Card.PAUSE,
    "s": Card.SWAP,
    "F": Card.FUSION,
    "S": Card.STORM,
    "E": Card.EARTHQUAKE,
    "J": Card.JUDGMENT,
}
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_FLAGS = {
    "p": "paused",
    "n": "paused_next",
    "f": "forced",
    "u": "used_shared",
    "s": "skill_spent",
    "a": "has_acted",
}


def write_view(view: TerritoriesView) -> str:
    """Any other kind of decision reads back as a different view."""
    position, task = view.position, view.position.agenda[0]
    shared = [position.shared] if position.shared else []
    fields = [
        view.seat,
        task.passes if isinstance(task, Declaring) else None,
        [position.round, position.order[0], position.undrawn, position.reshuffles],
        [position.field.spots.get(piece, 0) for piece in _PIECES],
        list(map(_letters, (*view.known, position.discards, position.declared_cards, shared))),
        list(map(_clan_fields, position.clans)),
        [block.owner for block in position.blocks],
        list(map(_places, (position.paused_pieces, position.paused_pieces_next))),
    ]
    return json.dumps(fields, separators=(",", ":"))


def read_view(text: str) -> TerritoriesView:
    seat, passes, counts, spots, piles, clans, blockers, paused = json.loads(text)
    round_number, first, undrawn, reshuffles = counts
    *known, discards, declared_cards, shared = map(_pile, piles)
    paused_now, paused_next = (frozenset(_PIECES[place] for place in each) for each in paused)
    order, is_move = (first, 1 - first), passes is None
    task: AgendaItem = Acting(seat) if is_move else Declaring(seat, passes)
    turns_to_come = order[order.index(seat) + 1 :] if is_move else order
    standing = {piece: (at[0], at[1]) for piece, at in zip(_PIECES, spots, strict=True) if at}
    position = _OPENING._replace(
        field=_OPENING.field.with_spots(standing),
        clans=tuple(_clan(*fields) for fields in clans),
        order=order,
        undrawn=undrawn,
        reshuffles=reshuffles,
        agenda=(task, *map(PlayerTurn, turns_to_come), EndRound()),
        round=round_number,
        phase="turns" if is_move else "declarations",
        turn=seat if is_move else None,
        blocks=tuple(StandingBlock(owner, 1 - owner) for owner in blockers),
        paused_pieces=paused_now,
        paused_pieces_next=paused_next,
        discards=discards,
        declared_cards=declared_cards,
        shared=shared[0] if shared else None,
    )
    return TerritoriesView(seat, position, tuple(known), None, None)


def _letters(cards: Iterable[Card]) -> str:
    return "".join(_LETTERS[card] for card in cards)


def _pile(letters: str) -> Cards:
    return tuple(_CARDS[letter] for letter in letters)


def _places(pieces: Iterable[Piece]) -> list[int]:
    return sorted(map(_PIECES.index, pieces))


def _clan_fields(clan: Clan) -> list[object]:
    flags = "".join(letter for letter, name in _FLAGS.items() if getattr(clan, name))
    return [clan.hand_size, clan.knockouts, clan.cards_declared, flags, *map(str, clan.declared)]


def _clan(hand_size: int, knockouts: int, cards_declared: int, flags: str, *declared: str) -> Clan:
    fields: dict[str, Any] = {name: letter in flags for letter, name in _FLAGS.items()}
    actions = tuple(map(read_action, declared))
    return Clan(hand_size, knockouts, declared=actions, cards_declared=cards_declared, **fields)
