"""Going round the table, declaring and passing (T15 to T17)."""

from sagetable.games.territories.kernel.rules.codes import (
    ANTI_BLOCK,
    ATTACK,
    BLOCK,
    DECLARING,
    DO_ANTI_BLOCK,
    DO_ATTACK,
    DO_BLOCK,
    DO_DOUBLE_ATTACK,
    DO_DOUBLE_MOVE,
    DO_PAUSE,
    DO_REVIVE,
    DO_TORRENT,
    DOUBLE_ATTACK,
    DOUBLE_MOVE,
    NO_ACTION,
    NO_SKILL,
    NONE,
    PAUSE,
    REVIVE,
    SWAP,
    Code,
    kind_of,
    operand,
    pack,
    two_operands,
)
from sagetable.games.territories.kernel.rules.hands import kinds_in, lose
from sagetable.games.territories.kernel.rules.state import (
    SKILL_TORRENT,
    Clan,
    Game,
    has_turn,
    schedule,
)
from sagetable.jit.bit_sets import BitSet, has, only
from sagetable.jit.subroutines import subroutine

_ANSWERS = only(BLOCK) | only(ANTI_BLOCK)
_ACTION_CARDS = only(ATTACK) | only(DOUBLE_ATTACK) | only(DOUBLE_MOVE)


@subroutine
def shared_card_for(game: Game, seat: int) -> int:
    """T13."""
    return NONE if game.clans[seat].used_shared else game.shared


@subroutine
def has_declared_action(clan: Clan) -> bool:
    return clan.strike != NO_ACTION or clan.has_double_move


@subroutine
def is_asked_to_declare(game: Game, seat: int) -> bool:
    clan = game.clans[seat]
    has_card = clan.hand_size > 0 or shared_card_for(game, seat) != NONE
    return has_card and clan.cards_declared < game.rules.cards_a_round


@subroutine
def held_cards(game: Game, seat: int) -> BitSet:
    """The cards in the seat's hand or shared with it, which the house rules let it declare."""
    held = kinds_in(game.clans[seat].hand) | only(shared_card_for(game, seat))
    return held & game.rules.declarable[seat]


@subroutine
def playable_cards(game: Game, seat: int) -> BitSet:
    """The cards that no limit stops, whatever they would name (T16, T17)."""
    clan, cards = game.clans[seat], held_cards(game, seat)
    if not has_turn(clan):
        return cards & _ANSWERS
    if has_declared_action(clan):
        cards &= ~_ACTION_CARDS
    return cards & ~only(REVIVE) if clan.has_revive else cards


@subroutine
def second_cards(game: Game, seat: int) -> BitSet:
    """The cards with which the seat can complete a Double Attack (T17)."""
    clan = game.clans[seat]
    if clan.cards_declared + 2 > game.rules.cards_a_round:
        return 0
    has_pair = clan.hand[DOUBLE_ATTACK] + (shared_card_for(game, seat) == DOUBLE_ATTACK) > 1
    has_attack = game.rules.attack_completes_double and has(held_cards(game, seat), ATTACK)
    return has_attack << ATTACK | has_pair << DOUBLE_ATTACK


@subroutine
def ask_next_seat(game: Game, seat: int, passes: int) -> None:
    if passes < game.rules.players:
        schedule(game, pack(DECLARING, seat + 1 if seat + 1 < game.rules.players else 0, passes))


@subroutine
def declare(game: Game, seat: int, action: Code) -> None:
    """Spend the cards, and do what is done at once. The rest waits for the player's turn."""
    clan, kind = game.clans[seat], kind_of(action)
    clan.declared[clan.declarations] = action
    clan.declarations += 1
    card = SWAP
    if kind == DO_ATTACK:
        card, clan.strike = ATTACK, action
        clan.skill_spent |= operand(action, 2) != NO_SKILL
    elif kind == DO_DOUBLE_ATTACK:
        card, clan.strike = DOUBLE_ATTACK, action
        _pay(game, seat, operand(action, 3))
    elif kind == DO_TORRENT:
        card, clan.strike, clan.has_revive, clan.skill_spent = REVIVE, action, True, True
        game.counts[SKILL_TORRENT] += 1
    elif kind == DO_REVIVE:
        card, clan.has_revive = REVIVE, True
    elif kind == DO_DOUBLE_MOVE:
        card, clan.has_double_move = DOUBLE_MOVE, True
    elif kind == DO_PAUSE:
        card, game.clans[operand(action, 0)].paused_next = PAUSE, True
    elif kind == DO_BLOCK:
        card = BLOCK
        _add_block(game, seat, operand(action, 0))
    elif kind == DO_ANTI_BLOCK:
        card = ANTI_BLOCK
        _cancel_block(game, action)
    _pay(game, seat, card)


@subroutine
def _pay(game: Game, seat: int, card: int) -> None:
    """The shared card is spent before a held copy (T13)."""
    game.clans[seat].cards_declared += 1
    game.counts[card] += 1
    if card == shared_card_for(game, seat):
        game.clans[seat].used_shared = True
    else:
        lose(game, seat, card, NONE)
        game.declared_cards[card] += 1


@subroutine
def _add_block(game: Game, owner: int, on: int) -> None:
    block = game.blocks[game.block_count]
    block.owner, block.on = owner, on
    game.block_count += 1
    game.clans[on].blocks_on += 1


@subroutine
def latest_block(game: Game, owner: int, on: int) -> int:
    """The index of the last such Block, or -1 if none stands."""
    index = game.block_count - 1
    while index >= 0 and (game.blocks[index].owner, game.blocks[index].on) != (owner, on):
        index -= 1
    return index


@subroutine
def _cancel_block(game: Game, anti_block: Code) -> None:
    owner, on = two_operands(anti_block)
    for index in range(latest_block(game, owner, on), game.block_count - 1):
        game.blocks[index] = game.blocks[index + 1]
    game.block_count -= 1
    game.clans[on].blocks_on -= 1
