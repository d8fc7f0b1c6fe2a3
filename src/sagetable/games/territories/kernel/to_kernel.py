"""Turns the readable rules' states into the kernel's games."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

from sagetable.core.setup import Setup
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.kernel import naming
from sagetable.games.territories.kernel.naming import CARDS, PIECE_NUMBERS
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.codes import NONE, Code, pack
from sagetable.games.territories.kernel.rules.state import Game
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.components.cards import HAND_CARDS, Card, Cards
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Piece
from sagetable.games.territories.rules.geometry.battlefield import PIECE_RADIUS, Battlefield
from sagetable.games.territories.rules.model import actions as a
from sagetable.games.territories.rules.model.position import AgendaItem, Position
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.phases import camps, event_cards, reactions, strikes
from sagetable.games.territories.rules.phases.dealing import Forcing
from sagetable.games.territories.rules.phases.declarations.legality import cost
from sagetable.games.territories.rules.phases.throw_offs import ChanceThrowOff, Throwing
from sagetable.jit.records import new_records

_ACTION_KINDS: dict[object, int] = {
    each: kind
    for table in (naming.WORDS, naming.ABOUT_SEAT, naming.ABOUT_PIECE)
    for kind, each in table.items()
}
_TASK_KINDS = {task: kind for kind, task in naming.PLAIN_TASKS.items()}
_AFTER_EVERY_PIECE = 2**62  # the props' arrival: a path bends round a piece before a prop


def opening(setup: Setup) -> NDArray[Any]:
    """An array of one `Game`, with its house rules and an empty table."""
    return game_of(engine.opening(len(setup.names), setup.options))


def game_of(state: State) -> NDArray[Any]:
    """An array of one `Game`."""
    games, (position, secrets) = new_records(Game), state
    game = games[0]
    _write_rules(game["rules"], position)
    _write_table(game, position)
    _write_agenda(game, position)
    for seat in position.seats:
        _write_clan(game["clans"][seat], state, seat)
    set_aside = [seat * c.CARDS + CARDS.index(card) for seat, card in position.set_aside]
    game["set_aside"][: len(set_aside)] = set_aside
    _write(
        game,
        round=position.round,
        phase=naming.PHASES.index(position.phase),
        first=position.order[0],
        turn=_or_none(position.turn),
        winner=_or_none(position.winner),
        ending=naming.ENDINGS.index(position.ending) if position.ending else 0,
        deck=_pile(secrets.deck),
        undrawn=position.undrawn,
        discards=_pile(position.discards),
        discard_count=len(position.discards),
        reshuffles=position.reshuffles,
        declared_cards=_pile(position.declared_cards),
        shared=CARDS.index(position.shared) if position.shared else NONE,
        taken=CARDS.index(secrets.taken) if secrets.taken else NONE,
        event_pile=_pile(position.event_pile),
        set_aside_count=len(set_aside),
    )
    return games


def _write(record: Any, **fields: object) -> None:
    for name, value in fields.items():
        record[name] = value


def _or_none(seat: Seat | None) -> int:
    return NONE if seat is None else seat


def _pile(cards: Cards) -> list[int]:
    return list(map(cards.count, CARDS))


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def _pieces(pieces: Iterable[Piece]) -> int:
    return _bits(map(PIECE_NUMBERS.__getitem__, pieces))


def _write_rules(rules: Any, position: Position) -> None:
    settings, field = position.settings, position.field
    pieces = _pieces(piece for seat in position.seats for piece in field.pieces(seat))
    _write(
        rules,
        # The fields that are numbers or flags in `RuleSettings` too have the same names there.
        **{
            name: value
            for name in rules.dtype.names
            if isinstance(value := getattr(settings, name, None), int)
        },
        **field.lengths._asdict(),
        players=len(position.clans),
        side=field.side,
        events_apart=settings.event_pile is not None,
        flame_by_dice=settings.flame == "dice",
        flame_thrown_once=settings.flame == "once",
        attack_completes_double=Card.ATTACK in settings.second_cards,
        pieces=pieces,
        skilled=pieces & ~_pieces(settings.without_skills),
        props=_bits(range(len(field.props))) << c.MOST_PIECES,
        deck=_pile(settings.deck),
        deck_size=len(settings.deck),
        event_pile=_pile(settings.event_pile or ()),
    )
    for seat, (x, y) in enumerate(field.camps):
        allowed = (card for card in HAND_CARDS if (seat, card) not in settings.without_cards)
        rules["declarable"][seat] = _bits(map(CARDS.index, allowed))
        _write(rules["camps"][seat], x=x, y=y, spots=_camp_spots(field, seat))


def _camp_spots(field: Battlefield, seat: Seat) -> list[tuple[int, int]]:
    offsets = [
        at for spots in (*camps.FORMATION_SPOTS.values(), camps.RETURN_SPOTS) for at in spots
    ]
    return [camps.in_camp(field.side, field.camps[seat], *at) for at in offsets]


def _write_table(game: Any, position: Position) -> None:
    field, discs = position.field, game["discs"]
    discs["radius"] = 2 * PIECE_RADIUS
    for arrival, (piece, (x, y)) in enumerate(field.spots.items()):
        discs[PIECE_NUMBERS[piece]] = x, y, 2 * PIECE_RADIUS, arrival
    for number, (x, y, radius) in enumerate(field.props, c.MOST_PIECES):
        discs[number] = x, y, radius + PIECE_RADIUS, _AFTER_EVERY_PIECE + number
    for index, block in enumerate(position.blocks):
        game["blocks"][index] = block
    _write(
        game,
        arrivals=len(field.spots),
        on_table=_pieces(field.spots),
        paused_pieces=_pieces(position.paused_pieces),
        paused_pieces_next=_pieces(position.paused_pieces_next),
        block_count=len(position.blocks),
    )


def _write_clan(record: Any, state: State, seat: Seat) -> None:
    clan, secrets = state.position.clans[seat], state.secrets
    fields: Mapping[str, object] = {**clan._asdict(), "declared": 0}
    seen, sealed = [by_holder[seat] for by_holder in secrets.remembered], secrets.sealed[seat]
    _write(
        record,
        **fields,
        hand=_pile(secrets.hands[seat]),
        is_seen=any(seen),
        sealed=(naming.SHAPES if sealed in naming.SHAPES else CARDS).index(sealed)
        if sealed
        else NONE,
        declarations=len(clan.declared),
        strike=declaration_code(seat, clan.strike) if clan.strike else c.NO_ACTION,
        has_double_move=a.SimpleAction.DOUBLE_MOVE in clan.declared,
        has_revive=any(Card.REVIVE in cost(each) for each in clan.declared),
        blocks_on=sum(block.on == seat for block in state.position.blocks),
    )
    record["seen"][: len(seen)] = list(map(_pile, seen))
    record["declared"][: len(clan.declared)] = [declaration_code(seat, d) for d in clan.declared]


def deployment_code(spots: Sequence[int]) -> Code:
    """From each element's index into `Camp.spots`, in the order of the readable `ELEMENTS`."""
    return pack(c.DO_DEPLOY, *(spot for _, spot in sorted(zip(ELEMENTS, spots, strict=True))))


