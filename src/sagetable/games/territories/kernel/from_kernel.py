"""Turns the kernel's actions and games into those of the readable rules.

A `game` here is one element of an array of `Game` records.
"""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from sagetable.core.steps import Action, Seat
from sagetable.games.territories.kernel import naming
from sagetable.games.territories.kernel.naming import CARDS, PIECE_NUMBERS, PIECES
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.codes import NONE, Code, kind_of, operand
from sagetable.games.territories.rules.components.cards import Cards
from sagetable.games.territories.rules.components.pieces import Element, Piece, pieces_of
from sagetable.games.territories.rules.model import actions as a
from sagetable.games.territories.rules.model.position import (
    AgendaItem,
    Clan,
    Position,
    StandingBlock,
)
from sagetable.games.territories.rules.model.state import Secrets, State
from sagetable.games.territories.rules.phases import camps, event_cards, reactions, strikes
from sagetable.games.territories.rules.phases.dealing import Forcing
from sagetable.games.territories.rules.phases.throw_offs import ChanceThrowOff, Throwing
from sagetable.jit.bit_sets import has, members


def action_of(game: Any, seat: Seat, code: Code) -> Action:
    """A decision or an outcome. Only a deployment depends on the seat, and on the game's rules."""
    kind, (first, second, third, fourth, fifth) = kind_of(code), _operands(code)
    if kind in naming.WORDS:
        return naming.WORDS[kind]
    if kind in naming.ABOUT_SEAT:
        return naming.ABOUT_SEAT[kind](first)
    if kind in naming.ABOUT_PIECE:
        return naming.ABOUT_PIECE[kind](PIECES[first])
    if kind in naming.ABOUT_CARD:
        return naming.ABOUT_CARD[kind](CARDS[first])
    match kind:
        case c.DRAWN:
            return a.Drawn(second, CARDS[first])
        case c.DO_MOVE:
            corner = [(fourth, fifth)] if fourth else []
            return a.Move(PIECES[first].element, (*corner, (second, third)))
        case c.DO_ATTACK:
            pausing = PIECES[fourth] if third == c.SHOCK else None
            peeking = fourth if third == c.PEEK else None
            skill = naming.SKILLS[third]
            return a.Attack(PIECES[first].element, PIECES[second], skill, pausing, peeking)
        case c.DO_DOUBLE_ATTACK:
            pair = PIECES[second], PIECES[third]
            return a.DoubleAttack(PIECES[first].element, pair, CARDS[fourth])
        case c.DO_TORRENT:
            return a.Torrent(PIECES[second], PIECES[third])
        case c.DO_ANTI_BLOCK:
            return a.AntiBlock(first, second)
        case c.DO_RETURN:
            return a.Return(PIECES[first].element, (second, third))
        case c.DO_EXCHANGE:
            return a.Exchange((PIECES[first], PIECES[second]))
        case c.DO_THROW:
            return a.Throw(naming.SHAPES[first])
        case c.FLAME_DICE:
            return a.FlameDice.WIN if first else a.FlameDice.LOSE
    return _deployment(game["rules"], seat, code)


def _operands(code: Code) -> list[int]:
    return [operand(code, index) for index in range(5)]


def _deployment(rules: Any, seat: Seat, code: Code) -> a.Deploy:
    spots = rules["camps"][seat]["spots"].tolist()
    numbers = [PIECE_NUMBERS[piece] for piece in pieces_of(seat)]
    return a.Deploy(
        tuple(
            tuple(spots[operand(code, c.element_of(piece))])
            if has(rules["pieces"], piece)
            else None
            for piece in numbers
        )
    )


