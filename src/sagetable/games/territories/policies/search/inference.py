"""Guesses the rivals' hidden cards from what they have declared, and left undeclared.

A rival who could have struck and passed is unlikely to hold an Attack. Self-play gives each card
its odds of being held in each such situation, against a card dealt at random.
"""

from random import Random

from sagetable.core.steps import Seat
from sagetable.games.territories.policies.heuristics.decision_context import live_strikes
from sagetable.games.territories.policies.search.weights import trained
from sagetable.games.territories.rules.components.cards import HAND_CARDS, Card
from sagetable.games.territories.rules.knowledge import sample
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring

SITUATIONS = 2**11


def likely_sample(view: TerritoriesView, random: Random) -> State:
    """Like `knowledge.sample`, but with likely hands more often."""

    def deal(seat: Seat, loose: list[Card], count: int) -> list[Card]:
        by_card = trained().card_odds[situation(view.position, seat)] if count else ()
        odds, dealt = dict(zip(HAND_CARDS, by_card, strict=False)), []
        for _ in range(count):
            dealt += random.choices(loose, [odds[card] for card in loose])
            loose.remove(dealt[-1])
        return dealt

    return sample(view, random, deal)


def situation(position: Position, seat: Seat) -> int:
    """The public facts that bear on a seat's hand, as the bits of a number."""
    clan, field = position.clans[seat], position.field
    no_escape = max(field.lengths.range - field.lengths.move, 1)  # too near to step out of range
    facts = (
        position.phase not in ("set-up", "order"),  # it has drawn this round's cards
        _has_held_back(position, seat),
        clan.has_turn,
        clan.cards_declared > 0,
        clan.has_declared_action,
        bool(field.contacts(seat)),
        any(t.seat == seat for _, strike in live_strikes(position) for t in strike.targets),
        position.is_blocked(seat),
        bool(field.knocked_out(seat)),
        bool(field.contacts(seat, no_escape)),
        position.phase == "turns",
    )
    return sum(fact << bit for bit, fact in enumerate(facts))


def _has_held_back(position: Position, seat: Seat) -> bool:
    """Whether the seat has passed since the last declaration, though it could declare more."""
    if position.clans[seat].cards_declared >= position.settings.cards_a_round:
        return False
    if position.agenda and isinstance(task := position.agenda[0], Declaring):
        return 0 < (task.seat - seat) % len(position.clans) <= task.passes
    return position.phase == "turns"
