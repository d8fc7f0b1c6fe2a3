"""A whole game, with its house rules and its secrets, as one flat record."""

from typing import Annotated, TypeAlias

import numpy as np

from sagetable.games.territories.kernel.rules.codes import (
    CARDS,
    ELEMENTS,
    MOST_PIECES,
    MOST_PLAYERS,
    Code,
    pieces_of,
)
from sagetable.games.territories.rules.options.deck_and_props import MOST_COPIES, MOST_PROPS
from sagetable.games.territories.rules.options.numbers import MOST_CARDS_A_ROUND
from sagetable.games.territories.rules.phases.camps import FORMATION_SPOTS, RETURN_SPOTS
from sagetable.jit.bit_sets import BitSet, only
from sagetable.jit.random_bits import splitmix
from sagetable.jit.simd import popcount
from sagetable.jit.subroutines import subroutine

Pile: TypeAlias = Annotated[list[int], CARDS]  # the copies of each card

MOST_DISCS = MOST_PIECES + MOST_PROPS
FIRST_RETURN_SPOT = len(FORMATION_SPOTS) * ELEMENTS
CAMP_SPOTS = FIRST_RETURN_SPOT + len(RETURN_SPOTS)
_LONGEST_AGENDA = 40  # a round's steps, a turn's Swaps, and an event that asks every seat

# What `Game.counts` counts for studies, besides each card declared and each event fired.
_SINGLE_COUNTS = CARDS + 16
(
    KNOCKOUTS,
    REVIVALS,
    STRIKES_LANDED,
    STRIKES_BLOCKED,
    STRIKES_LAPSED,
    REDRAWS,
    EVENTS_FORCED,
    SKILL_GUST,
    SKILL_DODGE,
    SKILL_BURN,
    SKILL_COUNTER,
    SKILL_TORRENT,
    SKILL_PUSH,
    SKILL_HEAVY_HIT,
    SKILL_PAUSE,
    SKILL_PEEK,
) = range(CARDS, _SINGLE_COUNTS)
# Each of these two starts a count for every element.
STRIKES_BY, KNOCKOUTS_BY = _SINGLE_COUNTS, _SINGLE_COUNTS + ELEMENTS
COUNTS = KNOCKOUTS_BY + ELEMENTS


class Camp:
    x: int
    y: int
    # The x and y of each formation's five spots, and then of the usual spots for a revival.
    spots: Annotated[list[list[np.int16]], CAMP_SPOTS, 2]


class Rules:
    """The house rules: see `RuleSettings` and `Battlefield`. They never change during a game."""

    players: int
    side: int
    range: int
    close_range: int
    move: int
    double_move: int
    gust: int
    push: int
    hand_size: int
    cards_a_round: int
    event_every: int
    underdogs_every: int
    last_round: int
    events_apart: bool
    knockouts_break_ties: bool
    throws_played: bool
    flame_by_dice: bool
    flame_thrown_once: bool
    hands_open: bool
    forcing: bool
    attack_completes_double: bool
    blocks_stop_doubles: bool
    push_needs_failed_hit: bool
    blocks_stop_shock: bool
    pieces: BitSet  # those in the game
    skilled: BitSet  # the pieces that have their skill
    props: BitSet  # of discs
    declarable: Annotated[list[BitSet], MOST_PLAYERS]  # cards, by seat
    deck: Pile  # as the game starts
    deck_size: int
    event_pile: Pile
    camps: Annotated[list[Camp], MOST_PLAYERS]


class Disc:
    """A piece, or from `MOST_PIECES` on a prop. A knocked-out piece keeps its last spot."""

    x: int
    y: int
    radius: int  # of the circle that another piece's centre must stay out of
    arrival: int  # a path bends round the obstacle that has been on the table longest


