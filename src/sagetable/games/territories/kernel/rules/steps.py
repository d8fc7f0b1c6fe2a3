"""Takes a step: resolves the task that the game waits for, and runs on to the next that waits."""

from sagetable.games.territories.kernel.rules import (
    camps,
    dealing,
    declaring,
    event_cards,
    hands,
    reactions,
    rounds,
    strikes,
    throw_offs,
    turns,
)
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import (
    exchange_places,
    knock_out,
    put_on_table,
    targets,
)
from sagetable.games.territories.kernel.rules.codes import (
    NONE,
    Code,
    kind_of,
    operand,
    pack,
    piece_of,
    two_operands,
)
from sagetable.games.territories.kernel.rules.movement import end_of, make_move
from sagetable.games.territories.kernel.rules.state import (
    REVIVALS,
    SKILL_BURN,
    Game,
    chance_below,
    next_task,
    piece_count,
    schedule,
    standing,
)
from sagetable.jit.bit_sets import BitSet, has_several, member_at, only
from sagetable.jit.subroutines import subroutine


@subroutine
def waits_for_chance(game: Game) -> bool:
    return game.winner == NONE and kind_of(next_task(game)) >= c.DRAWING_CARD


@subroutine
def seat_to_act(game: Game) -> int:
    """The seat that owes a decision, or the lowest if several do."""
    task = next_task(game)
    return member_at(operand(task, 0), 0) if kind_of(task) >= c.THROWING else operand(task, 0)


@subroutine
def decide(game: Game, action: Code) -> None:
    """Take the decision of `seat_to_act`."""
    seat, task = seat_to_act(game), next_task(game)
    game.tasks -= 1
    if kind_of(task) == c.DECLARING:
        if action != c.DO_PASS:
            declaring.declare(game, seat, action)
        declaring.ask_next_seat(game, seat, operand(task, 1) + 1 if action == c.DO_PASS else 0)
    else:
        _resolve_decision(game, task, seat, action)
    run_until_waiting(game)


@subroutine
def draw_outcome(game: Game) -> Code:
    """Take one step of chance, and return its outcome."""
    task = next_task(game)
    game.tasks -= 1
    outcome = _resolve_chance(game, task)
    run_until_waiting(game)
    return outcome


@subroutine
def draw_chance(game: Game) -> None:
    """Draw outcomes until a seat must decide or the game is over."""
    while waits_for_chance(game):
        draw_outcome(game)


@subroutine
def run_until_waiting(game: Game) -> None:
    while game.winner == NONE:
        task = next_task(game)
        if kind_of(task) < c.NEW_ROUND and _waits(game, task):
            return
        game.tasks -= 1
        if kind_of(task) < c.NEW_ROUND:
            _skip_decision(game, task)
        else:
            _run(game, task)
    game.tasks = 0


@subroutine
def selection(game: Game, task: Code) -> BitSet:
    """The pieces or seats to choose from, in a task that takes a single option without asking."""
    kind, seat = kind_of(task), operand(task, 0)
    if kind == c.BURNING:
        return targets(game, piece_of(seat, c.FIRE), game.rules.range)
    if kind == c.CHOOSING_VICTIM:
        return hands.holders(game) & ~only(seat)
    return event_cards.possible_partners(game, task)


@subroutine
def is_selection(kind: int) -> bool:
    return c.BURNING <= kind <= c.PICKING_PARTNER


@subroutine
def _waits(game: Game, task: Code) -> bool:
    """Whether the game stops for this decision or chance. No secret may decide that."""
    kind, (seat, other) = kind_of(task), two_operands(task)
    if kind == c.DECLARING:
        return declaring.is_asked_to_declare(game, seat)
    if kind == c.FORCING:
        return dealing.may_force(game, seat)
    if kind == c.REVIVING:
        return camps.revivable(game, task) != 0 and camps.has_room(game, seat)
    if kind == c.SWAPPING_CARDS:
        return game.clans[seat].hand_size > 0 and game.clans[other].hand_size > 0
    if kind == c.REACTING:
        return reactions.can_counter(game, seat) or reactions.pushable(game, seat, other) != 0
    if kind == c.PUSHING_ANOTHER:
        return targets(game, piece_of(seat, c.EARTH), game.rules.range) != 0
    if kind == c.SURGING:
        return standing(game, seat) != 0
    return not is_selection(kind) or has_several(selection(game, task))


@subroutine
def _skip_decision(game: Game, task: Code) -> None:
    kind, (seat, second) = kind_of(task), two_operands(task)
    if kind == c.DECLARING:
        declaring.ask_next_seat(game, seat, second + 1)
    elif kind == c.FORCING:
        dealing.settle_set_aside(game, seat, second, False)
    elif is_selection(kind) and selection(game, task):
        _select(game, task, member_at(selection(game, task), 0))


@subroutine
def _select(game: Game, task: Code, chosen: int) -> None:
    kind, seat = kind_of(task), operand(task, 0)
    if kind == c.BURNING:
        game.counts[SKILL_BURN] += 1
        knock_out(game, chosen, piece_of(seat, c.FIRE))
    elif kind == c.CHOOSING_VICTIM:
        schedule(game, pack(c.STEALING, seat, chosen))
    else:
        event_cards.pick_partner(game, task, chosen)


