"""The chosen house rules, in the form that the engine reads. They hold for a whole game."""

from dataclasses import dataclass, field
from typing import Literal, cast

from sagetable.core.options import Options
from sagetable.core.steps import Seat
from sagetable.games.territories.rules.components.cards import EVENTS, Card, Cards
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.battlefield import Battlefield, Lengths, camps_for
from sagetable.games.territories.rules.options.deck_and_props import read_deck, read_props
from sagetable.games.territories.rules.options.without import read_without

FlameOdds = Literal["throw", "dice", "once"]


@dataclass(frozen=True, slots=True)
class RuleSettings:
    """All but the lengths and the absent pieces, which the `Battlefield` holds."""

    deck: Cards  # every copy of every card that starts in the draw pile
    event_pile: Cards | None  # when the events are kept apart from the deck
    knockouts_break_ties: bool
    throws_played: bool
    flame: FlameOdds
    hands_open: bool
    forcing: bool
    last_round: int
    hand_size: int
    cards_a_round: int
    event_every: int  # rounds, or 0 for never
    underdogs_every: int
    second_cards: Cards  # those that may complete a Double Attack
    blocks_stop_doubles: bool
    push_needs_failed_hit: bool
    blocks_stop_shock: bool
    without_skills: frozenset[Piece]  # the pieces that have no skill
    without_cards: frozenset[tuple[Seat, Card]]  # what each seat may hold but not declare
    options: Options = field(compare=False, repr=False)  # as they were given, for encoders

    def has_skill(self, piece: Piece) -> bool:
        return piece not in self.without_skills


def settings_for(players: int, options: Options) -> RuleSettings:
    cards = sorted(card for card, count in read_deck(options["deck"]).items() for _ in range(count))
    apart, without = options["events"] == "pile", read_without(options["without"], players)
    needs_pair = options["double_cost"] == "pair"
    return RuleSettings(
        deck=tuple(card for card in cards if not (apart and card in EVENTS)),
        event_pile=tuple(card for card in cards if card in EVENTS) if apart else None,
        knockouts_break_ties=options["tiebreak"] == "knockouts",
        throws_played=options["throws"] == "played",
        flame=cast(FlameOdds, options["fire"]),
        hands_open=options["hands"] == "open",
        forcing=bool(options["forcing"]),
        last_round=int(options["rounds"]),
        hand_size=int(options["hand_size"]),
        cards_a_round=int(options["cards_a_round"]),
        event_every=int(options["event_every"]),
        underdogs_every=int(options["underdogs_every"]),
        second_cards=(Card.DOUBLE_ATTACK,) if needs_pair else (Card.ATTACK, Card.DOUBLE_ATTACK),
        blocks_stop_doubles=bool(options["block_doubles"]),
        push_needs_failed_hit=options["earth"] == "strikes",
        blocks_stop_shock=options["shock"] == "unblocked",
        without_skills=without.skills,
        without_cards=without.cards,
        options=options,
    )


def empty_field(players: int, options: Options) -> Battlefield:
    side = int(options["side"])
    return Battlefield(
        side=side,
        camps=camps_for(players, side),
        props=read_props(options["props"]),
        spots={},
        lengths=Lengths(*(int(options[name]) for name in Lengths._fields)),
        absent=read_without(options["without"], players).pieces,
    )
