"""Dealing, refilling, reshuffling, and the events that come off the deck (T9 to T11, T13)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from sagetable.core.messages import msg, msg_context
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda import hands
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import ChanceTask, SeatDecision, Task
from sagetable.games.territories.rules.components.cards import EVENTS, Card, minus, plus
from sagetable.games.territories.rules.model.actions import Drawn, SimpleAction, TurnedUp
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import Secrets
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases import event_cards

RESHUFFLE_BELOW = 10
_drawn = cache(Drawn)  # cached, since the odds of every draw list a dozen of these


def discard(builder: StateBuilder, cards: Sequence[Card]) -> None:
    if cards:
        builder.update(discards=plus(builder.position.discards, cards))


def reshuffle_if_low(builder: StateBuilder) -> None:
    position = builder.position
    if position.undrawn < RESHUFFLE_BELOW and position.discards and position.reshuffles:
        deck = plus(builder.secrets.deck, position.discards)
        builder.update_secrets(deck=deck)
        builder.update(undrawn=len(deck), discards=(), reshuffles=position.reshuffles - 1)
        builder.emit("reshuffle", "T9", left=position.reshuffles - 1)


def _take_from_deck(builder: StateBuilder, card: Card) -> None:
    builder.update_secrets(deck=minus(builder.secrets.deck, [card]))
    builder.update(undrawn=builder.position.undrawn - 1)


@dataclass(frozen=True)
class Refill(Task):
    """Draws cards for a seat, one at a time, until its hand is full (T10)."""

    seat: Seat

    def run(self, builder: StateBuilder) -> None:
        position = builder.position
        is_short = position.clans[self.seat].hand_size < position.settings.hand_size
        if is_short and position.can_draw():
            reshuffle_if_low(builder)
            builder.schedule(_drawing(self.seat), self)


@dataclass(frozen=True)
class DrawingCard(ChanceTask):
    """Chance picks the card that a seat draws. An event is set aside."""

    rule = "T10"
    expected = msg_context("what comes next", "a drawn card")
    seat: Seat

    def pool(self, position: Position, secrets: Secrets) -> Sequence[Card]:
        if position.phase == "set-up":  # T11
            return [card for card in secrets.deck if card not in EVENTS]
        return secrets.deck

    def outcome(self, item: Card) -> Action:
        return _drawn(self.seat, item)

    def resolve(self, builder: StateBuilder, outcome: Action) -> None:
        assert isinstance(outcome, Drawn)
        _take_from_deck(builder, outcome.card)
        if outcome.card in EVENTS:
            builder.update(set_aside=(*builder.position.set_aside, (self.seat, outcome.card)))
            builder.emit("set-aside", "T10", seat=self.seat, card=str(outcome.card))
        else:
            hands.add_unseen(builder, self.seat, outcome.card)
            if builder.emit_events:
                builder.emit_with_secret_cards(
                    "draw", "T10", {"card": outcome.card}, seat=self.seat
                )


_drawing = cache(DrawingCard)  # cached, since a frozen dataclass is slow to make


@dataclass(frozen=True)
class TakeSetAside(Task):
    """Schedules a `Forcing` for each event that was set aside, in the order drawn."""

    def run(self, builder: StateBuilder) -> None:
        builder.schedule(*[Forcing(seat, card) for seat, card in builder.position.set_aside])


@dataclass(frozen=True)
class Forcing(SeatDecision):
    """The player who drew an event may give up their turn to fire it (T10)."""

    kind = "force"
    rule = "T10"
    refusal_text = msg("Force the event that you drew, or ignore it.")
    event: Card

    def waits(self, position: Position) -> bool:
        may_force = position.settings.forcing and position.clans[self.seat].has_turn
        return may_force and not position.is_event_round

    def run(self, builder: StateBuilder) -> None:
        self._discard(builder)
        if builder.position.is_event_round:
            event_cards.fire(builder, self.event)
        else:
            builder.emit("unforceable", "T10", seat=self.seat, card=str(self.event))

    def candidates(self, view: TerritoriesView) -> Iterable[Action]:
        return SimpleAction.IGNORE, SimpleAction.FORCE

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        self._discard(builder)
        builder.emit(str(action), "T10", seat=seat, card=str(self.event))
        if action is SimpleAction.FORCE:
            builder.update_clan(seat, forced=True)
            event_cards.fire(builder, self.event)

    def _discard(self, builder: StateBuilder) -> None:
        builder.update(set_aside=builder.position.set_aside[1:])
        discard(builder, [self.event])


@dataclass(frozen=True)
class TurnUp(Task):
    """Starts an event round's extra step, if there is a card to turn up (T13)."""

    def run(self, builder: StateBuilder) -> None:
        builder.update(phase="event")
        whole_pile = builder.position.settings.event_pile
        if whole_pile:
            builder.update(event_pile=builder.position.event_pile or whole_pile)
            builder.schedule(TurningUp(from_pile=True))
        elif whole_pile is None and builder.position.can_draw():
            reshuffle_if_low(builder)
            builder.schedule(TurningUp(from_pile=False))


@dataclass(frozen=True)
class TurningUp(ChanceTask):
    """Chance picks the card that is turned up: an event fires, and any other card is shared."""

    rule = "T13"
    expected = msg_context("what comes next", "the card turned up")
    from_pile: bool

    def pool(self, position: Position, secrets: Secrets) -> Sequence[Card]:
        return position.event_pile if self.from_pile else secrets.deck

    def outcome(self, item: Card) -> Action:
        return TurnedUp(item)

    def resolve(self, builder: StateBuilder, outcome: Action) -> None:
        assert isinstance(outcome, TurnedUp)
        card = outcome.card
        if self.from_pile:
            builder.update(event_pile=minus(builder.position.event_pile, [card]))
        else:
            _take_from_deck(builder, card)
        if card in EVENTS:
            discard(builder, [] if self.from_pile else [card])
            builder.emit("turn-up", "T13", card=str(card))
            event_cards.fire(builder, card)
        else:
            builder.update(shared=card)
            builder.emit("shared", "T13", card=str(card))
