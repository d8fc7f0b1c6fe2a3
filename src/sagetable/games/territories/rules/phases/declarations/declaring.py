"""Going round the table, declaring and passing (T15)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from sagetable.core.messages import msg
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda import hands
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import SeatDecision, Task
from sagetable.games.territories.rules.components.cards import minus, plus
from sagetable.games.territories.rules.model.actions import (
    AntiBlock,
    Attack,
    Block,
    Pause,
    SimpleAction,
    Torrent,
)
from sagetable.games.territories.rules.model.json_data import action_json
from sagetable.games.territories.rules.model.position import Position, StandingBlock
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.declarations import legality


@dataclass(frozen=True)
class Declarations(Task):
    """Starts the phase, with the first player in order."""

    def run(self, builder: StateBuilder) -> None:
        builder.update(phase="declarations")
        builder.schedule(_declaring(builder.position.order[0], 0))


@dataclass(frozen=True)
class Declaring(SeatDecision):
    """One player declares a card or passes. The phase ends when all have passed in a row."""

    kind = "declare"
    rule = "T15"
    refusal_text = msg("Cards are being declared: declare one, or pass.")
    passes: int  # seats that have passed or been skipped since the last declaration

    def waits(self, position: Position) -> bool:
        clan = position.clans[self.seat]
        has_card = clan.hand_size > 0 or position.shared_card_for(self.seat) is not None
        return has_card and clan.cards_declared < position.settings.cards_a_round

    def run(self, builder: StateBuilder) -> None:
        self._ask_next_seat(builder, self.passes + 1)

    def candidates(self, view: TerritoriesView) -> Iterable[Action]:
        return (SimpleAction.PASS, *legality.declarations(view))

    def check(self, view: TerritoriesView, action: Action) -> None:
        if action is SimpleAction.PASS:
            return
        if not legality.cost(action):
            raise self.refusal(view.position)
        if refusal := legality.why_refused(view, action):
            raise refusal

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        if action is SimpleAction.PASS:
            builder.emit("pass", "T15", seat=seat)
            self._ask_next_seat(builder, self.passes + 1)
        else:
            _pay(builder, seat, action)
            _take_effect(builder, seat, action)
            self._ask_next_seat(builder, 0)

    def _ask_next_seat(self, builder: StateBuilder, passes: int) -> None:
        players = len(builder.position.clans)
        if passes < players:
            builder.schedule(_declaring((self.seat + 1) % players, passes))


_declaring = cache(Declaring)  # the commonest task by far, and a frozen one is slow to make


def _pay(builder: StateBuilder, seat: Seat, action: Action) -> None:
    """Spend the declaration's cards, and record it."""
    cards, clan = legality.cost(action), builder.position.clans[seat]
    shared = builder.position.shared_card_for(seat)
    from_hand = cards if shared is None else minus(cards, [shared])  # it is spent first (T13)
    hands.lay_face_up(builder, seat, from_hand)
    builder.update(declared_cards=plus(builder.position.declared_cards, from_hand))
    builder.update_clan(
        seat,
        declared=(*clan.declared, action),
        cards_declared=clan.cards_declared + len(cards),
        used_shared=clan.used_shared or shared in cards,
    )
    if builder.emit_events:
        builder.emit(
            "declare",
            "T17",
            seat=seat,
            declaration=action_json(action),
            cards=list(map(str, cards)),
            shared=shared in cards,
        )


def _take_effect(builder: StateBuilder, seat: Seat, action: Action) -> None:
    """What a declaration does at once. The rest waits for its player's turn."""
    blocks = builder.position.blocks
    match action:
        case Block(on):
            builder.update(blocks=(*blocks, StandingBlock(seat, on)))
        case AntiBlock(owner, on):
            latest = max(index for index, block in enumerate(blocks) if block == (owner, on))
            builder.update(blocks=blocks[:latest] + blocks[latest + 1 :])
        case Pause(opponent):
            builder.update_clan(opponent, paused_next=True)
        case Torrent() | Attack(skill=str()):
            builder.update_clan(seat, skill_spent=True)