def state_of(game: Any, like: Position) -> State:
    """`like` is any position with the same house rules."""
    seats, discs = like.seats, game["discs"]
    clans = [game["clans"][seat] for seat in seats]
    standing = sorted(members(game["on_table"]), key=discs["arrival"].__getitem__)
    spots = {PIECES[piece]: (int(discs[piece]["x"]), int(discs[piece]["y"])) for piece in standing}
    winner = _unless_none(game["winner"])
    set_aside = [
        divmod(each, c.CARDS) for each in game["set_aside"][: game["set_aside_count"]].tolist()
    ]
    position = like._replace(
        field=like.field._replace(spots=spots),
        clans=tuple(_clan(game, seat) for seat in seats),
        order=_in_order(game, 2 ** len(seats) - 1),
        undrawn=int(game["undrawn"]),
        reshuffles=int(game["reshuffles"]),
        round=int(game["round"]),
        phase=naming.PHASES[game["phase"]],
        turn=_unless_none(game["turn"]),
        blocks=tuple(
            StandingBlock(*each) for each in game["blocks"][: game["block_count"]].tolist()
        ),
        paused_pieces=_pieces(game["paused_pieces"]),
        paused_pieces_next=_pieces(game["paused_pieces_next"]),
        discards=_cards(game["discards"]),
        declared_cards=_cards(game["declared_cards"]),
        shared=None if game["shared"] == NONE else CARDS[game["shared"]],
        set_aside=tuple((seat, CARDS[card]) for seat, card in set_aside),
        event_pile=_cards(game["event_pile"]),
        winner=winner,
        ending=None if winner is None else naming.ENDINGS[game["ending"]],
    )
    agenda = tuple(_agenda(game, position))
    choices = naming.SHAPES if agenda and isinstance(agenda[0], Throwing) else CARDS
    secrets = Secrets(
        deck=_cards(game["deck"]),
        hands=tuple(_cards(clan["hand"]) for clan in clans),
        remembered=tuple(tuple(_cards(clan["seen"][viewer]) for clan in clans) for viewer in seats),
        sealed=tuple(None if clan["sealed"] == NONE else choices[clan["sealed"]] for clan in clans),
        taken=None if game["taken"] == NONE else CARDS[game["taken"]],
    )
    return State(position._replace(agenda=agenda), secrets)


def _unless_none(number: int) -> int | None:
    return None if number == NONE else int(number)


def _cards(pile: Any) -> Cards:
    return tuple(
        sorted(card for card, n in zip(CARDS, pile.tolist(), strict=True) for _ in range(n))
    )


def _pieces(bits: int) -> frozenset[Piece]:
    return frozenset(PIECES[piece] for piece in members(bits))


def _in_order(game: Any, seats: int) -> tuple[Seat, ...]:
    return tuple(sorted(members(seats), key=lambda seat: seat < game["first"]))


def _clan(game: Any, seat: Seat) -> Clan:
    clan = game["clans"][seat]
    declared = clan["declared"][: clan["declarations"]].tolist()
    plain = {name: clan[name].item() for name in Clan._fields if name != "declared"}
    return Clan(**plain, declared=tuple(action_of(game, seat, code) for code in declared))


def _agenda(game: Any, position: Position) -> Iterator[AgendaItem]:
    codes = iter(game["agenda"][: game["tasks"]][::-1].tolist())
    for code in codes:
        kind, first = kind_of(code), operand(code, 0)
        if kind == c.TAKE_SET_ASIDE and first:
            yield from (Forcing(seat, card) for seat, card in position.set_aside)
        elif kind == c.REACTING:
            yield reactions.Reacting(first, _reactions(game, next(codes)))
        elif kind != c.FORCING:  # which is the first of those above
            yield _task(game, code)


def _reactions(game: Any, code: Code) -> reactions.Reactions:
    striker, target, failed = game["failed_striker"], game["failed_target"], None
    if striker != NONE:
        failed = reactions.FailedHit(PIECES[striker], PIECES[target], bool(game["can_dodge"]))
    return reactions.Reactions(operand(code, 0), failed, operand(code, 1))


def _task(game: Any, code: Code) -> AgendaItem:
    kind, (first, second, third, fourth, fifth) = kind_of(code), _operands(code)
    match kind:
        case c.REVIVING:
            named: Element | None = None if second == NONE else PIECES[second].element
            return camps.Reviving(first, f"T{third}", named)
        case c.REACTIONS:
            return _reactions(game, code)
        case c.FUSION_STEP:
            return event_cards.Fusion(_in_order(game, first), frozenset(members(second)))
        case c.PICKING_PARTNER:
            rest = event_cards.Fusion(_in_order(game, second), frozenset(members(third)))
            return event_cards.PickingPartner(first, rest)
        case c.FUSING:
            return event_cards.Fusing((second, third), tuple(members(first)))
        case c.PEEKING:
            return strikes.Peeking(first, second, PIECES[third])
        case c.THROWING | c.CHANCE_THROW_OFF:
            flame = (int(game["turn"]), _unless_none(fourth)) if third == c.FLAME else ()
            stake, contenders = naming.STAKES[third](*flame), tuple(members(second))
            if kind == c.CHANCE_THROW_OFF:
                return ChanceThrowOff(contenders, stake)
            return Throwing(contenders, stake, tuple(members(first)), fifth)
    plain = naming.PLAIN_TASKS[kind]
    task: AgendaItem = plain(*_operands(code)[: len(fields(plain))])
    return task