class Clan:
    """One player: the readable `Clan`, with their part of the `Secrets`."""

    hand: Pile
    hand_size: int
    seen: Annotated[list[list[int]], MOST_PLAYERS, CARDS]  # by viewer: the cards they are sure of
    is_seen: bool  # false if nobody is sure of any card
    sealed: int  # a shape or a card, or NONE
    knockouts: int
    paused: bool
    # The fields below are reset at the start of each round.
    paused_next: bool
    forced: bool
    declared: Annotated[list[Code], MOST_CARDS_A_ROUND]
    declarations: int  # how many of `declared` there are
    cards_declared: int
    strike: Code  # or NO_ACTION
    has_double_move: bool
    has_revive: bool
    used_shared: bool
    skill_spent: bool
    has_acted: bool
    blocks_on: int  # how many Blocks stand on this player


class Block:
    owner: int
    on: int


class Game:
    rules: Rules
    agenda: Annotated[list[Code], _LONGEST_AGENDA]  # a stack, with the next task on top
    tasks: int
    round: int
    phase: int
    first: int  # in this round's order
    turn: int
    winner: int
    ending: int

    discs: Annotated[list[Disc], MOST_DISCS]
    arrivals: int
    on_table: BitSet
    paused_pieces: BitSet
    paused_pieces_next: BitSet
    clans: Annotated[list[Clan], MOST_PLAYERS]
    blocks: Annotated[list[Block], MOST_PLAYERS * MOST_CARDS_A_ROUND]  # in the order declared
    block_count: int
    # The hit that the reactions under way answer. The striker is NONE if no hit failed.
    failed_striker: int
    failed_target: int
    can_dodge: bool

    deck: Pile
    undrawn: int
    discards: Pile
    discard_count: int
    reshuffles: int
    declared_cards: Pile
    shared: int
    taken: int
    event_pile: Pile
    # A queue of events, each stored as seat * CARDS + card.
    set_aside: Annotated[list[np.int8], 4 * MOST_COPIES]
    set_aside_count: int

    # Chance and the bots draw from separate streams, so playouts with one key share their luck.
    key: int
    chance_draws: int
    bot_draws: int
    counts: Annotated[list[int], COUNTS]


@subroutine
def schedule(game: Game, task: Code) -> None:
    """Do this next, ahead of all that was planned. So schedule a sequence from its end."""
    game.agenda[game.tasks] = task
    game.tasks += 1


@subroutine
def next_task(game: Game) -> Code:
    return game.agenda[game.tasks - 1]


@subroutine
def all_seats(game: Game) -> BitSet:
    return only(game.rules.players) - 1


@subroutine
def opponents(game: Game, seat: int) -> BitSet:
    return all_seats(game) & ~only(seat)


@subroutine
def seat_in_order(game: Game, place: int) -> int:
    seat = game.first + place
    return seat if seat < game.rules.players else seat - game.rules.players


@subroutine
def acts_before(game: Game, seat: int, other: int) -> bool:
    return (seat < game.first, seat) < (other < game.first, other)


@subroutine
def has_turn(clan: Clan) -> bool:
    return not (clan.paused or clan.forced)


@subroutine
def is_blocked(game: Game, seat: int) -> bool:
    return game.clans[seat].blocks_on > 0


@subroutine
def standing(game: Game, seat: int) -> BitSet:
    return game.on_table & pieces_of(seat)


@subroutine
def enemies(game: Game, seat: int) -> BitSet:
    return game.on_table & ~pieces_of(seat)


@subroutine
def knocked_out(game: Game) -> BitSet:
    return game.rules.pieces & ~game.on_table


@subroutine
def piece_count(game: Game, seat: int) -> int:
    return int(popcount(standing(game, seat)))


@subroutine
def is_round_of(game: Game, period: int) -> bool:
    """Whether this is an event round or an underdog round, given which period."""
    return period > 0 and game.round % period == 0


@subroutine
def chance_below(game: Game, limit: int) -> int:
    game.chance_draws += 1
    return (splitmix(game.key, game.chance_draws) >> 32) * limit >> 31


@subroutine
def bot_random(game: Game) -> float:
    """From 0 up to 1."""
    game.bot_draws += 1
    return (splitmix(game.key, -game.bot_draws) >> 10) / 2.0**53


@subroutine
def bot_below(game: Game, limit: int) -> int:
    return int(bot_random(game) * limit)
