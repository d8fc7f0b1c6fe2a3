"""A game at the start of a round, as the network's inputs: a row of them for each seat."""

from math import log2, sqrt, tanh
from typing import Annotated

import numpy as np

from sagetable.games.territories.kernel.policies.network import Row, put
from sagetable.games.territories.kernel.policies.position_values import (
    can_pay_double_attack,
    usable_copies,
)
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import spot_of, squared_distance
from sagetable.games.territories.kernel.rules.camps import DEPLOYING_ORDER
from sagetable.games.territories.kernel.rules.codes import (
    ELEMENTS,
    MOST_PLAYERS,
    element_of,
    piece_of,
    pieces_of,
)
from sagetable.games.territories.kernel.rules.hands import kinds_in
from sagetable.games.territories.kernel.rules.state import (
    Game,
    enemies,
    is_round_of,
    knocked_out,
    opponents,
    piece_count,
    standing,
)
from sagetable.games.territories.policies.search.features import (
    CARDS_SPENT_A_ROUND,
    INPUTS,
    SEAT_INPUTS,
)
from sagetable.games.territories.policies.search.reach import FAR
from sagetable.jit.bit_sets import BitSet, has, has_several, members, only
from sagetable.jit.simd import popcount
from sagetable.jit.subroutines import subroutine

_WATERS = sum(only(piece_of(seat, c.WATER)) for seat in range(MOST_PLAYERS))


class Reach:
    """One clan's distances. Only a piece that is not paused, in a clan that is not, can strike."""

    nearest: Annotated[list[float], ELEMENTS]
    front: float
    camp_gap: float
    strike_gap: float
    reaches_past_water: bool
    fire_reaches_two: bool
    has_two_close: bool


class Features:
    rows: Annotated[list[Row], MOST_PLAYERS]
    shared: Row  # the clock and the house rules
    reach: Reach


@subroutine
def write_features(game: Game, features: Features) -> None:
    """By seat: its own features, the average of its rivals', the clock and the house rules."""
    players, shared = game.rules.players, features.shared
    shared.count = 0
    urgency = _write_clock(game, shared)
    _write_rules(game, shared)
    for seat in range(players):
        row = features.rows[seat]
        row.count = 0
        _write_standing(game, seat, urgency, row)
        _measure_reach(game, seat, features.reach)
        _write_tactics(game, seat, features.reach, row)
        _write_pieces_and_cards(game, seat, features.reach, row)
    for seat in range(players):
        values = features.rows[seat].values
        for index in range(SEAT_INPUTS):
            values[SEAT_INPUTS + index] = np.float32(0)
        for rival in members(opponents(game, seat)):
            theirs, share = features.rows[rival].values, np.float32(1 / (players - 1))
            for index in range(SEAT_INPUTS):
                values[SEAT_INPUTS + index] += theirs[index] * share
        for index in range(INPUTS - 2 * SEAT_INPUTS):
            values[2 * SEAT_INPUTS + index] = shared.values[index]
        features.rows[seat].count = INPUTS


@subroutine
def _write_clock(game: Game, row: Row) -> float:
    """Returns its first feature, which grows as the end nears."""
    rules, may_return = game.rules, game.reshuffles > 0
    recycled = rules.deck_size - rules.hand_size * rules.players - 6
    cards = game.undrawn + game.reshuffles * max(recycled, 0)
    for seat in range(rules.players):
        cards -= max(rules.hand_size - game.clans[seat].hand_size, 0)
    by_deck = max(cards, 0) / (CARDS_SPENT_A_ROUND * rules.players)
    left = min(rules.last_round - game.round, by_deck)
    to_underdogs = -game.round % rules.underdogs_every if rules.underdogs_every else 1000
    for value in (1 / sqrt(1 + left), min(left, 24) / 12, 1.0 * (left == 0), min(by_deck, 3) / 3):
        put(row, value)
    is_event_round, players = is_round_of(game, rules.event_every), rules.players
    for flag in (
        to_underdogs == 0,
        to_underdogs <= left,
        is_event_round,
        players == 3,
        players == 4,
    ):
        put(row, flag)
    to_come = game.undrawn + may_return * game.discard_count
    for card in range(c.DOUBLE_ATTACK):
        put(row, 4 * (game.deck[card] + may_return * game.discards[card]) / (to_come + 4))
    return 1 / sqrt(1 + left)


