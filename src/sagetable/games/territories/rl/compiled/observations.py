"""Writes an observation, as `observation.py` does, for the seat to act or once the game is over.

Such a seat has sealed nothing, and may see any card that a Swap has taken. In each function, `at`
says where each field starts in `row`, and `table` is the observer's.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from sagetable.games.territories.kernel import naming
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.codes import (
    NONE,
    Code,
    kind_of,
    operand,
    three_operands,
)
from sagetable.games.territories.kernel.rules.state import Game, has_turn, next_task
from sagetable.games.territories.kernel.rules.strikes import named_targets, skill_of
from sagetable.games.territories.rl import pending, version_1
from sagetable.games.territories.rl.compiled.tables import Table
from sagetable.games.territories.rules.phases.camps import Reviving
from sagetable.games.territories.rules.phases.dealing import Forcing
from sagetable.games.territories.rules.phases.event_cards import Fusing, PickingPartner
from sagetable.games.territories.rules.phases.reactions import Reacting
from sagetable.games.territories.rules.phases.throw_offs import Throwing
from sagetable.interfaces.observation_layout import Array
from sagetable.jit.bit_sets import BitSet, members, only
from sagetable.jit.decorators import inlined
from sagetable.jit.subroutines import subroutine


def _places(things: Iterable[object], order: Sequence[object]) -> Array:
    """By the kernel's number for each thing, its place in the observation's order."""
    return np.array([order.index(each) for each in things])


_TASKS: dict[int, Any] = {
    **naming.PLAIN_TASKS,
    c.FORCING: Forcing,
    c.REVIVING: Reviving,
    c.REACTING: Reacting,
    c.PICKING_PARTNER: PickingPartner,
    c.THROWING: Throwing,
    c.FUSING: Fusing,
}
_DECISION = _places((_TASKS[kind].kind for kind in range(c.DRAWING_CARD)), pending.DECISIONS)
_CARD = _places(naming.CARDS, version_1.CARDS)
_PHASE = _places(naming.PHASES, version_1.PHASES)
_SKILL = _places(naming.SKILLS[1:], version_1.SKILLS)
_STAKE = _places(naming.STAKES, pending.STAKES)
_EVENTS, _SKILLS, _STRIKES = len(version_1.EVENTS), len(version_1.SKILLS), len(version_1.STRIKES)


@subroutine
def write_observation(game: Game, seat: int, table: Table, at: Any, row: Array) -> None:
    """The row must hold the seat's blank observation."""
    _write_table(game, table, at, row)
    _write_cards(game, table, at, row)
    _write_round(game, table, at, row)
    for holder in range(game.rules.players):
        _write_hand(game, seat, holder, table, at, row)
        _write_clan(game, holder, table, at, row)
    if game.winner == NONE:
        _write_decision(game, table, at, row)


@subroutine
def _mark_pieces(table: Table, row: Array, start: int, pieces: BitSet) -> None:
    for piece in members(pieces):
        row[start + table.piece_places[piece]] = 1


@subroutine
def _mark_seats(table: Table, row: Array, start: int, seats: BitSet) -> None:
    for seat in members(seats):
        row[start + table.seat_places[seat]] = 1


@inlined
def _unless_none(number: int) -> BitSet:
    return 0 if number == NONE else only(number)


@inlined
def _event_place(card: int) -> int:
    return int(_CARD[card]) - c.HAND_CARDS


@subroutine
def _write_table(game: Game, table: Table, at: Any, row: Array) -> None:
    for piece in members(game.on_table):
        place, disc = table.piece_places[piece], game.discs[piece]
        row[at.on_table + place] = 1
        row[at.at + 2 * place], row[at.at + 2 * place + 1] = disc.x, disc.y
    _mark_pieces(table, row, at.paused, game.paused_pieces)
    _mark_pieces(table, row, at.paused_next, game.paused_pieces_next)


@subroutine
def _write_cards(game: Game, table: Table, at: Any, row: Array) -> None:
    for card in range(c.CARDS):
        row[at.discards + _CARD[card]] = game.discards[card]
        if card < c.HAND_CARDS:
            row[at.declared_cards + _CARD[card]] = game.declared_cards[card]
            row[at.shared + _CARD[card]] = card == game.shared
            row[at.taken + _CARD[card]] = card == game.taken
        else:
            row[at.event_pile + _event_place(card)] = game.event_pile[card]
    for index in range(game.set_aside_count):
        seat, event = divmod(int(game.set_aside[index]), c.CARDS)
        row[at.set_aside + table.seat_places[seat] * _EVENTS + _event_place(event)] += 1
    row[at.undrawn], row[at.reshuffles] = game.undrawn, game.reshuffles


