"""The four events (T24)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from sagetable.core.errors import IllegalAction
from sagetable.core.events import Secret
from sagetable.core.messages import msg, msg_context
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda import hands
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import ChanceTask, Decision, Selection, Task
from sagetable.games.territories.rules.components.cards import Card, kinds
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import (
    Give,
    Lightning,
    Move,
    Partner,
    SimpleAction,
)
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import Secrets
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Reviving
from sagetable.games.territories.rules.phases.movement import Moving
from sagetable.games.territories.rules.phases.throw_offs import Stake, throw_off


def fire(builder: StateBuilder, event: Card) -> None:
    """Schedule whatever this event card does."""
    order = builder.position.order
    builder.emit("event", "T24", card=str(event))
    if event is Card.FUSION:
        builder.schedule(Fusion(order, exchanged=frozenset()))
    elif event is Card.STORM:
        builder.schedule(*map(Surging, order))
    elif event is Card.EARTHQUAKE:
        builder.schedule(*(Reviving(seat, "T24") for seat in order))
    else:
        _thunder_judgment(builder)


@dataclass(frozen=True)
class Fusion(Task):
    """Elemental Fusion: asks the next player who has not yet exchanged to pick a partner."""

    still_to_ask: tuple[Seat, ...]
    exchanged: frozenset[Seat]

    def run(self, builder: StateBuilder) -> None:
        holders = [seat for seat, clan in enumerate(builder.position.clans) if clan.hand_size]
        due = [seat for seat in self.still_to_ask if seat in holders and seat not in self.exchanged]
        if due and len(holders) > 1:
            builder.schedule(PickingPartner(due[0], Fusion(tuple(due[1:]), self.exchanged)))


@dataclass(frozen=True)
class PickingPartner(Selection):
    kind = "partner"
    rule = "T24"
    refusal_text = msg(
        "Pick a partner who holds a card: one who has not exchanged, if there is any."
    )
    rest: Fusion

    def options(self, position: Position) -> list[Action]:
        holders = [seat for seat in position.opponents(self.seat) if position.clans[seat].hand_size]
        fresh = [seat for seat in holders if seat not in self.rest.exchanged]
        return list(map(Partner, fresh or holders))

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        assert isinstance(action, Partner)
        pair = (seat, action.seat)
        builder.emit("partner", "T24", seat=seat, other=action.seat)
        rest = replace(self.rest, exchanged=self.rest.exchanged | set(pair))
        builder.schedule(Fusing(pair, yet_to_pick=tuple(sorted(pair))), rest)


@dataclass(frozen=True)
class Fusing(Decision):
    """Two partners each pick a card in secret, and then exchange them."""

    kind = "fuse"
    rule = "T24"
    refusal_text = msg("Give a card from your hand.")
    pair: tuple[Seat, Seat]
    yet_to_pick: tuple[Seat, ...]

    def seats(self) -> tuple[Seat, ...]:
        return self.yet_to_pick

    def candidates(self, view: TerritoriesView) -> Iterable[Action]:
        return map(Give, kinds(view.hand))

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        assert isinstance(action, Give)
        builder.seal(seat, action.card)
        builder.emit("picked", "T24", Secret((seat,), {"card": str(action.card)}), seat=seat)
        if others := tuple(each for each in self.yet_to_pick if each != seat):
            builder.schedule(replace(self, yet_to_pick=others))
            return
        (one, other), picked = self.pair, builder.unseal()
        given, received = Card(picked[one]), Card(picked[other])
        hands.exchange(builder, one, given, other, received)
        builder.emit_with_secret_cards(
            "trade", "T24", {"card": given, "received": received}, seat=one, other=other
        )


@dataclass(frozen=True)
class Surging(Moving):
    """Storm Surge: a player may make a free move."""

    kind = "surge"
    rule = "T24"
    refusal_text = msg("Move one of your pieces up to {move} mm, or decline.")

    def refusal(self, position: Position) -> IllegalAction:
        return IllegalAction(self.rule, self.refusal_text.fill(move=position.field.lengths.move))

    def waits(self, position: Position) -> bool:
        return bool(position.field.standing(self.seat))

    def reaches(self, position: Position, element: Element) -> tuple[int, ...]:
        return (position.field.lengths.move,)

    def alternatives(self, position: Position) -> Sequence[Action]:
        return (SimpleAction.DECLINE,)

    def check(self, view: TerritoriesView, action: Action) -> None:
        if action is not SimpleAction.DECLINE:
            self.check_move(view.position, action)

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        if isinstance(action, Move):
            self.make_move(builder, action)
        else:
            builder.emit("stay", "T24", seat=seat)


def _thunder_judgment(builder: StateBuilder) -> None:
    counts = builder.position.piece_counts()
    if min(counts) == max(counts):
        builder.emit("spared", "T24")
    else:
        throw_off(builder, (seat for seat, n in enumerate(counts) if n == max(counts)), Judgment())


@dataclass(frozen=True)
class Judgment(Stake):
    """The throw-off among the largest clans for who loses a piece to Thunder Judgment."""

    purpose = "to escape Thunder Judgment"
    finds_a_loser = True

    def settle(self, builder: StateBuilder, seat: Seat) -> None:
        builder.schedule(PickingLightningTarget(seat))


@dataclass(frozen=True)
class PickingLightningTarget(ChanceTask):
    """Chance picks the piece that Thunder Judgment knocks out."""

    rule = "T24"
    expected = msg_context("what comes next", "the piece that Thunder Judgment takes")
    seat: Seat

    def pool(self, position: Position, secrets: Secrets) -> Sequence[Piece]:
        return position.field.standing(self.seat)

    def outcome(self, item: Piece) -> Action:
        return Lightning(item)

    def resolve(self, builder: StateBuilder, outcome: Action) -> None:
        assert isinstance(outcome, Lightning)
        builder.emit("lightning", "T24", target=str(outcome.piece))
        builder.knock_out(outcome.piece, scorer=None)
