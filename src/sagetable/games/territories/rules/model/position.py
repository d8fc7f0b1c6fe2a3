"""All that everyone at the table can see."""

from typing import ClassVar, Literal, NamedTuple

from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.components.cards import Card, Cards
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.battlefield import Battlefield
from sagetable.games.territories.rules.model.actions import DoubleAttack, SimpleAction, Strike
from sagetable.games.territories.rules.options.rule_settings import RuleSettings

Phase = Literal["set-up", "order", "refill", "event", "underdogs", "declarations", "turns", "end"]
Ending = Literal["last-standing", "most-pieces", "knockouts", "throw-off"]


class Clan(NamedTuple):
    """The public facts about one player."""

    hand_size: int = 0
    knockouts: int = 0
    paused: bool = False
    # The fields below are reset at the start of each round.
    paused_next: bool = False
    forced: bool = False  # gave up the turn to force an event (T10)
    declared: tuple[Action, ...] = ()
    cards_declared: int = 0
    used_shared: bool = False
    skill_spent: bool = False
    has_acted: bool = False

    @property
    def has_turn(self) -> bool:
        return not (self.paused or self.forced)

    @property
    def strike(self) -> Strike | None:
        for declaration in self.declared:
            if isinstance(declaration, Strike):
                return declaration
        return None

    @property
    def has_declared_action(self) -> bool:
        """Whether the player has declared their one strike or Double Move (T17)."""
        return bool(self.declared) and (
            self.strike is not None or SimpleAction.DOUBLE_MOVE in self.declared
        )


class StandingBlock(NamedTuple):
    """A Block that is in force: `owner` declared it, and it stops the player `on`."""

    owner: Seat
    on: Seat


class AgendaItem:
    """What a position shows of a task. `agenda/tasks.py` adds what the task does."""

    kind: ClassVar[str] = ""  # for a decision, its name in the JSON and in observations

    def seats(self) -> tuple[Seat, ...]:
        """The seats that owe a decision for this task."""
        return ()


class Position(NamedTuple):
    """The public part of a state."""

    settings: RuleSettings
    field: Battlefield
    clans: tuple[Clan, ...]
    order: tuple[Seat, ...]
    undrawn: int
    reshuffles: int  # how many are left
    agenda: tuple[AgendaItem, ...]  # what is still to happen; the first is what the game waits for
    round: int = 0
    phase: Phase = "set-up"
    turn: Seat | None = None
    blocks: tuple[StandingBlock, ...] = ()  # in the order declared
    paused_pieces: frozenset[Piece] = frozenset()
    paused_pieces_next: frozenset[Piece] = frozenset()
    discards: Cards = ()
    declared_cards: Cards = ()  # out of hands, until the round's end
    shared: Card | None = None
    set_aside: tuple[tuple[Seat, Card], ...] = ()
    event_pile: Cards = ()
    winner: Seat | None = None
    ending: Ending | None = None

    @property
    def seats(self) -> range:
        return range(len(self.clans))

    @property
    def is_event_round(self) -> bool:
        return self._is_one_of_every(self.settings.event_every)

    @property
    def is_underdog_round(self) -> bool:
        return self._is_one_of_every(self.settings.underdogs_every)

    def _is_one_of_every(self, period: int) -> bool:
        return period > 0 and self.round % period == 0

    def opponents(self, seat: Seat) -> list[Seat]:
        return [other for other in range(len(self.clans)) if other != seat]

    def is_blocked(self, seat: Seat) -> bool:
        return bool(self.blocks) and seat in [block.on for block in self.blocks]

    def can_be_blocked(self, strike: Strike | None) -> bool:
        """Whether a Block stops this strike or, with none, the player's move (T17, T21)."""
        return self.settings.blocks_stop_doubles or not isinstance(strike, DoubleAttack)

    def shared_card_for(self, seat: Seat) -> Card | None:
        """The card that an event round shares, unless this seat has already used it (T13)."""
        return None if self.clans[seat].used_shared else self.shared

    def piece_counts(self) -> list[int]:
        counts = [0] * len(self.clans)
        for piece in self.field.spots:
            counts[piece.seat] += 1
        return counts

    def can_draw(self, discarding: int = 0) -> bool:
        """Whether a card is undrawn, or a reshuffle would bring one (T9)."""
        return self.undrawn > 0 or (self.reshuffles > 0 and len(self.discards) + discarding > 0)
