"""What a Block's owner may do after the blocked player's action: counter or push (T22, T23)."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import msg
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import SeatDecision, Task
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.measuring import leg_length
from sagetable.games.territories.rules.model.actions import Push, SimpleAction
from sagetable.games.territories.rules.model.json_data import points_json
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.options.without import why_no_skill


class FailedHit(NamedTuple):
    """A hit that a Block stopped. `can_dodge` is whether Wind still has its dodge."""

    striker: Piece
    target: Piece
    can_dodge: bool


@dataclass(frozen=True)
class Reactions(Task):
    """Offers a reaction to the owner of each Block on a player, in turn."""

    blocked: Seat
    failed: FailedHit | None = None
    blocks_done: int = 0

    def run(self, builder: StateBuilder) -> None:
        owners = [block.owner for block in builder.position.blocks if block.on == self.blocked]
        if self.blocks_done < len(owners):
            rest = replace(self, blocks_done=self.blocks_done + 1)
            builder.schedule(Reacting(owners[self.blocks_done], rest))


@dataclass(frozen=True)
class Reacting(SeatDecision):
    """A Block's owner may counter with Water or push with Earth. `rest` asks the next owner."""

    kind = "react"
    rule = "T22"
    refusal_text = msg(
        "Counter if your Water was the target, push the blocked player's piece (their striker, if "
        "a hit failed) within {range} mm of your Earth, or decline."
    )
    rest: Reactions

    def refusal(self, position: Position) -> IllegalAction:
        return IllegalAction(self.rule, self.refusal_text.fill(range=position.field.lengths.range))

    def check(self, view: TerritoriesView, action: Action) -> None:
        if action is SimpleAction.COUNTER or isinstance(action, Push):
            element = Element.EARTH if isinstance(action, Push) else Element.WATER
            if not view.position.settings.has_skill(Piece(self.seat, element)):
                raise why_no_skill(element)
        super().check(view, action)

    def options(self, position: Position) -> list[Action]:
        field, failed = position.field, self.rest.failed
        if position.clans[self.seat].skill_spent or (failed and failed.striker not in field.spots):
            return []
        earth, water = Piece(self.seat, Element.EARTH), Piece(self.seat, Element.WATER)
        near = field.targets(earth) if position.settings.has_skill(earth) else []
        if failed is None:
            near = [] if position.settings.push_needs_failed_hit else near
            return [Push(piece) for piece in near if piece.seat == self.rest.blocked]
        can_counter = failed.target == water in field.spots and position.settings.has_skill(water)
        counters: list[Action] = [SimpleAction.COUNTER] if can_counter else []
        return counters + [Push(piece) for piece in near if piece == failed.striker]

    def waits(self, position: Position) -> bool:
        return bool(self.options(position))

    def run(self, builder: StateBuilder) -> None:
        builder.schedule(self.rest)

    def candidates(self, view: TerritoriesView) -> list[Action]:
        return [SimpleAction.DECLINE, *self.options(view.position)]

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        if action is SimpleAction.DECLINE:
            builder.emit("no-reaction", "T22", seat=seat)
            builder.schedule(self.rest)
            return
        builder.update_clan(seat, skill_spent=True)
        if isinstance(action, Push):
            self._push(builder, action.piece)
        else:
            assert self.rest.failed is not None
            self._hit_back(builder, "counter", Piece(seat, Element.WATER), self.rest.failed.striker)

    def _push(self, builder: StateBuilder, piece: Piece) -> None:
        earth = Piece(self.seat, Element.EARTH)
        push(builder, earth, piece)
        if piece not in builder.position.field.targets(earth):
            builder.schedule(self.rest)
        elif self._hit_back(builder, "heavy-hit", earth, piece):
            builder.schedule(PushingAnother(self.seat))

    def _hit_back(self, builder: StateBuilder, kind: str, piece: Piece, target: Piece) -> bool:
        """Knock the target out unless it dodges, and return whether it was knocked out."""
        failed = self.rest.failed
        if failed and failed.can_dodge:
            builder.emit("dodge", "T23", piece=str(piece), target=str(target), blow=kind)
            builder.schedule(replace(self.rest, failed=failed._replace(can_dodge=False)))
            return False
        builder.emit(kind, "T23", piece=str(piece), target=str(target))
        builder.knock_out(target, scorer=self.seat)
        builder.schedule(self.rest)
        return True


@dataclass(frozen=True)
class PushingAnother(SeatDecision):
    """Earth's second push, which knocks nothing out."""

    kind = "push"
    rule = "T23"
    refusal_text = msg("Push an enemy that is within {range} mm of your Earth, or decline.")

    def refusal(self, position: Position) -> IllegalAction:
        return IllegalAction(self.rule, self.refusal_text.fill(range=position.field.lengths.range))

    def waits(self, position: Position) -> bool:
        return bool(position.field.targets(Piece(self.seat, Element.EARTH)))

    def candidates(self, view: TerritoriesView) -> list[Action]:
        near = view.position.field.targets(Piece(self.seat, Element.EARTH))
        return [SimpleAction.DECLINE, *map(Push, near)]

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        if isinstance(action, Push):
            push(builder, Piece(seat, Element.EARTH), action.piece)
        else:
            builder.emit("no-push", "T23", seat=seat)


def push(builder: StateBuilder, earth: Piece, piece: Piece) -> None:
    field = builder.position.field
    start, end = field.spots[piece], field.pushed(piece, earth)
    builder.place({piece: end})
    builder.emit(
        "push",
        "T5",
        piece=str(earth),
        target=str(piece),
        path=points_json([start, end]),
        distance=leg_length(field.spots[earth], end),
    )
