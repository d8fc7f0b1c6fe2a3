"""Dealing, refilling, reshuffling, and the events that come off the deck (T9 to T11, T13)."""

import numpy as np

from sagetable.games.territories.kernel.rules.codes import (
    CARDS,
    DRAWING_CARD,
    EVENT,
    FORCING,
    HAND_CARDS,
    NONE,
    REFILL,
    TAKE_SET_ASIDE,
    TURNING_UP,
    pack,
)
from sagetable.games.territories.kernel.rules.event_cards import fire
from sagetable.games.territories.kernel.rules.hands import add_unseen, lose, size_of
from sagetable.games.territories.kernel.rules.state import (
    EVENTS_FORCED,
    REDRAWS,
    Game,
    has_turn,
    is_round_of,
    schedule,
)
from sagetable.games.territories.rules.phases.dealing import RESHUFFLE_BELOW
from sagetable.jit.records import widened
from sagetable.jit.subroutines import subroutine


@subroutine
def can_draw(game: Game, discarding: int) -> bool:
    """Whether a card is undrawn, or a reshuffle would bring one (T9)."""
    return game.undrawn > 0 or (game.reshuffles > 0 and game.discard_count + discarding > 0)


@subroutine
def discard(game: Game, card: int, copies: int) -> None:
    game.discards[card] += copies
    game.discard_count += copies


@subroutine
def _reshuffle_if_low(game: Game) -> None:
    if game.undrawn < RESHUFFLE_BELOW and game.discard_count and game.reshuffles:
        for card in range(CARDS):
            game.deck[card] += game.discards[card]
            game.discards[card] = 0
        game.undrawn += game.discard_count
        game.discard_count = 0
        game.reshuffles -= 1


@subroutine
def refill(game: Game, seat: int) -> None:
    """T10."""
    if game.clans[seat].hand_size < game.rules.hand_size and can_draw(game, 0):
        _reshuffle_if_low(game)
        schedule(game, pack(REFILL, seat))
        schedule(game, pack(DRAWING_CARD, seat))


@subroutine
def draw(game: Game, seat: int, card: int) -> None:
    game.deck[card] -= 1
    game.undrawn -= 1
    if card < HAND_CARDS:
        add_unseen(game, seat, card)
    else:
        game.set_aside[game.set_aside_count] = np.int8(seat * CARDS + card)
        game.set_aside_count += 1


@subroutine
def redraw(game: Game, seat: int) -> None:
    """T20."""
    game.counts[REDRAWS] += 1
    for card in range(HAND_CARDS):
        while game.clans[seat].hand[card]:
            lose(game, seat, card, NONE)
            discard(game, card, 1)
    schedule(game, TAKE_SET_ASIDE)
    schedule(game, pack(REFILL, seat))


@subroutine
def take_set_aside(game: Game) -> None:
    """Turn to the first event that was set aside, and come back for the rest (T10)."""
    if game.set_aside_count:
        entry = widened(game.set_aside[0])
        schedule(game, pack(TAKE_SET_ASIDE, 1))
        schedule(game, pack(FORCING, entry // CARDS, entry % CARDS))


@subroutine
def may_force(game: Game, seat: int) -> bool:
    is_event_round = is_round_of(game, game.rules.event_every)
    return game.rules.forcing and has_turn(game.clans[seat]) and not is_event_round


@subroutine
def settle_set_aside(game: Game, seat: int, event: int, is_forced: bool) -> None:
    """Discard the first event that was set aside. It fires if forced, or in an event round."""
    game.set_aside_count -= 1
    for index in range(game.set_aside_count):
        game.set_aside[index] = game.set_aside[index + 1]
    discard(game, event, 1)
    if is_forced:
        game.clans[seat].forced = True
        game.counts[EVENTS_FORCED] += 1
    if is_forced or is_round_of(game, game.rules.event_every):
        fire(game, event)


@subroutine
def begin_turning_up(game: Game) -> None:
    """T13."""
    game.phase = EVENT
    if game.rules.events_apart:
        if not size_of(game.event_pile, CARDS):
            for card in range(CARDS):
                game.event_pile[card] = game.rules.event_pile[card]
        if size_of(game.event_pile, CARDS):
            schedule(game, pack(TURNING_UP, 1))
    elif can_draw(game, 0):
        _reshuffle_if_low(game)
        schedule(game, TURNING_UP)


@subroutine
def turn_up(game: Game, card: int) -> None:
    """An event fires, and any other card is shared (T13)."""
    if game.rules.events_apart:
        game.event_pile[card] -= 1
    else:
        game.deck[card] -= 1
        game.undrawn -= 1
        discard(game, card, int(card >= HAND_CARDS))
    if card >= HAND_CARDS:
        fire(game, card)
    else:
        game.shared = card