@subroutine
def _write_rules(game: Game, row: Row) -> None:
    rules = game.rules
    for length in (2 * rules.close_range, 2 * rules.move, 2 * rules.push + 1, rules.side // 3):
        put(row, max(min(log2(length / rules.range), 2), -2))
    for value in (
        log2(rules.hand_size / 4),
        log2(rules.cards_a_round / 2),
        min(5 / rules.underdogs_every, 3) - 1 if rules.underdogs_every else -1.0,
    ):
        put(row, value)
    for flag in (
        rules.knockouts_break_ties,
        rules.blocks_stop_doubles,
        rules.push_needs_failed_hit,
    ):
        put(row, flag)


@subroutine
def _knockout_lead(game: Game, seat: int) -> int:
    most = 0
    for rival in members(opponents(game, seat)):
        most = max(most, game.clans[rival].knockouts)
    return (game.clans[seat].knockouts - most) * game.rules.knockouts_break_ties


@subroutine
def _with_ties(game: Game, seat: int) -> float:
    lead = _knockout_lead(game, seat)
    return piece_count(game, seat) + (tanh(lead) / 2 if lead else 0.0)


@subroutine
def _write_standing(game: Game, seat: int, urgency: float, row: Row) -> None:
    count, most, most_with_ties = piece_count(game, seat), 0, -1.0
    for rival in members(opponents(game, seat)):
        most = max(most, piece_count(game, rival))
        most_with_ties = max(most_with_ties, _with_ties(game, rival))
    lead = count - most
    put(row, count / 5)
    for few in (0, 1, 2, 4):
        put(row, count <= few)
    for value in (
        lead / 2,
        lead * urgency,
        max(min(lead, 1), -1) * urgency,
        tanh((_with_ties(game, seat) - most_with_ties) * 2) * urgency,
        tanh(_knockout_lead(game, seat) / 3),
    ):
        put(row, value)
    put(row, not game.clans[seat].paused)


@subroutine
def _measure_reach(game: Game, seat: int, reach: Reach) -> None:
    rules, camp = game.rules, game.rules.camps[seat]
    reach.front = reach.strike_gap = float(FAR * rules.range)
    reach.reaches_past_water = reach.fire_reaches_two = reach.has_two_close = False
    for element in range(ELEMENTS):
        reach.nearest[element] = reach.front
    reach.camp_gap = _enemies_around(game, seat, (camp.x, camp.y))[0]
    for piece in members(standing(game, seat)):
        gap, in_range, close = _enemies_around(game, seat, spot_of(game, piece))
        reach.nearest[element_of(piece)], reach.front = gap, min(reach.front, gap)
        if not (game.clans[seat].paused or has(game.paused_pieces, piece)):
            reach.strike_gap = min(reach.strike_gap, gap)
            reach.reaches_past_water |= in_range & ~_WATERS != 0
            reach.fire_reaches_two |= element_of(piece) == c.FIRE and has_several(in_range)
            reach.has_two_close |= has_several(in_range) and has_several(close)


@subroutine
def _enemies_around(game: Game, seat: int, spot: tuple[int, int]) -> tuple[float, BitSet, BitSet]:
    """The gap to the nearest, those in range, and those in close range."""
    limit, close_limit = game.rules.range, game.rules.close_range
    least, in_range, close = FAR * FAR * limit * limit, 0, 0
    for enemy in members(enemies(game, seat)):
        squared = squared_distance(spot, spot_of(game, enemy))
        least = min(least, squared)
        in_range |= (squared <= limit * limit) << enemy
        close |= (squared <= close_limit * close_limit) << enemy
    return sqrt(least), in_range, close


@subroutine
def _write_tactics(game: Game, seat: int, reach: Reach, row: Row) -> None:
    """What one clan can do with its cards from where it stands."""
    rules, nearest, usable = game.rules, reach.nearest, 0
    for card in range(c.HAND_CARDS):
        usable += usable_copies(game, seat, card)
    holds = kinds_in(game.clans[seat].hand) & rules.declarable[seat]
    skilled = (rules.skilled & game.on_table) >> piece_of(seat, 0)
    attacks = reach.strike_gap <= rules.range and has(holds, c.ATTACK)
    ambushes = has(holds, c.BLOCK) and has(skilled, c.EARTH)
    has_double = can_pay_double_attack(game, seat)
    can_revive = has(holds, c.REVIVE) and knocked_out(game) & pieces_of(seat) != 0
    far = FAR * rules.range
    for value in (reach.front / far, reach.camp_gap / far, usable / rules.hand_size):
        put(row, value)
    for flag in (
        reach.front <= rules.range + rules.move,
        reach.front <= rules.range + 2 * rules.move,
        reach.strike_gap <= rules.range,
        attacks,
        attacks & has(holds, c.ANTI_BLOCK),
        attacks & has(holds, c.BLOCK),
        attacks & (reach.strike_gap <= rules.range - rules.move),
        attacks & reach.reaches_past_water,
        attacks & reach.fire_reaches_two & has(skilled, c.FIRE),
        attacks & (nearest[c.THUNDER] <= rules.range) & has(skilled, c.THUNDER),
        has_double,
        reach.has_two_close,
        has_double & reach.has_two_close,
        ambushes & (nearest[c.EARTH] <= rules.range - rules.push),
        ambushes & (nearest[c.EARTH] <= rules.range),
        ambushes & has(holds, c.SWAP),
        can_revive,
        can_revive & (nearest[c.WATER] <= rules.range) & has(skilled, c.WATER),
    ):
        put(row, flag)


@subroutine
def _write_pieces_and_cards(game: Game, seat: int, reach: Reach, row: Row) -> None:
    rules = game.rules
    for element in DEPLOYING_ORDER:
        gap, piece = reach.nearest[element], piece_of(seat, element)
        for flag in (
            has(game.on_table & rules.skilled, piece),
            gap <= rules.close_range,
            gap <= rules.range,
        ):
            put(row, flag)
        put(row, min(max(2 - gap / rules.range, 0), 1))
    for card in range(c.HAND_CARDS):
        put(row, usable_copies(game, seat, card) / 2)
    for card in range(c.DOUBLE_ATTACK):
        put(row, usable_copies(game, seat, card) > 0)
        put(row, not has(rules.declarable[seat], card))
    put(row, (ELEMENTS - popcount(rules.pieces & pieces_of(seat))) / 2)
