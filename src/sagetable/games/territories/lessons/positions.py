"""The positions from which lessons and figures start: two players, with the usual rules."""

from collections.abc import Mapping, Sequence

from sagetable.core.options import resolve
from sagetable.core.steps import Seat
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.components.cards import Card, minus, plus
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element, Piece
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.games.territories.rules.model.position import Clan
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.options.house_rules import OPTIONS
from sagetable.games.territories.rules.phases.declarations.declaring import Declarations
from sagetable.games.territories.rules.phases.rounds import EndRound, NewRound
from sagetable.games.territories.rules.phases.turns import PlayerTurn

WIND, FIRE, WATER, EARTH, THUNDER = ELEMENTS
OUT = None
_OPENING = engine.opening(2, resolve(OPTIONS, 2, {}))
# The numbers that lessons quote.
LENGTHS, SETTINGS = _OPENING.position.field.lengths, _OPENING.position.settings

Spots = Mapping[Element, Point | None]
_AT_HOME = ((22, 122), (62, 122), (102, 102), (122, 62), (122, 22))  # from the camp's corner


def opening() -> State:
    """The empty table, before anyone has deployed."""
    return _OPENING


def position(
    mine: Spots,
    theirs: Spots,
    hand: Sequence[Card] = (),
    their_hand: Sequence[Card] = (),
    *,
    first: Seat | None = 0,
    round: int = 2,
) -> State:
    """A round about to have its declarations, or with no `first`, its throw-off.

    Pieces that are not named stand by their camp.
    """
    table, secrets = _OPENING
    spots = {}
    for seat, named in enumerate((mine, theirs)):
        for element, (x, y) in zip(ELEMENTS, _AT_HOME, strict=True):
            home = (table.field.side - x, table.field.side - y) if seat else (x, y)
            if spot := named.get(element, home):
                spots[Piece(seat, element)] = spot
    hands = (plus((), hand), plus((), their_hand))
    deck = minus(secrets.deck, (*hand, *their_hand))
    order = (1, 0) if first else (0, 1)
    table = table._replace(
        field=table.field.with_spots(spots),
        clans=tuple(Clan(len(cards)) for cards in hands),
        order=order,
        undrawn=len(deck),
        round=round - (first is None),
        agenda=(NewRound(),)
        if first is None
        else (Declarations(), *map(PlayerTurn, order), EndRound()),
    )
    builder = StateBuilder(State(table, secrets._replace(deck=deck, hands=hands)))
    builder.run_until_waiting()
    return builder.state()
