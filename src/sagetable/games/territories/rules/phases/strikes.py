"""Resolves a declared strike, with any skill that was added to it (T19, T21, T23)."""

from collections.abc import Sequence
from dataclasses import dataclass

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import msg, msg_context
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda import hands
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import ChanceTask, Selection
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import (
    Attack,
    Burn,
    DoubleAttack,
    FlameDice,
    RandomCard,
    Skill,
    Steal,
    Strike,
)
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import Secrets
from sagetable.games.territories.rules.phases.declarations.legality import strike_range
from sagetable.games.territories.rules.phases.reactions import FailedHit, PushingAnother, Reactions
from sagetable.games.territories.rules.phases.swaps import PickingAtRandom
from sagetable.games.territories.rules.phases.throw_offs import Stake, throw_off

_FLAME_DICE = (FlameDice.WIN,) * 2 + (FlameDice.LOSE,) * 3


def targets_in_range(position: Position, seat: Seat, strike: Strike) -> list[Piece]:
    """The targets that the strike would hit now. With none, it lapses (T19)."""
    near = position.field.targets(Piece(seat, strike.striker), strike_range(position, strike))
    return [target for target in strike.targets if target in near]


def carry_out(builder: StateBuilder, seat: Seat, strike: Strike) -> None:
    striker = Piece(seat, strike.striker)
    settings, is_blocked = builder.position.settings, builder.position.is_blocked(seat)
    match strike:
        case DoubleAttack() if is_blocked and settings.blocks_stop_doubles:
            targets = targets_in_range(builder.position, seat, strike)
            waters = [target for target in targets if target.element is Element.WATER]
            target = (waters or targets)[0]  # the first Water may counter
            builder.emit("blocked", "T17", piece=str(striker), target=str(target))
            builder.schedule(Reactions(seat, FailedHit(striker, target, can_dodge=False)))
        case DoubleAttack():
            for target in targets_in_range(builder.position, seat, strike):
                builder.emit("double-hit", "T17", piece=str(striker), target=str(target))
                builder.knock_out(target, scorer=seat)
        case Attack(target=target, skill=Skill.PAUSE | Skill.PEEK) if (
            is_blocked and settings.blocks_stop_shock
        ):
            builder.emit("shock-blocked", "T23", piece=str(striker))
            _hit(builder, striker, target)
        case Attack(target=target, peeking=int(other)) if builder.position.clans[other].hand_size:
            builder.schedule(Peeking(seat, other, target))
        case Attack(target=target, pausing=Piece() as paused) if (
            paused in builder.position.field.spots
        ):
            builder.update(paused_pieces_next=builder.position.paused_pieces_next | {paused})
            builder.emit("shock", "T23", piece=str(striker), target=str(paused))
            _hit(builder, striker, target)
            builder.schedule(ChoosingVictim(seat))
        case Attack(target=target, skill=Skill.PAUSE | Skill.PEEK as skill):
            builder.emit(f"{skill}-fizzles", "T23", piece=str(striker))
            _hit(builder, striker, target)
        case Attack(target=target, skill=skill):
            landed = _hit(builder, striker, target, can_dodge=skill is Skill.DODGE)
            if landed and skill is Skill.SHATTER:
                builder.schedule(PushingAnother(seat))
            elif landed and skill is Skill.BURN and builder.position.field.targets(striker):
                _try_to_spread(builder, seat, target.seat)
        case _:
            _hit(builder, striker, strike.target)


def _hit(builder: StateBuilder, striker: Piece, target: Piece, can_dodge: bool = False) -> bool:
    """Returns whether it lands. Tasks that the caller schedules next run before any reaction."""
    if builder.position.is_blocked(striker.seat):
        builder.emit("blocked", "T21", piece=str(striker), target=str(target))
        builder.schedule(Reactions(striker.seat, FailedHit(striker, target, can_dodge)))
        return False
    builder.emit("hit", "T19", piece=str(striker), target=str(target))
    builder.knock_out(target, scorer=striker.seat)
    return True