@subroutine
def _run(game: Game, task: Code) -> None:
    kind, (first, second) = kind_of(task), two_operands(task)
    if kind == c.REFILL:
        dealing.refill(game, first)
    elif kind == c.PLAYER_TURN:
        turns.begin_turn(game, first)
    elif kind == c.TAKE_ACTION:
        turns.take_action(game, first)
    elif kind == c.NEW_ROUND:
        rounds.begin_round(game)
    elif kind == c.SETTLING:
        rounds.settle(game, first, second)
    elif kind == c.TAKE_SET_ASIDE:
        dealing.take_set_aside(game)
    elif kind == c.TURN_UP:
        dealing.begin_turning_up(game)
    elif kind == c.FUSION_STEP:
        event_cards.ask_for_a_partner(game, first, second)
    elif kind == c.UNDERDOGS:
        rounds.revive_underdogs(game)
    elif kind == c.DECLARATIONS:
        game.phase = c.DECLARATION_PHASE
        schedule(game, pack(c.DECLARING, game.first, 0))
    elif kind == c.REACTIONS:
        reactions.ask_next_blocker(game, first, second)
    else:
        rounds.end_round(game)


@subroutine
def _resolve_decision(game: Game, task: Code, seat: int, action: Code) -> None:
    """Any decision but a declaration. To wait or decline changes nothing."""
    kind, verb, named = kind_of(task), kind_of(action), operand(action, 0)
    if verb == c.DO_MOVE:
        make_move(game, kind, action)
    elif verb == c.DO_REDRAW:
        dealing.redraw(game, seat)
    elif verb == c.DO_DEPLOY:
        camps.deploy(game, seat, action)
    elif verb == c.DO_RETURN:
        game.counts[REVIVALS] += 1
        put_on_table(game, named, end_of(action))
    elif verb == c.DO_EXCHANGE:
        exchange_places(game, named, operand(action, 1))
    elif verb == c.DO_TAKE:
        schedule(game, pack(c.TAKING, seat, operand(task, 1)))
    elif verb == c.DO_COUNTER:
        reactions.counter(game, seat)
    elif verb == c.DO_PUSH:
        reactions.push(game, seat, named)
        if kind == c.REACTING:
            reactions.follow_push_back(game, seat, named)
    elif kind == c.FORCING:
        dealing.settle_set_aside(game, seat, operand(task, 1), verb == c.DO_FORCE)
    elif kind == c.GIVING_BACK:
        hands.exchange_cards(game, seat, named, operand(task, 1), game.taken)
        game.taken = NONE
    elif kind == c.THROWING:
        throw_offs.throw(game, task, seat, named)
    elif kind == c.FUSING:
        event_cards.pick_card(game, task, seat, named)
    elif is_selection(kind):
        _select(game, task, named)


@subroutine
def _resolve_chance(game: Game, task: Code) -> Code:
    """Each kind uses exactly one random number, so playouts with one key keep the same luck."""
    kind, seat = kind_of(task), operand(task, 0)
    if kind == c.DRAWING_CARD:
        is_dealt = game.phase == c.SET_UP  # without the events (T11)
        size = hands.size_of(game.deck, c.HAND_CARDS) if is_dealt else game.undrawn
        card = hands.random_card(game, game.deck, size)
        dealing.draw(game, seat, card)
        return pack(c.DRAWN, card, seat)
    if kind == c.CHANCE_THROW_OFF:
        seat = throw_offs.random_contender(game, task)
        schedule(game, pack(c.SETTLING, seat, operand(task, 2)))
        return pack(c.THROW_OFF_RESULT, seat)
    if kind == c.TURNING_UP:
        pile = game.event_pile if game.rules.events_apart else game.deck
        card = hands.random_card(game, pile, hands.size_of(pile, c.CARDS))
        dealing.turn_up(game, card)
        return pack(c.TURNED_UP, card)
    if kind == c.PICKING_LIGHTNING_TARGET:
        piece = member_at(standing(game, seat), chance_below(game, piece_count(game, seat)))
        knock_out(game, piece, NONE)
        return pack(c.LIGHTNING, piece)
    if kind == c.ROLLING_FLAME:
        spreads = chance_below(game, 5) < 2
        if spreads:
            schedule(game, pack(c.BURNING, seat))
        return pack(c.FLAME_DICE, int(spreads))
    return pack(c.RANDOM_CARD, _pick_from_hand(game, task))


@subroutine
def _pick_from_hand(game: Game, task: Code) -> int:
    """A random card of another's hand, for a Swap or for Thunder (T8)."""
    kind, (seat, other) = kind_of(task), two_operands(task)
    card = hands.random_card(game, game.clans[other].hand, game.clans[other].hand_size)
    if kind == c.PEEKING:
        strikes.peek(game, task, card)
    elif kind == c.STEALING:
        hands.steal(game, seat, other, card)
    else:
        hands.show(game, other, card, seat)
        game.taken = card
        schedule(game, pack(c.GIVING_BACK, seat, other))
    return card