def declaration_code(seat: Seat, action: Action) -> Code:
    number = PIECE_NUMBERS
    match action:
        case a.Attack(striker, target, skill, pausing, peeking):
            named = number[pausing] if pausing else peeking or 0
            skill_number = naming.SKILLS.index(skill)
            return pack(
                c.DO_ATTACK, number[Piece(seat, striker)], number[target], skill_number, named
            )
        case a.DoubleAttack(striker, (one, other), card):
            pieces = number[Piece(seat, striker)], number[one], number[other]
            return pack(c.DO_DOUBLE_ATTACK, *pieces, CARDS.index(card))
        case a.Torrent(target, revived):
            water = c.piece_of(seat, c.WATER)
            return pack(c.DO_TORRENT, water, number[target], number[revived])
        case a.AntiBlock(owner, on):
            return pack(c.DO_ANTI_BLOCK, owner, on)
        case a.AboutSeat(named):
            return pack(_ACTION_KINDS[type(action)], named)
        case a.AboutPiece(piece):
            return pack(_ACTION_KINDS[type(action)], number[piece])
    return _ACTION_KINDS[action]


def _write_agenda(game: Any, position: Position) -> None:
    _write(game, failed_striker=NONE, failed_target=NONE)
    codes: list[Code] = []
    for task in position.agenda:
        if isinstance(task, Forcing):  # one task stands for all those that are not yet reached
            if not codes:
                codes.append(pack(c.FORCING, task.seat, CARDS.index(task.event)))
            if codes[-1] != pack(c.TAKE_SET_ASIDE, 1):
                codes.append(pack(c.TAKE_SET_ASIDE, 1))
        else:
            codes += _task_codes(game, task)
    game["agenda"][: len(codes)], game["tasks"] = codes[::-1], len(codes)


def _task_codes(game: Any, task: AgendaItem) -> Iterator[Code]:
    match task:
        case camps.Reviving(seat, cause, named):
            piece = PIECE_NUMBERS[Piece(seat, named)] if named else NONE
            yield pack(c.REVIVING, seat, piece, int(cause[1:]))
        case reactions.Reacting(seat, rest):
            yield pack(c.REACTING, seat, rest.blocked)
            yield from _task_codes(game, rest)
        case reactions.Reactions(blocked, failed, done):
            if failed:
                striker, target = PIECE_NUMBERS[failed.striker], PIECE_NUMBERS[failed.target]
                _write(
                    game, failed_striker=striker, failed_target=target, can_dodge=failed.can_dodge
                )
            yield pack(c.REACTIONS, blocked, done)
        case event_cards.Fusion(still_to_ask, exchanged):
            yield pack(c.FUSION_STEP, _bits(still_to_ask), _bits(exchanged))
        case event_cards.PickingPartner(seat, fusion):
            yield pack(c.PICKING_PARTNER, seat, _bits(fusion.still_to_ask), _bits(fusion.exchanged))
        case event_cards.Fusing(pair, yet_to_pick):
            yield pack(c.FUSING, _bits(yet_to_pick), *pair)
        case strikes.Peeking(seat, other, aimed_at):
            yield pack(c.PEEKING, seat, other, PIECE_NUMBERS[aimed_at])
        case Throwing(contenders, stake) | ChanceThrowOff(contenders, stake):
            ties = _or_none(stake.winner_of_a_tie())
            about = _bits(contenders), naming.STAKES.index(type(stake)), ties
            if isinstance(task, Throwing):
                yield pack(c.THROWING, _bits(task.yet_to_throw), *about, task.attempt)
            else:
                yield pack(c.CHANCE_THROW_OFF, 0, *about)
        case _:
            yield pack(_TASK_KINDS[type(task)], *vars(task).values())