def _try_to_spread(builder: StateBuilder, seat: Seat, opponent: Seat) -> None:
    flame = builder.position.settings.flame
    if flame == "dice":
        builder.schedule(RollingFlame(seat))
    else:
        throw_off(builder, (seat, opponent), Flame(seat, opponent if flame == "once" else None))


def _spread(builder: StateBuilder, seat: Seat, won: bool) -> None:
    builder.emit(
        "flame-spreads" if won else "flame-dies", "T23", piece=str(Piece(seat, Element.FIRE))
    )
    if won:
        builder.schedule(Burning(seat))


@dataclass(frozen=True)
class Flame(Stake):
    """The throw-off for whether Flame Burn takes a second enemy."""

    purpose = "over Flame Burn"
    owner: Seat
    wins_ties: Seat | None = None  # the target's owner, under the house rule `fire=once`

    def winner_of_a_tie(self) -> Seat | None:
        return self.wins_ties

    def settle(self, builder: StateBuilder, seat: Seat) -> None:
        _spread(builder, self.owner, won=seat == self.owner)


@dataclass(frozen=True)
class RollingFlame(ChanceTask):
    """The roll that replaces the `Flame` throw-off under the house rule `fire=dice`."""

    rule = "T23"
    expected = msg_context("what comes next", "the dice for Flame Burn")
    seat: Seat

    def pool(self, position: Position, secrets: Secrets) -> Sequence[FlameDice]:
        return _FLAME_DICE

    def outcome(self, item: FlameDice) -> Action:
        return item

    def resolve(self, builder: StateBuilder, outcome: Action) -> None:
        _spread(builder, self.seat, won=outcome is FlameDice.WIN)


@dataclass(frozen=True)
class Burning(Selection):
    """The owner of Fire chooses the second enemy that Flame Burn knocks out."""

    kind = "burn"
    rule = "T23"
    refusal_text = msg("Burn an enemy that is within {range} mm of your Fire.")

    def refusal(self, position: Position) -> IllegalAction:
        return IllegalAction(self.rule, self.refusal_text.fill(range=position.field.lengths.range))

    def options(self, position: Position) -> list[Action]:
        return list(map(Burn, position.field.targets(Piece(self.seat, Element.FIRE))))

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        assert isinstance(action, Burn)
        builder.emit("burn", "T23", piece=str(Piece(seat, Element.FIRE)), target=str(action.piece))
        builder.knock_out(action.piece, scorer=seat)


@dataclass(frozen=True)
class Peeking(PickingAtRandom):
    """Thunder sees a random card, hits its target, and then steals that card."""

    target: Piece

    def resolve(self, builder: StateBuilder, outcome: Action) -> None:
        assert isinstance(outcome, RandomCard)
        hands.show(builder, self.other, outcome.card, to=self.seat)
        builder.emit_with_secret_cards(
            "peek", "T23", {"card": outcome.card}, seat=self.seat, other=self.other
        )
        _hit(builder, Piece(self.seat, Element.THUNDER), self.target)
        if builder.position.winner is None:
            _steal(builder, self.seat, self.other, outcome.card)


@dataclass(frozen=True)
class ChoosingVictim(Selection):
    """After pausing a piece, the owner of Thunder chooses whom to steal from."""

    kind = "steal"
    rule = "T23"
    refusal_text = msg("Steal from an opponent who holds a card.")

    def options(self, position: Position) -> list[Action]:
        return [Steal(s) for s in position.opponents(self.seat) if position.clans[s].hand_size]

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        assert isinstance(action, Steal)
        builder.schedule(Stealing(seat, action.seat))


class Stealing(PickingAtRandom):
    def resolve(self, builder: StateBuilder, outcome: Action) -> None:
        assert isinstance(outcome, RandomCard)
        _steal(builder, self.seat, self.other, outcome.card)


def _steal(builder: StateBuilder, thief: Seat, victim: Seat, card: Card) -> None:
    hands.steal(builder, thief, victim, card)
    builder.emit_with_secret_cards("steal", "T23", {"card": card}, seat=thief, other=victim)
