"""A player's turn: a revival, any Swaps, then one action (T18 to T21)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import msg
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda import hands
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import Task
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import (
    Attack,
    Move,
    Revive,
    SimpleAction,
    Strike,
    SwapCards,
    Torrent,
)
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases import dealing, strikes
from sagetable.games.territories.rules.phases.camps import Reviving
from sagetable.games.territories.rules.phases.movement import Moving
from sagetable.games.territories.rules.phases.reactions import Reactions
from sagetable.games.territories.rules.phases.swaps import SwappingCards, SwappingPieces


@dataclass(frozen=True)
class PlayerTurn(Task):
    """Schedules a player's revival, Swaps and action, unless they have no turn."""

    seat: Seat

    def run(self, builder: StateBuilder) -> None:
        clan = builder.position.clans[self.seat]
        builder.update(phase="turns", turn=self.seat)
        if not clan.has_turn:
            builder.emit("paused" if clan.paused else "turn-spent", "T16", seat=self.seat)
            return
        revivals: list[Task] = []
        swaps: list[Task] = []
        for declaration in clan.declared:
            match declaration:
                case Revive(piece) | Torrent(_, piece):
                    revivals.append(Reviving(piece.seat, "T18", piece.element))
                case SwapCards(other):
                    swaps.append(SwappingCards(self.seat, other))
                case SimpleAction.SWAP_PIECES:
                    swaps.append(SwappingPieces(self.seat))
        builder.schedule(*revivals, *swaps, TakeAction(self.seat))


@dataclass(frozen=True)
class TakeAction(Task):
    """Carries out the declared strike. If there is none, or it lapses, the player acts freely."""

    seat: Seat

    def run(self, builder: StateBuilder) -> None:
        strike = builder.position.clans[self.seat].strike
        builder.update_clan(self.seat, has_acted=True)
        if strike and strikes.targets_in_range(builder.position, self.seat, strike):
            strikes.carry_out(builder, self.seat, strike)
            return
        if strike:
            self._lapse(builder, strike)
        builder.schedule(*_free_action(self.seat, builder.position.is_blocked(self.seat)))

    def _lapse(self, builder: StateBuilder, strike: Strike) -> None:
        spots, striker = builder.position.field.spots, Piece(self.seat, strike.striker)
        if striker not in spots:
            cause = "striker-gone"
        else:
            cause = "out-of-range" if any(t in spots for t in strike.targets) else "target-gone"
        builder.emit("lapse", "T19", piece=str(striker), cause=cause)
        if isinstance(strike, Attack) and strike.skill:
            builder.update_clan(self.seat, skill_spent=False)


@cache
def _free_action(seat: Seat, is_blocked: bool) -> tuple[Task, ...]:
    return (Acting(seat), Reactions(seat)) if is_blocked else (Acting(seat),)


@dataclass(frozen=True)
class Acting(Moving):
    """The player moves a piece, redraws or waits (T20)."""

    kind = "act"
    rule = "T20"
    refusal_text = msg(
        "It is your turn: move, redraw or wait. Cards are declared before the turns."
    )

    def reaches(self, position: Position, element: Element) -> tuple[int, ...]:
        clan, lengths = position.clans[self.seat], position.field.lengths
        reach = lengths.move + lengths.double_move * (SimpleAction.DOUBLE_MOVE in clan.declared)
        may_gust = element is Element.WIND and lengths.gust and not clan.skill_spent
        if may_gust and position.settings.has_skill(Piece(self.seat, element)):
            return reach, reach + lengths.gust
        return (reach,)

    def why_cannot_move(self, position: Position, element: Element) -> IllegalAction | None:
        if position.is_blocked(self.seat):
            return IllegalAction(
                "T21", msg("A Block stands on you, so you cannot move this round.")
            )
        if Piece(self.seat, element) in position.paused_pieces:
            return IllegalAction(
                "T20", msg("Your {element} is paused this round.", element=element.label)
            )
        return super().why_cannot_move(position, element)

    def movers(self, position: Position) -> list[Element]:
        if position.is_blocked(self.seat):
            return []
        standing = position.field.standing(self.seat)
        return [piece.element for piece in standing if piece not in position.paused_pieces]

    def can_redraw(self, position: Position) -> bool:
        return position.can_draw(discarding=position.clans[self.seat].hand_size)

    def why_no_redraw(self, position: Position) -> IllegalAction | None:
        if self.can_redraw(position):
            return None
        return IllegalAction("T20", msg("You cannot redraw: there would be no card to draw."))

    def alternatives(self, position: Position) -> Sequence[Action]:
        if self.can_redraw(position):
            return SimpleAction.WAIT, SimpleAction.REDRAW
        return (SimpleAction.WAIT,)

    def check(self, view: TerritoriesView, action: Action) -> None:
        if action is SimpleAction.REDRAW:
            if refusal := self.why_no_redraw(view.position):
                raise refusal
        elif action is not SimpleAction.WAIT:
            self.check_move(view.position, action)

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        if isinstance(action, Move):
            self.make_move(builder, action)
        elif action is SimpleAction.REDRAW:
            hand = builder.secrets.hands[seat]
            hands.lay_face_up(builder, seat, hand)
            dealing.discard(builder, hand)
            builder.emit("redraw", "T20", seat=seat, cards=list(map(str, hand)))
            builder.schedule(dealing.Refill(seat), dealing.TakeSetAside())
        else:
            builder.emit("wait", "T20", seat=seat)