@subroutine
def _write_round(game: Game, table: Table, at: Any, row: Array) -> None:
    row[at.round], row[at.phase + _PHASE[game.phase]] = game.round, 1
    _mark_seats(table, row, at.first, only(game.first))
    _mark_seats(table, row, at.turn, _unless_none(game.turn))
    _mark_seats(table, row, at.winner, _unless_none(game.winner))
    places = table.seat_places
    for index in range(game.block_count):
        block = game.blocks[index]
        row[at.blocks + places[block.owner] * game.rules.players + places[block.on]] += 1


@subroutine
def _write_hand(game: Game, seat: int, holder: int, table: Table, at: Any, row: Array) -> None:
    clan, place = game.clans[holder], table.seat_places[holder]
    is_open = holder == seat or game.rules.hands_open
    row[at.hand_size + place] = clan.hand_size
    for card in range(c.HAND_CARDS if is_open or clan.is_seen else 0):
        known = clan.hand[card] if is_open else clan.seen[seat][card]
        row[at.known + place * c.HAND_CARDS + _CARD[card]] = known


@subroutine
def _write_clan(game: Game, seat: int, table: Table, at: Any, row: Array) -> None:
    clan, place = game.clans[seat], table.seat_places[seat]
    row[at.knockouts + place] = clan.knockouts
    row[at.has_turn + place] = has_turn(clan)
    row[at.no_turn_next + place] = clan.paused_next
    row[at.has_acted + place] = clan.has_acted
    row[at.skill_spent + place] = clan.skill_spent
    row[at.used_shared + place] = clan.used_shared
    row[at.cards_declared + place] = clan.cards_declared
    row[at.double_move + place] = clan.has_double_move
    by_seat = place * game.rules.players
    for index in range(clan.declarations):
        action = clan.declared[index]
        kind, named = kind_of(action), operand(action, 0)
        if kind in (c.DO_SWAP_CARDS, c.DO_SWAP_PIECES):
            other = named if kind == c.DO_SWAP_CARDS else seat
            row[at.swaps + by_seat + table.seat_places[other]] += 1
        elif kind in (c.DO_REVIVE, c.DO_TORRENT):
            piece = named if kind == c.DO_REVIVE else operand(action, 2)
            _mark_pieces(table, row, at.reviving + by_seat * c.ELEMENTS, only(piece))
    if clan.strike != c.NO_ACTION:
        _write_strike(clan.strike, place, by_seat, table, at, row)


@subroutine
def _write_strike(
    strike: Code, place: int, by_seat: int, table: Table, at: Any, row: Array
) -> None:
    """`by_seat` is where the declarer's row starts in a field of P x P."""
    kind, skill, named = kind_of(strike), skill_of(strike), operand(strike, 3)
    which = 0 if kind == c.DO_ATTACK else 1 if kind == c.DO_DOUBLE_ATTACK else 2
    row[at.strike + place * _STRIKES + which] = 1
    _mark_pieces(table, row, at.striker, only(operand(strike, 0)))
    _mark_pieces(table, row, at.targets + by_seat * c.ELEMENTS, named_targets(strike))
    if skill != c.NO_SKILL:
        row[at.skill + place * _SKILLS + _SKILL[skill - 1]] = 1
    if skill == c.SHOCK:
        _mark_pieces(table, row, at.pausing + by_seat * c.ELEMENTS, only(named))
    elif skill == c.PEEK:
        _mark_seats(table, row, at.peeking + by_seat, only(named))


@subroutine
def _write_decision(game: Game, table: Table, at: Any, row: Array) -> None:
    """See `pending.subject`."""
    task = next_task(game)
    kind, (first, second, third) = kind_of(task), three_operands(task)
    row[at.decision + _DECISION[kind]] = 1
    _mark_seats(table, row, at.asked, first if kind in (c.THROWING, c.FUSING) else only(first))
    if kind == c.DECLARING:
        row[at.passes] = second
    elif kind == c.FORCING:
        row[at.about_event + _event_place(second)] = 1
    elif kind == c.REVIVING:
        _mark_pieces(table, row, at.about_pieces, _unless_none(second))
    elif kind in (c.SWAPPING_CARDS, c.GIVING_BACK, c.REACTING):
        _mark_seats(table, row, at.about_seats, only(second))
    elif kind == c.FUSING:
        _mark_seats(table, row, at.about_seats, only(second) | only(third))
    elif kind == c.THROWING:
        _mark_seats(table, row, at.about_seats, second)
        row[at.stake + _STAKE[third]] = 1
    if kind == c.REACTING and game.failed_striker != NONE:
        hit = only(game.failed_striker) | only(game.failed_target)
        _mark_pieces(table, row, at.about_pieces, hit)
        row[at.can_dodge] = game.can_dodge
