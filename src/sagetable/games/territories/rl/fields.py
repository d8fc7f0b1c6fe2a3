"""The layout of an observation (docs/researchers/environments.md)."""

from collections.abc import Iterable

import numpy as np

from sagetable.games.territories.rl.pending import DECISIONS, STAKES
from sagetable.games.territories.rl.version_1 import (
    CARDS,
    ELEMENTS,
    EVENTS,
    HAND_CARDS,
    PHASES,
    SHAPES,
    SKILLS,
    STRIKES,
)
from sagetable.games.territories.rules.model.position import Position
from sagetable.interfaces.observation_layout import Field, Layout

_MOST_PROPS = 12
_MOST_KNOCKOUTS_A_ROUND = 3  # a Double Attack's two, and one by a counter or heavy hit


def layout_for(opening: Position, added: Iterable[Field]) -> Layout:
    settings, side = opening.settings, opening.field.side
    seats, cards, events = len(opening.clans), len(HAND_CARDS), len(EVENTS)
    pieces = (seats, len(ELEMENTS))
    every_card = (*settings.deck, *(settings.event_pile or ()))
    copies = max(map(every_card.count, CARDS))
    fields = [
        Field("seat", (seats,)),
        # The table
        Field("on_table", pieces),
        Field("at", (*pieces, 2), side),
        Field("paused", pieces),
        Field("paused_next", pieces),
        Field("camps", (seats, 2), side),
        Field("props", (_MOST_PROPS, 3), side),
        # The cards
        Field("known", (seats, cards), copies),
        Field("hand_size", (seats,), len(settings.deck)),
        Field("discards", (len(CARDS),), copies),
        Field("declared_cards", (cards,), copies),
        Field("shared", (cards,)),
        Field("set_aside", (seats, events), copies),
        Field("event_pile", (events,), copies),
        Field("undrawn", (1,), len(settings.deck)),
        Field("reshuffles", (1,), max(opening.reshuffles, 1)),
        # The round
        Field("round", (1,), settings.last_round),
        Field("phase", (len(PHASES),)),
        Field("first", (seats,)),
        Field("turn", (seats,)),
        Field("winner", (seats,)),
        Field("knockouts", (seats,), _MOST_KNOCKOUTS_A_ROUND * settings.last_round),
        Field("has_turn", (seats,)),
        Field("no_turn_next", (seats,)),
        Field("has_acted", (seats,)),
        Field("skill_spent", (seats,)),
        Field("used_shared", (seats,)),
        Field("cards_declared", (seats,), settings.cards_a_round),
        # What each seat has declared
        Field("blocks", (seats, seats), settings.cards_a_round),
        Field("swaps", (seats, seats), settings.cards_a_round),
        Field("double_move", (seats,)),
        Field("reviving", (seats, *pieces)),
        Field("strike", (seats, len(STRIKES))),
        Field("striker", pieces),
        Field("targets", (seats, *pieces)),
        Field("skill", (seats, len(SKILLS))),
        Field("pausing", (seats, *pieces)),
        Field("peeking", (seats, seats)),
        # The decision
        Field("decision", (len(DECISIONS),)),
        Field("asked", (seats,)),
        Field("about_seats", (seats,)),
        Field("about_pieces", pieces),
        Field("about_event", (events,)),
        Field("stake", (len(STAKES),)),
        Field("passes", (1,), seats - 1),
        Field("can_dodge", (1,)),
        Field("sealed_throw", (len(SHAPES),)),
        Field("sealed_card", (cards,)),
        Field("taken", (cards,)),
    ]
    return Layout([*fields, *added], np.int16)
