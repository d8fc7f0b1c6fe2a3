"""Deals again all that a seat cannot see, with likely hands more often."""

from sagetable.games.territories.kernel.policies.decision_context import in_contact, live_strikes
from sagetable.games.territories.kernel.policies.evaluator import Model
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.codes import (
    HAND_CARDS,
    NONE,
    kind_of,
    pieces_of,
    two_operands,
)
from sagetable.games.territories.kernel.rules.declaring import has_declared_action
from sagetable.games.territories.kernel.rules.hands import random_card
from sagetable.games.territories.kernel.rules.state import (
    Game,
    all_seats,
    bot_below,
    bot_random,
    has_turn,
    is_blocked,
    knocked_out,
    next_task,
)
from sagetable.games.territories.kernel.rules.strikes import named_targets
from sagetable.jit.bit_sets import BitSet, members, only
from sagetable.jit.subroutines import subroutine


@subroutine
def situation(game: Game, seat: int) -> int:
    clan, targeted, number = game.clans[seat], 0, 0
    for striking in members(live_strikes(game)):
        targeted |= named_targets(game.clans[striking].strike)
    no_escape = max(game.rules.range - game.rules.move, 1)  # too near to step out of range
    facts = (
        game.phase > c.ORDER,
        has_held_back(game, seat),
        has_turn(clan),
        clan.cards_declared > 0,
        has_declared_action(clan),
        in_contact(game, seat, game.rules.range) != 0,
        targeted & pieces_of(seat) != 0,
        is_blocked(game, seat),
        knocked_out(game) & pieces_of(seat) != 0,
        in_contact(game, seat, no_escape) != 0,
        game.phase == c.TURNS,
    )
    for bit, fact in enumerate(facts):
        number |= fact << bit
    return number


@subroutine
def has_held_back(game: Game, seat: int) -> bool:
    if game.clans[seat].cards_declared >= game.rules.cards_a_round:
        return False
    if game.tasks and kind_of(next_task(game)) == c.DECLARING:
        asked, passes = two_operands(next_task(game))
        return 0 < (asked - seat) % game.rules.players <= passes
    return game.phase == c.TURNS


@subroutine
def deal_again(game: Game, viewer: int, model: Model) -> None:
    """Replace every secret that the viewer does not know. `NONE` is a spectator."""
    for seat in members(return_hidden_cards(game, viewer)):
        _fill_hand(game, seat, model)
    for seat in members(all_seats(game) & ~only(viewer) if game.tasks else 0):
        _choose_secrets_again(game, seat, viewer)


@subroutine
def return_hidden_cards(game: Game, viewer: int) -> BitSet:
    """Put the cards that the viewer cannot see back in the deck. Returns whose hands are hidden."""
    hidden = 0 if game.rules.hands_open else all_seats(game) & ~only(viewer)
    for seat in members(hidden):
        clan = game.clans[seat]
        for card in range(HAND_CARDS):
            known = 0 if viewer == NONE else clan.seen[viewer][card]
            game.deck[card] += clan.hand[card] - known
            clan.hand[card] = known
    return hidden


@subroutine
def _fill_hand(game: Game, seat: int, model: Model) -> None:
    clan, odds = game.clans[seat], model.card_odds[situation(game, seat)]
    missing = clan.hand_size
    for card in range(HAND_CARDS):
        missing -= clan.hand[card]
    for _ in range(missing):
        total, chosen = 0.0, 0
        for card in range(HAND_CARDS):
            total += game.deck[card] * odds[card]
        ticket = bot_random(game) * total
        for card in range(HAND_CARDS):
            if game.deck[card] and ticket >= 0:
                chosen, ticket = card, ticket - game.deck[card] * odds[card]
        game.deck[chosen] -= 1
        clan.hand[chosen] += 1


@subroutine
def _choose_secrets_again(game: Game, seat: int, viewer: int) -> None:
    """The seat's sealed throw or card, and any card that a Swap is taking from it."""
    clan, task = game.clans[seat], next_task(game)
    if clan.sealed != NONE and kind_of(task) == c.THROWING:
        clan.sealed = bot_below(game, c.SHAPES)
    elif clan.sealed != NONE:
        clan.sealed = random_card(game, clan.hand, clan.hand_size)
    taker, other = two_operands(task)
    if game.taken != NONE and seat == other and viewer != taker and not game.rules.hands_open:
        game.taken = random_card(game, clan.hand, clan.hand_size)
