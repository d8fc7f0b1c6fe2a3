"""Moves cards into and out of hands, and tracks what each seat knows of each hand (T8)."""

from sagetable.games.territories.kernel.rules.codes import HAND_CARDS, NONE
from sagetable.games.territories.kernel.rules.state import Game, Pile, chance_below
from sagetable.jit.bit_sets import BitSet
from sagetable.jit.subroutines import subroutine


@subroutine
def size_of(pile: Pile, kinds: int) -> int:
    """How many cards the pile has, of the first `kinds` kinds."""
    size = 0
    for card in range(kinds):
        size += pile[card]
    return size


@subroutine
def random_card(game: Game, pile: Pile, size: int) -> int:
    """One of the first `size` cards of the pile."""
    card, ticket = 0, chance_below(game, size)
    while ticket >= pile[card]:
        ticket -= pile[card]
        card += 1
    return card


@subroutine
def kinds_in(pile: Pile) -> BitSet:
    kinds = 0
    for card in range(HAND_CARDS):
        kinds |= (pile[card] > 0) << card
    return kinds


@subroutine
def holders(game: Game) -> BitSet:
    """The seats that hold a card."""
    seats = 0
    for seat in range(game.rules.players):
        seats |= (game.clans[seat].hand_size > 0) << seat
    return seats


@subroutine
def add_unseen(game: Game, seat: int, card: int) -> None:
    game.clans[seat].hand[card] += 1
    game.clans[seat].hand_size += 1


@subroutine
def lose(game: Game, holder: int, card: int, seen_by: int) -> None:
    """Take a card from a hand in the sight of one seat or, given `NONE`, of everyone."""
    clan = game.clans[holder]
    clan.hand[card] -= 1
    clan.hand_size -= 1
    for viewer in range(game.rules.players if clan.is_seen else 0):
        sure_of = clan.seen[viewer]
        for each in range(HAND_CARDS):
            # To an onlooker, it could have been any card of that hand.
            if sure_of[each] and (each == card or seen_by not in (NONE, viewer)):
                sure_of[each] -= 1


@subroutine
def gain(game: Game, holder: int, card: int, seen_by: int) -> None:
    add_unseen(game, holder, card)
    game.clans[holder].seen[seen_by][card] += 1
    game.clans[holder].is_seen = True


@subroutine
def show(game: Game, holder: int, card: int, viewer: int) -> None:
    clan = game.clans[holder]
    clan.seen[viewer][card] = max(clan.seen[viewer][card], 1)
    clan.is_seen = True


@subroutine
def steal(game: Game, thief: int, victim: int, card: int) -> None:
    lose(game, victim, card, thief)
    gain(game, thief, card, victim)


@subroutine
def exchange_cards(game: Game, one: int, gives: int, other: int, gives_back: int) -> None:
    lose(game, one, gives, other)
    lose(game, other, gives_back, one)
    gain(game, one, gives_back, other)
    gain(game, other, gives, one)
